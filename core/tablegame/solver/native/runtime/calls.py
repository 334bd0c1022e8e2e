"""Calls the kernels. Each call does so little that Python can watch the clock in between."""

import ctypes
from collections.abc import Callable
from functools import cache

from tablegame.engine.referee import Status
from tablegame.solver.native.runtime.arrays import zeroes
from tablegame.solver.native.runtime.callbacks import raise_pending
from tablegame.solver.native.runtime.library import library
from tablegame.solver.native.structs.fields import Struct
from tablegame.solver.native.structs.program import Entry, Transpositions
from tablegame.solver.native.structs.search import CROWDED, FULL, GOING
from tablegame.solver.results import Limits

STATUSES: tuple[Status, ...] = ("playing", "won", "finished", "lost")
_REHASHED = 1 << 20
"""Entries moved to a larger table in one call."""


class NeedsEngineError(Exception):
    """The tables could not answer a question, so the engine must take over."""


def run(entry: str, *arguments: Struct | int) -> int:
    """The arguments must be those of the kernel of that name: nothing checks their types."""
    words = [each if isinstance(each, int) else ctypes.addressof(each) for each in arguments]
    outcome = _function(entry, len(words))(*words)
    raise_pending()
    return outcome


@cache
def _function(entry: str, count: int) -> Callable[..., int]:
    addresses = library().load(lambda message: None)
    if not (addresses and (address := addresses(f"tablegame_{entry}"))):
        raise LookupError(f"no entry called {entry} is compiled")
    # ctypes releases the GIL for the length of each call.
    function = ctypes.CFUNCTYPE(ctypes.c_int64, *[ctypes.c_int64] * count)(address)
    vars(function)["code"] = addresses  # A forked process drops the library that owns the code.
    return function


class TranspositionTable:
    """One that grows as a search fills it."""

    def __init__(self) -> None:
        self.struct = Transpositions()

    def start(self, size: int = 1 << 12) -> None:
        """One of that size is used again, so the search must begin by clearing it."""
        if self.struct.size != size:
            self.struct = Transpositions(zeroes(Entry, size), size)

    def tend(self, outcome: int, limits: Limits, most_bytes: int) -> int:
        """Grow it if a slice of search ended CROWDED. Gives the outcome as it then stands."""
        if outcome != CROWDED:
            return outcome
        old = self.struct
        # The old table and the new one both take up memory for a moment.
        size = min(4 * old.size, most_bytes // ctypes.sizeof(Entry) - old.size)
        if size < old.size * 5 // 4:
            return FULL
        try:
            self.struct = Transpositions(zeroes(Entry, size, dense=True), size, old.count)
        except MemoryError:
            return FULL
        for start in range(0, old.size, _REHASHED):
            if limits.reached():
                return FULL
            run("rehash", old, self.struct, start, _REHASHED)
        return GOING
