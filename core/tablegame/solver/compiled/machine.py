"""A ruleset's tables joined to the kernels."""

import ctypes
from typing import Any

from tablegame.engine.referee import Status
from tablegame.solver.compiled.library import Run
from tablegame.solver.compiled.looks import Looks
from tablegame.solver.compiled.memory import fill, zeroes
from tablegame.solver.kernels.layout import UNLIMITED, Game
from tablegame.solver.kernels.tasks import (
    CROWDED,
    FULL,
    GOING,
    REHASH,
    REHASHED,
    Desk,
    Entry,
    Seen,
)
from tablegame.solver.results import Limits
from tablegame.table.position import Position

STATUSES: tuple[Status, ...] = ("playing", "won", "finished", "lost")
_FIRST_SIZE = 1 << 12


class TroubleError(Exception):
    """The tables could not answer a question, so the engine must take over."""


def load(game: Game, looks: Looks, position: Position) -> None:
    if max(abs(position.score), position.redeals) >= UNLIMITED // 2:
        raise TroubleError
    for zone, codes in enumerate(position.piles):
        pile = game.piles[zone]
        pile.height, pile.touched = len(codes), False
        fill(pile.pieces, map(looks.of.__getitem__, codes))
    game.score, game.redeals = position.score, position.redeals
    game.touched_count = game.move_count = 0
    game.trouble = game.order_mattered = False


class Job:
    """One task of the kernels, run a slice at a time."""

    def __init__(self, run: Run, **parts: Any) -> None:
        self._run = run
        self.desk = Desk(**{name: ctypes.pointer(part) for name, part in parts.items()})

    def do(self, task: int, amount: int = 0) -> int:
        return self._run(ctypes.addressof(self.desk), task, amount)

    def start_table(self) -> None:
        self._table = self.desk.seen = Seen(zeroes(Entry, _FIRST_SIZE), _FIRST_SIZE)

    def search(self, task: int, amount: int, limits: Limits, table_bytes: int) -> int:
        """One slice, after which the table of positions is grown if need be."""
        outcome = self.do(task, amount)
        if outcome != CROWDED:
            return outcome
        old = self.desk.seen
        # The old table and the new one both take up memory for a moment.
        size = min(4 * old.size, table_bytes // ctypes.sizeof(Entry) - old.size)
        if size < old.size * 5 // 4:
            return FULL
        try:
            entries = zeroes(Entry, size, dense=True)
        except MemoryError:
            return FULL
        self.desk.outgrown = self._table
        self._table = self.desk.seen = Seen(entries, size, old.count)
        for start in range(0, self.desk.outgrown.size, REHASHED):
            if limits.reached():
                return FULL
            self.do(REHASH, start)
        self.desk.outgrown = Seen(zeroes(Entry, 1))
        return GOING
