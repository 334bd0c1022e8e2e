"""How large things are, and where the places of a board lie."""

from collections import Counter
from typing import NamedTuple

from tablegame.hooks.faces import Shape
from tablegame.play.view.figures import CARD, Box, size_of
from tablegame.play.view.scene import Board
from tablegame.play.words.piece_words import PieceWords
from tablegame.ruleset.rulebook import Rulebook

CARD_MM = (63, 88)
_MILLIMETRES: dict[Shape, float] = {
    "card": 0.63,
    "tile": 0.3,
    "disc": 20 / 56,
    "pyramid": 25.4 / 56,
}
"""For each unit of a drawing: a poker card, a disc of 20 mm, a large pyramid an inch wide."""
_TILE = 0.25
_GAP = 0.03
"""Between places, as a share of their size."""


class Gauge(NamedTuple):
    """A game's usual piece."""

    shape: Shape
    tiles: bool
    """Its rectangles are small tiles, and not cards."""

    def millimetres(self, shape: Shape | None = None) -> float:
        """For each unit of a drawing."""
        shape = shape or self.shape
        return _TILE if self.tiles and shape == "card" else _MILLIMETRES[shape]

    @property
    def box(self) -> Box:
        return size_of(self.shape)


def gauge_of(book: Rulebook, pieces: PieceWords) -> Gauge:
    shapes = Counter(pieces.faces[id].shape for id in pieces.copies.elements())
    tiles = pieces.noun.one in ("tile", "die") or any(zone.footing for zone in book.table.zones)
    return Gauge(shapes.most_common(1)[0][0] if shapes else "card", tiles)


class Plan(NamedTuple):
    """A board in the units of a drawing, from its top left."""

    boxes: list[Box]
    """One for each of its spots."""
    pitch: tuple[float, float]
    """Across and down, from one place to the next."""

    @property
    def size(self) -> tuple[float, float]:
        across, down = self.pitch
        return max(b.x for b in self.boxes) + across / 2, max(b.y for b in self.boxes) + down / 2


def plan_of(board: Board, gauge: Gauge) -> Plan:
    zones = [spot.zone for spot in board.spots]
    first, (_, _, w, h) = zones[0], gauge.box
    if first.footing:
        feet = (zone.footing for zone in zones if zone.footing)
        return Plan([Box((f.x + 1) * w / 2, (f.y + 1) * h / 2, w, h) for f in feet], (w, h))
    if first.orientation and gauge.shape == "card":
        w, h = CARD.w, CARD.h
    elif first.orientation:
        # Such a place is a playing card, on which the pieces stand.
        w, h = (side / gauge.millimetres() for side in CARD_MM)
    elif not first.ordered:
        w *= min(first.holds or 2, 3)
    sizes = [(h, w) if zone.orientation == "horizontal" else (w, h) for zone in zones]
    across, down = (max(sides) * (1 + _GAP) for sides in zip(*sizes, strict=True))
    # Places on every other square, as of a triangle, stand half a place apart.
    staggered = board.rows > 1 and len({((z.column or 0) + (z.row or 0)) % 2 for z in zones}) == 1
    offsets = [
        zone.offset(other) for zone in zones for other in zones if other.name in zone.covered_by
    ]
    roofed = bool(offsets) and all(offset and offset[1] == 1 for offset in offsets)
    step, drop = across / (1 + staggered), down / (1 + roofed)
    boxes = [
        Box(across / 2 + (zone.column or 0) * step, down / 2 + (zone.row or 0) * drop, *size)
        for zone, size in zip(zones, sizes, strict=True)
    ]
    return Plan(boxes, (across, down))
