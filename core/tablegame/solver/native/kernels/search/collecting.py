"""Plays the relaxed game of `pruning/collecting.py`, which has the proof.

The pieces that are out are read from what each pile was: the piles themselves are emptied.
"""

# numba can't compile any() or all() over a generator.
# ruff: noqa: SIM110

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.rules.piles import keep, lay, take_back, touch
from tablegame.solver.native.kernels.search.foundation_order import goes_home
from tablegame.solver.native.structs.layout import DOWN, Game, Pile
from tablegame.solver.native.structs.pruning import Collecting

_TRIES = 300_000


@kernel
def has_piece(pile: Pile, piece: int) -> bool:
    for at in range(pile.height):
        if pile.pieces[at] == piece:
            return True
    return False


@kernel
def is_collected(game: Game, collecting: Collecting, piece: int) -> bool:
    for n in range(collecting.homes.zone_count):
        if has_piece(game.piles[collecting.homes.zones[n]], piece):
            return True
    return False


@kernel
def takes_now(game: Game, collecting: Collecting, home: int, piece: int) -> bool:
    for number in range(game.kind_count + game.step_count):
        kind = game.kinds[number]
        collecting.tries -= collecting.homing[number]
        if collecting.homing[number] and goes_home(game, kind, kind.ways[0], piece, home):
            return True
    return False


@kernel
def could_take(game: Game, collecting: Collecting, home: int, piece: int) -> bool:
    """With any of its pieces on top."""
    pile = game.piles[home]
    height, taken = pile.height, False
    for at in range(height):
        if not taken and (at == 0 or pile.tops[pile.pieces[at]] != pile.tops[pile.pieces[at - 1]]):
            pile.pieces[height], pile.height = pile.pieces[at], height + 1
            taken = takes_now(game, collecting, home, piece)
    pile.height = height
    return taken


@kernel
def lowest_free(game: Game, collecting: Collecting, zone: int) -> int:
    """From this place up, a pile's pieces can be had."""
    pile = game.piles[zone]
    at = pile.old_height
    if pile.gathers or not collecting.heaps[zone]:
        return at if pile.gathers else 0
    while at and is_collected(game, collecting, pile.old_pieces[at - 1] & ~DOWN):
        at -= 1
    return max(0, at - 1)


@kernel
def collect(game: Game, collecting: Collecting) -> bool:
    """Add to the homes that are started. True if there was anything to add."""
    added = False
    for zone in range(game.zone_count):
        for at in range(lowest_free(game, collecting, zone), game.piles[zone].old_height):
            piece = game.piles[zone].old_pieces[at] & ~DOWN
            for n in range(collecting.homes.zone_count):
                home = collecting.homes.zones[n]
                pile = game.piles[home]
                if not has_piece(pile, piece) and could_take(game, collecting, home, piece):
                    lay(pile, piece)
                    added = True
    return added


@kernel
def all_collected(game: Game, collecting: Collecting) -> bool:
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        for at in range(0 if pile.gathers else pile.old_height):
            piece = pile.old_pieces[at] & ~DOWN
            if collecting.needed[piece] and not is_collected(game, collecting, piece):
                return False
    return True


@kernel
def collectable(game: Game, collecting: Collecting, number: int) -> bool:
    """However the empty homes are started. Those from `number` on are left as they were."""
    homes = collecting.homes
    if number < homes.zone_count:
        # A call for each home keeps its height, as a kernel has no arrays of its own.
        pile = game.piles[homes.zones[number]]
        height = pile.height
        found = collectable(game, collecting, number + 1)
        pile.height = height
        return found
    while collect(game, collecting):
        pass
    if collecting.tries < 0 or all_collected(game, collecting):
        return True
    for n in range(homes.zone_count):
        pile = game.piles[homes.zones[n]]
        for zone in range(0 if pile.height else game.zone_count):
            for at in range(lowest_free(game, collecting, zone), game.piles[zone].old_height):
                piece = game.piles[zone].old_pieces[at] & ~DOWN
                if takes_now(game, collecting, homes.zones[n], piece):
                    lay(pile, piece)
                    if collectable(game, collecting, 0):
                        return True
                    pile.height = 0
    return False


@entry
def uncollectable(game: Game, collecting: Collecting) -> bool:
    keep(game)
    for n in range(collecting.homes.zone_count):
        game.piles[collecting.homes.zones[n]].gathers = True
    for zone in range(game.zone_count):
        touch(game, zone)
        game.piles[zone].height *= game.piles[zone].gathers
    collecting.tries = _TRIES
    found = collectable(game, collecting, 0)
    take_back(game)
    return not (found or game.trouble)
