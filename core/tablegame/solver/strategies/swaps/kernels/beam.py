"""Beam search for a short win in a game of swaps. It drops positions, so it proves nothing."""

from tablegame.solver.native.kernels.jit import entry, high_product, kernel, minus, plus
from tablegame.solver.native.kernels.splitmix import scramble
from tablegame.solver.native.structs.layout import DOWN
from tablegame.solver.native.structs.search import ENDED, GOING
from tablegame.solver.strategies.swaps.kernels.destinations import (
    copy_lineup,
    distance,
    find_kin,
    keep_trading,
    way_left,
)
from tablegame.solver.strategies.swaps.structs import COSTS, SLOTS, BeamState, Lineup, Swap


@kernel
def change(beam_state: BeamState, lineup: Lineup, slot: int, zone: int) -> int:
    """What carrying a piece to a zone would cost, if it then made its best trade."""
    piece, aim = lineup.pieces[slot], lineup.aims[slot]
    family, least = beam_state.family[piece], distance(beam_state, piece, zone, aim)
    for n in range(beam_state.kin_count[family]):
        kin = beam_state.kin[SLOTS * family + n]
        if kin != slot:
            cost = distance(beam_state, piece, zone, lineup.aims[kin]) - beam_state.ways_left[kin]
            least = min(least, cost + way_left(beam_state, lineup, kin, aim))
    return least - beam_state.ways_left[slot]


@kernel
def plain_change(beam_state: BeamState, lineup: Lineup, slot: int, other: int) -> int:
    """What swapping two kin would cost: they keep their destinations, or trade them."""
    piece, here, aim = lineup.pieces[slot], beam_state.zone_of[slot], lineup.aims[slot]
    partner, there, theirs = lineup.pieces[other], beam_state.zone_of[other], lineup.aims[other]
    kept = distance(beam_state, piece, there, aim) + distance(beam_state, partner, here, theirs)
    traded = distance(beam_state, piece, there, theirs) + distance(beam_state, partner, here, aim)
    return min(kept, traded) - beam_state.ways_left[slot] - beam_state.ways_left[other]


@kernel
def shortlist(beam_state: BeamState, parent: int, slot: int, other: int, cost: int) -> None:
    """Keep a swap, if it leads somewhere new. The cutoff falls as the next beam fills up."""
    lineup = beam_state.beam[parent]
    key, here, there = lineup.key, beam_state.zone_of[slot], beam_state.zone_of[other]
    piece, partner = SLOTS * lineup.pieces[slot], SLOTS * lineup.pieces[other]
    key = plus(key, minus(scramble(piece + there), scramble(piece + here)))
    key = plus(key, minus(scramble(partner + here), scramble(partner + there)))
    place = high_product(key, beam_state.met_size)
    if beam_state.met[place] == key or beam_state.swap_count == beam_state.swap_room:
        return
    beam_state.met[place] = key
    swap = beam_state.swaps[beam_state.swap_count]
    swap.key, swap.parent, swap.slot, swap.other = key, parent, slot, other
    swap.next, beam_state.heads[cost] = beam_state.heads[cost], beam_state.swap_count
    beam_state.swap_count += 1
    beam_state.counts[cost] += 1
    beam_state.kept += 1
    while beam_state.kept - beam_state.counts[beam_state.cutoff] >= beam_state.width:
        beam_state.kept -= beam_state.counts[beam_state.cutoff]
        beam_state.cutoff -= 1


@kernel
def try_route(beam_state: BeamState, parent: int, route: int) -> None:
    source, target = beam_state.routes[2 * route], beam_state.routes[2 * route + 1]
    plane = beam_state.planes[route]
    lineup, first_slot, family = beam_state.beam[parent], beam_state.first_slot, beam_state.family
    for other in range(first_slot[target], first_slot[target + 1]):
        beam_state.gains[other] = change(beam_state, lineup, other, source)
    for slot in range(first_slot[source], first_slot[source + 1]):
        piece, gain = lineup.pieces[slot], change(beam_state, lineup, slot, target)
        for other in range(first_slot[target], first_slot[target + 1]):
            if not beam_state.allowed[plane + DOWN * piece + lineup.pieces[other]]:
                continue
            cost = gain + beam_state.gains[other]
            if family[piece] == family[lineup.pieces[other]]:
                cost = plain_change(beam_state, lineup, slot, other)
            cost = max(0, lineup.cost + cost - beam_state.floor)
            if cost < beam_state.cutoff or (
                cost == beam_state.cutoff and beam_state.kept < beam_state.width
            ):
                shortlist(beam_state, parent, slot, other, cost)


@kernel
def make_swap(beam_state: BeamState, swap: Swap, lineup: Lineup) -> None:
    copy_lineup(beam_state, beam_state.beam[swap.parent], lineup)
    slot, other, pieces, aims = swap.slot, swap.other, lineup.pieces, lineup.aims
    lineup.cost -= way_left(beam_state, lineup, slot, aims[slot])
    lineup.cost -= way_left(beam_state, lineup, other, aims[other])
    step = beam_state.steps[beam_state.step_count]
    step.parent, step.slot, step.other = lineup.step, slot, other
    step.key = DOWN * pieces[slot] + pieces[other]
    lineup.key, lineup.step = swap.key, beam_state.step_count
    beam_state.step_count += 1
    pieces[slot], pieces[other] = pieces[other], pieces[slot]
    aims[slot], aims[other] = aims[other], aims[slot]
    lineup.cost += way_left(beam_state, lineup, slot, aims[slot])
    lineup.cost += way_left(beam_state, lineup, other, aims[other])
    find_kin(beam_state, lineup)
    keep_trading(beam_state, lineup, slot)
    keep_trading(beam_state, lineup, other)
    if lineup.cost == 0:
        beam_state.best = lineup.step


@kernel
def advance(beam_state: BeamState) -> None:
    """Make the best of the swaps kept into the next beam."""
    count = 0
    for cost in range(COSTS):
        index = beam_state.heads[cost]
        while index and count < beam_state.width:
            make_swap(beam_state, beam_state.swaps[index], beam_state.next_beam[count])
            index = beam_state.swaps[index].next
            count += 1
        beam_state.heads[cost] = beam_state.counts[cost] = 0
    beam_state.beam, beam_state.next_beam = beam_state.next_beam, beam_state.beam
    beam_state.beam_count, beam_state.cursor = count, 0
    beam_state.depth += 1
    beam_state.states += count


@entry
def run_beam(beam_state: BeamState, parents: int) -> int:
    for _ in range(parents):
        if (
            beam_state.best
            or beam_state.beam_count == 0
            or beam_state.depth >= beam_state.max_depth
        ):
            return ENDED
        lineup = beam_state.beam[beam_state.cursor]
        if beam_state.cursor == 0:
            beam_state.floor = max(0, lineup.cost - COSTS // 2)
            beam_state.swap_count, beam_state.kept, beam_state.cutoff = 1, 0, COSTS - 1
        find_kin(beam_state, lineup)
        for slot in range(beam_state.slot_count):
            beam_state.ways_left[slot] = way_left(beam_state, lineup, slot, lineup.aims[slot])
        for n in range(beam_state.route_count):
            try_route(beam_state, beam_state.cursor, n)
        beam_state.cursor += 1
        if beam_state.cursor == beam_state.beam_count:
            advance(beam_state)
    return GOING
