"""Depth-first search of a game of sets. A position's number is exact."""

from tablegame.solver.native.kernels.jit import entry, first_common_bit, kernel
from tablegame.solver.native.kernels.search.transpositions import crowded, forget_all, note_number
from tablegame.solver.native.structs.layout import DOWN, REDEALS, Game, Pile
from tablegame.solver.native.structs.program import Transpositions
from tablegame.solver.native.structs.search import CROWDED, ENDED, GOING
from tablegame.solver.strategies.whole_runs.kernels.deadlock import sets_deadlocked
from tablegame.solver.strategies.whole_runs.kernels.moves import (
    count_room,
    list_set_moves,
    make_set_move,
    show,
)
from tablegame.solver.strategies.whole_runs.structs import (
    HOMEWARD,
    NOBODY,
    STANCES,
    VACANCY,
    Sets,
    Stance,
)

_LARGEST_NUMBER = 1 << 62
_SUSPICION = 8


@kernel
def next_weight(sets: Sets, weight: int, radix: int) -> int:
    sets.fits &= weight <= _LARGEST_NUMBER // radix
    return weight * radix if sets.fits else 1


@kernel
def read_talon(game: Game, sets: Sets, stance: Stance) -> int:
    """Each of the readers gives the weight of the next digit of a position's number."""
    stance.talon = stance.drawn = stance.redeals = 0
    if sets.drawing < 0:
        return 1
    way = game.kinds[sets.drawing].ways[0]
    stock, waste = game.piles[way.source], game.piles[way.targets[0]]
    count = stock.height + waste.height
    in_step = stock.height == 0 or waste.height % sets.share == 0
    if not (sets.open_talon or (sets.cycles and in_step)):
        stance.number = stance.drawn = waste.height
    stance.redeals = 0 if sets.cycles else game.counters[REDEALS]
    sets.redeal_weight = weight = 1 if sets.open_talon else count + 1
    if not sets.cycles:
        weight = next_weight(sets, weight, 1 + min(count, sets.most_redeals))
    for slot in range(count):
        piece = waste.pieces[slot] if slot < waste.height else stock.pieces[count - 1 - slot]
        member, sets.in_talon[slot] = sets.members[piece & ~DOWN], piece & ~DOWN
        member.slot, member.talon_weight = 1 << slot, weight
        stance.talon |= 1 << slot
        stance.number += weight
        weight = next_weight(sets, weight, 2)
    return weight


@kernel
def read_pile(sets: Sets, stance: Stance, pile: Pile, weight: int) -> int:
    under, depth = NOBODY, 0
    for at in range(pile.height):
        piece = pile.pieces[at] & ~DOWN
        if at and pile.pieces[at - 1] < DOWN:
            stance.shown |= 1 << piece
            continue
        member = sets.members[piece]
        member.under, member.depth, member.pile_weight = under, at, weight
        if under != NOBODY:
            sets.over[sets.hidden_count - 1] = piece
        if pile.pieces[at] & DOWN:
            sets.hidden[sets.hidden_count] = piece
            sets.hidden_count += 1
        else:
            show(sets, stance, piece)
        under, depth = piece, depth + 1
    stance.number += weight * depth
    return next_weight(sets, weight, depth + 1)


@kernel
def read_foundation(sets: Sets, stance: Stance, pile: Pile, weight: int) -> int:
    chain, length = sets.everything & pile.taken[0], 0
    while chain:
        sets.members[first_common_bit(chain, -1)].foundation_weight = weight
        chain, length = chain & chain - 1, length + 1
    for at in range(pile.height):
        member = sets.members[pile.pieces[at]]
        stance.home |= 1 << pile.pieces[at]
        stance.due ^= 1 << pile.pieces[at] | member.next_home
        stance.tops ^= 1 << pile.pieces[at] | member.last_home
    stance.number += weight * pile.height
    return next_weight(sets, weight, length + 1)


@entry
def begin_sets(game: Game, sets: Sets, transpositions: Transpositions) -> None:
    stance = sets.stances[0]
    stance.shown = stance.bases = stance.home = stance.tops = stance.number = 0
    stance.entered = stance.unused = stance.fetched = stance.landable = stance.bare = 0
    stance.due, sets.fits, sets.dropped = sets.firsts, True, False
    sets.depth = sets.states = sets.hidden_count = 0
    for piece in range(NOBODY):
        sets.members[piece].slot, sets.members[piece].under = 0, NOBODY
    weight = read_talon(game, sets, stance)
    for n in range(sets.foundation_count):
        weight = read_foundation(sets, stance, game.piles[sets.foundations[n]], weight)
    for n in range(sets.place_count):
        weight = read_pile(sets, stance, game.piles[sets.places[n]], weight)
    for circle in range(sets.circle_count):
        count_room(sets, stance, circle)
    count_room(sets, stance, VACANCY)
    forget_all(transpositions)
    if list_set_moves(sets, stance):
        note_number(transpositions, stance.number)


@kernel
def promise_of(sets: Sets, stance: Stance, move: int) -> int:
    member, bit = sets.members[move & ~HOMEWARD], 1 << (move & ~HOMEWARD)
    if stance.bases & bit:
        return 200 + 8 * member.depth + (move >> 3 & 8)
    if move & HOMEWARD:
        return 64 if stance.talon & member.slot else 8
    promise = 0 if stance.home & bit else 40
    if not stance.bare & bit and sets.circles[member.circle].guests & stance.bases:
        promise += 80
    return promise


@kernel
def next_set_move(sets: Sets, stance: Stance) -> int:
    """Take the most promising of the untried moves."""
    best, most = 0, -1
    for flag in range(0, 2 * HOMEWARD, HOMEWARD):
        left = stance.to_home if flag else stance.to_pile
        while left:
            move = first_common_bit(left, -1) | flag
            promise = promise_of(sets, stance, move)
            if promise > most:
                best, most = move, promise
            left &= left - 1
    if best & HOMEWARD:
        stance.to_home ^= 1 << (best & ~HOMEWARD)
    else:
        stance.to_pile ^= 1 << best
    return best


@entry
def search_sets(sets: Sets, transpositions: Transpositions, steps: int) -> int:
    for _ in range(steps):
        stance = sets.stances[sets.depth]
        while not stance.to_home | stance.to_pile:
            if stance.home == sets.everything or sets.depth == 0:
                return ENDED
            sets.depth -= 1
            stance = sets.stances[sets.depth]
            # Looking for a deadlock takes as long as several moves, so only a costly failure does.
            costly = 0 <= stance.entered < sets.states - _SUSPICION
            if costly and stance.to_home | stance.to_pile:
                stance.entered = -1
                if sets_deadlocked(sets, stance):
                    stance.to_home = stance.to_pile = 0
        if crowded(transpositions, 1):
            return CROWDED
        move = next_set_move(sets, stance)
        if sets.depth + 1 == STANCES:
            sets.dropped = True
            continue
        after = sets.stances[sets.depth + 1]
        sets.states += 1
        if not make_set_move(sets, stance, move, after):
            continue
        if after.home == sets.everything:
            after.to_home = after.to_pile = 0
        elif list_set_moves(sets, after) and not note_number(transpositions, after.number):
            continue
        sets.depth, after.entered = sets.depth + 1, sets.states
    return GOING
