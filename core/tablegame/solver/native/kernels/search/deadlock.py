"""Finds pieces that can never get home, in a game of the shape in `analysis/foundation_pruning.py`.

It plays a kinder game, in which a piece that was once uncovered stays of use for ever, and every
piece outside the piles is within reach. Whatever a real line does can be done there too, so if
that game leaves a piece out, the position is lost. Sets of pieces are bits.
"""

from tablegame.solver.native.kernels.jit import first_common_bit, kernel
from tablegame.solver.native.structs.layout import DOWN, NONE, Game
from tablegame.solver.native.structs.tasks import Reach


@kernel
def uncover(reach: Reach, piece: int) -> None:
    """A piece comes to the top of a pile; or, for NONE, a pile is emptied."""
    reach.landing |= reach.takes[piece]
    if piece != NONE:
        reach.free |= 1 << piece
        reach.liftable |= 1 << piece


@kernel
def survey(game: Game, reach: Reach) -> None:
    reach.free = reach.liftable = reach.landing = reach.home = reach.pinning = 0
    reach.due = reach.firsts
    for zone in range(game.zone_count):
        pile, under = game.piles[zone], NONE
        for at in range(pile.height):
            piece = pile.pieces[at] & ~DOWN
            reach.liftable |= (not pile.builds or piece == pile.pieces[at]) << piece
            reach.free |= (not pile.builds) << piece
            reach.pinning |= pile.builds << piece
            reach.under[piece], under = under, piece
            if pile.home:
                reach.home |= 1 << piece
                reach.due |= reach.next_home[piece]
        if pile.builds:
            uncover(reach, under)


@kernel
def deadlocked(game: Game, reach: Reach) -> bool:
    survey(game, reach)
    landed = 0
    while True:
        homing = reach.free & reach.due & ~reach.home
        landing = reach.liftable & reach.landing
        hosts = landing & reach.free & ~landed
        leaving = (homing | landing) & reach.pinning
        if not homing | hosts | leaving:
            return reach.home != reach.everything
        reach.home |= homing
        reach.pinning ^= leaving
        landed |= hosts
        while homing:
            reach.due |= reach.next_home[first_common_bit(homing, -1)]
            homing &= homing - 1
        while hosts:
            uncover(reach, first_common_bit(hosts, -1))
            hosts &= hosts - 1
        while leaving:
            uncover(reach, reach.under[first_common_bit(leaving, -1)])
            leaving &= leaving - 1
