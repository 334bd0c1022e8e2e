"""Lets the kernels call Python, with no exception lost on the way back."""

import ctypes
import threading
from collections.abc import Callable, Generator

from tablegame.solver.native.structs.program import UNANSWERED

_SIGNATURE = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64)
_pending = threading.local()


class Callback:
    """Keep it for as long as its address is in use. After an exception it answers UNANSWERED."""

    def __init__(self, function: Callable[[int], int]) -> None:
        server = _serve(function)
        next(server)
        self._entry = _SIGNATURE(server.send)
        self.address = ctypes.c_void_p.from_buffer(self._entry).value


def raise_pending() -> None:
    """Raise what a callback met in this thread, if anything."""
    if error := vars(_pending).pop("error", None):
        raise error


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
