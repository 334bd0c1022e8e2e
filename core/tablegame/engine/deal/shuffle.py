"""The standard shuffle: Fisher-Yates over SplitMix64.

A seed must deal the same game for ever, so nothing here may change, and Python's `random`,
which makes no such promise for its shuffle, is not used.
"""

from typing import TypeVar

T = TypeVar("T")

SEEDS = 1 << 64
_MASK = SEEDS - 1
_MID_GAME = 0xD1B54A32D192ED03


class SplitMix64:
    def __init__(self, seed: int) -> None:
        self._state = seed

    def next(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        # The bias is under bound / 2**64: far too small for any number of games to show.
        return self.next() * bound >> 64

    def shuffle(self, items: list[T]) -> None:
        draw = self.next
        for last in range(len(items) - 1, 0, -1):
            chosen = draw() * (last + 1) >> 64  # As `below`, less the cost of a call.
            items[last], items[chosen] = items[chosen], items[last]


def first_chance(seed: int) -> int:
    """What seeds a deal's first shuffle in mid-game. Each later one is seeded by one more."""
    return SplitMix64(seed ^ _MID_GAME).next() or 1


def shuffled(codes: list[int], chance: int) -> list[int]:
    """A shuffle in mid-game. It depends on which pieces there are, and not on how they lay."""
    mixed = sorted(codes)
    SplitMix64(SplitMix64(chance).next()).shuffle(mixed)
    return mixed


def rolled(sides: int, chance: int) -> int:
    """A number below `sides`."""
    return SplitMix64(SplitMix64(chance).next()).below(sides)
