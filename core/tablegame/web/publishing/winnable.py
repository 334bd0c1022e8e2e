"""Finds winnable deals while publishing, since a browser has no compiled solver."""

import time
from threading import Event

from tablegame.engine.referee import Referee
from tablegame.play.advice import Notify
from tablegame.play.deals.winnable import known_seeds
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.results import Limits
from tablegame.solver.solving import Solver

MOST = 200
_MEMORY = 1 << 29
_LEAST_TRIES = 5
"""No deal gets more than one share in so many of the time."""


def winnable_seeds(book: Rulebook, seconds: float, stop: Event | None, notify: Notify) -> list[int]:
    if (known := known_seeds(book)) or not seconds:
        return known
    solver, found, seed = Solver(Referee(book), notify=notify), list[int](), 0
    solver.prepare(stop=stop)
    if solver.note:
        notify(solver.note)
    limits = Limits(time.monotonic() + seconds, _MEMORY, stop, first_win=True, wins_only=True)
    while len(found) < MOST and not limits.reached():
        seed += 1
        deadline = min(limits.deadline, time.monotonic() + seconds / _LEAST_TRIES)
        line = solver.search(solver.referee.deal(seed), limits._replace(deadline=deadline)).line
        if line and line.status == "won":
            found.append(seed)
    return found
