"""Answers a player's questions: what now, and can this still be won?"""

from threading import Event
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.solver.players import favourites
from tablegame.solver.progress import Estimate, Progress, Weights
from tablegame.solver.results import Verdict
from tablegame.solver.solving import Notify, Solver, silent


class Hint(NamedTuple):
    move: str | None
    says: str


class Outlook(NamedTuple):
    verdict: Verdict
    moves: tuple[str, ...] | None
    score: int | None
    says: str


def hint(record: Record, *, stop: Event | None = None, notify: Notify = silent) -> Hint:
    if not record.standing.legal:
        return Hint(None, "The game is over.")
    estimate = Estimate(Progress(record.book), Weights(), blind=True)
    seen = [record.deal.piles, *(turn.position.piles for turn in record.turns)]
    legal = record.standing.legal.values()
    moves = favourites(record.referee, estimate, record.position, legal, seen)
    if not moves:
        return Hint(None, "No move leads anywhere new. Undo, or start another game.")
    return Hint(moves[0].text, f"Try {moves[0].text}.")


def outlook(
    record: Record, *, stop: Event | None = None, notify: Notify = silent, seconds: float = 10
) -> Outlook:
    solver = Solver(record.referee, notify=notify)
    found = solver.solve(record.position, seconds=seconds, stop=stop, first_win=True)
    says = {
        "winnable": "This game can still be won.",
        "unwinnable": "This game can't be won from here.",
        "unknown": "The solver found no win, and no proof that there is none.",
    }[found.verdict]
    return Outlook(found.verdict, found.moves, found.score, f"{says} The solver peeked.")


def winnable_seed(
    referee: Referee, start: int, *, stop: Event | None = None, notify: Notify = silent
) -> int:
    """The first seed from `start` on that the solver wins. Raises TablegameError if none is."""
    solver = Solver(referee, notify=notify)
    for seed in range(start, start + 100):
        if stop and stop.is_set():
            break
        found = solver.solve(referee.deal(seed), seconds=1, stop=stop, first_win=True)
        if found.verdict == "winnable":
            return seed
    raise TablegameError("the solver found no deal that it could win.")
