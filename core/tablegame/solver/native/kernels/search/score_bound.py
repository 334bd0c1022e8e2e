"""Plays the relaxed game of `pruning/score_bound.py`."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.structs.fields import Int64s
from tablegame.solver.native.structs.layout import DOWN, Game, Pile
from tablegame.solver.native.structs.pruning import HORIZON, ScoreBound


@kernel
def dig_out(score_bound: ScoreBound, pile: Pile, height: int, free: Int64s, places: int) -> int:
    """Each piece waits in the place that is free first. Gives when the last that must leave can."""
    end = 0
    for depth in range(height):
        first = 0
        for n in range(1, places):
            first = n if free[n] < free[first] else first
        piece = pile.pieces[height - 1 - depth] & ~DOWN
        free[first] = score_bound.leaves[DOWN * free[first] + piece]
        end = max(end, free[first] * score_bound.must_leave[piece])
    return end


@kernel
def earliest_end(game: Game, score_bound: ScoreBound, now: int) -> int:
    """When the piles and the deck would be clear if every piece that can move had a place to go."""
    if now >= HORIZON:
        return now
    end, free, holding = now, score_bound.free, score_bound.holding
    places = 1 + score_bound.cell_count
    for n in range(score_bound.pile_count):
        pile = game.piles[score_bound.piles[n]]
        height = min(pile.height, 1) if score_bound.carried[n] else pile.height
        for m in range(places):
            holding[m] = now
        end, free[n] = max(end, dig_out(score_bound, pile, height, holding, places)), now
        for m in range(places):
            free[n] = max(free[n], holding[m])
    deck = game.piles[score_bound.deck]
    height = deck.height * score_bound.has_deck
    return max(end, dig_out(score_bound, deck, height, free, score_bound.pile_count))
