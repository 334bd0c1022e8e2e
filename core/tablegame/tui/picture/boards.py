"""Lays out a grid: as cards that lie one way or the other, or else as a board with holes."""

from collections.abc import Sequence
from string import ascii_lowercase

from textual.geometry import Region, Size

from tablegame.hooks.faces import Face
from tablegame.scene.picking import Pick
from tablegame.scene.scene import Board, Spot
from tablegame.tui.picture import palette, shapes
from tablegame.tui.picture.canvas import Ink, cut, length
from tablegame.tui.picture.marks import HELD, PLAIN, TARGET, Mark
from tablegame.tui.picture.sheet import Sheet

SCALES = (6, 5, 4, 3, 2, 1, 0)
"""Roughly how many lines a piece gets."""
_MOST_SHOWN = 6
_WIDEST_TOKEN = 12
_DONE = Ink(palette.GOLD, bold=True)


class Grid:
    """What both kinds of grid share: zones with a few slots, each of which shows one piece."""

    size: Size

    def __init__(self, board: Board, faces: frozenset[Face]) -> None:
        self.board = board
        held = (
            1 if spot.show == "top" else spot.zone.holds or len(spot.pieces) for spot in board.spots
        )
        self.slots = max(1, min(max(held), _MOST_SHOWN))
        self.token = min(max(map(shapes.token_width, faces), default=2), _WIDEST_TOKEN)
        self.label = min(max((length(face.text) for face in faces), default=0), _WIDEST_TOKEN)

    def paint(self, sheet: Sheet, left: int, top: int) -> None:
        raise NotImplementedError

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

    def paint(self, sheet: Sheet, left: int, top: int) -> None:
        pitch, most = self._pitch, self._most
        for spot in self.board.spots:
            size = self._wide if spot.zone.orientation == "horizontal" else self._tall
            x = left + (spot.zone.column or 0) * pitch.width + (most.width - size.width) // 2
            y = top + (spot.zone.row or 0) * pitch.height + (most.height - size.height) // 2
            self._card(sheet, spot, Region(x, y, *size))
        for row in self.board.done_rows:
            y = top + row * pitch.height + most.height // 2
            sheet.put(left + self.size.width - 1, y, "✓", _DONE._replace(stark=True), palette.BLACK)
        for column in self.board.done_columns:
            x = left + column * pitch.width + most.width // 2 + 2
            sheet.put(x, top, "✓", _DONE._replace(stark=True), palette.BLACK)

    def _card(self, sheet: Sheet, spot: Spot, box: Region) -> None:
        look = _look(spot)
        if any(pick.zone == spot.number for pick in sheet.marks.targets):
            look = TARGET if not spot.pieces else TARGET._replace(paper=look.paper)
        elif any(pick.zone == spot.number for pick in sheet.marks.held):
            look = HELD._replace(paper=look.paper)
        sheet.frame(box, look)
        arrow = Ink(palette.BLACK, bold=True)
        end = sheet.put(box.x + 1, box.y, spot.zone.name, arrow)
        sheet.put(end, box.y, "✓" * spot.done, Ink(palette.DONE, bold=True))
        if spot.zone.orientation == "horizontal":
            sheet.put(box.x, box.y + box.height // 2, "←", arrow)
            sheet.put(box.right - 1, box.y + box.height // 2, "→", arrow)
            width, height = self._flat
            x = box.x + (box.width - self.slots * width + 1) // 2
            slots = [Region(x + n * width, box.y + 1, width - 1, height) for n in range(self.slots)]
        else:
            sheet.put(box.x + box.width // 2, box.y, "↑", arrow)
            sheet.put(box.x + box.width // 2, box.bottom - 1, "↓", arrow)
            width, height = self._upright
            x = box.x + (box.width - width) // 2 + 1
            slots = [
                Region(x, box.y + 1 + n * height, width - 2, height) for n in range(self.slots)
            ]
        self.fill(sheet, spot, box, slots, self._lines)


class HoleGrid(Grid):
    def __init__(self, board: Board, faces: frozenset[Face], scale: int) -> None:
        super().__init__(board, faces)
        self._lines = lines = max(scale, 1)
        self._rim = int(scale > 1)
        first = board.spots[0].zone
        self._prefix = first.name[: -len(f"a{(first.row or 0) + 1}")]
        self._slot = Size(
            max(2 * lines * (lines > 1), self.token), lines + (lines > 1 and self.label > 0)
        )
        across = max(self.slots * (self._slot.width + 1), length(self._prefix) + 2)
        self._pitch = Size(across + (scale == 1) * 2 + (scale == 0), self._slot.height)
        self.size = Size(
            board.columns * self._pitch.width + 6, board.rows * self._pitch.height + 1 + self._rim
        )

    def paint(self, sheet: Sheet, left: int, top: int) -> None:
        board, (across, down) = self.board, self._pitch
        ink, left = Ink(palette.FELT_TEXT), left + 3
        for column in range(board.columns):
            letter = self._prefix + ascii_lowercase[column] + "✓" * (column in board.done_columns)
            sheet.centre(Region(left + column * across + 1, top, across - 1, 1), top, letter, ink)
        top += 1 + self._rim
        for row in range(board.rows):
            y = top + row * down + (down - 1) // 2
            sheet.put(left - 3, y, f"{row + 1:>2}", ink)
            sheet.put(left + board.columns * across + 2, y, "✓" * (row in board.done_rows), _DONE)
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
            sheet.fill(box.grow((self._rim, 1, 0, 0)), palette.WOOD)
        for spot in board.spots:
            self._hole(sheet, spot, boxes[spot.number])

    def _hole(self, sheet: Sheet, spot: Spot, box: Region) -> None:
        width, height = self._slot
        x = box.x + 1 + (box.width - self.slots * (width + 1)) // 2
        slots = [Region(x + n * (width + 1), box.y, width, height) for n in range(self.slots)]
        sheet.surround(spot, box)
        whole = slots[0].union(slots[-1])
        if not spot.pieces:
            mark, y = sheet.marks.of(spot, None), box.y + (self._lines - 1) // 2
            if mark is not PLAIN:
                sheet.fill(whole, mark.paper)
                sheet.put(whole.x - 1, y, mark.sign, Ink(mark.edge, bold=True))
            ink = Ink(palette.HOLE, bold=True, stark=mark.loud)
            if self._lines < 3:
                sheet.centre(whole, y, "○" if self._lines == 1 else "()", ink)
            else:
                for at, line in enumerate(("╭──╮", "╰──╯"), box.y + (self._lines - 2) // 2):
                    sheet.centre(whole, at, line, ink)
        self.fill(sheet, spot, whole, slots, self._lines)
        if spot.done:
            sheet.put(whole.right, box.y, "✓", Ink(palette.DONE, bold=True))


def _look(spot: Spot) -> Mark:
    """A finished card takes on the colour of its pieces."""
    if spot.done:
        colors = {seen.face.color for seen in spot.pieces if seen.face}
        hue = palette.hue(colors.pop() if len(colors) == 1 else None)
        return PLAIN._replace(paper=hue.pale, edge=hue.text)
    upright = spot.zone.orientation == "vertical"
    return PLAIN._replace(paper=palette.UPRIGHT_PAPER) if upright else PLAIN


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
