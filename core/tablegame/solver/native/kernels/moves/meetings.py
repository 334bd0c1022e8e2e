"""Lists the moves in which two pieces meet: swaps and jumps."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.checks import add_move, permits
from tablegame.solver.native.kernels.rules.piles import fits, within_reach
from tablegame.solver.native.structs.layout import (
    AT,
    DOWN,
    EXTRA,
    FROM,
    TO,
    Game,
    Kind,
    Way,
)


@kernel
def list_swaps(game: Game, kind: Kind, way: Way) -> None:
    source = game.piles[way.source]
    for n in range(way.target_count):
        ends = kind.number | way.source << FROM | way.targets[n] << TO
        for at in range(source.height):
            if within_reach(source, at):
                list_partners(game, kind, source.pieces[at], ends | at << AT)


@kernel
def list_partners(game: Game, kind: Kind, piece: int, move: int) -> None:
    source, target = game.piles[move >> FROM & 255], game.piles[move >> TO & 255]
    for at in range(target.height):
        other = target.pieces[at]
        if not within_reach(target, at) or game.identity[piece] == game.identity[other]:
            continue
        if source.takes[other] & target.takes[piece] and permits(game, kind, piece, other, move, 1):
            add_move(game, move | at << EXTRA)


@kernel
def list_jumps(game: Game, kind: Kind, way: Way) -> None:
    source = game.piles[way.source]
    for n in range(way.target_count):
        target, over = game.piles[way.targets[n]], game.piles[way.overs[n]]
        piece, other = source.pieces[0], over.pieces[0]
        if target.height or not over.height or (piece | other) & DOWN:
            continue
        move = kind.number | way.source << FROM | way.targets[n] << TO | way.overs[n] << EXTRA
        room = fits(target, source, 0, 1) and (
            kind.box < 0 or fits(game.piles[kind.box], over, 0, 1)
        )
        if room and permits(game, kind, piece, other, move, 1):
            add_move(game, move)
