"""Every piece that a player does not own already, at real size, to be cut out."""

from itertools import count
from math import ceil

from tablegame.hooks.faces import Face, Shape
from tablegame.play.view.figures import CARD, Figure, drawn, figure, words
from tablegame.play.words.nouns import spaced
from tablegame.play.words.piece_words import PieceWords
from tablegame.printing.geometry import CARD_MM, Gauge
from tablegame.printing.leaves import ROOM, cut_marks, leaf
from tablegame.table.pieces import Piece

_CELLS: dict[Shape, tuple[float, float]] = {
    # Cards lie on their sides, since nine upright ones leave Letter no margin.
    "card": (CARD_MM[1], CARD_MM[0]),
    "pyramid": (29, 42),
    "disc": (23, 23.5),
    "tile": (32, 36),
}


def cutouts(name: str, pieces: PieceWords, gauge: Gauge) -> list[Figure]:
    needed = pieces.copies + pieces.spares
    by_shape: dict[Shape, list[Piece]] = {}
    for piece in pieces.all:
        if not (face := pieces.faces[piece.id]).standard:
            by_shape.setdefault(face.shape, []).extend([piece] * needed[piece.id])
    pages: list[tuple[tuple[float, float], list[Figure]]] = []
    for shape, members in by_shape.items():
        scale = gauge.millimetres(shape)
        cell = (
            (CARD.w * scale, CARD.h * scale) if shape == "card" and gauge.tiles else _CELLS[shape]
        )
        columns, rows = (int(room // side) for room, side in zip(ROOM, cell, strict=True))
        for start in range(0, len(members), columns * rows):
            share = members[start : start + columns * rows]
            middles = (
                ((n % columns + 0.5) * cell[0], (n // columns + 0.5) * cell[1]) for n in count()
            )
            parts = [
                figure(
                    "g",
                    "cutout",
                    _cutout(piece, pieces, gauge),
                    transform=f"translate({x:g} {y:g})",
                )
                for piece, (x, y) in zip(share, middles, strict=False)
            ]
            marks = cut_marks(columns, ceil(len(share) / columns), cell)
            pages.append(((columns * cell[0], rows * cell[1]), [*parts, marks]))
    return [
        leaf(f"{name}: {pieces.noun.many}, page {number} of {len(pages)}", size, *parts)
        for number, (size, parts) in enumerate(pages, 1)
    ]


def _cutout(piece: Piece, pieces: PieceWords, gauge: Gauge) -> Figure:
    face = pieces.faces[piece.id]
    scale, facts = gauge.millimetres(face.shape), _facts(piece, face, several=len(pieces.kinds) > 1)
    if face.shape != "card":
        bottom = _CELLS[face.shape][1] / 2
        picture = figure("g", "", drawn(face), transform=f"translate(0 -1.2) scale({scale:g})")
        return figure("g", "", picture, words(facts, 0, bottom - 1.6, 2.2, 26, "facts"))
    # A drawing's sides are not quite in a card's proportion.
    real = f"rotate(-90) scale({CARD_MM[0] / CARD.w:g} {CARD_MM[1] / CARD.h:g})"
    # A picture fills the foot of a card, and the strip under its text is free.
    y, size = (-35 if face.title else -37, 5.5) if face.motif or face.title else (60, 7)
    caption = (
        None
        if face.panels or (face.title and face.name)
        else words(facts, 0, y, size, 112, "facts")
    )
    return figure(
        "g", "", drawn(face), caption, transform=f"scale({scale:g})" if gauge.tiles else real
    )


def _facts(piece: Piece, face: Face, *, several: bool) -> str:
    """What a screen tells by colour or on pointing, and plain paper must say."""
    if face.name:
        return (
            face.name
            if not face.color or face.color in face.name or face.motif
            else f"{face.name}, {face.color}"
        )
    facts = [spaced(piece.kind)] * (several and piece.kind != face.text)
    facts += [
        str(value) if key in ("color", "colour") else f"{spaced(key)} {value}"
        for key, value in piece.attributes.items()
    ]
    return ", ".join(dict.fromkeys([*facts, *filter(None, [face.color])]))
