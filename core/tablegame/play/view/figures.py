"""The one drawing of a face, for the page, the notebook and the print. Nothing here knows a game.

A piece is drawn around the origin. Its colours are those of its classes in the page's `pieces.css`.
"""

import re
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
_DISC = Box(0, 0, 64, 64)
_PYRAMIDS = {1: Box(0, 0, 38, 46), 2: Box(0, 0, 47, 60), 3: Box(0, 0, 56, 76)}
_MARGIN = 4
_SYMBOLS = re.compile("[\u00a9\u00ae\u203c\u2049\u2122-\u2bff](?!\ufe0f)")


def size_of(shape: Shape, size: int = 3) -> Box:
    return {"card": CARD, "disc": _DISC, "pyramid": _PYRAMIDS[size]}[shape]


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


def _motif(path: str, y: float, size: float) -> Figure | None:
    place = f"translate({-size / 2:g} {y - size / 2:g}) scale({size / 100:g})"
    return figure("path", "motif", d=path, transform=place) if path else None


def _card(face: Face, turned: bool) -> list[Figure | None]:
    blank = [rectangle(CARD._replace(y=1.5), "shadow", rx=9), rectangle(CARD, "paper", rx=8)]
    if face.panels:
        rows = zip(face.panels, panel_boxes(face.panels), strict=True)
        return [*blank, *(_panel(*each) for row in rows for each in zip(*row, strict=True))]
    return [
        *blank,
        words(face.text, -43, -54, 26, 86, "index"),
        _motif(face.motif, 17, 92) or words(face.text, 0, 14, 48, 88),
        words("↻" * turned, 36, 56, 18, 20),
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
