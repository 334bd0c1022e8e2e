"""What the solver is given, and what it answers."""

import sys
import time
from collections.abc import Sequence
from threading import Event
from typing import Literal, NamedTuple

from tablegame.engine.referee import Status

Verdict = Literal["winnable", "unwinnable", "unknown"]
_ENDINGS = ("won", "finished", "playing", "lost")
Player = Literal["random", "greedy"]
Sample = tuple[Status, int, int]
"""How an imagined game ended, its score, and the lowest cost that it reached."""


class Solution(NamedTuple):
    verdict: Verdict
    moves: Sequence[str] | None
    """A win; or else the best line found to `finished`; or None."""
    score: int | None
    states: int
    seconds: float
    bound: int | None = None
    """No win has a better score."""
    optimal: bool = False
    """The line wins, and its score is the bound."""


class Playout(NamedTuple):
    status: Status
    """Never `playing`: a player that gives up, or runs out of moves, has lost."""
    score: int
    length: int
    gave_up: bool
    """It lost with moves left."""
    lowest: int = 0
    """For greedy, the lowest cost that it reached."""

    @classmethod
    def of(cls, status: Status, score: int, length: int, lowest: int = 0) -> "Playout":
        """For a game that is left as it stands."""
        gave_up = status == "playing"
        return cls("lost" if gave_up else status, score, length, gave_up, lowest)


class Stop(Event):
    """It is set once any of some others is, too."""

    def __init__(self, *others: Event | None) -> None:
        super().__init__()
        self._others = [each for each in others if each]

    def is_set(self) -> bool:
        return super().is_set() or any(each.is_set() for each in self._others)


class Limits(NamedTuple):
    deadline: float
    """By `time.monotonic`."""
    memory: int
    stop: Event | None = None
    first_win: bool = False
    wins_only: bool = False
    """Spend no time on a line to `finished`."""
    closest: bool = False
    """Short of an ending, give the line that got closest to one."""
    reopens: bool = False
    """With a score in points, go on again from a position that is met with a better one."""
    proves: bool = False
    """Search again, if that is what it takes to prove a win the best."""
    counted: bool = False
    """Nobody need read the line, so the kernels may check it in place of the engine."""
    states: int | None = None
    """A search stops at about so many positions: at the same point on any machine."""
    seed: int = 0
    """It breaks greedy's ties, in the game that a search for points must do as well as."""
    cores: int = 1
    member: int = 0
    """Searches that run side by side on one position each have a number, and differ by it."""

    @property
    def most_states(self) -> int:
        return sys.maxsize if self.states is None else self.states

    def share(self, part: float) -> "Limits":
        """The same, with only a part of the counted work, or else of the time that is left."""
        if self.states is not None:
            return self._replace(states=int(part * self.states))
        now = time.monotonic()
        return self._replace(deadline=now + part * (self.deadline - now))

    def less(self, states: int) -> "Limits":
        """The same, after so many positions were searched."""
        return self if self.states is None else self._replace(states=self.states - states)

    def slice(self, usual: int) -> int:
        """How much a kernel may do before the limits are looked at again."""
        return usual if self.states is None else max(1, min(usual, self.states // 32))

    def reached(self, states: int = 0) -> bool:
        if self.states is not None and states >= self.states:
            return True
        return time.monotonic() >= self.deadline or bool(self.stop and self.stop.is_set())


class Line(NamedTuple):
    """Moves that were played again by the rules alone, and where they led."""

    moves: Sequence[str]
    status: Status
    score: int

    def rank(self, sign: int) -> tuple[int, int]:
        """Lower is better, as is the score times `sign`."""
        return _ENDINGS.index(self.status), sign * self.score


class Finding(NamedTuple):
    line: Line | None
    """To `won`, or else to `finished`; or else, if asked for, to the position closest to those."""
    complete: bool
    """No win was passed over: if the line is not one, there is none."""
    states: int
    bound: int | None = None
    """Proved: no win has a better score."""

    @property
    def won(self) -> bool:
        return self.line is not None and self.line.status == "won"

    def joined(self, other: "Finding", sign: int) -> "Finding":
        """With the better line of two searches. The score times `sign` is better lower."""
        lines = filter(None, (self.line, other.line))
        best = min(lines, key=lambda line: line.rank(sign), default=None)
        bounds = (bound for bound in (self.bound, other.bound) if bound is not None)
        tightest = max(bounds, key=lambda bound: sign * bound, default=None)
        return Finding(best, self.complete, self.states + other.states, tightest)
