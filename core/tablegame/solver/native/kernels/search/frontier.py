"""The positions that wait to be expanded, by level and by cost. None is ever dropped."""

from tablegame.solver.native.kernels.jit import kernel, set_word, word_at
from tablegame.solver.native.kernels.rules.piles import copy_pieces, shared_height, touch
from tablegame.solver.native.structs.layout import Game
from tablegame.solver.native.structs.search import LEVELS, RANKS, Node, Search


@kernel
def push(search: Search, index: int, level: int, cost: int) -> None:
    level, cost = min(level, LEVELS - 1), max(0, min(cost, RANKS - 1))
    while search.level_count <= level:
        search.cheapest[search.level_count], search.dearest[search.level_count] = RANKS, 0
        search.level_count += 1
    search.nodes[index].next = search.heads[RANKS * level + cost]
    search.heads[RANKS * level + cost] = index
    search.cheapest[level] = min(search.cheapest[level], cost)
    search.dearest[level] = max(search.dearest[level], cost)
    search.waiting[level] += 1


@kernel
def empty_frontier(search: Search) -> None:
    for level in range(search.level_count):
        for cost in range(search.cheapest[level], search.dearest[level] + 1):
            search.heads[RANKS * level + cost] = 0
        search.waiting[level] = 0
    search.level_count = search.level = search.turns_left = 0


@kernel
def pop_level(search: Search, level: int) -> int:
    cost, heads = search.cheapest[level], search.heads
    index = heads[RANKS * level + cost]
    heads[RANKS * level + cost] = search.nodes[index].next
    search.waiting[level] -= 1
    if search.waiting[level] == 0:
        cost = RANKS
    while cost < RANKS and heads[RANKS * level + cost] == 0:
        cost += 1
    search.cheapest[level] = cost
    return index


@kernel
def pop(search: Search) -> int:
    """The next node, or 0. The levels take turns, so that no blind alley can hold the search."""
    best = 0
    if search.expanded & 15 < search.greed:
        for level in range(search.level_count):
            best = level if search.cheapest[level] <= search.cheapest[best] else best
        return pop_level(search, best) if search.waiting[best] else 0
    for _ in range(search.level_count + 1):
        if search.turns_left and search.waiting[search.level]:
            search.turns_left -= 1
            return pop_level(search, search.level)
        search.level += 1
        if search.level >= search.level_count:
            search.level = 0
            search.quota = min(search.quota + search.quota * search.growth // 100, 1 << 30)
        search.turns_left = search.quota >> 4
    return 0


@kernel
def pack(game: Game, search: Search, node: Node) -> None:
    store, end = search.store, search.stored
    node.stored = end
    for number in range(game.counter_count):
        set_word(store, end + 8 * number, game.counters[number])
    end += 8 * game.counter_count
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        store[end] = pile.height
        copy_pieces(pile.pieces, 0, store, end + 1, pile.height)
        end += 1 + pile.height
    search.stored = end


@kernel
def unpack(game: Game, search: Search, node: Node) -> None:
    store, start = search.store, node.stored
    game.score = search.first_score + node.score
    for number in range(game.counter_count):
        game.counters[number] = word_at(store, start)
        start += 8
    for zone in range(game.zone_count):
        pile, height = game.piles[zone], store[start]
        if height != pile.height or shared_height(pile.pieces, store, start + 1, height) < height:
            touch(game, zone)
            pile.height = height
            copy_pieces(store, start + 1, pile.pieces, 0, height)
        start += 1 + height
