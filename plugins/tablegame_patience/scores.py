"""What cards are worth."""

from collections import Counter
from functools import cache
from typing import Annotated

from tablegame import EmptyCount, Piece, Tally

Points = Annotated[
    list[int] | None,
    "For a pair, two pairs, three of a kind, a straight, a flush, a full house, four of a kind, a "
    "straight flush and a royal flush. Default: the American scale.",
    {"minItems": 9, "maxItems": 9},
]

_AMERICAN = (2, 5, 10, 15, 20, 25, 50, 75, 100)
_SETS = {(2,): 0, (2, 2): 1, (3,): 2, (3, 2): 5, (4,): 6, (5,): 6}
_STRAIGHT, _FLUSH, _STRAIGHT_FLUSH, _ROYAL_FLUSH = 3, 4, 7, 8
_HIGHEST = [10, 11, 12, 13, 14]
_NAMES = ["pair", "two pairs", "three of a kind", "straight", "flush", "full house"]
_NAMES += ["four of a kind", "straight flush", "royal flush"]


class _Hand(int):
    """The table shows a score's `name` beside it."""

    name: str


@cache
def _hand(points: int, hand: int) -> _Hand:
    named = _Hand(points)
    named.name = _NAMES[hand]
    return named


def poker_hand(pieces: tuple[Piece, ...], *, points: Points = None) -> int:
    """The cards score as a poker hand: a pair, two pairs, three of a kind, a straight, a flush, a
    full house, four of a kind, a straight flush and a royal flush are worth {points|2, 5, 10, 15,
    20, 25, 50, 75 and 100}."""
    ranks = sorted(piece["rank"] for piece in pieces)
    sets = tuple(sorted((n for n in Counter(ranks).values() if n > 1), reverse=True))
    hands = [_SETS[sets]] if sets in _SETS else []
    if len(pieces) == 5:
        high = sorted(14 if rank == 1 else rank for rank in ranks)
        low = sorted(1 if rank == 14 else rank for rank in ranks)
        straight = not sets and 4 in (high[-1] - high[0], low[-1] - low[0])
        flush = len({piece["suit"] for piece in pieces}) == 1
        hands += [_STRAIGHT] * straight + [_FLUSH] * flush
        if straight and flush:
            hands.append(_ROYAL_FLUSH if high == _HIGHEST else _STRAIGHT_FLUSH)
    return max((_hand((points or _AMERICAN)[hand], hand) for hand in hands), default=0)


def doubling(
    *,
    points: Annotated[int, "Before any doubling."] = 1,
    cleared: EmptyCount = 0,
    streak: Tally = 0,
    every: Annotated[int | None, "Steps of the streak for each doubling.", {"minimum": 1}] = None,
) -> int:
    """{points}, doubled for each empty place among {cleared|none}{streak?, and doubled again for
    each time that the streak has gone above a multiple of }{every|}."""
    return points << cleared + max(0, streak - 1) // (every or 1)
