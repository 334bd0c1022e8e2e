"""The table as lines to print, on the terminal's own background."""

from functools import cache
from itertools import groupby

from tablegame.play.view.scene import Scene
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.canvas import Ink, Row
from tablegame.terminal.drawing.geometry import Size
from tablegame.terminal.drawing.marks import Marks
from tablegame.terminal.drawing.painter import Painter

Parts = list[tuple[str, str]]
"""A line: texts, each with a Rich style."""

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


def table_lines(painter: Painter, scene: Scene, columns: int, lines: int) -> list[Parts]:
    """Without the margins, or more than one blank line at a time."""
    rows = painter.paint(scene, Marks(), Size(columns, lines)).rows
    indents = [next((x for x, char in enumerate(row.chars) if char != " "), None) for row in rows]
    left = min((indent for indent in indents if indent is not None), default=0)
    drawn: list[Parts] = []
    for row, indent in zip(rows, indents, strict=True):
        if indent is not None:
            drawn.append(_parts(row, left))
        elif drawn and drawn[-1]:
            drawn.append([])
    return drawn[:-1] if drawn and not drawn[-1] else drawn


def _parts(row: Row, left: int) -> Parts:
    cells = list(zip(row.chars, map(_style, row.inks, row.grounds), strict=True))[left:]
    runs = groupby(cells, lambda cell: cell[1])
    return [("".join(char for char, _ in run), style) for style, run in runs]


@cache
def _style(ink: Ink, ground: str) -> str:
    color = _COLORS.get(ground if ink.stark else ink.color, "")
    return " ".join(filter(None, ("bold" * ink.bold, "reverse" * ink.stark, color)))
