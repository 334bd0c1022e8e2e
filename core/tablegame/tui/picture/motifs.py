"""Turns a face's motif, which is SVG path data in a square of 100, into braille dots."""

import cmath
import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from tablegame.hooks.faces import PATH_ARGUMENTS, PATH_NUMBER

_COMMAND = re.compile(r"([mlhvcsqtaz])([^mlhvcsqtaz]*)", re.IGNORECASE)
_STEPS = [step / 8 for step in range(1, 9)]
_BITS = ((0, 3), (1, 4), (2, 5), (6, 7))
"""Which bit of a braille character is the dot in each row and column."""


@lru_cache(256)
def dotted(motif: str, lines: int) -> tuple[str, ...]:
    """Twice as many columns wide as it has lines. Empty if the numbers make no picture."""
    try:
        edges = [edge for ring in _rings(motif) for edge in pairwise([*ring, ring[0]])]
    except (ArithmeticError, ValueError):
        return ()
    middles = [(at + 0.5) * 25 / lines for at in range(4 * lines)]
    codes = [[0x2800] * (2 * lines) for _ in range(lines)]
    for row, y in enumerate(middles):
        crossings = [
            a.real + (b - a).real * (y - a.imag) / (b - a).imag
            for a, b in edges
            if (a.imag <= y) != (b.imag <= y)
        ]
        for column, x in enumerate(middles):
            inside = sum(crossing < x for crossing in crossings) % 2
            codes[row // 4][column // 2] |= inside << _BITS[row % 4][column % 2]
    return tuple("".join(map(chr, line)).replace("\u2800", " ") for line in codes)


def _rings(motif: str) -> list[list[complex]]:
    """Each outline, as the corners of a polygon."""
    rings: list[list[complex]] = []
    here = control = 0j
    for letter, numbers in _commands(motif):
        kind, base = letter.lower(), here if letter.islower() else 0j
        points = [base + complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=False)]
        if kind == "m":
            rings.append([])
        if kind == "z":
            points = rings[-1][:1]
        elif kind == "h":
            points = [complex(base.real + numbers[0], here.imag)]
        elif kind == "v":
            points = [complex(here.real, base.imag + numbers[0])]
        elif kind == "a":
            points = _arc(here, base + complex(*numbers[5:]), *numbers[:5])
        elif kind in "st":
            points.insert(0, 2 * here - control)
        curved = kind in "csqt"
        rings[-1] += [_along([here, *points], step) for step in _STEPS] if curved else points
        here, control = points[-1], points[-1 - curved]
    return rings


def _commands(motif: str) -> Iterator[tuple[str, list[float]]]:
    for letter, text in _COMMAND.findall(motif):
        numbers = list(map(float, PATH_NUMBER.findall(text)))
        each = PATH_ARGUMENTS[letter.lower()] or 1
        for at in range(0, len(numbers) or 1, each):
            # The points that follow a move are joined by lines.
            yield (
                {"m": "l", "M": "L"}.get(letter, letter) if at else letter,
                numbers[at : at + each],
            )


def _along(points: list[complex], share: float) -> complex:
    """A point of a Bezier curve."""
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in pairwise(points)]
    return points[0]


def _arc(start: complex, end: complex, *shape: float) -> list[complex]:
    """Worked out where the ellipse is a circle of radius 1."""
    wide, tall, degrees, large, sweep = shape
    if not wide or not tall or start == end:
        return [end]
    turn = cmath.rect(1, math.radians(degrees))
    chord = (end - start) / turn
    half = complex(chord.real / abs(wide), chord.imag / abs(tall)) / 2
    aside = math.sqrt(max(0, 1 / abs(half) ** 2 - 1)) * (-1 if bool(large) == bool(sweep) else 1)
    centre = half * complex(1, aside)
    angle = cmath.phase((2 * half - centre) / -centre) % math.tau - (0 if sweep else math.tau)
    points = (centre - centre * cmath.rect(1, angle * step) for step in _STEPS)
    return [start + turn * complex(p.real * abs(wide), p.imag * abs(tall)) for p in points]
