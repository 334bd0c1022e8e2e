"""The table as lines to print, on the terminal's own background."""

from functools import cache
from itertools import groupby

from rich.segment import Segment
from rich.style import Style

from tablegame.play.scene import Scene
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.canvas import Ink, Row
from tablegame.terminal.drawing.geometry import Size
from tablegame.terminal.drawing.marks import Marks
from tablegame.terminal.drawing.painter import Painter

# Black and white keep the terminal's own colour, which is sure to be legible.
_NAMES = {
    **{"red": "red", "green": "green", "yellow": "yellow", "blue": "bright_blue"},
    **{"purple": "magenta", "cyan": "cyan", "orange": "dark_orange"},
}
_COLORS = {
    shade: _NAMES[color]
    for color, hue in palette.HUES.items()
    if color in _NAMES
    for shade in (hue.text, hue.solid)
}


def table_lines(painter: Painter, scene: Scene, columns: int, lines: int) -> list[list[Segment]]:
    """Without the margins, or more than one blank line at a time."""
    rows = painter.paint(scene, Marks(), Size(columns, lines)).rows
    indents = [next((x for x, char in enumerate(row.chars) if char != " "), None) for row in rows]
    left = min((indent for indent in indents if indent is not None), default=0)
    drawn: list[list[Segment]] = []
    for row, indent in zip(rows, indents, strict=True):
        if indent is not None:
            drawn.append(_segments(row, left))
        elif drawn and drawn[-1]:
            drawn.append([])
    return drawn[:-1] if drawn and not drawn[-1] else drawn


def _segments(row: Row, left: int) -> list[Segment]:
    cells = list(zip(row.chars, map(_style, row.inks, row.grounds), strict=True))[left:]
    runs = groupby(cells, lambda cell: cell[1])
    return [Segment("".join(char for char, _ in run), style) for style, run in runs]


@cache
def _style(ink: Ink, ground: str) -> Style | None:
    color = _COLORS.get(ground if ink.stark else ink.color)
    if not (color or ink.bold or ink.stark):
        return None
    return Style(color=color, bold=ink.bold, reverse=ink.stark)
