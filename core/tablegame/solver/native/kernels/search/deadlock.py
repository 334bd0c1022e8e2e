"""Plays the relaxed game of `pruning/deadlock.py`. Sets of pieces are bits."""

from tablegame.solver.native.kernels.jit import first_common_bit, kernel
from tablegame.solver.native.structs.layout import DOWN, NONE, Game
from tablegame.solver.native.structs.pruning import Deadlock, Lying

_TABLE = NONE - 1
"""What lies under a heap that nothing can be played to."""


@kernel
def uncover(deadlock: Deadlock, piece: int) -> None:
    """A piece comes to the top of a pile; or, for NONE, a place is emptied."""
    if piece >= _TABLE:
        deadlock.landing |= deadlock.takes[piece]
        return
    deadlock.landing |= deadlock.takes[piece] * (deadlock.placed >> piece & 1)
    deadlock.free |= 1 << piece
    while deadlock.linked >> piece & 1 and not deadlock.liftable >> piece & 1:
        deadlock.liftable |= 1 << piece
        piece = deadlock.under[piece]
    deadlock.liftable |= 1 << piece


@kernel
def survey(game: Game, deadlock: Deadlock) -> None:
    deadlock.free = deadlock.liftable = deadlock.landing = deadlock.linked = 0
    deadlock.home = deadlock.pinning = deadlock.placed = deadlock.joined = 0
    deadlock.due = deadlock.firsts
    for zone in range(game.zone_count):
        pile, lying, pieces = game.piles[zone], deadlock.lying[zone], 0
        under = NONE if lying == Lying.PLACE else _TABLE
        for at in range(pile.height):
            piece = pile.pieces[at] & ~DOWN
            pieces |= 1 << piece
            if lying == Lying.HOME:
                deadlock.due |= deadlock.next_home[piece]
            elif lying == Lying.DEALT:
                deadlock.landing |= deadlock.takes[piece]
                deadlock.joined |= 1 << piece
            elif at and pile.pieces[at - 1] < DOWN:
                deadlock.linked |= deadlock.carries[under] & 1 << piece
                deadlock.joined |= deadlock.joins[under] & 1 << piece
            deadlock.under[piece], under = under, piece
        deadlock.home |= pieces * (lying == Lying.HOME)
        deadlock.placed |= pieces * (lying == Lying.PLACE)
        if lying >= Lying.HEAP:
            deadlock.pinning |= pieces
            uncover(deadlock, under)
        else:
            deadlock.free |= pieces
            deadlock.liftable |= pieces


@kernel
def whole_runs_home(deadlock: Deadlock, joined: int) -> int:
    leaders, homing = deadlock.leaders & ~deadlock.home, 0
    while leaders:
        leader = first_common_bit(leaders, -1)
        if not deadlock.followers[leader] & ~joined and deadlock.liftable >> leader & 1:
            homing |= deadlock.followers[leader] | 1 << leader
        leaders &= leaders - 1
    return homing


@kernel
def deadlocked(game: Game, deadlock: Deadlock) -> bool:
    survey(game, deadlock)
    landed = 0
    while True:
        landing = deadlock.liftable & deadlock.landing
        homing = deadlock.free & deadlock.due | whole_runs_home(deadlock, landing | deadlock.joined)
        homing &= ~deadlock.home
        hosts = landing & deadlock.free & ~landed
        leaving = (homing | landing) & deadlock.pinning
        if not homing | hosts | leaving:
            return deadlock.needed & ~deadlock.home != 0
        deadlock.home |= homing
        deadlock.pinning ^= leaving
        landed |= hosts
        while homing:
            deadlock.due |= deadlock.next_home[first_common_bit(homing, -1)]
            homing &= homing - 1
        while hosts:
            deadlock.landing |= deadlock.takes[first_common_bit(hosts, -1)]
            hosts &= hosts - 1
        while leaving:
            uncover(deadlock, deadlock.under[first_common_bit(leaving, -1)])
            leaving &= leaving - 1
