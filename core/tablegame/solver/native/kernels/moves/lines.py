"""Checks a line by playing it, with every legal move listed and no shortcut."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.kernels.moves.standing import standing
from tablegame.solver.native.structs.layout import PLAYING, Game
from tablegame.solver.native.structs.tasks import Trail


@kernel
def add_to_trail(trail: Trail, move: int) -> None:
    """Past its room it only counts, so that the caller can come back with more."""
    if trail.length < trail.room:
        trail.moves[trail.length] = move
    trail.length += 1


@kernel
def follow_trail(game: Game, trail: Trail) -> bool:
    """False if a move is not legal."""
    for n in range(trail.length):
        legal, status = False, standing(game)
        for m in range(game.move_count if status == PLAYING else 0):
            legal |= game.moves[m] == trail.moves[n]
        if not legal or game.trouble:
            return False
        play(game, trail.moves[n])
    return True


@kernel
def replay(game: Game, trail: Trail) -> int:
    """The status that it ends in, or -1 if a move is not legal."""
    status = standing(game) if follow_trail(game, trail) else -1
    return -1 if game.trouble else status
