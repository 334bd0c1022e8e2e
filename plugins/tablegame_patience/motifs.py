"""The pips and court emblems of playing cards, as SVG path data in a square of 100."""

import re
from functools import cache

# Each is 20 high and starts from its centre, in relative steps, so that it can be put anywhere.
_PIPS = {
    "diamonds": "m0-10.5q3.5 6 8 10.5q-4.5 4.5-8 10.5q-3.5-6-8-10.5q4.5-4.5 8-10.5z",
    "hearts": "m0 10c-3-5-9.5-9-9.5-14c0-6.5 8-7.5 9.5-1c1.5-6.5 9.5-5.5 9.5 1c0 5-6.5 9-9.5 14z",
    "spades": "m0-10c3 4.5 9 7.5 9 12c0 5-6 6-8 2q0 4 3 6h-8q3-2 3-6c-2 4-8 3-8-2"
    "c0-4.5 6-7.5 9-12z",
    "clubs": "m-3-2c-4-4-1-8 3-8s7 4 3 8c4-2 7 1 7 4c0 5-7 6-9 1q0 5 3 7h-8q3-2 3-7"
    "c-2 5-9 4-9-1c0-3 3-6 7-4z",
}
_COURTS = {
    # A plumed cap, a coronet and a crown.
    11: "M24 45C22 22 52 14 68 30L76 45zM22 49h56v7h-56zM58 19Q64 2 84 3Q82 20 69 26z",
    12: "M27 45L19 20Q32 38 37 15Q43 34 50 11Q57 34 63 15Q68 38 81 20L73 45zM27 49h46v7h-46z"
    + "".join(
        f"M{x - 3} {y}a3 3 0 0 1 6 0a3 3 0 0 1-6 0z"
        for x, y in ((17, 16), (37, 10), (50, 6), (63, 10), (83, 16))
    ),
    13: "M24 45L17 17L36 31L50 16L64 31L83 17L76 45zM24 49h52v7h-52z"
    "M48 0h4v4h4v4h-4v6h-4v-6h-4v-4h4z",
}
_ROWS = {
    # The heights of the pips in each side column, and in the middle one.
    2: ((), (22, 78)),
    3: ((), (16, 50, 84)),
    4: ((22, 78), ()),
    5: ((20, 80), (50,)),
    6: ((16, 50, 84), ()),
    7: ((16, 50, 84), (33,)),
    8: ((16, 50, 84), (33, 67)),
    9: ((12, 37, 63, 88), (50,)),
    10: ((12, 37, 63, 88), (25, 75)),
}


@cache
def motif(rank: int | str, suit: str) -> str:
    if isinstance(rank, int) and rank in _COURTS:
        return _COURTS[rank] + _pip(suit, 50, 79, 1.7)
    if isinstance(rank, int) and rank in _ROWS:
        sides, middle = _ROWS[rank]
        places = [(x, y) for x in (25, 75) for y in sides] + [(50, y) for y in middle]
        return "".join(_pip(suit, x, y, 1.1 if rank > 6 else 1.3) for x, y in places)
    return _pip(suit, 50, 48, 3)


def _pip(suit: str, x: int, y: int, scale: float) -> str:
    scaled = re.sub(r"[\d.]+", lambda number: f"{float(number[0]) * scale:.3g}", _PIPS[suit])
    return f"M{x} {y}{scaled}"
