"""A picture of the table, which knows what lies where."""

from tablegame.play.picks import Pick
from tablegame.play.view.scene import Spot
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.canvas import Canvas, Ink
from tablegame.terminal.drawing.geometry import Region
from tablegame.terminal.drawing.marks import Mark, Marks

Point = tuple[float, float]


class Picture(Canvas):
    def __init__(self, width: int, height: int, marks: Marks, *, plain: bool = False) -> None:
        super().__init__(width, height, palette.FELT)
        self.marks, self.plain = marks, plain
        self.boxes: dict[Pick, Region] = {}
        """What shows of each piece. A zone as a whole has its top piece's box, or its own."""
        self.anchors: dict[Pick, Point] = {}
        """Where each is for the arrow keys, to which all piles of one row lie level."""
        self.folds: list[tuple[Region, int]] = []
        """Lines that stand for more pieces than there was room for, with their zones."""
        self.figure_lines = 4
        """The most for a disc or pyramid, so that one in a pile looks as it did on the board."""
        self._hits: list[tuple[Region, Pick]] = []

    def place(self, pick: Pick, box: Region, anchor: Point | None = None) -> None:
        self.boxes[pick], self.anchors[pick] = box, anchor or box.center
        self._hits.append((box, pick))

    def surround(self, spot: Spot, box: Region) -> None:
        """A click in this box, if on no piece, is on the zone."""
        self._hits.insert(0, (box, Pick(spot.number)))

    def pick_at(self, x: int, y: int) -> Pick | None:
        return next((pick for box, pick in reversed(self._hits) if box.contains(x, y)), None)

    def frame(self, box: Region, mark: Mark, shown: int = 0) -> None:
        """A blank card, or as many of its lines as are `shown`."""
        left, right, low_left, low_right, top, side = tuple(mark.lines)
        ink, inside = Ink(mark.edge, mark.loud), box.width - 2
        lines = [left + top * inside + right, *[side + " " * inside + side] * (box.height - 2)]
        lines.append(low_left + top * inside + low_right)
        for y, line in enumerate(lines[: shown or box.height], box.y):
            self.put(box.x, y, line, ink, mark.paper)
