"""Pieces in a few characters, and pyramids and discs in block characters."""

from functools import cache
from typing import NamedTuple

from tablegame.hooks.faces import Face, Panel
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.canvas import Canvas, Ink, cut, length
from tablegame.terminal.drawing.geometry import Region

_PYRAMIDS = {1: " ▴", 2: " ▲", 3: "◢◣"}
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


class Word(NamedTuple):
    text: str
    ink: Ink
    ground: str = ""


def panel_word(panel: Panel) -> Word:
    hue = palette.hue(panel.color)
    if panel.marked:
        return Word(panel.text, Ink(hue.on_solid, bold=True, stark=True), hue.solid)
    return Word(panel.text, Ink(hue.text), hue.pale)


def tile_word(face: Face) -> Word:
    hue = palette.hue(face.color)
    ground, ink = (hue.solid, hue.on_solid) if face.color else palette.SHADES[face.shade]
    return Word(face.text, Ink(ink, bold=True), ground)


def solid(face: Face) -> str:
    return palette.hue(face.color).solid if face.color else palette.PEG


def token(face: Face | None) -> list[Word]:
    """A piece on one line."""
    if face is None:
        return [Word("▒▒", Ink(palette.BACK_LINE), palette.BACK)]
    text = Word(face.text, Ink(palette.hue(face.color).text, bold=True))
    if face.shape == "tile":
        return [tile_word(face)]
    if face.title and length(face.sign) == 1 and not face.text.endswith(face.sign):
        return [text, text._replace(text=face.sign)]
    if face.shape != "card":
        round_ = "●" if face.text else "(●)"
        figure = _PYRAMIDS[face.size] if face.shape == "pyramid" else round_
        return [Word(figure, Ink(solid(face), bold=True)), text]
    if face.panels and all(len(panel.text) == 1 for row in face.panels for panel in row):
        slash = Word("/", Ink(palette.EDGE))
        return [word for row in face.panels for word in (slash, *map(panel_word, row))][1:]
    if face.panels:
        marked = any(panel.marked for row in face.panels for panel in row)
        return [panel_word(Panel(face.text, face.color, marked))]
    return [text]


def token_width(face: Face | None) -> int:
    return sum(length(word.text) for word in token(face))


def paint_token(canvas: Canvas, box: Region, face: Face | None, *, stark: bool = False) -> None:
    """At the left of a box, and cut to fit it."""
    x = box.x
    for text, ink, ground in token(face):
        if x < box.right:
            shown = ink._replace(stark=True) if stark else ink
            x = canvas.put(x, box.y, cut(text, box.right - x), shown, ground)


@cache
def pyramid(size: int, lines: int) -> tuple[str, ...]:
    """Twice as many columns wide as it has lines, standing on the last."""
    tall = {1: max(2, lines - 1), 2: (3 * lines) // 2, 3: 2 * lines}[size]
    rows = range(tall - 2 * lines + 1, tall + 1)
    return _blocks([[abs(x + 0.5 - 2 * lines) < row for x in range(4 * lines)] for row in rows])


@cache
def disc(lines: int, across: float) -> tuple[str, ...]:
    """Twice as many columns wide as it has lines. Its own width is `across` columns."""
    middle = lines - across % 2 / 2
    return _blocks(
        [
            [
                ((x + 0.5) / 2 - lines) ** 2 + (y + 0.5 - middle) ** 2 <= (across / 2) ** 2 + 1
                for x in range(4 * lines)
            ]
            for y in range(2 * lines)
        ]
    )


def _blocks(dots: list[list[bool]]) -> tuple[str, ...]:
    return tuple(
        "".join(
            _QUADRANTS[high[x] + 2 * high[x + 1] + 4 * low[x] + 8 * low[x + 1]]
            for x in range(0, len(high), 2)
        )
        for high, low in zip(dots[::2], dots[1::2], strict=True)
    )


def paint_figure(canvas: Canvas, x: int, y: int, face: Face, lines: int) -> None:
    """A pyramid or a disc, two lines tall or more."""
    across = 2 * lines - (1 if lines < 4 else 2)
    figure = pyramid(face.size, lines) if face.shape == "pyramid" else disc(lines, across)
    for at, line in enumerate(figure, y):
        canvas.put(x, at, line, Ink(solid(face)))
