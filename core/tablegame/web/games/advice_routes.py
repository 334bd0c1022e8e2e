"""The solver's help. It works on a copy, and the game stays open to moves meanwhile."""

import threading
from collections.abc import Callable
from typing import Literal

from tablegame.engine.referee import Referee
from tablegame.play.deals.seeds import deals_vary
from tablegame.play.deals.winnable import must_be_winnable, winnable_seed
from tablegame.play.pointing import Picker
from tablegame.play.turning_point import TurningPoint
from tablegame.play.words.narration import Narrator
from tablegame.store.session import Session
from tablegame.web.bodies import Body
from tablegame.web.games.open_game import OpenGame
from tablegame.web.games.open_games import OpenGames
from tablegame.web.games.views import Json, ends, view
from tablegame.web.jobs import Job, Report
from tablegame.web.library import Library


class AdviceRoutes:
    def __init__(self, library: Library, open_games: OpenGames) -> None:
        self._library, self._open_games = library, open_games

    def hint(self, body: Body) -> Job:
        return self._ask("hint", body)

    def outlook(self, body: Body) -> Job:
        return self._ask("solve", body)

    def review(self, body: Body) -> Job:
        """Where did I go wrong? The table that it sends is as the player saw it then."""
        key, revision = body.get("key", str), body.get("revision", str)
        with self._open_games.locked(key) as opened:
            opened.expect(revision)
            question = opened.controller.ask_review()

        def job(stop: threading.Event, report: Report) -> Json:
            found = question(stop, _saying(report))
            if not stop.is_set():
                with self._open_games.locked(key) as opened:
                    opened.expect(revision)
                    opened.controller.accept_review(found)
                    opened.note_written()
            return {"says": found.says, "point": found.point and _point(found.point)}

        return job

    def wants_winnable(self, body: Body) -> Json:
        """Whether the settings or the rules ask that of a deal for which no seed is named."""
        return {"wanted": must_be_winnable(self._next_deal(body)[0])}

    def winnable(self, body: Body) -> Job:
        referee, seed, trial = self._next_deal(body)

        def job(stop: threading.Event, report: Report) -> Json:
            if trial or not deals_vary(referee):
                return {}
            found = winnable_seed(referee, seed, stop, _saying(report))
            return {"seed": str(found), "options": referee.book.changed}

        return job

    def _next_deal(self, body: Body) -> tuple[Referee, int | None, bool]:
        """Of a game with its options, or by the rules of the open game with this key."""
        if "game" in body:
            book, seed = body.deal(self._library.draft(body.get("game", str)))
            return Referee(book), seed, False
        with self._open_games.locked(body.get("key", str)) as opened:
            return Referee(opened.session.record.book), None, opened.trial

    def _ask(self, what: Literal["hint", "solve"], body: Body) -> Job:
        key, revision = body.get("key", str), body.get("revision", str)
        with self._open_games.locked(key) as opened:
            opened.expect(revision)
            question, picker = opened.controller.ask(what), Picker(opened.session.record)

        def job(stop: threading.Event, report: Report) -> Json:
            advice = question(stop, _saying(report))
            # The help counts against the game only if the player still waits for it.
            if not stop.is_set():
                with self._open_games.locked(key) as opened:
                    opened.expect(revision)
                    opened.controller.accept(advice)
                    opened.note_written()
            if what == "hint":
                return {"says": advice.says, "move": advice.move and ends(picker, advice.move)}
            return {"says": advice.says, "line": len(advice.line or ())}

        return job


def _point(point: TurningPoint) -> Json:
    picker, narrator = Picker(point.then), Narrator(point.then, typed=False)
    played, keeps = (
        ends(picker, move) | {"says": narrator.coming(move)} for move in (point.played, point.keeps)
    )
    table = view(OpenGame(Session(point.then, kept=False), None))
    return {"table": table, "played": played, "keeps": keeps, "sure": point.sure}


def _saying(report: Report) -> Callable[[str], None]:
    return lambda message: report({"says": message})
