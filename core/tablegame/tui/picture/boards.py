"""What the ways to paint a grid have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from textual.geometry import Region, Size

from tablegame.hooks.faces import Face
from tablegame.scene.picking import Pick
from tablegame.scene.scene import Board, Spot
from tablegame.tui.picture import palette, shapes
from tablegame.tui.picture.canvas import Ink, cut, length
from tablegame.tui.picture.marks import PLAIN, Mark
from tablegame.tui.picture.sheet import Sheet

SCALES = (6, 5, 4, 3, 2, 1, 0)
"""Roughly how many lines a piece gets."""
_MOST_SHOWN = 6
_WIDEST_TOKEN = 12
DONE = Ink(palette.GOLD, bold=True)


class Grid(ABC):
    """Zones with a few slots, each of which shows one piece."""

    size: Size
    pile_pitch = 11
    """The most columns that a pile beside the grid gets."""

    def __init__(self, board: Board, faces: frozenset[Face]) -> None:
        self.board = board
        held = (
            1 if spot.show == "top" else spot.zone.holds or len(spot.pieces) for spot in board.spots
        )
        self.slots = max(1, min(max(held), _MOST_SHOWN))
        self.token = min(max(map(shapes.token_width, faces), default=2), _WIDEST_TOKEN)
        self.label = min(max((length(face.text) for face in faces), default=0), _WIDEST_TOKEN)

    @abstractmethod
    def paint(self, sheet: Sheet, left: int, top: int) -> None:
        """Within `size`, from that corner."""

    def fill(
        self, sheet: Sheet, spot: Spot, box: Region, slots: Sequence[Region], lines: int
    ) -> None:
        sheet.place(Pick(spot.number), box)
        shown = range(len(spot.pieces))[-len(slots) :]
        for at, slot in zip(shown, slots, strict=False):
            _paint_piece(sheet, slot, spot.pieces[at].face, sheet.marks.of(spot, at), lines)
            sheet.place(Pick(spot.number, at), slot)
        if shown.start:
            more = f"+{shown.start}"
            fold = Region(box.right - len(more), box.bottom - 1, len(more), 1)
            sheet.put(fold.x, fold.y, more, Ink(palette.BLACK))
            sheet.folds.append((fold, spot.number))


def _paint_piece(sheet: Sheet, slot: Region, face: Face | None, mark: Mark, lines: int) -> None:
    """Its text goes below the figure, or beside it in a slot that is no taller."""
    middle = slot.y + (lines - 1) // 2
    if mark is not PLAIN:
        sheet.fill(slot, mark.paper)
        sheet.put(slot.x - 1, middle, mark.sign, Ink(mark.edge, bold=True))
    if lines == 1 or face is None or face.shape == "card":
        spare = max(0, slot.width - shapes.token_width(face)) // 2
        line = Region(slot.x + spare, middle, slot.width - spare, 1)
        shapes.paint_token(sheet, line, face, stark=mark.loud)
        return
    ink = Ink(palette.hue(face.color).text, bold=True, stark=mark.loud)
    if slot.height > lines or not face.text:
        shapes.paint_figure(sheet, slot.x + slot.width // 2 - lines, slot.y, face, lines)
        sheet.centre(slot, slot.y + lines, face.text, ink)
    else:
        shapes.paint_figure(sheet, slot.x, slot.y, face, lines)
        x = slot.x + 2 * lines + 1
        sheet.put(x, slot.bottom - 1, cut(face.text, slot.right - x), ink)
