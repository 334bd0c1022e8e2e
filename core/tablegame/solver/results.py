"""What the solver is given, and what it answers."""

import time
from threading import Event
from typing import Literal, NamedTuple

from tablegame.engine.referee import Status

Verdict = Literal["winnable", "unwinnable", "unknown"]
Player = Literal["random", "greedy"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[str, ...] | None
    """A win; or else the best line found to `finished`; or None."""
    score: int | None
    states: int
    seconds: float


class Playout(NamedTuple):
    status: Status
    """Never `playing`: a player that gives up, or runs out of moves, has lost."""
    score: int
    length: int


class Limits(NamedTuple):
    deadline: float
    """By `time.monotonic`."""
    memory: int
    stop: Event | None = None
    first_win: bool = False

    def reached(self) -> bool:
        return time.monotonic() >= self.deadline or bool(self.stop and self.stop.is_set())


class Finding(NamedTuple):
    """What one search found, before the engine has checked it."""

    moves: tuple[str, ...] | None
    complete: bool
    """No win was passed over: if `moves` is not one, there is none."""
    states: int
