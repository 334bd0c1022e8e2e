"""Lists the moves of one kind, in the engine's order."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.general_moves import list_general
from tablegame.solver.native.kernels.moves.meetings import list_jumps, list_swaps
from tablegame.solver.native.kernels.moves.shifts import list_shifts, may_start, note_wanted
from tablegame.solver.native.kernels.rules.checks import add_move, allows
from tablegame.solver.native.kernels.rules.piles import covered, fits
from tablegame.solver.native.structs.layout import (
    ALLOWED,
    AT,
    DOWN,
    DRAW,
    FILL,
    FROM,
    GENERAL,
    NEVER,
    REDEALS,
    SHIFT,
    SWAP,
    TO,
    TURN_UP,
    Game,
    Kind,
    Way,
)


@kernel
def list_kind(game: Game, kind: Kind) -> None:
    shape, first, ways = kind.shape, game.move_count, kind.ways
    if shape == DRAW:
        list_draw(game, kind, ways[0])
    elif shape == FILL:
        list_fills(game, kind)
    elif shape == TURN_UP:
        list_turn_ups(game, kind)
    elif shape == GENERAL:
        list_general(game, kind)
        return
    elif shape == SHIFT:
        for n in range(kind.way_count if note_wanted(game, kind) else 0):
            if may_start(game.piles[ways[n].source], kind, ways[n]):
                list_shifts(game, kind, ways[n])
    else:
        for n in range(kind.way_count):
            if shape == SWAP:
                list_swaps(game, kind, ways[n])
            elif game.piles[ways[n].source].height:
                list_jumps(game, kind, ways[n])
    if game.covering and shape not in (DRAW, FILL):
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
