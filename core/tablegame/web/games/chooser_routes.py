"""What the chooser and the statistics show."""

from pathlib import Path

from tablegame.errors import SaveError, TablegameError
from tablegame.play.deals.chooser import Choices, Group
from tablegame.play.deals.difficulty import LEVELS, difficulty_of
from tablegame.play.deals.unfinished import Describer
from tablegame.play.words.statistics import result_rows, result_title
from tablegame.ruleset.listing import Listing
from tablegame.store import resumable, statistics
from tablegame.text import one_line
from tablegame.web.bodies import Body
from tablegame.web.games.game_routes import deal
from tablegame.web.games.keys import key_of, save_of
from tablegame.web.games.views import Json, options, view
from tablegame.web.library import GIVEN, Library
from tablegame.web.refusal import RefusalError

_FIRST_UNFINISHED = 4


class ChooserRoutes:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._previews: dict[str, Json | None] = {}
        self._choices: Choices | None = None
        self._describer = Describer(library.registry)
        self._removed: dict[str, Path] = {}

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
        """The latest few, so that the page opens at once; or `all`."""
        games: list[Json] = []
        problems, every = [], "all" in body and body.get("all", bool)
        for found in resumable.unfinished():
            if isinstance(found, SaveError):
                problems.append(str(found))
            elif len(games) == _FIRST_UNFINISHED and not every:
                return {"games": games, "problems": problems, "more": True}
            elif game := self._describer.described(found):
                about = {"name": game.title, "facts": game.facts, "played": game.played}
                games.append({"key": key_of(found)} | about)
        return {"games": games, "problems": problems, "more": False}

    def remove(self, body: Body) -> Json:
        key = body.get("key", str)
        if (path := save_of(key)) is None:
            raise RefusalError(404, "That game is gone already. Reload the page.")
        self._removed[key] = resumable.remove(path)
        return {}

    def restore(self, body: Body) -> Json:
        if (path := self._removed.pop(body.get("key", str), None)) is None:
            raise RefusalError(404, "That game can no longer be brought back from this page.")
        resumable.restore(path)
        return {}

    def clear_statistics(self, body: Body) -> Json:
        """Or, with `clear` false, bring back those that were cleared last."""
        (statistics.clear if body.get("clear", bool) else statistics.restore)()
        return self.statistics(body)

    def statistics(self, body: Body) -> Json:
        found, news = statistics.tallies()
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
