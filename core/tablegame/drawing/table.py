"""Draws a whole scene to fit a window."""

from tablegame.drawing.boards import draw_board
from tablegame.drawing.piles import draw_piles
from tablegame.drawing.spans import Block
from tablegame.scene.scene import Scene

_LEAST_DEPTH = 2


def draw_table(scene: Scene, columns: int, lines: int) -> Block:
    """Long fans lose their deepest pieces until the table fits, if it can."""
    boards = [line for board in scene.boards for line in draw_board(board, columns)]
    gap: Block = [[]] if boards and scene.rows else []
    depth = max(lines, _LEAST_DEPTH)
    while True:
        table = boards + gap + draw_piles(scene, columns, depth)
        if len(table) <= lines or depth <= _LEAST_DEPTH:
            return table
        depth -= 1
