"""Paints one card, or the place where one would lie."""

import re
import textwrap
from collections.abc import Collection

from tablegame.hooks.faces import Face
from tablegame.terminal.drawing import palette, shapes
from tablegame.terminal.drawing.canvas import Ink, cut, length
from tablegame.terminal.drawing.geometry import Region
from tablegame.terminal.drawing.marks import HELD, TARGET, Mark
from tablegame.terminal.drawing.motifs import dotted
from tablegame.terminal.drawing.picture import Picture

_RANK_AND_SUIT = re.compile(r"(\w{1,2})([^\w\s])")
_LONGEST_WORD = 7
_LEAST_MOTIF = 3
_ROWS = {"0": " ", "1": " x ", "2": "x x", "3": "xxx"}
_PIPS = {
    **{"2": "10001", "3": "10101", "4": "20002", "5": "20102", "6": "20202"},
    **{"7": "21202", "8": "21212", "9": "22122", "10": "23032"},
}
"""How many stand in each of five rows."""


def least_size(face: Face) -> tuple[int, int]:
    """The smallest card that shows all of a face."""
    rows = [len(row) * max(length(panel.text) + 2 for panel in row) for row in face.panels]
    # A long name goes on several lines.
    longest = max(map(length, face.title.split()), default=0)
    label = min(max(shapes.token_width(face), longest), _LONGEST_WORD)
    return max(3, label, *rows) + 2, max(1, len(rows)) + 2


def paint_card(
    picture: Picture, box: Region, face: Face | None, mark: Mark, shown: int = 0
) -> None:
    """Of a covered card, only some lines are `shown`, and its top edge names it."""
    if face is None:
        paint_back(picture, box, mark, shown)
        return
    if face.shape == "tile" and not mark.loud:
        _, ink, ground = shapes.tile_word(face)
        mark = mark._replace(paper=ground, edge=ink.color if mark.sign else mark.edge)
    picture.frame(box, mark, shown)
    inside = box.shrink((1, 1, 1, 1))
    suited = None if face.panels or face.shape != "card" else _RANK_AND_SUIT.fullmatch(face.text)
    if shown or suited or face.title:
        shapes.paint_token(picture, Region(inside.x, box.y, inside.width, 1), face, stark=mark.loud)
    if mark.sign and not mark.loud:
        picture.put(box.right - 1, box.y, mark.sign, Ink(mark.edge, bold=True))
    if shown:
        return
    if face.panels:
        _panels(picture, inside, face, mark.cover.panels if mark.cover else ())
        if mark.cover and mark.cover.turned:
            picture.centre(inside, box.y, "↻", Ink(mark.edge, bold=True))
    elif face.title:
        _titled(picture, inside, face)
    elif suited:
        _pips(picture, inside, face, suited[1], suited[2])
    else:
        _middle(picture, inside, face)


def paint_back(picture: Picture, box: Region, mark: Mark, shown: int = 0, count: int = 0) -> None:
    picture.frame(
        box,
        mark._replace(paper=palette.BACK, edge=palette.BACK_LINE) if not mark.sign else mark,
        shown,
    )
    inside = box.shrink((1, 1, 1, 1))
    ink = Ink(palette.BACK_LINE)
    if shown:
        picture.centre(inside, box.y, "░" * max(inside.width - 4, 3), ink)
    lines = min(inside.height, shown - 1) if shown else inside.height
    picture.fill(inside._replace(height=lines), palette.BACK, "░", ink)
    if count:
        roomy = len(str(count)) + 2 + 2 * bool(shown) <= inside.width
        y = box.y if shown else box.y + (box.height - 1) // 2
        picture.centre(inside, y, f" {count} " if roomy else str(count), Ink(palette.WHITE, True))


def paint_outline(picture: Picture, box: Region, wants: str, mark: Mark) -> None:
    lit = mark is TARGET
    look = mark if lit else Mark(palette.FELT, palette.FELT_LINE, "╭╮╰╯╌╎")
    picture.frame(box, look)
    ink = Ink(look.edge if lit else palette.FELT_TEXT)
    picture.centre(box.shrink((1, 1, 1, 1)), box.y + (box.height - 1) // 2, wants, ink)
    if mark.sign and not lit:
        picture.put(box.right - 1, box.y, mark.sign, Ink(mark.paper, bold=True))


def _panels(picture: Picture, inside: Region, face: Face, met: Collection[tuple[int, int]]) -> None:
    """Those that the piece in hand would cover are `met`."""
    bands = _shares(inside.height, len(face.panels))
    for down, (row, band) in enumerate(zip(face.panels, bands, strict=True)):
        for across, (panel, part) in enumerate(
            zip(row, _shares(inside.width, len(row)), strict=True)
        ):
            box = Region(inside.x + part.start, inside.y + band.start, len(part), len(band))
            text, ink, ground = shapes.panel_word(panel)
            if (down, across) in met:
                ink, ground = Ink(palette.BLACK, bold=True, stark=True), HELD.paper
            if panel.marked and length(text) + 2 <= box.width:
                text = f"»{text}«" if (down, across) in met else f"[{text}]"
            if box.width and box.height:
                picture.fill(box, ground, ink=ink)
                motif = _motif(panel.motif, box.width, box.height - 1)
                top = box.y + (box.height - len(motif) - 1) // 2
                for y, line in enumerate((*motif, text), top):
                    picture.centre(box, y, line, ink)


def _motif(motif: str, width: int, height: int) -> tuple[str, ...]:
    lines = min(height, width // 2)
    return dotted(motif, lines) if motif and lines >= _LEAST_MOTIF else ()


def _shares(room: int, parts: int) -> list[range]:
    return [range(room * at // parts, room * (at + 1) // parts) for at in range(parts)]


def _pips(picture: Picture, inside: Region, face: Face, rank: str, suit: str) -> None:
    ink = Ink(palette.hue(face.color).text, bold=True)
    middle = inside.y + (inside.height - 1) // 2
    if inside.height > 1:
        picture.put(inside.right - length(face.text), inside.bottom, face.text, ink)
    if inside.height < 5 or inside.width < 7 or rank in ("A", "1"):
        picture.centre(inside, middle, suit, ink)
    elif rank in _PIPS:
        gap = " " * (1 if inside.width < 11 else 2)
        for at, count in enumerate(_PIPS[rank]):
            y = middle + int((at - 2) * (inside.height - 1) / 4)
            picture.centre(inside, y, gap.join(_ROWS[count]).replace("x", suit), ink)
    else:
        plate = inside.shrink((0, 1, 0, 1) if inside.height < 7 else (1, 2, 1, 2))
        picture.frame(plate, Mark(palette.COURT, ink.color, "┌┐└┘─│"))
        for y, text in enumerate((suit, rank, suit), middle - 1):
            picture.centre(plate, y, text, ink)


def _titled(picture: Picture, inside: Region, face: Face) -> None:
    """The title, then as much as fits of the text, then the picture or at least its sign."""
    ink, width = Ink(palette.hue(face.color).text, bold=True), max(inside.width, 1)
    # The ink tells the colour, where there is no room to.
    brief = face.title.removeprefix(f"{face.color} ".capitalize())
    heading = brief if inside.height < 2 and length(face.title) > width else face.title
    title = _wrapped(heading * bool(face.name), width, inside.height)
    spare = inside.height - len(title)
    body = _wrapped(face.body, width, spare - bool(face.sign)) if spare > 2 else []
    spare -= len(body)
    emblem = [*(_motif(face.motif, width, spare) or [cut(face.sign, width)] * bool(face.sign))]
    lines = [(line, ink) for line in (*title, *emblem[:spare])]
    lines += [(line, Ink(palette.BLACK)) for line in body]
    for y, (line, shade) in enumerate(lines, inside.y + (inside.height - len(lines)) // 2):
        picture.centre(inside, y, line, shade)


def _wrapped(text: str, width: int, most: int) -> list[str]:
    lines = [line for part in text.splitlines() for line in textwrap.wrap(part, width)]
    if len(lines) > most > 0:
        lines[most - 1] = lines[most - 1][: width - 1] + "…"
    return lines[:most]


def _middle(picture: Picture, inside: Region, face: Face) -> None:
    ink = Ink(palette.hue(face.color).text, bold=True)
    lines = min(inside.height - bool(face.text), inside.width // 2, picture.figure_lines)
    if face.shape == "card":
        words = textwrap.wrap(face.text, max(inside.width, 1))[: inside.height]
        words[:0] = _motif(face.motif, inside.width, inside.height - len(words))
        for y, line in enumerate(words, inside.y + (inside.height - len(words)) // 2):
            picture.centre(inside, y, line, ink)
    elif lines >= 2 and face.shape != "tile":
        y = inside.y + (inside.height - lines - bool(face.text)) // 2
        shapes.paint_figure(picture, inside.x + inside.width // 2 - lines, y, face, lines)
        picture.centre(inside, y + lines, face.text, ink)
    else:
        spare = max(0, inside.width - shapes.token_width(face)) // 2
        box = Region(inside.x + spare, inside.y + (inside.height - 1) // 2, inside.width - spare, 1)
        shapes.paint_token(picture, box, face)
