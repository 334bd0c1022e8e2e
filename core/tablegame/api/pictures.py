"""Draws a game: as the terminal does for `print`, and as the printed sheet does for notebooks."""

from tablegame.engine.record import Record
from tablegame.play.view.figures import Box, figure, rectangle
from tablegame.play.view.scene import scene_or_names
from tablegame.play.words.piece_words import PieceWords
from tablegame.printing.geometry import gauge_of
from tablegame.printing.markup import markup, styles
from tablegame.printing.table_picture import table_picture
from tablegame.terminal.drawing.painter import Painter
from tablegame.terminal.plain import table_lines
from tablegame.text import one_line, printable

_COLUMNS, _LINES = 80, 40
_HEADING, _LETTER = 36, 13
"""The height of the heading, and the width of one of its letters."""
_PIXELS = 0.6


def as_text(record: Record) -> str:
    table = table_lines(Painter(record, plain=True), scene_or_names(record)[0], _COLUMNS, _LINES)
    lines = ("".join(printable(text) for text, _ in line).rstrip() for line in table)
    return "\n".join(("   ".join(_facts(record)), "", *lines))


def as_svg(record: Record) -> str:
    gauge, heading = gauge_of(record.book, PieceWords(record.book)), " · ".join(_facts(record))
    table, width, height = table_picture(scene_or_names(record)[0], gauge)
    width, height = max(width, _LETTER * len(heading)), height + _HEADING
    content = (
        rectangle(Box(width / 2, height / 2, width, height), fill="#fff"),
        figure("text", "", heading, x=16, y=28, font_size=20, font_family="sans-serif"),
        figure("g", "", table, transform=f"translate(0 {_HEADING})"),
    )
    # Nested, since a notebook may put the picture in its own page, which the styles must not reach.
    style = f"<style>.tablegame {{{styles('picture.css')}}}</style>"
    size = f'width="{width * _PIXELS:g}" height="{height * _PIXELS:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="tablegame" role="img" {size} '
        f'viewBox="0 0 {width:g} {height:g}">{style}{"".join(map(markup, content))}</svg>'
    )


def _facts(record: Record) -> list[str]:
    book, position = record.book, record.position
    counters = book.table.own_counters(position)
    facts = [book.name, record.standing.status, f"{book.score.name}: {position.score}"]
    facts += [
        f"{c.label}: {counters[c.name]}"
        for c in book.table.counters
        if c.shown and c.name in counters
    ]
    return list(map(one_line, facts))
