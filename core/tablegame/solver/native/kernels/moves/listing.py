"""Lists the moves of one kind, in the engine's order."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.general_moves import list_general, list_general_way
from tablegame.solver.native.kernels.moves.narrowing import note_open_targets
from tablegame.solver.native.kernels.moves.shifts import list_shifts, may_start, note_wanted
from tablegame.solver.native.kernels.rules.checks import add_move, allows, permits
from tablegame.solver.native.kernels.rules.conditions import all_hold
from tablegame.solver.native.kernels.rules.piles import covered, fits, within_reach
from tablegame.solver.native.structs.layout import (
    ALLOWED,
    AT,
    DOWN,
    EXTRA,
    FROM,
    NEVER,
    REDEALS,
    TO,
    Action,
    Game,
    Kind,
    Way,
)


@kernel
def list_kind(game: Game, kind: Kind) -> None:
    shape, first, ways = kind.shape, game.move_count, kind.ways
    if shape == Action.DRAW:
        list_draw(game, kind, ways[0])
    elif shape == Action.FILL:
        list_fills(game, kind)
    elif shape == Action.TURN_UP:
        list_turn_ups(game, kind)
    elif shape == Action.GENERAL:
        list_general(game, kind)
        return
    elif shape == Action.SHIFT:
        for n in range(kind.way_count if note_wanted(game, kind) else 0):
            if may_start(game.piles[ways[n].source], kind, ways[n]):
                list_shifts(game, kind, ways[n])
    else:
        for n in range(kind.way_count):
            if shape == Action.SWAP:
                list_swaps(game, kind, ways[n])
            elif game.piles[ways[n].source].height:
                list_jumps(game, kind, ways[n])
    if game.covering and shape not in (Action.DRAW, Action.FILL):
        drop_covered(game, first)


@kernel
def list_way(game: Game, kind: Kind, way: Way) -> None:
    """A general move's from one source; or after `note_wanted`, a shift's."""
    first = game.move_count
    if kind.shape == Action.GENERAL:
        if all_hold(game, kind.gates):
            note_open_targets(game, kind)
            list_general_way(game, kind, way)
    else:
        list_shifts(game, kind, way)
        if game.covering:
            drop_covered(game, first)


@kernel
def list_fills(game: Game, kind: Kind) -> None:
    for n in range(kind.way_count):
        way = kind.ways[n]
        source, target = game.piles[way.source], game.piles[way.targets[0]]
        if target.height == 0 and source.height and fits(target, source, source.height - 1, 1):
            ends = way.source << FROM | way.targets[0] << TO
            add_move(game, kind.number | ends | source.height - 1 << AT)


@kernel
def list_turn_ups(game: Game, kind: Kind) -> None:
    for n in range(kind.targets.zone_count):
        zone = kind.targets.zones[n]
        pile = game.piles[zone]
        if pile.height and pile.pieces[pile.height - 1] & DOWN:
            add_move(game, kind.number | zone << FROM | zone << TO)


@kernel
def drop_covered(game: Game, first: int) -> None:
    count, game.move_count = game.move_count, first
    for n in range(first, count):
        move = game.moves[n]
        if not covered(game, move >> FROM & 255) and not covered(game, move >> TO & 255):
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
        return (
            kind.recycle != NEVER
            and game.counters[REDEALS] < kind.redeals
            and 0 < height <= source.holds
        )
    for n in range(way.target_count):
        target = game.piles[way.targets[n]]
        if target.height != target.holds:
            return True
    return False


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
