"""Looks up the rules' answers."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.asking import read
from tablegame.solver.native.kernels.rules.piles import showing
from tablegame.solver.native.structs.fields import Row
from tablegame.solver.native.structs.layout import (
    ALLOWED,
    DOWN,
    FROM,
    MOVES,
    REFUSED,
    TO,
    TROUBLE,
    VALUES,
    Check,
    Game,
    Input,
    Kind,
)


@kernel
def observe(game: Game) -> None:
    """Note what the rules read of the position, whatever the move."""
    game.inputs[Input.SCORE] = game.score if 0 <= game.score < VALUES else VALUES - 1
    for n in range(game.watch_count):
        game.inputs[Input.WATCHED + n] = read(game, game.watches[n])


@kernel
def look_up(game: Game, check: Check) -> int:
    at = 0
    for n in range(check.axis_count):
        axis = check.axes[n]
        at += axis.offset[game.inputs[axis.input]]
    return TROUBLE if at < 0 else check.table[at]


@kernel
def allows(game: Game, answer: int, checks: Row[Check], count: int) -> bool:
    """A refusal outweighs trouble, since one rule may be there to guard another."""
    for n in range(count):
        answer = min(answer, look_up(game, checks[n]))
    if answer == TROUBLE:
        game.trouble = True
    return answer == ALLOWED


@kernel
def row_of(game: Game, kind: Kind, piece: int) -> int:
    """Where a piece's answers start in `kind.pairs`."""
    return kind.context.offset[game.inputs[kind.context.input]] + DOWN * piece


@kernel
def permits(game: Game, kind: Kind, piece: int, other: int, move: int, count: int) -> bool:
    answer = kind.pairs[row_of(game, kind, piece) + other]
    if answer == REFUSED:
        return False
    if kind.check_count:
        inputs, target = game.inputs, game.piles[move >> TO & 255]
        inputs[Input.PIECE], inputs[Input.OTHER], inputs[Input.COUNT] = piece, other, count
        inputs[Input.SOURCE], inputs[Input.TARGET] = move >> FROM & 255, move >> TO & 255
        inputs[Input.BASE], inputs[Input.HEIGHT] = showing(target, 0), target.height
    return allows(game, answer, kind.checks, kind.check_count)


@kernel
def continues_run(game: Game, kind: Kind, under: int, over: int) -> bool:
    if under & DOWN or kind.run_pairs[DOWN * over + under] == REFUSED:
        return False
    if kind.run_check_count:
        game.inputs[Input.PIECE], game.inputs[Input.OTHER] = over, under
    return allows(game, kind.run_pairs[DOWN * over + under], kind.run_checks, kind.run_check_count)


@kernel
def add_move(game: Game, move: int) -> None:
    if game.move_count == MOVES:
        game.trouble = True
    else:
        game.moves[game.move_count] = move
        game.move_count += 1
