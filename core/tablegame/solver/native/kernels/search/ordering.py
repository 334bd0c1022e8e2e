"""Where a position goes in the queue. Nothing here bears on a verdict."""

from tablegame.solver.native.kernels.jit import bit_length, high_product, kernel, word_at
from tablegame.solver.native.kernels.search.costs import new_cost
from tablegame.solver.native.kernels.search.frontier import push
from tablegame.solver.native.kernels.splitmix import scramble
from tablegame.solver.native.structs.layout import (
    AT,
    FROM,
    NONE,
    REDEALS,
    TO,
    Game,
    Input,
)
from tablegame.solver.native.structs.program import Read
from tablegame.solver.native.structs.search import (
    LEVELS,
    OUTLINES,
    RANKS,
    Search,
)


@kernel
def habit_of(game: Game, move: int) -> int:
    """A move's place in `habits`: by the piece and the one it lands on, wherever they lie."""
    source, target = game.piles[move >> FROM & 255], game.piles[move >> TO & 255]
    other = target.pieces[target.height - 1] if target.height else NONE
    return (source.pieces[move >> AT & 255] & 63) << 6 | other & 63


@kernel
def penalty_for(game: Game, search: Search, last: int, move: int) -> int:
    """For a move that has nothing to do with the last, or that was tried often."""
    source, target = move >> FROM & 255, move >> TO & 255
    was, now = last >> FROM & 255, last >> TO & 255
    related = (source == was) | (source == now) | (target == was) | (target == now)
    penalty = search.digression * (last != 0) * (not related)
    if search.repetition:
        penalty += search.repetition * bit_length(search.habits[habit_of(game, move)], -1) >> 2
    return penalty


@kernel
def level_of(game: Game, search: Search) -> int:
    """By how far the game has got, and how much of it is used up."""
    level = game.new_progress - search.first_level
    for number in range(REDEALS, game.counter_count):
        level += search.counter_levels[number] * counter_change(game, search, number)
    level = max(0, level) >> 3
    for n in range(game.watch_count if search.vacancy_level else 0):
        if game.watches[n].sort == Read.EMPTY:
            level = (level + search.vacancy_level * game.inputs[Input.WATCHED + n]) % LEVELS
    return level


@kernel
def counter_change(game: Game, search: Search, number: int) -> int:
    """The first position is the first that is stored."""
    return game.counters[number] - word_at(search.store, 8 * number)


@kernel
def enqueue(game: Game, search: Search, index: int, penalty: int) -> None:
    cost, score = new_cost(game, False), game.score - search.first_score
    if cost < search.closest_cost:
        search.closest, search.closest_cost = index, cost
    level = score >> search.level_shift
    if not search.by_score:
        level = level_of(game, search)
        cost += search.step_cost * score >> 4
        for number in range(REDEALS, game.counter_count):
            cost += search.counter_costs[number] * counter_change(game, search, number)
    cost += penalty + search.surcharge
    if search.sameness:
        slot = high_product(scramble(game.new_outline + level), OUTLINES)
        times = search.outlines[slot]
        search.outlines[slot] = min(255, times + 1)
        cost += search.sameness * bit_length(times, -1)
    if search.jitter:
        cost += high_product(scramble(game.new_key ^ search.dice), search.jitter)
    push(search, index, level, (cost - search.first_cost >> search.grain) + (RANKS >> 1))
