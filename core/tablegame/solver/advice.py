"""Answers a player's questions: what now, and can this still be won?

Each function may be called from any thread, and returns soon after `stop` is set.
"""

import json
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from threading import Event, Lock
from typing import NamedTuple

from tablegame.analysis.scoring import all_rules
from tablegame.cores import cores
from tablegame.engine.deal.shuffle import SEEDS
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.solver.hints import Hinter, way_out
from tablegame.solver.native.tables.allowance import allowance
from tablegame.solver.results import Limits, Verdict
from tablegame.solver.solving import Notify, Solver, silent
from tablegame.solver.winnable import attempts
from tablegame.table.position import DOWN
from tablegame.text import counted

_HINT_SECONDS = 0.9
_MEMORY = 1 << 29
_DEALS, _DEALING_SECONDS = 5000, 60
"""When the search for a winnable deal gives up."""
_KEPT = 4
_PEEKED = "The solver peeked at the face-down pieces."

_idle: dict[Hashable, tuple[Solver, Hinter]] = {}
_lock = Lock()


class Hint(NamedTuple):
    move: str | None
    says: str
    remark: str = ""
    """What `says` adds to the move."""


class Outlook(NamedTuple):
    verdict: Verdict
    moves: tuple[str, ...] | None
    score: int | None
    says: str


def hint(
    record: Record, *, stop: Event | None = None, notify: Notify = silent, lost: bool = False
) -> Hint:
    """A good move, by what the player can see. It does not wait for the solver to be compiled.

    With `lost`, the player has been told that the game can't be won.
    """
    if not record.standing.legal:
        return Hint(None, "The game is over.")
    started = time.monotonic()
    with _borrowed(record.referee, notify) as (solver, hinter):
        solver.prepare(wait=False)
        deadline = max(started + _HINT_SECONDS, time.monotonic() + _HINT_SECONDS / 2)
        moves, verdict, remark = hinter.plan(
            record, Limits(deadline, _MEMORY, stop, closest=True, cores=cores()), lost=lost
        )
    if moves:
        return Hint(moves[0], f"Try {moves[0]}.{remark}", remark)
    advice = way_out(record)
    if verdict == "unwinnable":
        return Hint(None, f"{remark} This game can't be won from here. {advice}".lstrip())
    return Hint(None, f"No move seems to get any further. {advice}")


def outlook(
    record: Record, *, stop: Event | None = None, notify: Notify = silent, seconds: float = 10
) -> Outlook:
    """Whether the game can still be won, by a player who could see every piece."""
    record.check_known()
    with _borrowed(record.referee, notify) as (solver, _):
        verdict, moves, score, *_ = solver.solve(
            record.position,
            seconds=seconds,
            memory=_MEMORY,
            stop=stop,
            first_win=True,
            cores=cores(),
        )
        if solver.note:
            notify(solver.note)
    if verdict == "winnable":
        says = (
            f"This game can still be won, in {counted(len(moves), 'move', commas=True)}."
            if moves
            else ""
        )
    elif verdict == "unwinnable":
        says = "This game can't be won from here."
    else:
        says = "The solver found no win, and no proof that there is none."
    if moves and verdict != "winnable":
        says += f" It can be finished, with a score of {score}."
    hidden = any(code & DOWN for pile in record.position.piles for code in pile)
    peeked = _PEEKED if hidden else "With nothing face down, the solver had no need to peek."
    if record.book.shuffles:
        peeked = f"{_PEEKED * hidden} The solver knew what chance will bring.".strip()
    line = None if moves is None else tuple(moves)
    return Outlook(verdict, line, score, f"{says} {peeked}" if says else "This game is won.")


def winnable_seed(
    referee: Referee, start: int, *, stop: Event | None = None, notify: Notify = silent
) -> int:
    """The first seed from `start` on that the solver wins. Failing that, a TablegameError."""
    seeds, tried = ((start + n) % SEEDS for n in range(_DEALS)), 0
    with _borrowed(referee, notify) as (solver, _):
        for seed, won in attempts(solver, seeds, in_all=_DEALING_SECONDS, each=1, stop=stop):
            if won:
                return seed
            tried += 1
    raise TablegameError(
        f"the solver won none of {counted(tried, 'deal')} from seed {start} on. "
        "Try easier options, or play a deal that may not be winnable."
    )


@contextmanager
def _borrowed(referee: Referee, notify: Notify) -> Iterator[tuple[Solver, Hinter]]:
    """Tables, and the line that hints are following, are kept from one question to the next."""
    book = referee.book
    functions = tuple(rule.part.function for rule in all_rules(book))
    key = json.dumps([book.document, dict(book.values)], default=str), functions
    with _lock:
        kept = _idle.pop(key, None)
    if kept is None:
        solver = Solver(Referee(book), allowance=allowance(_HINT_SECONDS, _MEMORY))
        kept = solver, Hinter(solver)
    kept[0].notify = notify
    yield kept
    kept[0].notify = silent
    with _lock:
        _idle[key] = kept
        while len(_idle) > _KEPT:
            del _idle[next(iter(_idle))]
