"""Fits a whole scene into a window."""

from dataclasses import replace

from textual.geometry import Size

from tablegame.drawing.piles import SPREAD
from tablegame.engine.record import Record
from tablegame.errors import PluginError
from tablegame.hooks.faces import Face
from tablegame.scene.scene import Board, Scene, Seen, Spot, laid_out, scene_of
from tablegame.tui.picture.boards import SCALES, Grid
from tablegame.tui.picture.crossed import CardGrid
from tablegame.tui.picture.holes import HoleGrid
from tablegame.tui.picture.marks import Marks
from tablegame.tui.picture.piles import covered
from tablegame.tui.picture.rows import Row, Rows, Stock
from tablegame.tui.picture.sheet import Sheet
from tablegame.tui.picture.tableau import Tableau

_GROWTH = 2
_USUAL_FAN = 5


def look_at(record: Record) -> tuple[Scene, str]:
    """The scene; or, if a plugin fails, one of bare names and what went wrong."""
    record, book = record.copy(), record.book
    # A pile from which runs are taken has to show them.
    runs = {book.table.zones[zone].kind for kind in book.moves for zone in kind.runs}
    record.book = replace(book, shows={**book.shows, **dict.fromkeys(runs, "fan")})
    try:
        return scene_of(record), ""
    except PluginError as error:
        return _bare(record), str(error)


def _bare(record: Record) -> Scene:
    book, spots = record.book, list[Spot]()
    for number, zone in enumerate(book.table.zones):
        pieces = map(book.table.shown, record.position.piles[number])
        seen = tuple(Seen(piece, None if piece.face_down else Face(piece.id)) for piece in pieces)
        spots.append(Spot(number, zone, book.shows[zone.kind], seen, done=False, wants=""))
    return laid_out(book, tuple(spots), {})


class Painter:
    """Paints the scenes of one game."""

    def __init__(self, record: Record) -> None:
        dealt = record.copy()
        dealt.turns = []
        scene, book = look_at(dealt)[0], record.book
        growing = {target for kind in book.all_kinds for target in kind.targets}
        self._depths = [_depth(spot, spot.number in growing) for spot in scene.spots]
        self._faces = _faces(scene)

    def paint(self, scene: Scene, marks: Marks, room: Size) -> Sheet:
        """The sheet is larger than the room only if nothing smaller would be legible."""
        self._faces |= _faces(scene)
        stock = Stock(self._faces, self._depths)
        boards = [
            b for b in scene.boards if not (_is_tableau(b, stock) and b.spots[0].show == "fan")
        ]
        rows = [row for b in scene.boards if b not in boards for row in _rows_of(b)]
        grids, piles, beside = _fit(boards, [*rows, *scene.rows], stock, room)
        column = _stacked(grids)
        size = _together(column, piles.size if piles else Size(0, 0), beside)
        sheet = Sheet(size.width, size.height, marks)
        top = 0
        for grid in grids:
            grid.paint(sheet, ((column if beside else size).width - grid.size.width) // 2, top)
            top += grid.size.height + 1
        if piles and beside:
            piles.paint(sheet, column.width, 0)
        elif piles:
            piles.paint(sheet, (size.width - piles.size.width) // 2, column.height)
        return sheet


def _fit(
    boards: list[Board], rows: list[Row], stock: Stock, room: Size
) -> tuple[list[Grid], Rows | None, bool]:
    """The boards as large as can be, with the piles beside them or else below."""
    if not boards:
        return [], Rows(rows, stock, room), False
    for scale in SCALES:
        grids = [_grid(board, stock, scale) for board in boards]
        column, piles = _stacked(grids), None
        for beside in (True, False):
            if rows:
                side = min(room.width - column.width, grids[0].pile_pitch * max(map(len, rows)))
                below = Size(room.width, room.height - column.height)
                piles = Rows(rows, stock, Size(side, room.height) if beside else below)
            size = _together(column, piles.size if piles else Size(0, 0), beside)
            tidy = not (piles and piles.wrapped and beside)
            if tidy and size.width <= room.width and size.height <= room.height:
                return grids, piles, beside
    return grids, piles, False


def _is_tableau(board: Board, stock: Stock) -> bool:
    carded = any(face.shape == "card" for face in stock.faces) or not stock.faces
    return carded and not board.spots[0].zone.orientation


def _grid(board: Board, stock: Stock, scale: int) -> Grid:
    if board.spots[0].zone.orientation:
        return CardGrid(board, stock.faces, scale)
    if scale and _is_tableau(board, stock) and board.spots[0].show == "top":
        return Tableau(board, stock.faces, scale)
    return HoleGrid(board, stock.faces, scale)


def _stacked(grids: list[Grid]) -> Size:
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
