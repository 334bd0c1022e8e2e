"""Finds a piece that can never leave its heap. `pruning/pairing.py` has the proof."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.conditions import all_hold, come_to
from tablegame.solver.native.structs.layout import DOWN, Game
from tablegame.solver.native.structs.pruning import Pairing


@kernel
def set_free(pairing: Pairing, piece: int) -> None:
    pairing.twice |= pairing.once & 1 << (piece & 63)
    pairing.once |= 1 << (piece & 63)


@kernel
def lies_open(game: Game, pairing: Pairing, zone: int) -> bool:
    covers, heights = game.piles[zone].covers, 0
    for n in range(covers.zone_count if pairing.covering else 0):
        heights |= pairing.left[covers.zones[n]]
    return heights == 0


@kernel
def pair_off(game: Game, pairing: Pairing, zone: int) -> bool:
    """Take from a heap all that can leave so far. True if anything changed."""
    pieces, changed = game.piles[zone].pieces, False
    while pairing.left[zone]:
        piece = pieces[pairing.left[zone] - 1] & ~DOWN
        if not pairing.shown[zone]:
            if pairing.opening >= 0:
                come_to(game, zone)
                number = game.kinds[pairing.kind].conditions.start + pairing.opening
                if not all_hold(game, game.program.conditions[number].parts):
                    break
            set_free(pairing, piece)
            pairing.shown[zone] = changed = True
        others = pairing.once & ~(1 << (piece & 63)) | pairing.twice
        if not (pairing.alone[piece] or pairing.partners[piece] & others):
            break
        pairing.left[zone] -= 1
        game.piles[zone].height -= 1
        pairing.shown[zone], changed = False, True
    return changed


@kernel
def unpairable(game: Game, pairing: Pairing) -> bool:
    heaps, changed = pairing.heaps, True
    pairing.once = pairing.twice = 0
    for n in range(pairing.loose.zone_count):
        pile = game.piles[pairing.loose.zones[n]]
        for at in range(pile.height):
            set_free(pairing, pile.pieces[at])
    for n in range(heaps.zone_count):
        zone = heaps.zones[n]
        pairing.left[zone], pairing.shown[zone] = game.piles[zone].height, False
        pairing.heights[zone] = game.piles[zone].height
    while changed:
        changed = False
        for n in range(heaps.zone_count):
            zone = heaps.zones[n]
            if pairing.left[zone] and lies_open(game, pairing, zone):
                changed |= pair_off(game, pairing, zone)
    stuck = False
    for n in range(heaps.zone_count):
        zone = heaps.zones[n]
        game.piles[zone].height = pairing.heights[zone]
        for at in range(pairing.left[zone]):
            stuck |= not pairing.may_stay[DOWN * zone + (game.piles[zone].pieces[at] & ~DOWN)]
    return stuck
