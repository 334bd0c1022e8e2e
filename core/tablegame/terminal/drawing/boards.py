"""What the ways to paint a grid have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tablegame.hooks.faces import Face
from tablegame.play.picks import Pick
from tablegame.play.view.scene import Board, Spot
from tablegame.terminal.drawing import palette, shapes
from tablegame.terminal.drawing.canvas import Ink, cut, length
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.marks import PLAIN, Mark
from tablegame.terminal.drawing.picture import Picture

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
    pile_lines: int | None = None
    """The most lines for a card in a pile, where the grid has cards for it to match."""

    def __init__(self, board: Board, faces: frozenset[Face]) -> None:
        self.board = board
        held = (
            1 if spot.show == "top" else spot.zone.holds or len(spot.pieces) for spot in board.spots
        )
        self.slots = max(1, min(max(held), _MOST_SHOWN))
        self.token = min(max(map(shapes.token_width, faces), default=2), _WIDEST_TOKEN)
        self.label = min(max((length(face.text) for face in faces), default=0), _WIDEST_TOKEN)

    @abstractmethod
    def paint(self, picture: Picture, left: int, top: int) -> None:
        """Within `size`, from that corner."""

    def fill(
        self, picture: Picture, spot: Spot, box: Region, slots: Sequence[Region], lines: int
    ) -> None:
        picture.place(Pick(spot.number), box)
        shown = range(len(spot.pieces))[-len(slots) :]
        for at, slot in zip(shown, slots, strict=False):
            face, mark = spot.pieces[at].face, picture.marks.of(spot, at)
            _paint_piece(picture, slot, face, mark, lines, swapped=at % 2 == 1)
            picture.place(Pick(spot.number, at), slot)
        if shown.start:
            more = f"+{shown.start}"
            fold = Region(box.right - len(more), box.bottom - 1, len(more), 1)
            picture.put(fold.x, fold.y, more, Ink(palette.BLACK))
            picture.folds.append((fold, spot.number))


def _paint_piece(
    picture: Picture, slot: Region, face: Face | None, mark: Mark, lines: int, *, swapped: bool
) -> None:
    """Its text goes below the figure, or beside it in a slot that is no taller.

    There the two are `swapped` by turns, or figures in a column would run together.
    """
    middle = slot.y + (lines - 1) // 2
    if mark is not PLAIN:
        picture.fill(slot, mark.paper)
        picture.put(slot.x - 1, middle, mark.sign, Ink(mark.edge, bold=True))
    if lines == 1 or face is None or face.shape in ("card", "tile"):
        spare = max(0, slot.width - shapes.token_width(face)) // 2
        line = Region(slot.x + spare, middle, slot.width - spare, 1)
        shapes.paint_token(picture, line, face, stark=mark.loud)
        return
    ink = Ink(palette.hue(face.color).text, bold=True, stark=mark.loud)
    if slot.height > lines or not face.text:
        shapes.paint_figure(picture, slot.x + slot.width // 2 - lines, slot.y, face, lines)
        picture.centre(slot, slot.y + lines, face.text, ink)
    elif swapped:
        shapes.paint_figure(picture, slot.right - 2 * lines, slot.y, face, lines)
        picture.put(slot.x, slot.bottom - 1, cut(face.text, slot.width - 2 * lines - 1), ink)
    else:
        shapes.paint_figure(picture, slot.x, slot.y, face, lines)
        x = slot.x + 2 * lines + 1
        picture.put(x, slot.bottom - 1, cut(face.text, slot.right - x), ink)
