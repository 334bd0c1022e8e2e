"""Counters: the named whole numbers of a position."""

from dataclasses import dataclass

LARGEST = 1_000_000_000
"""A move that would take a counter past this, either way, is refused."""
PHASE = "phase"


@dataclass(frozen=True, slots=True)
class Counter:
    name: str
    label: str
    """What players read."""
    start: int = 0
    least: int | None = None
    """It stops here, rather than go lower."""
    most: int | None = None
    shown: bool = True
    like_score: bool = False
    """A position that leaves it out gives it the score."""
    values: tuple[str, ...] = ()
    """A name for each value from 0, if it tells the phase."""

    def said(self, value: int) -> str:
        return self.values[value] if self.values else str(value)

    def kept(self, value: int) -> int:
        """The nearest value that it can take."""
        if self.least is not None and value < self.least:
            return self.least
        return self.most if self.most is not None and value > self.most else value
