"""Lists the moves of one kind, in the engine's order."""

# numba can't compile any() or all() over a generator.
# ruff: noqa: SIM110

from tablegame.solver.kernels.checks import allows, continues_run, permits, row_of
from tablegame.solver.kernels.jit import kernel
from tablegame.solver.kernels.layout import (
    ALLOWED,
    ANY,
    AT,
    DOWN,
    DRAW,
    EXTRA,
    FILL,
    FROM,
    JUMP,
    MOVES,
    NEVER,
    NONE,
    PAIR,
    REFUSED,
    SHIFT,
    SWAP,
    TO,
    Game,
    Kind,
    Way,
)
from tablegame.solver.kernels.piles import fits, within_reach


@kernel
def add_move(game: Game, move: int) -> None:
    if game.move_count == MOVES:
        game.trouble = True
    else:
        game.moves[game.move_count] = move
        game.move_count += 1


@kernel
def list_kind(game: Game, kind: Kind) -> None:
    verb, first = kind.verb, game.move_count
    for n in range(kind.way_count):
        way = kind.ways[n]
        pile = game.piles[way.source]
        if verb == DRAW:
            list_draw(game, kind, way)
        elif pile.height == 0:
            continue
        elif verb == SHIFT:
            list_shifts(game, kind, way)
        elif verb == SWAP:
            list_swaps(game, kind, way)
        elif verb == PAIR:
            list_pairs(game, kind, way)
        elif verb == JUMP:
            list_jumps(game, kind, way)
        elif verb == FILL:
            target = game.piles[way.targets[0]]
            if target.height == 0 and fits(target, pile, pile.height - 1, 1):
                ends = way.source << FROM | way.targets[0] << TO
                add_move(game, kind.number | ends | pile.height - 1 << AT)
        elif pile.pieces[pile.height - 1] & DOWN:
            add_move(game, kind.number | way.source << FROM | way.source << TO)
    if game.covering and verb not in (DRAW, FILL):
        drop_covered(game, first)


@kernel
def covered(game: Game, zone: int) -> bool:
    covers = game.piles[zone].covers
    for n in range(covers.zone_count):
        if game.piles[covers.zones[n]].height:
            return True
    return False


@kernel
def drop_covered(game: Game, first: int) -> None:
    count, game.move_count = game.move_count, first
    for n in range(first, count):
        move = game.moves[n]
        if not covered(game, move >> FROM & 255) and not covered(game, move >> TO & 255):
            add_move(game, move)


@kernel
def list_shifts(game: Game, kind: Kind, way: Way) -> None:
    pile = game.piles[way.source]
    if not pile.ordered:
        for at in range(pile.height):
            if within_reach(pile, at):
                list_landings(game, kind, way, at, 1)
        return
    at = pile.height - 1
    going = at >= 0 and not pile.pieces[at] & DOWN
    while going:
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
    if pairs[row + ANY] | pairs[turned_row + ANY] == REFUSED:
        return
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
def list_pairs(game: Game, kind: Kind, way: Way) -> None:
    source, box = game.piles[way.source], game.piles[kind.box]
    if box.height + 2 - kind.keeps_other > box.holds or covered(game, way.source):
        return
    for at in range(source.height):
        piece = source.pieces[at]
        for n in range(way.target_count if within_reach(source, at) and box.takes[piece] else 0):
            target = game.piles[way.targets[n]]
            move = kind.number | way.source << FROM | way.targets[n] << TO | at << AT
            for there in range(target.height):
                other = target.pieces[there]
                free = within_reach(target, there) and (kind.keeps_other or box.takes[other])
                if free and permits(game, kind, piece, other, move, 1):
                    add_move(game, move | there << EXTRA)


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


@kernel
def list_draw(game: Game, kind: Kind, way: Way) -> None:
    if can_draw(game, kind, way) and allows(game, ALLOWED, kind.checks, kind.check_count):
        add_move(game, kind.number | way.source << FROM | way.targets[0] << TO)


@kernel
def can_draw(game: Game, kind: Kind, way: Way) -> bool:
    source = game.piles[way.source]
    if source.height == 0:
        height = game.piles[way.targets[0]].height
        return kind.recycle != NEVER and game.redeals < kind.redeals and 0 < height <= source.holds
    for n in range(way.target_count):
        target = game.piles[way.targets[n]]
        if target.height != target.holds:
            return True
    return False
