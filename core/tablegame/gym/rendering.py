"""Draws a game as text, or the full screen's picture of it as pixels."""

from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from tablegame import extras
from tablegame.engine.record import Record

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_COLUMNS, _LINES = 120, 40
_WIDTH, _HEIGHT, _FONT_SIZE = 8, 16, 13.5


def rendered(record: Record, mode: str | None) -> str | NDArray[np.uint8] | None:
    if mode == "ansi":
        from tablegame.api.pictures import as_text

        return as_text(record)
    return _pixels(record) if mode else None


def _pixels(record: Record) -> NDArray[np.uint8]:
    from tablegame.play.view.scene import scene_or_names
    from tablegame.terminal.drawing import palette
    from tablegame.terminal.drawing.geometry import Size
    from tablegame.terminal.drawing.marks import Marks
    from tablegame.terminal.drawing.painter import Painter

    extras.require("plot", "A picture")
    rows = Painter(record).paint(scene_or_names(record)[0], Marks(), Size(_COLUMNS, _LINES)).rows
    pixels = np.empty((_LINES, _HEIGHT, _COLUMNS, _WIDTH, 3), np.uint8)
    pixels[:] = _cell(" ", palette.FELT, palette.FELT)[0, 0]
    for y, row in enumerate(rows[:_LINES]):
        for x, char in enumerate(row.chars[:_COLUMNS]):
            pixels[y, :, x] = _cell(char, row.inks[x].color, row.grounds[x])
    return pixels.reshape(_LINES * _HEIGHT, _COLUMNS * _WIDTH, 3)


@cache
def _cell(char: str, ink: str, ground: str) -> NDArray[Any]:
    from PIL import Image, ImageDraw

    cell = Image.new("RGB", (_WIDTH, _HEIGHT), ground)
    # The fixed-width font has no braille, in which motifs are drawn.
    font = _font("DejaVuSans" if "\u2800" <= char <= "\u28ff" else "DejaVuSansMono")
    ImageDraw.Draw(cell).text((_WIDTH / 2, _HEIGHT / 2), char, ink, font, "mm")
    return np.asarray(cell)


@cache
def _font(name: str) -> "FreeTypeFont":
    from matplotlib import get_data_path
    from PIL import ImageFont

    return ImageFont.truetype(f"{get_data_path()}/fonts/ttf/{name}.ttf", _FONT_SIZE)
