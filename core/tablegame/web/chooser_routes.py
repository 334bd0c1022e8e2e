"""What the chooser and the statistics show."""

from contextlib import suppress
from itertools import islice
from pathlib import Path

from tablegame.errors import SaveError, TablegameError
from tablegame.play.statistics import result_rows, result_title
from tablegame.ruleset.listing import listings
from tablegame.store import saves, shelf
from tablegame.store.statistics import tallies
from tablegame.text import counted, one_line
from tablegame.web.bodies import Body
from tablegame.web.game_routes import deal
from tablegame.web.keys import key_of
from tablegame.web.library import GIVEN, Library
from tablegame.web.views import Json, options, view

_MOST_UNFINISHED = 24


class ChooserRoutes:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._previews: dict[str, Json | None] = {}

    def games(self, body: Body) -> Json:
        found, problems = listings(self._library.registry)
        given = self._library.given
        return {
            "games": [
                {"game": each.name, "name": each.title, "summary": each.summary}
                | {"options": options(each.options)}
                for each in found
                if each.name in self._library.paths
            ],
            "file": given and {"game": GIVEN, "name": one_line(given.path.name)},
            "problems": problems,
        }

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
        for found in islice(shelf.unfinished(), _MOST_UNFINISHED):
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


def _summary(path: Path) -> Json:
    data = saves.read_data(path)
    seed = [] if data["seed"] is None else [f"seed {data['seed']}"]
    return {
        "key": key_of(path),
        "name": one_line(str(data["ruleset"].get("name", data["id"]))),
        "facts": [*seed, counted(len(data["moves"]), "move")],
        "played": path.stat().st_mtime,
    }
