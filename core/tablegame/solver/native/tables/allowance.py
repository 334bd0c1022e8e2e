"""How much may be tabulated under some limits. It is counted, so that every machine decides alike.

A step is about a microsecond's work, and leaves a few bytes behind.
"""

FREE = 1_000_000
"""Enough for every bundled game. Like the start of Python, it counts against no limit."""
MOST = 6_000_000
STEP_BYTES = 30
_STEPS_A_SECOND = 1_000_000


def allowance(seconds: float, memory: int) -> int:
    """Tables may take half of each limit."""
    return int(min(MOST, FREE + min(seconds * _STEPS_A_SECOND, memory / STEP_BYTES) / 2))
