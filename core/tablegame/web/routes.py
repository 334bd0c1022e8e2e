"""The requests of play. They are private to the page, and may change with any release.

Each is a plain function, which `serve` puts behind HTTP and a published game calls in the browser.
"""

from collections.abc import Callable

from tablegame.web.bodies import Body
from tablegame.web.games.advice_routes import AdviceRoutes
from tablegame.web.games.chooser_routes import ChooserRoutes
from tablegame.web.games.game_routes import GameRoutes
from tablegame.web.games.open_games import OpenGames
from tablegame.web.games.settings_routes import read_or_change
from tablegame.web.games.views import Json
from tablegame.web.jobs import Job
from tablegame.web.library import Library
from tablegame.web.refusal import RefusalError

Handler = Callable[[Body], Json | Job]
Routes = dict[str, Handler]


def play_routes(library: Library, open_games: OpenGames) -> Routes:
    lobby, playing = ChooserRoutes(library), GameRoutes(library, open_games)
    advising = AdviceRoutes(library, open_games)
    return {
        "games": lobby.games,
        "find": lobby.find,
        "preview": lobby.preview,
        "unfinished": lobby.unfinished,
        "statistics": lobby.statistics,
        "clear-statistics": lobby.clear_statistics,
        "remove": lobby.remove,
        "restore": lobby.restore,
        "settings": read_or_change,
        "open": playing.open,
        "paste": playing.paste,
        "example": playing.example,
        "look": playing.look,
        "act": playing.act,
        "deal-again": playing.deal_again,
        "rules": playing.rules,
        "guide": playing.guide,
        "clock": playing.clock,
        "stuck": playing.stuck,
        "select": playing.select,
        "review": advising.review,
        "hint": advising.hint,
        "outlook": advising.outlook,
        "wants-winnable": advising.wants_winnable,
        "winnable": advising.winnable,
    }


def handler_of(routes: Routes, name: str) -> Handler:
    if name not in routes:
        raise RefusalError(404, "There is no such request. Reload the page.")
    return routes[name]
