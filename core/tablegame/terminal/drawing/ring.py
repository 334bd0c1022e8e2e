"""Piles that lie in a circle, as the hours of a clock do."""

from itertools import count, pairwise
from math import cos, sin, tau

from tablegame.hooks.faces import Face
from tablegame.play.view.scene import Ring
from tablegame.terminal.drawing import cards, palette
from tablegame.terminal.drawing.canvas import Ink
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.picture import Picture
from tablegame.terminal.drawing.piles import CardSize, paint_pile

_CARDS = {6: (9, 6), 5: (9, 5), 4: (7, 5), 3: (7, 4)}
_NUMBER = 3
"""Columns for the number on the left of each pile."""


class Dial:
    pile_pitch = 11

    def __init__(self, ring: Ring, faces: frozenset[Face], scale: int) -> None:
        least = map(cards.least_size, faces)
        width, height = map(max, zip(_CARDS.get(scale, (5, 3)), (0, 0), *least, strict=True))
        self._ring, self._card = ring, CardSize(width, height, height)
        self.pile_lines: int | None = height
        cell = Size(width + _NUMBER, height + (ring.spots[0].show != "top"))
        # A character is more than twice as tall as it is wide.
        radii = (Size(wide, r) for r in count(2) for wide in range(round(2.3 * r), 3 * r + 1))
        circles = (_circle(len(ring.spots), cell, each) for each in radii)
        self._boxes = boxes = next(filter(None, circles))
        self.size = Size(max(box.right for box in boxes) + 2, max(box.bottom for box in boxes))

    def paint(self, picture: Picture, left: int, top: int) -> None:
        for spot, cell in zip((*self._ring.spots, self._ring.centre), self._boxes, strict=True):
            if spot:
                box = Region(left + cell.x + _NUMBER, top + cell.y, self._card.width, cell.height)
                picture.surround(spot, box)
                places = picture.marks.places
                label = places[spot.number].label if places else str(spot.zone.number or "")
                number = label.rjust(2) if label.isdigit() else ""
                picture.put(box.x - _NUMBER + 1, box.y + 1, number, Ink(palette.FELT_TEXT))
                paint_pile(picture, spot, box, self._card)


def _circle(piles: int, cell: Size, radii: Size) -> list[Region]:
    """The piles' boxes and then the centre's. None of them, if any two would overlap."""
    wide, radius = radii
    angles = (tau * (n + 1) / piles for n in range(piles))
    points = [(round(wide * sin(a)), -round(radius * cos(a) + 1e-9)) for a in angles]
    near = [*pairwise([*points, points[0]]), *(((0, 0), point) for point in points)]
    if any(abs(a[0] - b[0]) < cell.width and abs(a[1] - b[1]) < cell.height for a, b in near):
        return []
    return [Region(x + wide, y + radius, *cell) for x, y in (*points, (0, 0))]
