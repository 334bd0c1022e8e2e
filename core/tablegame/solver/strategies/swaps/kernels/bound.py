"""Raises a lower bound on the swaps that a win needs. `swaps/bound.py` has the proof."""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.strategies.swaps.structs import PLACES, SLOTS, SORTS, SWAP, Prices

_FAR, _FINE = 1 << 28, 8


@kernel
def back_price(market: Prices, route: int, strength: int) -> int:
    """Where in `prices` it is."""
    return market.first_of_sort[market.sort_count] + market.strength_count * route + strength


@kernel
def way(strength: int, start: int) -> int:
    return (PLACES * strength + start) * PLACES


@kernel
def find_ways(market: Prices, strength: int) -> None:
    """The cheapest, by Floyd and Warshall."""
    ways, prices, zones = market.ways, market.prices, market.zone_count
    for start in range(zones):
        for end in range(PLACES):
            ways[way(strength, start) + end] = _FAR * (start != end)
    for route in range(market.route_count):
        dearest = back_price(market, route, strength)
        highest = 0
        for other in range(market.strength_count):
            at = back_price(market, route, other)
            if market.beats[strength] >> other & 1 and prices[at] >= highest:
                highest, dearest = prices[at], at
        market.dearest[SORTS * route + strength] = dearest - back_price(market, route, 0)
        source, target = market.routes[2 * route], market.routes[2 * route + 1]
        out, back = way(strength, source) + target, way(strength, target) + source
        ways[out] = min(ways[out], SWAP - prices[dearest])
        ways[back] = min(ways[back], prices[back_price(market, route, strength)])
    for middle in range(zones):
        onward = way(strength, middle)
        for start in range(zones):
            row = way(strength, start)
            first = ways[row + middle]
            for end in range(zones if start != middle else 0):
                ways[row + end] = min(ways[row + end], first + ways[onward + end])


@kernel
def pick_nearest(market: Prices, zone: int, sort: int) -> int:
    """The cost of filling a zone with pieces of a sort."""
    first, count = market.first_slot[zone], market.first_slot[zone + 1] - market.first_slot[zone]
    costs, picks, first = market.costs, market.picks, SLOTS * sort + first
    for n in range(count):
        costs[n], picks[first + n] = _FAR, 0
    for piece in range(market.first_of_sort[sort], market.first_of_sort[sort + 1]):
        cost = market.ways[way(market.strengths[piece], market.origins[piece]) + zone]
        cost, n = cost - market.prices[piece], count
        while n and cost < costs[n - 1]:
            n -= 1
            if n + 1 < count:
                costs[n + 1], picks[first + n + 1] = costs[n], picks[first + n]
        if n < count:
            costs[n], picks[first + n] = cost, piece
    total = 0
    for n in range(count):
        total += costs[n]
    return total


@kernel
def carry(market: Prices, piece: int, end: int) -> None:
    """Let the prices drift against a piece's cheapest way."""
    strength, zone, ways = market.strengths[piece], market.origins[piece], market.ways
    market.drifts[piece] -= 1 << _FINE
    while 0 < ways[way(strength, zone) + end] < _FAR:
        left = ways[way(strength, zone) + end]
        for route in range(market.route_count):
            source, target = market.routes[2 * route], market.routes[2 * route + 1]
            if zone == source:
                at = back_price(market, route, market.dearest[SORTS * route + strength])
                if SWAP - market.prices[at] + ways[way(strength, target) + end] == left:
                    market.drifts[at], zone = market.drifts[at] - (1 << _FINE), target
                    break
            elif zone == target:
                at = back_price(market, route, strength)
                if market.prices[at] + ways[way(strength, source) + end] == left:
                    market.drifts[at], zone = market.drifts[at] + (1 << _FINE), source
                    break


@kernel
def cheapest_sort(market: Prices, group: int) -> int:
    best = -1
    for sort in range(market.sort_count):
        if market.open_sorts[group] >> sort & 1 and (
            best < 0 or market.offers[SORTS * group + sort] < market.offers[SORTS * group + best]
        ):
            best = sort
    return best


@kernel
def bound_at_prices(market: Prices) -> int:
    for strength in range(market.strength_count):
        find_ways(market, strength)
    for n in range(SORTS * market.group_count):
        market.offers[n] = 0
    for zone in range(market.zone_count):
        group = market.group_of[zone]
        for sort in range(market.sort_count):
            if market.open_sorts[group] >> sort & 1:
                market.offers[SORTS * group + sort] += pick_nearest(market, zone, sort)
    bound = 0
    for piece in range(market.first_of_sort[market.sort_count]):
        bound += market.prices[piece]
    for group in range(market.group_count):
        bound += market.offers[SORTS * group + cheapest_sort(market, group)]
    return bound


@kernel
def move_prices(market: Prices) -> None:
    """By the subgradient, with four fifths of the last move."""
    pieces = market.first_of_sort[market.sort_count]
    for n in range(market.price_count):
        market.drifts[n] = market.drifts[n] * 4 // 5 + ((n < pieces) << _FINE)
    for zone in range(market.zone_count):
        sort = cheapest_sort(market, market.group_of[zone])
        for slot in range(market.first_slot[zone], market.first_slot[zone + 1]):
            carry(market, market.picks[SLOTS * sort + slot], zone)
    for n in range(market.price_count):
        price = market.prices[n] + (market.step * market.drifts[n] >> 2 * _FINE)
        # No step is free, so that a cheapest way has no loop.
        market.prices[n] = price if n < pieces else max(1, min(price, SWAP - 1))
    market.step = market.step * market.cooling >> 16


@entry
def raise_bound(market: Prices, rounds: int) -> int:
    """The rounds that it took. A sort that would take the bound above `most` is closed."""
    market.bound = 0
    for n in range(market.price_count):
        market.drifts[n] = 0
    for n in range(SORTS * market.group_count):
        market.chosen[n] = 0
    for number in range(1, rounds + 1):
        bound = bound_at_prices(market)
        market.bound = max(market.bound, bound)
        if bound > market.most:
            return number
        for group in range(market.group_count):
            best = SORTS * group + cheapest_sort(market, group)
            market.chosen[best] += number
            for sort in range(market.sort_count):
                extra = market.offers[SORTS * group + sort] - market.offers[best]
                if bound + extra > market.most:
                    market.open_sorts[group] &= ~(1 << sort)
        move_prices(market)
    return rounds
