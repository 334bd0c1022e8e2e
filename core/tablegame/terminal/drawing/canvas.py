"""A grid of coloured characters. Whatever is painted off its edge is dropped."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from tablegame.terminal.drawing.geometry import Region
from tablegame.text import printable

# These change the width of their neighbours, and terminals disagree on how.
_JOINERS = dict.fromkeys((0x200D, 0xFE0E, 0xFE0F, ord("\n")))


class Ink(NamedTuple):
    color: str
    bold: bool = False
    stark: bool = False
    """Shown in reverse where there is no colour."""


class Row(NamedTuple):
    chars: list[str]
    """The cell after a wide character holds an empty string."""
    inks: list[Ink]
    grounds: list[str]


@lru_cache(4096)
def cells(text: str) -> tuple[str, ...]:
    found: list[str] = []
    for char in printable(text).translate(_JOINERS):
        if size := cell_len(char):
            found += [char, ""][:size]
        elif found:
            found[-1 if found[-1] else -2] += char
    return tuple(found)


def length(text: str) -> int:
    return len(cells(text))


def cut(text: str, room: int) -> str:
    """The text, with an ellipsis in place of what does not fit."""
    if length(text) <= room:
        return text
    kept = cells(text)[: max(room, 1)]
    return "".join(kept[:-1] if kept[-1] else kept[:-2]) + "…"


class Canvas:
    def __init__(self, width: int, height: int, ground: str) -> None:
        self.width, self.height = max(width, 0), max(height, 0)
        self.rows = [
            Row([" "] * width, [Ink(ground)] * width, [ground] * width) for _ in range(height)
        ]

    def put(self, x: int, y: int, text: str, ink: Ink, ground: str = "") -> int:
        """Write on the ground that is there, unless one is given. Returns the next column."""
        chars = cells(text)
        start, end = max(x, 0), min(x + len(chars), self.width)
        if 0 <= y < self.height and start < end:
            row = self.rows[y]
            row.chars[start:end] = chars[start - x : end - x]
            row.inks[start:end] = [ink] * (end - start)
            if ground:
                row.grounds[start:end] = [ground] * (end - start)
            _mend(row.chars, start)
            _mend(row.chars, end)
        return x + len(chars)

    def centre(self, box: Region, y: int, text: str, ink: Ink, ground: str = "") -> None:
        text = cut(text, box.width)
        self.put(box.x + (box.width - length(text)) // 2, y, text, ink, ground)

    def fill(self, box: Region, ground: str, char: str = " ", ink: Ink | None = None) -> None:
        for y in range(box.y, box.bottom):
            self.put(box.x, y, char * box.width, ink or Ink(ground), ground)

    def paste(self, other: "Canvas", x: int, y: int, within: Region) -> None:
        """Copy another canvas, whose corner is at x and y, as far as it lies within a box."""
        box = Region(x, y, other.width, other.height).intersection(within)
        box = box.intersection(Region(0, 0, self.width, self.height))
        for line in range(box.y, box.bottom) if box.width else ():
            row, source = self.rows[line], other.rows[line - y]
            here, there = slice(box.x, box.right), slice(box.x - x, box.right - x)
            row.chars[here], row.inks[here] = source.chars[there], source.inks[there]
            row.grounds[here] = source.grounds[there]
            _mend(row.chars, box.x)
            _mend(row.chars, box.right)

    def __str__(self) -> str:
        return "\n".join("".join(row.chars).rstrip() for row in self.rows)


def _mend(chars: list[str], seam: int) -> None:
    """Blank a wide character that has lost one half at a seam."""
    wide = seam > 0 and cell_len(chars[seam - 1]) == 2
    tail = seam < len(chars) and not chars[seam]
    if wide != tail:
        chars[seam - wide] = " "
