"""A board of stacks, seen from above. Each shows its top piece, and a dot for each level."""

from string import ascii_lowercase

from tablegame.hooks.faces import Face
from tablegame.play.picks import Pick
from tablegame.play.view.scene import Board, Spot
from tablegame.terminal.drawing import palette, shapes
from tablegame.terminal.drawing.boards import Grid
from tablegame.terminal.drawing.canvas import Ink
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.marks import PLAIN
from tablegame.terminal.drawing.picture import Picture

_MARGIN = 3
_FREE, _HEMMED_IN = "#fffff5", "#aaa78f"


class StackGrid(Grid):
    def __init__(self, board: Board, faces: frozenset[Face], scale: int) -> None:
        super().__init__(board, faces)
        # Even both ways, since a stack may stand half a piece along.
        least = self.token + 2 + self.token % 2
        self._piece = Size(least + 4, 4) if scale > 3 else Size(least + 2 * (scale > 1), 2)
        self._boxes = {spot.number: self._box(spot) for spot in board.spots}
        boxes = self._boxes.values()
        self.size = Size(max(box.right for box in boxes) + 1, max(box.bottom for box in boxes))

    def paint(self, picture: Picture, left: int, top: int) -> None:
        (width, height), ink = self._piece, Ink(palette.FELT_TEXT)
        lettered = picture.marks.lettered(self.board.spots[0])
        for column in range(self.board.columns * lettered):
            letter = self.board.prefix + ascii_lowercase[column]
            picture.put(left + _MARGIN + column * width + width // 2 - 1, top, letter, ink)
        for row in range(self.board.rows * lettered):
            picture.put(left, top + 1 + row * height + (height - 1) // 2, f"{row + 1:>2}", ink)
        for spot in self.board.spots:
            box = self._boxes[spot.number].translate((left, top))
            if spot.pieces or picture.marks.of(spot, None).loud:
                self._stack(picture, spot, box)
            elif not (spot.zone.footing and spot.zone.footing.level):
                picture.place(Pick(spot.number), box)

    def _box(self, spot: Spot) -> Region:
        assert spot.zone.footing
        (x, y, _), (width, height) = spot.zone.footing, self._piece
        return Region(_MARGIN + x * width // 2, 1 + y * height // 2, width, height)

    def _stack(self, picture: Picture, spot: Spot, box: Region) -> None:
        assert spot.zone.footing
        at, level = len(spot.pieces) - 1, spot.zone.footing.level + len(spot.pieces)
        mark = picture.marks.of(spot, at if spot.pieces else None)
        paper = mark.paper if mark is not PLAIN else _HEMMED_IN if spot.hemmed_in else _FREE
        edge, inside = Ink(mark.edge, mark.loud), box.width - 1
        for y in range(box.y, box.bottom):
            picture.put(box.x, y, " " * inside + "│", edge, paper)
        dots = "•" * level if level <= inside else str(level)
        picture.put(box.x, box.bottom - 1, dots.center(inside, "─") + "┘", edge, paper)
        picture.place(Pick(spot.number), box)
        if spot.pieces:
            x, y = box.x + max(1, (inside - self.token + 1) // 2), box.y + (box.height - 1) // 2
            picture.put(x - 1, y, mark.sign, Ink(mark.edge, bold=True))
            shapes.paint_token(
                picture, Region(x, y, self.token, 1), spot.pieces[-1].face, stark=mark.loud
            )
            picture.place(Pick(spot.number, at), box)
