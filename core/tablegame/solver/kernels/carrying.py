"""Beam search for a short win in a game of swaps. It drops positions, so it proves nothing."""

from tablegame.solver.kernels.dice import scramble
from tablegame.solver.kernels.jit import high_product, kernel, minus, plus
from tablegame.solver.kernels.layout import DOWN, ZONES
from tablegame.solver.kernels.planning import (
    copy_lineup,
    distance,
    find_kin,
    keep_trading,
    way_left,
)
from tablegame.solver.kernels.tasks import COSTS, ENDED, GOING, Carrying, Lineup, Swap


@kernel
def change(carrying: Carrying, lineup: Lineup, slot: int, zone: int) -> int:
    """What carrying a piece to a zone would cost, if it then made its best trade."""
    piece, aim = lineup.pieces[slot], lineup.aims[slot]
    family, least = carrying.family[piece], distance(carrying, piece, zone, aim)
    for n in range(carrying.kin_count[family]):
        kin = carrying.kin[ZONES * family + n]
        if kin != slot:
            cost = distance(carrying, piece, zone, lineup.aims[kin]) - carrying.ways_left[kin]
            least = min(least, cost + way_left(carrying, lineup, kin, aim))
    return least - carrying.ways_left[slot]


@kernel
def plain_change(carrying: Carrying, lineup: Lineup, slot: int, other: int) -> int:
    """What swapping two kin would cost: they keep their destinations, or trade them."""
    piece, here, aim = lineup.pieces[slot], carrying.zone_of[slot], lineup.aims[slot]
    partner, there, theirs = lineup.pieces[other], carrying.zone_of[other], lineup.aims[other]
    kept = distance(carrying, piece, there, aim) + distance(carrying, partner, here, theirs)
    traded = distance(carrying, piece, there, theirs) + distance(carrying, partner, here, aim)
    return min(kept, traded) - carrying.ways_left[slot] - carrying.ways_left[other]


@kernel
def shortlist(carrying: Carrying, parent: int, slot: int, other: int, cost: int) -> None:
    """Keep a swap, if it leads somewhere new. The cutoff falls as the next beam fills up."""
    lineup = carrying.beam[parent]
    key, here, there = lineup.key, carrying.zone_of[slot], carrying.zone_of[other]
    piece, partner = ZONES * lineup.pieces[slot], ZONES * lineup.pieces[other]
    key = plus(key, minus(scramble(piece + there), scramble(piece + here)))
    key = plus(key, minus(scramble(partner + here), scramble(partner + there)))
    place = high_product(key, carrying.met_size)
    if carrying.met[place] == key or carrying.swap_count == carrying.swap_room:
        return
    carrying.met[place] = key
    swap = carrying.swaps[carrying.swap_count]
    swap.key, swap.parent, swap.slot, swap.other = key, parent, slot, other
    swap.next, carrying.heads[cost] = carrying.heads[cost], carrying.swap_count
    carrying.swap_count += 1
    carrying.counts[cost] += 1
    carrying.kept += 1
    while carrying.kept - carrying.counts[carrying.cutoff] >= carrying.width:
        carrying.kept -= carrying.counts[carrying.cutoff]
        carrying.cutoff -= 1


@kernel
def try_route(carrying: Carrying, parent: int, source: int, target: int) -> None:
    lineup, first_slot, family = carrying.beam[parent], carrying.first_slot, carrying.family
    for other in range(first_slot[target], first_slot[target + 1]):
        carrying.gains[other] = change(carrying, lineup, other, source)
    for slot in range(first_slot[source], first_slot[source + 1]):
        piece, gain = lineup.pieces[slot], change(carrying, lineup, slot, target)
        for other in range(first_slot[target], first_slot[target + 1]):
            if not carrying.allowed[DOWN * piece + lineup.pieces[other]]:
                continue
            cost = gain + carrying.gains[other]
            if family[piece] == family[lineup.pieces[other]]:
                cost = plain_change(carrying, lineup, slot, other)
            cost = max(0, lineup.cost + cost - carrying.floor)
            if cost < carrying.cutoff or (
                cost == carrying.cutoff and carrying.kept < carrying.width
            ):
                shortlist(carrying, parent, slot, other, cost)


@kernel
def make_swap(carrying: Carrying, swap: Swap, lineup: Lineup) -> None:
    copy_lineup(carrying, carrying.beam[swap.parent], lineup)
    slot, other, pieces, aims = swap.slot, swap.other, lineup.pieces, lineup.aims
    lineup.cost -= way_left(carrying, lineup, slot, aims[slot])
    lineup.cost -= way_left(carrying, lineup, other, aims[other])
    trail = carrying.trails[carrying.trail_count]
    trail.parent, trail.slot, trail.other = lineup.trail, slot, other
    trail.key = DOWN * pieces[slot] + pieces[other]
    lineup.key, lineup.trail = swap.key, carrying.trail_count
    carrying.trail_count += 1
    pieces[slot], pieces[other] = pieces[other], pieces[slot]
    aims[slot], aims[other] = aims[other], aims[slot]
    lineup.cost += way_left(carrying, lineup, slot, aims[slot])
    lineup.cost += way_left(carrying, lineup, other, aims[other])
    find_kin(carrying, lineup)
    keep_trading(carrying, lineup, slot)
    keep_trading(carrying, lineup, other)
    if lineup.cost == 0:
        carrying.best = lineup.trail


@kernel
def advance(carrying: Carrying) -> None:
    """Make the best of the swaps kept into the next beam."""
    count = 0
    for cost in range(COSTS):
        index = carrying.heads[cost]
        while index and count < carrying.width:
            make_swap(carrying, carrying.swaps[index], carrying.next_beam[count])
            index = carrying.swaps[index].next
            count += 1
        carrying.heads[cost] = carrying.counts[cost] = 0
    carrying.beam, carrying.next_beam = carrying.next_beam, carrying.beam
    carrying.beam_count, carrying.cursor = count, 0
    carrying.depth += 1
    carrying.states += count


@kernel
def carry(carrying: Carrying, parents: int) -> int:
    for _ in range(parents):
        if carrying.best or carrying.beam_count == 0 or carrying.depth >= carrying.max_depth:
            return ENDED
        lineup = carrying.beam[carrying.cursor]
        if carrying.cursor == 0:
            carrying.floor = max(0, lineup.cost - COSTS // 2)
            carrying.swap_count, carrying.kept, carrying.cutoff = 1, 0, COSTS - 1
        find_kin(carrying, lineup)
        for slot in range(carrying.slot_count):
            carrying.ways_left[slot] = way_left(carrying, lineup, slot, lineup.aims[slot])
        for n in range(carrying.route_count):
            try_route(carrying, carrying.cursor, carrying.routes[2 * n], carrying.routes[2 * n + 1])
        carrying.cursor += 1
        if carrying.cursor == carrying.beam_count:
            advance(carrying)
    return GOING
