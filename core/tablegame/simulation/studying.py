"""Work for which each game's moves are wanted, or which several players share."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from threading import Event
from typing import ClassVar
from weakref import WeakKeyDictionary

from tablegame.simulation.report.reading import Notes, Reader, lineless
from tablegame.simulation.workers.portable import PortableRuleset, borrowed
from tablegame.simulation.workers.work import (
    Deal,
    Outcome,
    Planning,
    Simulating,
    SolverPlaying,
    outcome_of,
)
from tablegame.solver.players.planner.planner import plan_game
from tablegame.solver.solving import Solver

Noted = tuple[Outcome, Notes | None]

_readers: WeakKeyDictionary[Solver, Reader] = WeakKeyDictionary()
"""One for each solver, and so used by one thread at a time."""


def played(
    work: Simulating, portable: PortableRuleset, seed: int, stop: Event | None
) -> tuple[Outcome, Sequence[str] | None]:
    """The game that `work` plays, with its moves. Where it finds no line, the solver has none."""
    if isinstance(work, SolverPlaying):
        found = next(work.solving.answers([(portable, seed, None)], stop))
        return outcome_of(found), found.moves
    start, line = time.perf_counter(), list[str]()
    with borrowed(portable.untuned) as solver:
        if isinstance(work, Planning):
            game = plan_game(solver, seed, **asdict(work), stop=stop, line=line)
        else:
            game = solver.play_noting(work.player, seed, work.max_moves, line)
    return (game.status, game.score, game.length, time.perf_counter() - start, game.gave_up), line


@dataclass(frozen=True)
class Studying:
    """Each deal carries its line's number. That, modulo the works, picks its player."""

    searches: ClassVar[bool] = True
    works: tuple[Simulating, ...]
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


def _read(work: Simulating, deal: Deal, stop: Event | None) -> Noted:
    portable, seed, _ = deal
    assert isinstance(seed, int)
    outcome, line = played(work, portable, seed, stop)
    if line is None:
        return outcome, lineless(outcome[0])
    cut_off = not isinstance(work, SolverPlaying) and len(line) >= work.max_moves
    with borrowed(portable) as solver:
        if solver not in _readers:
            _readers[solver] = Reader(solver.referee.book)
        return outcome, _readers[solver].read(seed, line, outcome[0], cut_off=cut_off)
