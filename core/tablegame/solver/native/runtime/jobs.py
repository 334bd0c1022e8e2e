"""Runs a task of the kernels, a slice at a time."""

import ctypes
from typing import Any

from tablegame.engine.referee import Status
from tablegame.solver.native.runtime.arrays import zeroes
from tablegame.solver.native.runtime.callbacks import raise_pending
from tablegame.solver.native.runtime.library import Run
from tablegame.solver.native.structs.program import Entry, Transpositions
from tablegame.solver.native.structs.tasks import (
    CROWDED,
    FULL,
    GOING,
    REHASH,
    REHASHED,
    Workspace,
)
from tablegame.solver.results import Limits

STATUSES: tuple[Status, ...] = ("playing", "won", "finished", "lost")
_FIRST_SIZE = 1 << 12


class NeedsEngineError(Exception):
    """The tables could not answer a question, so the engine must take over."""


class Job:
    """One task of the kernels, run a slice at a time."""

    def __init__(self, run: Run, **parts: Any) -> None:
        self._run = run
        self.workspace = Workspace(**{name: ctypes.pointer(part) for name, part in parts.items()})

    def do(self, task: int, amount: int = 0) -> int:
        outcome = self._run(ctypes.addressof(self.workspace), task, amount)
        raise_pending()
        return outcome

    def start_table(self, size: int = _FIRST_SIZE) -> None:
        """One of that size is used again, so the task must begin by clearing it."""
        if self.workspace.transpositions.size != size:
            self._table = self.workspace.transpositions = Transpositions(zeroes(Entry, size), size)

    def search(self, task: int, amount: int, limits: Limits, table_bytes: int) -> int:
        """One slice, after which the table of positions is grown if need be."""
        outcome = self.do(task, amount)
        if outcome != CROWDED:
            return outcome
        old = self.workspace.transpositions
        # The old table and the new one both take up memory for a moment.
        size = min(4 * old.size, table_bytes // ctypes.sizeof(Entry) - old.size)
        if size < old.size * 5 // 4:
            return FULL
        try:
            entries = zeroes(Entry, size, dense=True)
        except MemoryError:
            return FULL
        self.workspace.outgrown = self._table
        self._table = self.workspace.transpositions = Transpositions(entries, size, old.count)
        for start in range(0, self.workspace.outgrown.size, REHASHED):
            if limits.reached():
                return FULL
            self.do(REHASH, start)
        self.workspace.outgrown = Transpositions(zeroes(Entry, 1))
        return GOING
