"""Fits a whole scene into a window."""

from collections.abc import Sequence
from itertools import groupby

from tablegame.engine.record import Record
from tablegame.hooks.faces import Face
from tablegame.play.view.scene import SPREAD, Board, Ring, Scene, Spot, scene_or_names
from tablegame.terminal.drawing.boards import SCALES, Grid
from tablegame.terminal.drawing.crossed_cards import CardGrid
from tablegame.terminal.drawing.geometry import Size
from tablegame.terminal.drawing.holes import HoleGrid
from tablegame.terminal.drawing.marks import Marks
from tablegame.terminal.drawing.picture import Picture
from tablegame.terminal.drawing.piles import covered
from tablegame.terminal.drawing.ring import Dial
from tablegame.terminal.drawing.rows import Allowance, Row, Rows
from tablegame.terminal.drawing.stacks import StackGrid
from tablegame.terminal.drawing.tableau import Tableau

_GROWTH = 2
_USUAL_FAN = 5
_BESIDE_TOKENS = 5
"""Lines for a card in a pile, where the board's own pieces have shrunk to one."""
_PITCH = 10
"""Columns for a pile whose name shows in full."""

Fitted = tuple[list[Grid | Dial], Rows | None, bool]


class Painter:
    """Paints the scenes of one game."""

    def __init__(self, record: Record, *, plain: bool = False) -> None:
        """A `plain` picture has the smallest pieces that are legible, however large the room."""
        self._plain = plain
        dealt = record.copy()
        dealt.turns = []
        scene, book = scene_or_names(dealt)[0], record.book
        growing = {target for kind in book.all_kinds for target in kind.targets}
        self._depths = [_depth(spot, spot.number in growing) for spot in scene.spots]
        self._faces = _faces(scene)

    def paint(self, scene: Scene, marks: Marks, room: Size) -> Picture:
        """The picture is larger than the room only if nothing smaller would be legible."""
        self._faces |= _faces(scene)
        picture = self._paint(scene, marks, room, small=self._plain)
        if picture.folds and not (self._plain or scene.boards):
            # Smaller cards leave more lines for the fans.
            return self._paint(scene, marks, room, small=True)
        return picture

    def _paint(self, scene: Scene, marks: Marks, room: Size, *, small: bool) -> Picture:
        allowance = Allowance(self._faces, self._depths, small)
        boards = [
            b for b in scene.boards if not (_is_tableau(b, allowance) and b.spots[0].show == "fan")
        ]
        rows = [row for b in scene.boards if b not in boards for row in _rows_of(b)]
        rows += scene.rows
        ring = None if self._plain or boards else scene.ring
        fitted = ring and _fit([ring], _outside(ring, rows), allowance, room)
        if not (fitted and _within(fitted, room)):
            fitted = _fit(boards, rows, allowance, room)
        grids, piles, beside = fitted
        column = _stacked(grids)
        size = _together(column, piles.size if piles else Size(0, 0), beside)
        picture = Picture(size.width, size.height, marks, plain=self._plain)
        top = 0
        for grid in grids:
            grid.paint(picture, ((column if beside else size).width - grid.size.width) // 2, top)
            top += grid.size.height + 1
        if piles and beside:
            piles.paint(picture, column.width, 0)
        elif piles:
            piles.paint(picture, (size.width - piles.size.width) // 2, column.height)
        return picture


def _outside(ring: Ring, rows: list[Row]) -> list[Row]:
    within = {spot.number for spot in (*ring.spots, ring.centre) if spot}
    left = ([spot for spot in row if not (spot and spot.number in within)] for row in rows)
    return [row for row in left if any(row)]


def _within(fitted: Fitted, room: Size) -> bool:
    grids, piles, beside = fitted
    size = _together(_stacked(grids), piles.size if piles else Size(0, 0), beside)
    return size.width <= room.width and size.height <= room.height + 1


def _fit(
    boards: Sequence[Board | Ring], rows: list[Row], allowance: Allowance, room: Size
) -> Fitted:
    """The boards as large as can be, with the piles beside them or else below."""
    if not boards:
        laid = Rows(rows, allowance, room)
        # A table may take one line more than its room.
        if laid.size.height > room.height + 1:
            closed = Rows(_without_gaps(rows, room.width), allowance, room)
            laid = closed if closed.size.height <= room.height + 1 else laid
        return [], laid, False
    for scale in SCALES[-2:] if allowance.small else SCALES:
        grids = [_grid(board, allowance, scale) for board in boards]
        column, piles = _stacked(grids), None
        matching = allowance._replace(tallest=grids[0].pile_lines if scale else _BESIDE_TOKENS)
        for beside in (True, False):
            if rows:
                side = min(room.width - column.width, grids[0].pile_pitch * max(map(len, rows)))
                below = Size(room.width, room.height - column.height)
                piles = Rows(rows, matching, Size(side, room.height) if beside else below)
            size = _together(column, piles.size if piles else Size(0, 0), beside)
            tidy = not (piles and piles.wrapped and beside)
            if tidy and size.width <= room.width and size.height <= room.height:
                return grids, piles, beside
    return grids, piles, False


def _without_gaps(rows: list[Row], width: int) -> list[Row]:
    """A figure such as a clock's face, as plain rows in the order of its zones."""
    found: list[Row] = []
    for figure, group in groupby(rows, lambda row: None in row):
        lines = list(group)
        spots = sorted((spot for row in lines for spot in row if spot), key=lambda s: s.number)
        if figure and spots:
            count = -(-len(spots) // max(1, width // _PITCH))
            each = -(-len(spots) // count)
            lines = [spots[at : at + each] for at in range(0, len(spots), each)]
        found += lines
    return found


def _is_tableau(board: Board, allowance: Allowance) -> bool:
    carded = any(face.shape in ("card", "tile") for face in allowance.faces) or not allowance.faces
    return carded and not board.spots[0].zone.orientation


def _grid(board: Board | Ring, allowance: Allowance, scale: int) -> Grid | Dial:
    if isinstance(board, Ring):
        return Dial(board, allowance.faces, scale)
    if board.spots[0].zone.footing:
        return StackGrid(board, allowance.faces, scale)
    if board.spots[0].zone.orientation:
        return CardGrid(board, allowance.faces, scale)
    if scale and _is_tableau(board, allowance) and board.spots[0].show == "top":
        return Tableau(board, allowance.faces, scale)
    return HoleGrid(board, allowance.faces, scale)


def _stacked(grids: list[Grid | Dial]) -> Size:
    width = max((grid.size.width for grid in grids), default=0)
    return Size(width, max(0, sum(grid.size.height + 1 for grid in grids) - 1))


def _together(one: Size, other: Size, beside: bool) -> Size:
    if beside:
        return Size(one.width + other.width, max(one.height, other.height))
    return Size(max(one.width, other.width), one.height + other.height)


def _rows_of(board: Board) -> list[Row]:
    at = {(spot.zone.column, spot.zone.row): spot for spot in board.spots}
    return [[at.get((x, y)) for x in range(board.columns)] for y in range(board.rows)]


def _faces(scene: Scene) -> frozenset[Face]:
    return frozenset(seen.face for spot in scene.spots for seen in spot.pieces if seen.face)


def _depth(spot: Spot, grows: bool) -> int:
    if spot.show in ("top", "ends"):
        return int(spot.show == "ends")
    if spot.show == "spread" and spot.zone.ordered:
        return SPREAD - 1
    shown = [spot.pieces[at].face is not None for at in covered(spot)]
    depth = sum(shown) + (not all(shown))
    if grows:
        depth = max(depth + _GROWTH, _USUAL_FAN)
    return min(depth, (spot.zone.holds or depth + 1) - 1)
