"""A grid of cards that lie one way or the other, with pieces standing on them."""

from tablegame.hooks.faces import Face
from tablegame.play.view.scene import Board, Spot
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.boards import DONE, Grid
from tablegame.terminal.drawing.canvas import Ink, length
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.marks import HELD, PLAIN, TARGET, Mark
from tablegame.terminal.drawing.picture import Picture

_ARROWS = {(-1, 0): "←⇠", (1, 0): "→⇢", (0, -1): "↑⇡", (0, 1): "↓⇣"}
"""The second is for a way in which no attack can be made now."""


class CardGrid(Grid):
    """Cards that lie crosswise interlock, which is what lets five rows fit 24 lines."""

    def __init__(self, board: Board, faces: frozenset[Face], scale: int) -> None:
        super().__init__(board, faces)
        lines = self._lines = max(scale - 1, 1)
        name = max(length(spot.zone.name) for spot in board.spots)
        if lines == 1:
            self._flat, self._upright = Size(self.token + 1, 1), Size(self.token + 2, 1)
        else:
            self._flat = Size(max(2 * lines + 2, self.token + 1), lines + 1)
            self._upright = Size(max(2 * lines + 3 + self.label, self.token + 2), lines)
        pad = 3 if lines == 1 else 4
        self._wide = Size(max(self.slots * self._flat.width + pad, name + 4), self._flat.height + 2)
        tall = self.slots * lines + 2
        self._tall = Size(max(self._upright.width + 2, 2 * name + 5), max(tall, 3))
        self._most = Size(*map(max, self._wide, self._tall))
        mixed = len({spot.zone.orientation for spot in board.spots}) > 1
        self._pitch = Size(
            *(
                ((a + b + 1) // 2 if mixed else max(a, b)) + gap
                for a, b, gap in zip(
                    self._wide, self._tall, (1 + (scale > 1), scale > 0), strict=True
                )
            )
        )
        self.size = Size(
            self._pitch.width * (board.columns - 1) + self._most.width + 1,
            self._pitch.height * (board.rows - 1) + self._most.height,
        )

    def paint(self, picture: Picture, left: int, top: int) -> None:
        pitch, most = self._pitch, self._most
        for spot in self.board.spots:
            size = self._wide if spot.zone.orientation == "horizontal" else self._tall
            x = left + (spot.zone.column or 0) * pitch.width + (most.width - size.width) // 2
            y = top + (spot.zone.row or 0) * pitch.height + (most.height - size.height) // 2
            self._card(picture, spot, Region(x, y, *size))
        for row in self.board.done_rows:
            y = top + row * pitch.height + most.height // 2
            picture.put(
                left + self.size.width - 1, y, "✓", DONE._replace(stark=True), palette.BLACK
            )
        for column in self.board.done_columns:
            x = left + column * pitch.width + most.width // 2 + 2
            picture.put(x, top, "✓", DONE._replace(stark=True), palette.BLACK)

    def _card(self, picture: Picture, spot: Spot, box: Region) -> None:
        look = _look(spot)
        if any(pick.zone == spot.number for pick in picture.marks.targets):
            look = TARGET if not spot.pieces else TARGET._replace(paper=look.paper)
        elif any(pick.zone == spot.number for pick in picture.marks.held):
            look = HELD._replace(paper=look.paper)
        picture.frame(box, look)
        arrow = Ink(palette.BLACK, bold=True)
        end = picture.put(box.x + 1, box.y, spot.zone.name, arrow)
        picture.put(end, box.y, "✓" * spot.done, Ink(palette.DONE, bold=True))

        def point(x: int, y: int, step: tuple[int, int]) -> None:
            idle = (spot.number, step) in picture.marks.aids.idle
            picture.put(x, y, _ARROWS[step][idle], Ink(palette.EDGE) if idle else arrow)

        if spot.zone.orientation == "horizontal":
            point(box.x, box.y + box.height // 2, (-1, 0))
            point(box.right - 1, box.y + box.height // 2, (1, 0))
            width, height = self._flat
            x = box.x + (box.width - self.slots * width + 1) // 2
            slots = [Region(x + n * width, box.y + 1, width - 1, height) for n in range(self.slots)]
        else:
            point(box.x + box.width // 2, box.y, (0, -1))
            point(box.x + box.width // 2, box.bottom - 1, (0, 1))
            width, height = self._upright
            x = box.x + (box.width - width) // 2 + 1
            slots = [
                Region(x, box.y + 1 + n * height, width - 2, height) for n in range(self.slots)
            ]
        self.fill(picture, spot, box, slots, self._lines)


def _look(spot: Spot) -> Mark:
    """A finished card takes on the colour of its pieces."""
    if spot.done:
        colors = {seen.face.color for seen in spot.pieces if seen.face}
        hue = palette.hue(colors.pop() if len(colors) == 1 else None)
        return PLAIN._replace(paper=hue.pale, edge=hue.text)
    upright = spot.zone.orientation == "vertical"
    return PLAIN._replace(paper=palette.UPRIGHT_PAPER) if upright else PLAIN
