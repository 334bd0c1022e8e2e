"""Work for which each game's moves are wanted, or which several players share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from threading import Event
from typing import ClassVar
from weakref import WeakKeyDictionary

from tablegame.simulation.report.reading import Notes, Reader, lineless
from tablegame.simulation.workers.portable import borrowed
from tablegame.simulation.workers.work import Deal, Outcome, Playing
from tablegame.solver.solving import Solver

Noted = tuple[Outcome, Notes | None]

_readers: WeakKeyDictionary[Solver, Reader] = WeakKeyDictionary()
"""One for each solver, and so used by one thread at a time."""


@dataclass(frozen=True)
class Studying:
    """Each deal carries its line's number. That, modulo the works, picks its player."""

    searches: ClassVar[bool] = True
    works: tuple[Playing, ...]
    reads: bool
    """Whether to take notes on each game."""

    def answers(self, deals: Sequence[Deal], stop: Event | None) -> Iterator[Noted]:
        for deal in deals:
            work = self.works[deal[2] % len(self.works)]
            found: list[Noted]
            if self.reads:
                found = [_read(work, deal, stop)]
            else:
                found = [(outcome, None) for outcome in work.answers([deal], stop)]
            if stop and stop.is_set():
                return  # It was cut short, not lost.
            yield from found


def _read(work: Playing, deal: Deal, stop: Event | None) -> Noted:
    portable, seed, _ = deal
    assert isinstance(seed, int)
    outcome, line = work.played(portable, seed, stop)
    if line is None:
        return outcome, lineless(outcome[0])
    cut_off = work.player != "solver" and len(line) >= work.max_moves
    with borrowed(portable) as solver:
        if solver not in _readers:
            _readers[solver] = Reader(solver.referee.book)
        return outcome, _readers[solver].read(seed, line, outcome[0], cut_off=cut_off)
