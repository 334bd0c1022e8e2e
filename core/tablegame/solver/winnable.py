"""Finds deals that the solver wins."""

import math
import time
from collections.abc import Iterable, Iterator
from itertools import takewhile
from threading import Event

from tablegame import extras
from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.solver.results import Limits
from tablegame.solver.solving import Notify, Solver

_MEMORY = 1 << 29
_QUICK_DEALS, _QUICK_STATES = 8, 40_000
"""On the Python engine, which every installation has. The states are divided by the zones."""
_DEALS, _STATES = 400, 200_000


def agreed_seed(referee: Referee, first: int, step: int, notify: Notify) -> int:
    """One of `first`, `first + step` and so on. Failing that, a TablegameError.

    It goes by counts alone, so that every machine finds the same one.
    """
    seeds, plain = range(first, first + step * _DEALS, step), Solver(referee, compiled=False)
    states = _QUICK_STATES // len(referee.table.zones)
    for seed in seeds[:_QUICK_DEALS]:
        if is_won(plain, seed, states):
            return seed
    extras.require("solve", "Finding a winnable deal of the day in this game")
    solver = Solver(referee, notify=notify)
    if solver.compiled_path() is None:
        raise TablegameError(
            "the solver is too slow in this game to find a winnable deal of the day. "
            f"Give a --seed instead. {solver.note}"
        )
    for seed in seeds:
        if is_won(solver, seed, _STATES):
            return seed
    raise TablegameError(
        f"the solver won none of today's {_DEALS} deals. Try easier options, or give a --seed."
    )


def is_won(solver: Solver, seed: int, states: int) -> bool:
    return any(won for _, won in attempts(solver, [seed], states=states))


def attempts(
    solver: Solver,
    seeds: Iterable[int],
    *,
    in_all: float = math.inf,
    each: float = math.inf,
    states: int | None = None,
    stop: Event | None = None,
) -> Iterator[tuple[int, bool]]:
    """Each seed, and whether the solver wins it, within so many seconds `in_all` and for `each`."""
    solver.prepare(stop=stop)
    if solver.note:
        solver.notify(solver.note)
    end, seconds, last = time.monotonic() + in_all, each, None
    limits = Limits(end, _MEMORY, stop, first_win=True, wins_only=True, states=states)
    for seed in takewhile(lambda _: not limits.reached(), seeds):
        deal = solver.referee.deal(seed)
        # Where every seed deals alike, only more time can help.
        seconds = 2 * seconds if deal == last else each
        deadline = min(end, time.monotonic() + seconds)
        found = solver.search(deal, limits._replace(deadline=deadline))
        yield seed, found.won
        if found.complete and not found.won and deal == last:
            return
        last = deal
