"""The solver's help. It works on a copy, and the game stays open to moves meanwhile."""

import threading
from collections.abc import Callable

from tablegame.engine.dealing import fresh_seed
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.play.pointing import Picker
from tablegame.solver import advice
from tablegame.web import telling
from tablegame.web.bodies import Body
from tablegame.web.jobs import Job, Report
from tablegame.web.library import Library
from tablegame.web.open_games import OpenGames
from tablegame.web.views import Json, ends


class AdviceRoutes:
    def __init__(self, library: Library, open_games: OpenGames) -> None:
        self._library, self._open_games = library, open_games

    def hint(self, body: Body) -> Job:
        record = self._asked(body)

        def job(stop: threading.Event, report: Report) -> Json:
            found = advice.hint(record, stop=stop, notify=_saying(report))
            move = record.standing.legal.get(found.move or "")
            self._give(body, stop, line=None)
            says = telling.advised(found.says, move, record)
            return {"says": says, "move": move and ends(Picker(record), move)}

        return job

    def outlook(self, body: Body) -> Job:
        record = self._asked(body)

        def job(stop: threading.Event, report: Report) -> Json:
            found = advice.outlook(record, stop=stop, notify=_saying(report))
            line = list(found.moves or ())
            self._give(body, stop, line=line)
            return {"says": found.says, "line": len(line)}

        return job

    def winnable(self, body: Body) -> Job:
        draft = self._library.draft(body.get("game", str))
        referee, seed = Referee(draft.build(draft.settings(body.options()))), body.seed()

        def job(stop: threading.Event, report: Report) -> Json:
            start = fresh_seed() if seed is None else seed
            found = advice.winnable_seed(referee, start, stop=stop, notify=_saying(report))
            return {"seed": str(found)}

        return job

    def _asked(self, body: Body) -> Record:
        with self._open_games.locked(body.get("key", str)) as seat:
            seat.expect(body.get("revision", str))
            return seat.session.record.copy()

    def _give(self, body: Body, stop: threading.Event, *, line: list[str] | None) -> None:
        """Count the help against the game, unless the player no longer waits for it."""
        if stop.is_set():
            return
        with self._open_games.locked(body.get("key", str)) as seat:
            seat.expect(body.get("revision", str))
            seat.session.note_hint()
            seat.note_written()
            if line is not None:
                seat.line = line


def _saying(report: Report) -> Callable[[str], None]:
    return lambda message: report({"says": message})
