"""A row of the canvas as Rich's segments, which Textual shows."""

from functools import cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style

from tablegame.terminal.drawing.canvas import Ink, Row


def segments(row: Row, *, colour: bool) -> list[Segment]:
    found, start = [], 0
    for (ink, ground), run in groupby(zip(row.inks, row.grounds, strict=True)):
        end = start + len(list(run))
        found.append(Segment("".join(row.chars[start:end]), _style(ink, ground, colour)))
        start = end
    return found


@cache
def _style(ink: Ink, ground: str, colour: bool) -> Style:
    if colour:
        return Style(color=ink.color, bgcolor=ground, bold=ink.bold)
    return Style(color="default", bgcolor="default", bold=ink.bold, reverse=ink.stark)
