"""Lists the moves of the shape "shift": a piece or a run goes onto another zone."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.checks import add_move, continues_run, permits, row_of
from tablegame.solver.native.kernels.rules.piles import fits, within_reach
from tablegame.solver.native.structs.layout import (
    AT,
    DOWN,
    EXTRA,
    FROM,
    NONE,
    REFUSED,
    TO,
    Game,
    Kind,
    Pile,
    Way,
)


@kernel
def note_wanted(game: Game, kind: Kind) -> bool:
    """One look at the targets spares most pieces from being tried on each of them."""
    start, low, high = row_of(game, kind, 0) >> 7, 0, 0
    for n in range(kind.targets.zone_count):
        target = game.piles[kind.targets.zones[n]]
        other = target.pieces[target.height - 1] if target.height and kind.reads_other else NONE
        if not other & DOWN and target.height < target.holds:
            low |= kind.takers[2 * (start + other)] & target.taken[0]
            high |= kind.takers[2 * (start + other) + 1] & target.taken[1]
    kind.wanted[0], kind.wanted[1] = low, high
    return low | high != 0


@kernel
def is_wanted(kind: Kind, piece: int) -> bool:
    return kind.wanted[piece >> 6] >> (piece & 63) & 1 != 0


@kernel
def may_start(pile: Pile, kind: Kind, way: Way) -> bool:
    """False where it is plain, with few branches to mispredict, that no piece will move."""
    if pile.height == 0:
        return False
    if pile.ordered and not way.runs:
        return is_wanted(kind, pile.pieces[pile.height - 1] & ~DOWN)
    found = False
    for at in range(pile.height):
        found |= is_wanted(kind, pile.pieces[at] & ~DOWN) & (pile.pieces[at] < DOWN)
    return found


@kernel
def list_shifts(game: Game, kind: Kind, way: Way) -> None:
    pile = game.piles[way.source]
    if not pile.ordered:
        for at in range(pile.height):
            if within_reach(pile, at) and is_wanted(kind, pile.pieces[at]):
                list_landings(game, kind, way, at, 1)
        return
    at = pile.height - 1
    going = at >= 0 and not pile.pieces[at] & DOWN
    while going:
        if is_wanted(kind, pile.pieces[at]):
            list_landings(game, kind, way, at, pile.height - at)
        going = (
            way.runs and at > 0 and continues_run(game, kind, pile.pieces[at - 1], pile.pieces[at])
        )
        at -= 1


@kernel
def list_landings(game: Game, kind: Kind, way: Way, at: int, count: int) -> None:
    source = game.piles[way.source]
    piece = source.pieces[at]
    turned = game.turned[piece] if kind.may_turn and count == 1 else piece
    row, turned_row, pairs = row_of(game, kind, piece), row_of(game, kind, turned), kind.pairs
    for n in range(way.target_count):
        target = game.piles[way.targets[n]]
        other = target.pieces[target.height - 1] if target.height and kind.reads_other else NONE
        if other & DOWN or pairs[row + other] | pairs[turned_row + other] == REFUSED:
            continue
        if not fits(target, source, at, count):
            continue
        move = kind.number | way.source << FROM | way.targets[n] << TO | at << AT
        if other != NONE and not target.ordered:
            if suits_all(game, kind, piece, move, count):
                add_move(game, move)
        elif permits(game, kind, piece, other, move, count):
            add_move(game, move)
        elif turned != piece and permits(game, kind, turned, other, move, count):
            add_move(game, move | 1 << EXTRA)


@kernel
def suits_all(game: Game, kind: Kind, piece: int, move: int, count: int) -> bool:
    target = game.piles[move >> TO & 255]
    for at in range(target.height):
        other = target.pieces[at]
        if other & DOWN or not permits(game, kind, piece, other, move, count):
            return False
    return True
