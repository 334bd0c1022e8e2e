"""Compares two variants seed by seed, which takes the luck of the deal out of their difference."""

import math
from bisect import insort
from collections import Counter
from statistics import NormalDist
from typing import Any

Z = NormalDist().inv_cdf(0.975)
_MOST_SEEDS, _EXAMPLES = 1000, 10


def paired_interval(gained: int, given_up: int, games: int) -> tuple[float, float]:
    """Bonett and Price's 95% interval, from the seeds that only one of the variants won."""
    up, down = (gained + 1) / (games + 2), (given_up + 1) / (games + 2)
    reach = Z * math.sqrt((up + down - (up - down) ** 2) / (games + 2))
    return max(-1.0, up - down - reach), min(1.0, up - down + reach)


class Examples:
    """Some games: how many, and the lowest of their seeds."""

    def __init__(self, most: int = _EXAMPLES) -> None:
        self.games, self.seeds, self._most = 0, list[int](), most

    def add(self, seed: int) -> None:
        self.games += 1
        insort(self.seeds, seed)
        del self.seeds[self._most :]

    def as_json(self) -> dict[str, Any]:
        return {"games": self.games, "seeds": list(self.seeds)}


class Pairing:
    def __init__(self) -> None:
        self._waiting: dict[int, str] = {}
        self._pairs: Counter[tuple[str, str]] = Counter()
        self.changed = 0
        """How many seeds ended otherwise in the second variant. An unknown one is not counted."""
        self.seeds: list[int] = []
        """The lowest of them."""
        self.gained, self.given_up, self.unwon = Examples(), Examples(), Examples()
        """Of those, the ones that only the second won, only the first, and neither."""

    def add(self, seed: int, status: str, *, second: bool) -> None:
        if (other := self._waiting.pop(seed, None)) is None:
            self._waiting[seed] = status
            return
        was, now = (other, status) if second else (status, other)
        self._pairs[was, now] += 1
        if status != other and "unknown" not in (status, other):
            self.changed += 1
            insort(self.seeds, seed)
            del self.seeds[_MOST_SEEDS:]
            way = self.gained if now == "won" else self.given_up if was == "won" else self.unwon
            way.add(seed)

    @property
    def games(self) -> int:
        return self._pairs.total()

    @property
    def difference(self) -> float:
        """The second's win rate less the first's."""
        gained, given_up = self._only(("won",), ("won",))
        return (gained - given_up) / (self.games or 1)

    @property
    def interval(self) -> tuple[float, float]:
        """It holds however the unknown games would end."""
        low, _ = paired_interval(*self._only(("won", "unknown"), ("won",)), self.games)
        _, high = paired_interval(*self._only(("won",), ("won", "unknown")), self.games)
        return low, high

    def _only(self, first_wins: tuple[str, ...], second_wins: tuple[str, ...]) -> tuple[int, int]:
        """How many seeds only the second variant won, and how many only the first."""
        wins: Counter[tuple[bool, bool]] = Counter()
        for (first, second), count in self._pairs.items():
            wins[first in first_wins, second in second_wins] += count
        return wins[False, True], wins[True, False]

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "difference": self.difference,
            "interval": list(self.interval),
            "changed": self.changed,
            "seeds": list(self.seeds),
            "gained": self.gained.as_json(),
            "given_up": self.given_up.as_json(),
        }
