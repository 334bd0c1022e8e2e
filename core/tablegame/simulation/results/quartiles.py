"""Sums up counted numbers by their quartiles."""

from collections import Counter
from itertools import accumulate
from typing import NamedTuple


class Spread(NamedTuple):
    min: int
    q1: int
    median: int
    q3: int
    max: int
    mean: float


def spread(counts: Counter[int]) -> Spread | None:
    """Each quartile is the least value that so large a share of the games does not exceed."""
    if not counts:
        return None
    values, total = sorted(counts), counts.total()
    ranks = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    q1, median, q3 = (next(v for v, rank in ranks if 4 * rank >= n * total) for n in (1, 2, 3))
    mean = sum(value * count for value, count in counts.items()) / total
    return Spread(values[0], q1, median, q3, values[-1], round(mean, 3))
