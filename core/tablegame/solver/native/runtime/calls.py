"""Calls the kernels, and lets them call back. A call is short, so Python can watch the clock."""

import ctypes
import threading
from collections.abc import Callable, Generator
from functools import cache

from tablegame.engine.referee import Status
from tablegame.solver.native.runtime.arrays import zeroes
from tablegame.solver.native.runtime.library import library
from tablegame.solver.native.structs.fields import Struct
from tablegame.solver.native.structs.program import UNANSWERED, Entry, Transpositions
from tablegame.solver.native.structs.search import CROWDED, FULL, GOING
from tablegame.solver.results import Limits

STATUSES: tuple[Status, ...] = ("playing", "won", "finished", "lost")
_REHASHED = 1 << 20
"""Entries moved to a larger table in one call."""
_SIGNATURE = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64)
_pending = threading.local()


class NeedsEngineError(Exception):
    """The tables could not answer a question, so the engine must take over."""


def run(entry: str, *arguments: Struct | int) -> int:
    """The arguments must be those of the kernel of that name: nothing checks their types."""
    words = [each if isinstance(each, int) else ctypes.addressof(each) for each in arguments]
    outcome = _function(entry, len(words))(*words)
    if error := vars(_pending).pop("error", None):
        raise error  # A callback met it in this thread.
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


class Callback:
    """Keep it for as long as its address is in use. After an exception it answers UNANSWERED."""

    def __init__(self, function: Callable[[int], int]) -> None:
        server = _serve(function)
        next(server)
        self._entry = _SIGNATURE(server.send)
        self.address = ctypes.c_void_p.from_buffer(self._entry).value


def _serve(function: Callable[[int], int]) -> Generator[int, int, None]:
    """A generator resumes inside its `try`. A function would meet a waiting Ctrl-C before that."""
    answer = 0
    while True:
        try:
            answer = function((yield answer))
        except GeneratorExit:
            return
        except BaseException as error:
            _pending.error, answer = error, UNANSWERED
