"""What the chooser and the statistics show."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from tablegame.errors import SaveError, TablegameError
from tablegame.play.deals.chooser import Choices, Group
from tablegame.play.deals.difficulty import LEVELS, difficulty_of
from tablegame.play.words.statistics import result_rows, result_title
from tablegame.ruleset.listing import Listing
from tablegame.store import resumable, saves
from tablegame.store.statistics import tallies
from tablegame.text import counted, one_line
from tablegame.web.bodies import Body
from tablegame.web.games.game_routes import deal
from tablegame.web.games.keys import key_of
from tablegame.web.games.views import Json, options, view
from tablegame.web.library import GIVEN, Library

_MOST_UNFINISHED = 24


class ChooserRoutes:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._previews: dict[str, Json | None] = {}
        self._choices: Choices | None = None

    def games(self, body: Body) -> Json:
        choices = self._choices = self._read_choices()
        given, today = self._library.given, choices.today()
        return {
            "games": [_listing(game) for game in choices.games],
            "families": _names(choices.found()),
            "levels": list(LEVELS),
            "recent": [game.name for game in choices.recent()],
            "today": today and {"game": today[0].name, "seed": str(today[1].seed)},
            "file": given and {"game": GIVEN, "name": one_line(given.path.name), "new": given.new},
            "problems": choices.problems,
        }

    def find(self, body: Body) -> Json:
        self._choices = self._choices or self._read_choices()
        return {"families": _names(self._choices.found(body.get("query", str)))}

    def _read_choices(self) -> Choices:
        paths = {name: path for name, path in self._library.paths.items() if name != GIVEN}
        return Choices(self._library.registry, paths)

    def preview(self, body: Body) -> Json:
        """A sample deal, for a game's picture in the chooser."""
        game = body.get("game", str)
        self._library.path(game)
        if game not in self._previews:
            try:
                self._previews[game] = view(deal(self._library.draft(game).build({}), 1, game))
            except TablegameError:
                # Dealing it will say what is wrong.
                return {"table": None}
        return {"table": self._previews[game]}

    def unfinished(self, body: Body) -> Json:
        games, problems = [], []
        for found in islice(resumable.unfinished(), _MOST_UNFINISHED):
            if isinstance(found, SaveError):
                problems.append(str(found))
                continue
            with suppress(SaveError, OSError):
                games.append(_summary(found))
        return {"games": games, "problems": problems}

    def statistics(self, body: Body) -> Json:
        found, news = tallies()
        results = [{"title": result_title(each), "rows": result_rows(each)} for each in found]
        return {"results": results, "news": news}


def _listing(game: Listing) -> Json:
    difficulty = difficulty_of(game.path)
    return {
        "game": game.name,
        "name": game.title,
        "summary": game.summary,
        "difficulty": difficulty and difficulty._asdict(),
        "options": options(game.options),
    }


def _names(families: list[Group]) -> list[tuple[str, list[str]]]:
    return [(family, [game.name for game in games]) for family, games in families]


def _summary(path: Path) -> Json:
    data = saves.read_data(path)
    seed = [] if data["seed"] is None else [f"seed {data['seed']}"]
    return {
        "key": key_of(path),
        "name": one_line(str(data["ruleset"].get("name", data["id"]))),
        "facts": [*seed, counted(len(data["moves"]), "move")],
        "played": path.stat().st_mtime,
    }
