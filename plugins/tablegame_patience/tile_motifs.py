"""Pictures for mahjong tiles, as SVG path data in a square of 100."""

import cmath
import math
import re
from collections.abc import Iterable
from functools import cache

_ROWS = {1: "1", 2: "11", 3: "12", 4: "22", 5: "212", 6: "33", 7: "232", 8: "323", 9: "333"}
"""How many dots or sticks lie in each row."""
_GLYPHS = {
    1: "....... ....... ....... ####### ....... ....... .......",
    2: "....... .#####. ....... ....... ....... ####### .......",
    3: ".#####. ....... ....... ..###.. ....... ....... #######",
    4: "####### #.#.#.# #.#.#.# #.#.### ##....# #.....# #######",
    5: ".#####. ...#... ...#... .#####. ..#..#. ..#..#. #######",
    6: "...#... ...#... ####### ....... ..#.#.. .#...#. #.....#",
    7: "..#.... ..#.... ####### ..#.... ..#.... ..#...# ..#####",
    8: "..#.#.. ..#.#.. ..#.#.. ..#.#.. .#...#. .#...#. #.....#",
    9: "..#.... ..#.... #####.. ..#.#.. ..#.#.. .#..#.# #...###",
    "red": "...#... ####### #..#..# #..#..# ####### ...#... ...#...",
    "green": "...#... ..###.. .##.##. ##.#.## .##.##. ..###.. ...#...",
    "white": "####### #.....# #.....# #.....# #.....# #.....# #######",
}
_ARROW = (40, 2 + 34j, 2 + 13j, -38 + 13j, -38 - 13j, 2 - 13j, 2 - 34j)
_BEARINGS = {"east": 1, "south": 1j, "west": -1, "north": -1j}


@cache
def tile_motif(suit: str, rank: int, name: str) -> str:
    if suit == "winds":
        return _polygon(corner * _BEARINGS[name] for corner in _ARROW)
    if suit == "flowers":
        petals = rank + 4
        turns = (2 * math.pi * step / (12 * petals) for step in range(12 * petals))
        outline = (cmath.rect(20 + 24 * abs(math.sin(petals * t / 2)), t) for t in turns)
        return _polygon(outline) + _disc(50, 50, 9)
    if suit == "seasons":
        rays = 2 * rank + 2
        return _polygon(
            cmath.rect(16 if n % 2 else 46, math.pi * n / rays) for n in range(2 * rays)
        )
    if suit in ("dots", "bamboo"):
        rows = [int(count) for count in _ROWS[rank]]
        pitch = 92 / max(len(rows), *rows)
        places = [
            (50 + (n - (count - 1) / 2) * pitch, 50 + (row - (len(rows) - 1) / 2) * pitch)
            for row, count in enumerate(rows)
            for n in range(count)
        ]
        return "".join((_ring if suit == "dots" else _stick)(x, y, pitch) for x, y in places)
    return "".join(
        f"M{8 + 12 * run.start()} {8 + 12 * y}h{12 * len(run[0])}v12h-{12 * len(run[0])}z"
        for y, row in enumerate(_GLYPHS[rank or name].split())
        for run in re.finditer("#+", row)
    )


def _polygon(corners: Iterable[complex]) -> str:
    return "M" + "L".join(f"{50 + each.real:.1f} {50 + each.imag:.1f}" for each in corners) + "z"


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius:.1f} {radius:.1f} 0 1 0"
    return f"M{x - radius:.1f} {y:.1f}{arc} {2 * radius:.1f} 0{arc} {-2 * radius:.1f} 0z"


def _ring(x: float, y: float, size: float) -> str:
    return "".join(_disc(x, y, size * share) for share in (0.45, 0.28, 0.14))


def _stick(x: float, y: float, size: float) -> str:
    """Two joints of a cane."""
    width, joint = size * 0.3, size * 0.41
    return "".join(
        f"M{x - width / 2:.1f} {top:.1f}h{width:.1f}v{joint:.1f}h{-width:.1f}z"
        for top in (y - joint - size * 0.03, y + size * 0.03)
    )
