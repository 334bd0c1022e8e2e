"""A grid of cards, which overlap where one covers another."""

from string import ascii_lowercase
from textwrap import wrap

from tablegame.hooks.faces import Face
from tablegame.play.picks import Pick
from tablegame.play.view.scene import Board, Worth
from tablegame.terminal.drawing import cards, palette
from tablegame.terminal.drawing.boards import DONE, Grid
from tablegame.terminal.drawing.canvas import Ink, cut
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.marks import PLAIN, TARGET
from tablegame.terminal.drawing.picture import Picture
from tablegame.terminal.drawing.piles import CardSize, paint_pile

_CARDS = {6: (13, 9), 5: (11, 7), 4: (9, 5), 3: (7, 5), 2: (7, 4), 1: (5, 3)}
_MARGIN = 4
_WORTH = 9
"""Columns for what a row scores."""
_NAMED_PILE = 9
"""Columns for a pile with a name of usual length."""


class Tableau(Grid):
    def __init__(self, board: Board, faces: frozenset[Face], scale: int) -> None:
        super().__init__(board, faces)
        width, height = map(max, zip(_CARDS[scale], *map(cards.least_size, faces), strict=True))
        self._card = CardSize(width, height, height)
        self.pile_pitch = max(width + 2, _NAMED_PILE)
        self.pile_lines = height
        places = {(spot.zone.column or 0, spot.zone.row) for spot in board.spots}
        staggered = not any((column + 1, row) in places for column, row in places)
        self._overlaps = any(spot.zone.covered_by for spot in board.spots)
        self._pitch = Size(
            (width + 2) // 2 if staggered and self._overlaps else width + 1,
            max(2, height // 2) if self._overlaps else height,
        )
        self.size = Size(
            (board.columns - 1) * self._pitch.width
            + width
            + _MARGIN
            + 2
            + _WORTH * bool(board.row_worths),
            (board.rows - 1) * self._pitch.height + height + 1 + 2 * bool(board.column_worths),
        )

    def paint(self, picture: Picture, left: int, top: int) -> None:
        board, (across, down), card = self.board, self._pitch, self._card
        ink, first = (
            Ink(palette.FELT_TEXT),
            Region(left + _MARGIN, top + 1, card.width, card.height),
        )
        lettered = picture.marks.lettered(board.spots[0])
        for column, worth in board.column_worths.items():
            below = first.translate((column * across, (board.rows - 1) * down + card.height))
            _paint_worth(picture, below._replace(width=across, height=2), worth)
        for row, worth in board.row_worths.items():
            beside = first.translate((board.columns * across, row * down))
            _paint_worth(picture, beside._replace(width=_WORTH), worth)
        for column in range(board.columns):
            letter = (board.prefix + ascii_lowercase[column]) * lettered
            letter += "✓" * (column in board.done_columns)
            picture.centre(first.translate((column * across, 0)), top, letter, ink)
        for row in range(board.rows):
            y = first.y + row * down
            picture.put(
                picture.put(left, y, f"{row + 1:>2}" * lettered, ink),
                y,
                "✓" * (row in board.done_rows),
                DONE,
            )
        # Empty places go under everything, and a card under those that cover it.
        rows = {spot.zone.name: spot.zone.row or 0 for spot in board.spots}
        filled = {spot.zone.name for spot in board.spots if spot.pieces}
        upward = any(
            rows.get(cover, 0) < rows[spot.zone.name]
            for spot in board.spots
            for cover in spot.zone.covered_by
        )
        for spot in sorted(board.spots[:: -1 if upward else 1], key=lambda spot: bool(spot.pieces)):
            box = first.translate(((spot.zone.column or 0) * across, (spot.zone.row or 0) * down))
            if spot.pieces and any(name in filled for name in spot.zone.covered_by):
                # Only its name shows, on duller paper, since it is out of play.
                mark = picture.marks.of(spot, len(spot.pieces) - 1)
                look = PLAIN._replace(paper=palette.SHADED_PAPER) if mark is PLAIN else mark
                cards.paint_card(picture, box, spot.pieces[-1].face, look, box.height)
                picture.place(Pick(spot.number), box)
            elif spot.pieces or not self._overlaps or picture.marks.of(spot, None) is TARGET:
                paint_pile(picture, spot, box, card)
            else:
                picture.place(Pick(spot.number), box)


def _paint_worth(picture: Picture, box: Region, worth: Worth) -> None:
    """The points, and as much of their name as there is room for."""
    if worth.points or worth.name:
        picture.put(box.x, box.y, str(worth.points), DONE)
        for y, line in enumerate(wrap(worth.name, box.width - 1)[: box.height - 1], box.y + 1):
            picture.put(box.x, y, cut(line, box.width - 1), Ink(palette.FELT_TEXT))
