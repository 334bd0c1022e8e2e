"""Checks a line by playing it, with every legal move listed and no shortcut."""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.kernels.moves.standing import standing
from tablegame.solver.native.structs.layout import Game, Status
from tablegame.solver.native.structs.search import MoveList


@kernel
def append_move(line: MoveList, move: int) -> None:
    """Past its room it only counts, so that the caller can come back with more."""
    if line.length < line.room:
        line.moves[line.length] = move
    line.length += 1


@kernel
def follow_line(game: Game, line: MoveList) -> bool:
    """False if a move is not legal."""
    for n in range(line.length):
        legal, status = False, standing(game)
        for m in range(game.move_count if status == Status.PLAYING else 0):
            legal |= game.moves[m] == line.moves[n]
        if not legal or game.trouble:
            return False
        play(game, line.moves[n])
    return True


@entry
def replay(game: Game, line: MoveList) -> int:
    """The status that it ends in, or -1 if a move is not legal."""
    status = standing(game) if follow_line(game, line) else -1
    return -1 if game.trouble else status
