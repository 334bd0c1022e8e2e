"""Turns a face's motif, which is SVG path data in a square of 100, into braille dots."""

from functools import lru_cache
from itertools import pairwise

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
    from svg.path import Move, parse_path

    rings: list[list[complex]] = []
    for segment in parse_path(motif):
        if isinstance(segment, Move):
            rings.append([])
        rings[-1] += map(segment.point, _STEPS)
    return rings
