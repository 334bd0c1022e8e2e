"""A grid as a wooden board with holes."""

from string import ascii_lowercase

from tablegame.hooks.faces import Face
from tablegame.play.view.scene import Board, Spot
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.boards import DONE, Grid
from tablegame.terminal.drawing.canvas import Ink, length
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.marks import PLAIN
from tablegame.terminal.drawing.picture import Picture


class HoleGrid(Grid):
    def __init__(self, board: Board, faces: frozenset[Face], scale: int) -> None:
        super().__init__(board, faces)
        # A disc of two lines looks like a cross, so that scale only spaces the holes out.
        self._lines = lines = scale if scale > 2 else 1
        self._rim = int(scale > 1)
        self._slot = Size(
            max(2 * lines * (lines > 1), self.token), lines + (lines > 1 and self.label > 0)
        )
        across = max(self.slots * (self._slot.width + 1), length(board.prefix) + 2)
        self._pitch = Size(across + 2 * (scale in (1, 2)), self._slot.height + (scale == 2))
        self.size = Size(
            board.columns * self._pitch.width + 6, board.rows * self._pitch.height + 1 + self._rim
        )

    def paint(self, picture: Picture, left: int, top: int) -> None:
        board, (across, down) = self.board, self._pitch
        picture.figure_lines = min(picture.figure_lines, self._lines)
        ink, left = Ink(palette.FELT_TEXT), left + 3
        for column in range(board.columns):
            letter = board.prefix + ascii_lowercase[column] + "✓" * (column in board.done_columns)
            picture.centre(Region(left + column * across + 1, top, across - 1, 1), top, letter, ink)
        top += 1 + self._rim
        for row in range(board.rows):
            y = top + row * down + (down - 1) // 2
            picture.put(left - 3, y, f"{row + 1:>2}", ink)
            picture.put(left + board.columns * across + 2, y, "✓" * (row in board.done_rows), DONE)
        boxes = {
            spot.number: Region(
                left + (spot.zone.column or 0) * across,
                top + (spot.zone.row or 0) * down,
                across,
                down,
            )
            for spot in board.spots
        }
        for box in boxes.values():
            picture.fill(box.grow((self._rim, 1, 0, 0)), palette.WOOD)
        for spot in board.spots:
            self._hole(picture, spot, boxes[spot.number])

    def _hole(self, picture: Picture, spot: Spot, box: Region) -> None:
        width, height = self._slot
        x = box.x + 1 + (box.width - self.slots * (width + 1)) // 2
        slots = [Region(x + n * (width + 1), box.y, width, height) for n in range(self.slots)]
        picture.surround(spot, box)
        whole = slots[0].union(slots[-1])
        if not spot.pieces:
            mark, y = picture.marks.of(spot, None), box.y + (self._lines - 1) // 2
            if mark is not PLAIN:
                picture.fill(whole, mark.paper)
                picture.put(whole.x - 1, y, mark.sign, Ink(mark.edge, bold=True))
            ink = Ink(palette.HOLE, bold=True, stark=mark.loud)
            if self._lines < 3:
                picture.centre(whole, y, "○", ink)
            else:
                for at, line in enumerate(("╭──╮", "╰──╯"), box.y + (self._lines - 2) // 2):
                    picture.centre(whole, at, line, ink)
        self.fill(picture, spot, whole, slots, self._lines)
        if spot.done:
            picture.put(whole.right, box.y, "✓", Ink(palette.DONE, bold=True))
