"""Finds winnable deals while publishing, since a browser has no compiled solver."""

from itertools import count, islice
from threading import Event

from tablegame.engine.referee import Referee
from tablegame.play.advice import Notify
from tablegame.play.deals.winnable import known_seeds
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.solving import Solver
from tablegame.solver.winnable import attempts

MOST = 200
_LEAST_TRIES = 5
"""No deal gets more than one share in so many of the time."""


def winnable_seeds(book: Rulebook, seconds: float, stop: Event | None, notify: Notify) -> list[int]:
    if (known := known_seeds(book)) or not seconds:
        return known
    solver = Solver(Referee(book), notify=notify)
    tried = attempts(solver, count(1), in_all=seconds, each=seconds / _LEAST_TRIES, stop=stop)
    return list(islice((seed for seed, won in tried if won), MOST))
