"""The positions that wait to be expanded, by level and by cost. None is ever dropped."""

from tablegame.solver.kernels.jit import kernel
from tablegame.solver.kernels.layout import Game
from tablegame.solver.kernels.tasks import LEVELS, RANKS, Node, Search


@kernel
def push(search: Search, index: int, level: int, cost: int) -> None:
    level, cost = min(level, LEVELS - 1), max(0, min(cost, RANKS - 1))
    while search.level_count <= level:
        search.cheapest[search.level_count] = RANKS
        search.level_count += 1
    search.nodes[index].next = search.heads[RANKS * level + cost]
    search.heads[RANKS * level + cost] = index
    search.cheapest[level] = min(search.cheapest[level], cost)
    search.waiting[level] += 1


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
    for byte in range(8 * game.counter_count):
        store[end + byte] = game.counters[byte >> 3] >> 8 * (byte & 7)
    end += 8 * game.counter_count
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        store[end] = pile.height
        for at in range(pile.height):
            store[end + 1 + at] = pile.pieces[at]
        end += 1 + pile.height
    search.stored = end


@kernel
def unpack(game: Game, search: Search, node: Node) -> None:
    store, start = search.store, node.stored
    game.score = search.first_score + node.score
    for number in range(game.counter_count):
        value = 0
        for byte in range(8):
            value |= store[start + byte] << 8 * byte
        game.counters[number] = value
        start += 8
    for zone in range(game.zone_count):
        pile, height = game.piles[zone], store[start]
        pile.height = height
        for at in range(height):
            pile.pieces[at] = store[start + 1 + at]
        start += 1 + height
