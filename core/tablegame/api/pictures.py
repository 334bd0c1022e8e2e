"""Draws a game for `print` and for notebooks, on the terminal's canvas."""

import io

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style
from rich.terminal_theme import TerminalTheme

from tablegame.engine.record import Record
from tablegame.play.scene import scene_or_names
from tablegame.terminal.drawing.painter import Painter
from tablegame.terminal.plain import table_lines
from tablegame.text import one_line, printable

_COLUMNS, _LINES = 80, 40
_PAPER = TerminalTheme(
    (255, 255, 255),
    (30, 30, 30),
    [
        *((30, 30, 30), (200, 20, 30), (20, 130, 50), (170, 125, 0)),
        *((20, 80, 210), (140, 50, 170), (0, 125, 145), (120, 120, 120)),
    ],
)
# Rich's own has a window's frame around it, and fetches a font.
_SVG = """<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}">
<style>
.{unique_id}-matrix {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace; }}
{styles}
</style>
<defs>{lines}</defs>
<rect width="100%" height="100%" fill="#fff"/>
<g transform="translate(10, 10)">{backgrounds}<g class="{unique_id}-matrix">{matrix}</g></g>
</svg>
"""


def as_text(record: Record) -> str:
    return "\n".join("".join(each.text for each in line).rstrip() for line in _lines(record))


def as_svg(record: Record) -> str:
    lines = _lines(record)
    width = max(map(Segment.get_line_length, lines))
    console = Console(file=io.StringIO(), record=True, width=width, force_jupyter=False)
    console.print(Segments(each for line in lines for each in (*line, Segment.line())))
    return console.export_svg(title="", theme=_PAPER, code_format=_SVG)


def _lines(record: Record) -> list[list[Segment]]:
    book, position = record.book, record.position
    counters = book.table.own_counters(position)
    facts = [book.name, record.standing.status, f"{book.score.name}: {position.score}"]
    facts += [
        f"{c.label}: {counters[c.name]}"
        for c in book.table.counters
        if c.shown and c.name in counters
    ]
    table = table_lines(Painter(record, plain=True), scene_or_names(record)[0], _COLUMNS, _LINES)
    drawn = [
        [Segment(printable(text), Style.parse(style) if style else None) for text, style in line]
        for line in table
    ]
    return [[Segment("   ".join(map(one_line, facts)))], [], *drawn]
