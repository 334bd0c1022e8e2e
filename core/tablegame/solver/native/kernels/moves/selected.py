"""The effects that move a selection's pieces, as in `engine/effects.py`. False is failure."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.dry_run import alter
from tablegame.solver.native.kernels.moves.transfers import has_room, landing_place
from tablegame.solver.native.kernels.rules.asking import anchored
from tablegame.solver.native.kernels.rules.conditions import amount_for_move
from tablegame.solver.native.kernels.rules.handles import roll_die, shift_handles
from tablegame.solver.native.kernels.rules.piles import arrange, lift
from tablegame.solver.native.structs.layout import DOWN, Game
from tablegame.solver.native.structs.program import Effect, Face, Handle


@kernel
def found_at(game: Game, handle: Handle) -> int:
    """The height of the like piece that is nearest to where it was last, or -1."""
    pile, best = game.piles[handle.now_zone], -1
    for at in range(pile.height):
        nearer = best < 0 or abs(at - handle.now_at) < abs(best - handle.now_at)
        if nearer and pile.pieces[at] == handle.now_piece:
            best = at
    return best


@kernel
def take(game: Game, effect: Effect, start: int) -> bool:
    """The pieces whose handles lie on the stack from `start` on."""
    program, packet = game.program, game.program.packet
    count, depth = program.handle_count - start, max(0, amount_for_move(game, effect.amount))
    if count == 0:
        return True
    for n in range(count):
        handle = program.handles[program.handles[start + n].first]
        zone, at = handle.now_zone, found_at(game, handle)
        if at < 0:
            return False
        alter(game, zone)
        packet[n] = lift(game.piles[zone], at)
        shift_handles(program, zone, at + 1, -1)
    target = nth_target(game, effect, count, 0)
    if target < 0:
        return False
    if effect.random:
        fitting = -1 - nth_target(game, effect, count, game.zone_count)
        target = nth_target(game, effect, count, roll_die(game, fitting))
    pile = game.piles[target]
    alter(game, target)
    at = max(0, landing_place(pile, effect.at) - depth)
    face = pile.face if effect.face == Face.USUAL else DOWN if effect.face == Face.DOWN else 0
    for above in range(1, 1 + pile.height - at):
        pile.pieces[pile.height - above + count] = pile.pieces[pile.height - above]
    shift_handles(program, target, at, count)
    for n in range(count):
        handle = program.handles[program.handles[start + n].first]
        pile.pieces[at + n] = handle.now_piece = packet[n] & ~DOWN | face
        handle.now_zone, handle.now_at = target, at + n
    pile.height += count
    arrange(pile)
    return True


@kernel
def nth_target(game: Game, effect: Effect, count: int, nth: int) -> int:
    """Of those that will do for the packet. If there are too few: -1, less their number."""
    to, fitting = effect.to, 0
    key = anchored(game, to)
    for n in range(to.starts[key], to.starts[key + 1]):
        pile = game.piles[to.zones[n]]
        if has_room(pile, game.program.packet, count) and not (effect.onto_empty and pile.height):
            if fitting == nth:
                return to.zones[n]
            fitting += 1
    return -1 - fitting
