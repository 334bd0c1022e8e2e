"""Draws a grid: as cards that lie one way or the other, or else as holes with coordinates."""

from string import ascii_lowercase

from tablegame.drawing import pieces
from tablegame.drawing.spans import Block, Line, Span, fitted, joined, width
from tablegame.scene.scene import Board, Spot

_DONE = Span("✓", "green", "bold")
_MOST_SHOWN = 6


def draw_board(board: Board, room: int) -> Block:
    """A board too wide for `room` loses its margins, then the deeper pieces of each place."""
    if board.spots[0].zone.orientation:
        return _cards(board)
    for shown, margin in [(_MOST_SHOWN, 2), *((shown, 1) for shown in range(_MOST_SHOWN, 0, -1))]:
        block = _holes(board, shown, margin)
        if max(map(width, block)) <= room:
            break
    return block


def _tokens(spot: Spot, most: int = _MOST_SHOWN) -> list[Line]:
    shown = spot.pieces[-1:] if spot.show == "top" else spot.pieces[-most:]
    return [pieces.token(seen.face) for seen in shown]


def _holes(board: Board, shown: int, margin: int) -> Block:
    cells = {(spot.zone.column, spot.zone.row): _hole(spot, shown) for spot in board.spots}
    prefix = board.prefix
    pitch = max(len(prefix) + 2, *map(width, cells.values())) + margin

    def line(margin: str, row: list[Line]) -> Line:
        return [Span(f"{margin:>2} "), *joined((fitted(c, pitch, centre=True) for c in row), "")]

    letters = [
        [Span(prefix + ascii_lowercase[column]), *[_DONE] * (column in board.done_columns)]
        for column in range(board.columns)
    ]
    return [line("", letters)] + [
        line(str(row + 1), [cells.get((column, row), []) for column in range(board.columns)])
        + [_DONE] * (row in board.done_rows)
        for row in range(board.rows)
    ]


def _hole(spot: Spot, shown: int) -> Line:
    tokens = _tokens(spot, shown)
    if not tokens:
        return [Span("·")]
    more = len(spot.pieces) - len(tokens)
    return joined(tokens) + [Span(f"+{more}", weight="faint")] * bool(more) + [_DONE] * spot.done


def _cards(board: Board) -> Block:
    """Cards that lie crosswise interlock, which is what lets five rows fit 24 lines."""
    tokens = {spot.number: _tokens(spot) for spot in board.spots}
    slots = max(1, *(len(each) for each in tokens.values()))
    slot = max([2, *(width(token) for each in tokens.values() for token in each)])
    names = max(len(spot.zone.name) for spot in board.spots)
    blocks = {
        (spot.zone.column or 0, spot.zone.row or 0): _card(
            spot,
            [fitted(token, slot) for token in tokens[spot.number]],
            slots,
            max(slot, names + 2),
        )
        for spot in board.spots
    }
    wide = [width(block[0]) for block in blocks.values()]
    tall = [len(block) for block in blocks.values()]
    across, down = (max(wide) + min(wide) + 1) // 2 + 1, (max(tall) + min(tall) + 1) // 2
    canvas: Block = [[] for _ in range(down * (board.rows - 1) + max(tall))]
    for (column, row), block in sorted(blocks.items()):
        left = column * across + (max(wide) - width(block[0])) // 2
        for at, line in enumerate(block, row * down + (max(tall) - len(block)) // 2):
            canvas[at] += [Span(" " * (left - width(canvas[at]))), *line]
    edge = max(map(width, canvas)) + 1
    for row in board.done_rows:
        at = row * down + max(tall) // 2
        canvas[at] = [*fitted(canvas[at], edge), _DONE]
    return canvas


def _card(spot: Spot, tokens: list[Line], slots: int, slot: int) -> Block:
    """Arrows stand on the short sides."""
    name = [Span(spot.zone.name, weight="bold"), *[_DONE] * spot.done]
    if spot.zone.orientation == "horizontal":
        inside = slots * (slot + 1) + 1
        bottom = pieces.framed([], inside, 1)[-1]
        top = [Span("┌"), *fitted(name, inside, "─"), Span("┐")]
        return [top, [Span("←"), *fitted(joined(tokens), inside, centre=True), Span("→")], bottom]
    inside = slot + 3
    block = pieces.framed(tokens, inside, slots)
    block[0] = [Span("┌"), *fitted(name, slot - 1, "─"), Span("↑───┐")]
    block[-1] = [Span(f"└{'─' * (slot - 1)}↓───┘")]
    return block
