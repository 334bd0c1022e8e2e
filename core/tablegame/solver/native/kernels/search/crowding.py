"""Plays the relaxed game of `pruning/crowding.py`. A set of pieces has a bit for each sort."""

from tablegame.solver.native.kernels.jit import first_common_bit, kernel
from tablegame.solver.native.structs.layout import DOWN, Game
from tablegame.solver.native.structs.pruning import HORIZON, Crowding, Phase, ScoreBound


@kernel
def sort_bit(crowding: Crowding, piece: int) -> int:
    return 1 << crowding.sorts[piece & ~DOWN]


@kernel
def survey_sinks(game: Game, crowding: Crowding) -> None:
    crowding.freed = crowding.waiting = crowding.founders = crowding.vacant = 0
    for number in range(crowding.phase_count):
        phase = crowding.phases[number]
        phase.hosts = phase.counted = phase.welcome = 0
    for n in range(crowding.sink_count):
        sink = game.piles[crowding.sinks[n]]
        if sink.height == 0:
            crowding.vacant = -1
            continue
        base = sort_bit(crowding, sink.pieces[0])
        for number in range(crowding.phase_count):
            if crowding.phases[number].bases & base:
                crowding.phases[number].hosts |= sort_bit(crowding, sink.pieces[sink.height - 1])


@kernel
def send_home(crowding: Crowding, phase: Phase) -> None:
    """A piece that could land is a host from then on. It may still land elsewhere, later."""
    founders = crowding.freed & phase.founders & crowding.vacant
    if founders & ~crowding.founders:
        crowding.founders |= founders
        for number in range(crowding.phase_count):
            crowding.phases[number].hosts |= founders & crowding.phases[number].bases
    while True:
        landing = crowding.freed & phase.welcome
        phase.hosts |= landing
        fresh = phase.hosts & ~phase.counted
        if fresh == 0:
            break
        phase.counted |= fresh
        while fresh:
            phase.welcome |= phase.guests[first_common_bit(fresh, -1)]
            fresh &= fresh - 1
    crowding.waiting &= ~(founders | landing)
    sharing = phase.sharing
    while sharing:
        crowding.phases[first_common_bit(sharing, -1)].hosts |= landing
        sharing &= sharing - 1


@kernel
def dig(game: Game, score_bound: ScoreBound, phase: Phase, n: int) -> None:
    """Free a pile's pieces, down to one that can't move."""
    crowding, pile = score_bound.crowding, game.piles[score_bound.piles[n]]
    stuck = crowding.stuck[n]
    while stuck.top & phase.mobile:
        crowding.freed |= stuck.top
        crowding.waiting |= stuck.top
        stuck.height -= 1
        stuck.top = sort_bit(crowding, pile.pieces[stuck.height - 1]) if stuck.height else 0
        stuck.dug = stuck.height > 0


@kernel
def spare_pile(score_bound: ScoreBound) -> int:
    """One that the deck may fill, or -1. The waiting pieces need one, unless they can share it."""
    crowding, spare, count, shared = score_bound.crowding, -1, 0, 0
    for n in range(score_bound.pile_count):
        shared |= crowding.stuck[n].dug
        if crowding.stuck[n].height == 0:
            spare, count = n, count + 1
    return spare if count > 1 or shared or crowding.waiting == 0 else -1


@kernel
def crowded_out(game: Game, score_bound: ScoreBound, now: int, last: int) -> bool:
    """Whether some piece can't be home by the last time, even in the relaxed game."""
    crowding, deck = score_bound.crowding, game.piles[score_bound.deck]
    if crowding.phase_count == 0 or last >= HORIZON:
        return False
    survey_sinks(game, crowding)
    for n in range(score_bound.pile_count):
        pile, stuck = game.piles[score_bound.piles[n]], crowding.stuck[n]
        stuck.height, stuck.dug = pile.height, False
        stuck.top = sort_bit(crowding, pile.pieces[pile.height - 1]) if pile.height else 0
    undealt = deck.height if score_bound.has_deck else 0
    for time in range(now, last + 1):
        phase = crowding.phases[crowding.phase_at[time]]
        for n in range(score_bound.pile_count):
            dig(game, score_bound, phase, n)
        send_home(crowding, phase)
        while undealt:
            spare = spare_pile(score_bound)
            if spare < 0:
                break
            undealt -= 1
            crowding.stuck[spare].height = 1
            crowding.stuck[spare].top = sort_bit(crowding, deck.pieces[undealt])
            dig(game, score_bound, phase, spare)
            send_home(crowding, phase)
    return pieces_left(game, score_bound, undealt) & crowding.must_leave != 0


@kernel
def pieces_left(game: Game, score_bound: ScoreBound, undealt: int) -> int:
    crowding = score_bound.crowding
    left = crowding.waiting
    for at in range(undealt):
        left |= sort_bit(crowding, game.piles[score_bound.deck].pieces[at])
    for n in range(score_bound.pile_count):
        left |= crowding.stuck[n].top
        for at in range(crowding.stuck[n].height - 1):
            left |= sort_bit(crowding, game.piles[score_bound.piles[n]].pieces[at])
    return left
