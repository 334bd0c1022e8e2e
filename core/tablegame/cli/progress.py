"""Shows the progress of a long run, and lets Ctrl-C stop it cleanly."""

import math
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from types import FrameType
from typing import Any, Self

from tablegame.cli import output
from tablegame.play.words.statistics import clock
from tablegame.text import counted

_QUIET = 1.0
"""Seconds before anything is shown."""
_REDRAW = 0.2
_FIRST_LOG, _RAREST_LOG = 5.0, 60.0
_BAR = 20


class Progress:
    """On a terminal it is one line that is redrawn. In a log it is a line now and then.

    It has no thread of its own, which would keep workers from being forked.
    """

    def __init__(self, noun: str, total: int | None) -> None:
        self.stop = threading.Event()
        self._noun, self._total = noun, total
        self._live = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
        self._began: tuple[float, int] | None = None
        self._due = 0.0
        self._shown = 0
        self._handler: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.clear()
        if self._handler:
            signal.signal(signal.SIGINT, self._handler)

    def update(self, done: int, remark: str = "") -> None:
        now = time.monotonic()
        if self._began is None:
            self._began, self._due = (now, done), now + (_QUIET if self._live else _FIRST_LOG)
            self._catch_interrupts()
        if now < self._due or done == self._total:
            return
        elapsed = now - self._began[0]
        line = describe(done, self._total, self._noun, elapsed, done - self._began[1], remark)
        if self._live:
            self._due = now + _REDRAW
            self._draw(self._bar(done) + line)
        elif self._total != 1:
            self._due = now + min(elapsed, _RAREST_LOG)
            output.warn(line)

    def warn(self, message: str) -> None:
        self.clear()
        output.warn(message)

    def clear(self) -> None:
        if self._shown:
            self._draw("")

    def _bar(self, done: int) -> str:
        if not self._total or self._total == 1:
            return ""
        full, empty = "█░" if output.has_symbols() else "#."
        return (full * (_BAR * done // self._total)).ljust(_BAR, empty) + " "

    def _draw(self, line: str) -> None:
        with suppress(OSError):
            line = line[: (os.get_terminal_size(sys.stderr.fileno()).columns or 80) - 1]
        sys.stdout.flush()
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
        self._shown = len(line)

    def _catch_interrupts(self) -> None:
        """The first Ctrl-C only asks for a stop, so that no game is left half counted."""

        def ask(number: int, frame: FrameType | None) -> None:
            signal.signal(signal.SIGINT, self._handler)
            self._shown += self._live
            self.stop.set()

        if threading.current_thread() is threading.main_thread():
            self._handler = signal.signal(signal.SIGINT, ask)


def describe(
    done: int, total: int | None, noun: str, elapsed: float, fresh: int, remark: str = ""
) -> str:
    """`fresh` of those that are done took the time elapsed; the rest came from an earlier run."""
    count = f"{done:,} of {total:,} {noun}s" if total else counted(done, noun, commas=True)
    if total == 1:
        count, remark = "Working", ""
    if total and fresh:
        timing = f"{clock(math.ceil(elapsed * (total - done) / fresh))} left"
    else:
        timing = f"{clock(elapsed)} so far"
    return ", ".join(filter(None, (count, remark, timing)))
