"""Finds pieces that can never reach a foundation, in the games of `foundation_pruning.py`.

It plays a relaxed game, in which a piece that was once uncovered stays of use for ever, and every
piece outside the piles is within reach. Whatever a real line does can be done there too, so if
that game leaves a piece out, the position is lost. Sets of pieces are bits.
"""

from tablegame.solver.native.kernels.jit import first_common_bit, kernel
from tablegame.solver.native.structs.layout import DOWN, NONE, Game
from tablegame.solver.native.structs.pruning import Deadlock


@kernel
def uncover(deadlock: Deadlock, piece: int) -> None:
    """A piece comes to the top of a pile; or, for NONE, a pile is emptied."""
    deadlock.landing |= deadlock.takes[piece]
    if piece != NONE:
        deadlock.free |= 1 << piece
        deadlock.liftable |= 1 << piece


@kernel
def survey(game: Game, deadlock: Deadlock) -> None:
    deadlock.free = deadlock.liftable = deadlock.landing = 0
    deadlock.home = deadlock.pinning = 0
    deadlock.due = deadlock.firsts
    for zone in range(game.zone_count):
        pile, under = game.piles[zone], NONE
        for at in range(pile.height):
            piece = pile.pieces[at] & ~DOWN
            deadlock.liftable |= (not pile.builds or piece == pile.pieces[at]) << piece
            deadlock.free |= (not pile.builds) << piece
            deadlock.pinning |= pile.builds << piece
            deadlock.under[piece], under = under, piece
            if pile.foundation:
                deadlock.home |= 1 << piece
                deadlock.due |= deadlock.next_home[piece]
        if pile.builds:
            uncover(deadlock, under)


@kernel
def deadlocked(game: Game, deadlock: Deadlock) -> bool:
    survey(game, deadlock)
    landed = 0
    while True:
        homing = deadlock.free & deadlock.due & ~deadlock.home
        landing = deadlock.liftable & deadlock.landing
        hosts = landing & deadlock.free & ~landed
        leaving = (homing | landing) & deadlock.pinning
        if not homing | hosts | leaving:
            return deadlock.home != deadlock.everything
        deadlock.home |= homing
        deadlock.pinning ^= leaving
        landed |= hosts
        while homing:
            deadlock.due |= deadlock.next_home[first_common_bit(homing, -1)]
            homing &= homing - 1
        while hosts:
            uncover(deadlock, first_common_bit(hosts, -1))
            hosts &= hosts - 1
        while leaving:
            uncover(deadlock, deadlock.under[first_common_bit(leaving, -1)])
            leaving &= leaving - 1
