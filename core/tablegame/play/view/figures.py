"""The one drawing of a face, for the page, the notebook and the print. Nothing here knows a game.

A piece is drawn around the origin. Its colours are those of its classes in the page's `pieces.css`.
"""

import re
import textwrap
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from tablegame.hooks.faces import Face, Panel, Shape


class Figure(NamedTuple):
    """An SVG element as data, so that no text can become markup."""

    tag: str
    attributes: dict[str, str | float]
    children: tuple["Figure | str", ...]


class Box(NamedTuple):
    """By its centre."""

    x: float
    y: float
    w: float
    h: float


CARD = Box(0, 0, 100, 140)
_TILE = Box(0, 0, 100, 100)
_DISC = Box(0, 0, 64, 64)
_PYRAMIDS = {1: Box(0, 0, 38, 46), 2: Box(0, 0, 47, 60), 3: Box(0, 0, 56, 76)}
_MARGIN = 4
_LONG_BODY = 70
_LEAST_TYPE = 8
"""Below this size, a long word is broken."""
_SYMBOLS = re.compile("[\u00a9\u00ae\u203c\u2049\u2122-\u2bff](?!\ufe0f)")


def size_of(shape: Shape, size: int = 3) -> Box:
    return {"card": CARD, "disc": _DISC, "tile": _TILE, "pyramid": _PYRAMIDS[size]}[shape]


def figure(tag: str, name: str = "", *children: Figure | str | None, **more: str | float) -> Figure:
    """`name` is its class. An underscore in an attribute's name stands for a dash."""
    given = {"class": name, **more} if name else more
    attributes = {
        key.replace("_", "-"): value if isinstance(value, str) else round(value, 3)
        for key, value in given.items()
    }
    return Figure(tag, attributes, tuple(filter(None, children)))


def rectangle(box: Box, name: str = "", **more: str | float) -> Figure:
    x, y, w, h = box
    return figure("rect", name, x=x - w / 2, y=y - h / 2, width=w, height=h, **more)


def words(
    text: str, x: float, y: float, size: float, width: float, name: str = ""
) -> Figure | None:
    """Text that shrinks to fit a width."""
    if not text:
        return None
    fitted = round(min(size, width / (0.66 * len(text))), 1)
    return figure("text", name, _SYMBOLS.sub(_as_text, text), x=x, y=y, font_size=fitted)


def _as_text(found: re.Match[str]) -> str:
    """Phones would draw some symbols as emoji, in colours of their own. Wide ones are meant so."""
    return found[0] + "\ufe0e" * (unicodedata.east_asian_width(found[0]) != "W")


@lru_cache(4096)
def drawn(face: Face, *, turned: bool = False) -> Figure:
    match face.shape:
        case "card":
            parts = _card(face, turned)
        case "disc":
            parts = _disc(face)
        case "pyramid":
            parts = _pyramid(face)
        case "tile":
            shade = "" if face.color else f" shade-{face.shade}"
            return figure("g", f"tile-face{_colored(face)}{shade}", *_tile(face))
    return figure("g", face.shape + _colored(face), *parts)


def panel_boxes(rows: tuple[tuple[Panel, ...], ...]) -> list[list[Box]]:
    """Where each of a card's panels is, row by row."""
    width, height = CARD.w - 2 * _MARGIN, CARD.h - 2 * _MARGIN
    weights = [3 if any(panel.motif for panel in row) else 1 for row in rows]
    top, boxes = -height / 2, []
    for row, weight in zip(rows, weights, strict=True):
        w, h = width / len(row), height * weight / sum(weights)
        lefts = (column * w - width / 2 for column in range(len(row)))
        boxes.append([Box(left + w / 2, top + h / 2, w - 2, h - 2) for left in lefts])
        top += h
    return boxes


def triangle(box: Box) -> str:
    return f"M0 {-box.h / 2:g}L{box.w / 2:g} {box.h / 2:g}H{-box.w / 2:g}z"


def _colored(part: Face | Panel) -> str:
    return f" color-{part.color}" if part.color else ""


def _motif(path: str, y: float, size: float, x: float = 0) -> Figure | None:
    place = f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})"
    return figure("path", "motif", d=path, transform=place) if path else None


def _card(face: Face, turned: bool) -> list[Figure | None]:
    blank = [rectangle(CARD._replace(y=1.5), "shadow", rx=9), rectangle(CARD, "paper", rx=8)]
    if face.panels:
        rows = zip(face.panels, panel_boxes(face.panels), strict=True)
        return [*blank, *(_panel(*each) for row in rows for each in zip(*row, strict=True))]
    if face.title:
        return [*blank, *_titled(face), words("↻" * turned, 36, 56, 18, 20)]
    return [
        *blank,
        words(face.text, -43, -54, 26, 86, "index"),
        _motif(face.motif, 17, 92) or words(face.text, 0, 14, 48, 88),
        words("↻" * turned, 36, 56, 18, 20),
    ]


def _titled(face: Face) -> list[Figure | None]:
    """A band with the title and a small symbol, which show in a fan, over a picture and text."""
    small = bool(face.motif or 0 < len(face.sign) <= 2)
    band = Box(11 * small, -54, 90 - 22 * small, 28)
    corner = _motif(face.motif, -54, 19, -36) or words(face.sign * small, -36, -54, 18, 22)
    body, height = _paragraph(face.body, Box(0, 0, 90, 52 if face.sign or face.motif else 98), 13)
    if len(face.body) > _LONG_BODY and (face.sign or face.motif):
        body, height = _paragraph(face.body, Box(0, 0, 90, 72), 13)
    room = 102 - height
    y, size = room / 2 - 37, min(room - 8, 78)
    picture = _motif(face.motif, y, size) or words(face.sign, 0, y, 0.8 * size, 84)
    return [
        figure("path", "heading", d="M-50-39V-62a8 8 0 0 1 8-8H42a8 8 0 0 1 8 8V-39z"),
        figure("g", "title", corner, *_paragraph(face.title, band, 22, 0.67)[0]),
        picture and figure("g", "emblem", picture),
        figure(
            "g", "lines", *body, transform=f"translate(0 {65 - height / 2 if picture else 14:g})"
        ),
    ]


def _paragraph(
    text: str, box: Box, largest: int, letter: float = 0.56
) -> tuple[list[Figure | None], float]:
    """Lines in the largest type that fits a box, and their height. `letter` is a usual width."""
    longest = max(map(len, text.split()), default=0)
    for size in range(largest, 3, -1):
        across = int(box.w / (letter * size))
        lines = [line for part in text.splitlines() for line in textwrap.wrap(part, across)]
        pitch = 1.12 * size
        if len(lines) * pitch <= box.h and (longest <= across or size <= _LEAST_TYPE):
            break
    top = box.y - (len(lines) - 1) * pitch / 2
    found = [words(line, box.x, top + n * pitch, size, 1000) for n, line in enumerate(lines)]
    return found, len(lines) * pitch


def _tile(face: Face) -> list[Figure | None]:
    return [
        rectangle(_TILE._replace(y=2), "shadow", rx=11),
        rectangle(_TILE, "ground", rx=10),
        _motif(face.motif, 0, 70) or words(face.text, 0, 0, 56, 86),
    ]


def _panel(panel: Panel, box: Box) -> Figure:
    x, y, w, h = box
    content = [words(panel.text, 0, 0, min(h * 0.55, 26), w - 8)]
    if panel.motif:
        # The text is at the top, where it shows while the card is in a fan.
        picture = _motif(panel.motif, 10, min(w - 10, h - 30))
        content = [words(panel.text, 0, 13 - h / 2, 19, w - 8), picture]
    name = f"panel{_colored(panel)}{' marked' * bool(panel.marked)}"
    ground = rectangle(Box(0, 0, w, h), rx=4.5)
    return figure("g", name, ground, *content, transform=f"translate({x:g} {y:g})")


def _disc(face: Face) -> list[Figure | None]:
    return [
        figure("circle", "shadow", r=28, cy=4),
        figure("circle", "body", r=28),
        figure("path", "shine", d="M-21-6A22 22 0 0 1-4-21"),
        _motif(face.motif, 0, 36) or words(face.text, 0, 0, 22, 46),
    ]


def _pyramid(face: Face) -> list[Figure | None]:
    _, _, w, h = box = _PYRAMIDS[face.size]
    pips = (
        figure("circle", "pip", cx=(n - (face.size - 1) / 2) * 11, cy=h / 2 - 6.5, r=3.3)
        for n in range(face.size)
    )
    # The pips already tell the size.
    text = re.sub(rf"(?<=\D){face.size}$", "", face.text)
    y, room = h / 2 - 18 - face.size * 1.5, 13 + face.size * 3
    return [
        figure("path", "body", d=triangle(box)),
        figure("path", "facet", d=f"M0 {-h / 2:g}L{w / 2:g} {h / 2:g}H{w / 4:g}z"),
        _motif(face.motif, y, room) or words(text, 0, y, room, w * 0.55),
        *pips,
    ]
