"""Chooses where each piece of a game of swaps should end up."""

from tablegame.solver.native.kernels.jit import entry, high_product, kernel, plus
from tablegame.solver.native.kernels.splitmix import GOLDEN, scramble
from tablegame.solver.native.structs.layout import DOWN
from tablegame.solver.strategies.swaps.structs import SLOTS, BeamState, Lineup


@kernel
def distance(beam_state: BeamState, piece: int, zone: int, aim: int) -> int:
    return beam_state.distances[
        (piece * beam_state.zone_count + zone) * beam_state.zone_count + aim
    ]


@kernel
def way_left(beam_state: BeamState, lineup: Lineup, slot: int, aim: int) -> int:
    return distance(beam_state, lineup.pieces[slot], beam_state.zone_of[slot], aim)


@kernel
def copy_lineup(beam_state: BeamState, lineup: Lineup, to: Lineup) -> None:
    to.cost, to.key, to.step = lineup.cost, lineup.key, lineup.step
    for slot in range(beam_state.slot_count):
        to.pieces[slot], to.aims[slot] = lineup.pieces[slot], lineup.aims[slot]


@kernel
def find_kin(beam_state: BeamState, lineup: Lineup) -> None:
    """List the slots of each family."""
    for family in range(DOWN):
        beam_state.kin_count[family] = 0
    for slot in range(beam_state.slot_count):
        family = beam_state.family[lineup.pieces[slot]]
        beam_state.kin[SLOTS * family + beam_state.kin_count[family]] = slot
        beam_state.kin_count[family] += 1


@kernel
def trade(beam_state: BeamState, lineup: Lineup, slot: int) -> int:
    """Trade destinations with the kin for which that saves most. Gives its slot, or -1."""
    family, aim = beam_state.family[lineup.pieces[slot]], lineup.aims[slot]
    best, least = -1, way_left(beam_state, lineup, slot, aim)
    now = least
    for n in range(beam_state.kin_count[family]):
        kin = beam_state.kin[SLOTS * family + n]
        theirs = lineup.aims[kin]
        cost = way_left(beam_state, lineup, slot, theirs) + way_left(beam_state, lineup, kin, aim)
        cost -= way_left(beam_state, lineup, kin, theirs)
        if cost < least:
            best, least = kin, cost
    if best >= 0:
        lineup.aims[slot], lineup.aims[best] = lineup.aims[best], aim
        lineup.cost += least - now
    return best


@kernel
def keep_trading(beam_state: BeamState, lineup: Lineup, slot: int) -> None:
    kin = trade(beam_state, lineup, slot)
    while kin >= 0:
        keep_trading(beam_state, lineup, kin)
        kin = trade(beam_state, lineup, slot)


@kernel
def roll(beam_state: BeamState, bound: int) -> int:
    beam_state.dice = plus(beam_state.dice, GOLDEN)
    return high_product(scramble(beam_state.dice), bound)


@kernel
def relabel(beam_state: BeamState, lineup: Lineup) -> None:
    """Aim at a neighbouring winning position."""
    start, changed = beam_state.zone_count * roll(beam_state, beam_state.relabel_count), 0
    for slot in range(beam_state.slot_count):
        old = lineup.aims[slot]
        new = beam_state.relabels[start + old]
        if new != old:
            lineup.aims[slot], beam_state.gains[changed] = new, slot
            lineup.cost += way_left(beam_state, lineup, slot, new)
            lineup.cost -= way_left(beam_state, lineup, slot, old)
            changed += 1
    for n in range(changed):
        keep_trading(beam_state, lineup, beam_state.gains[n])


@entry
def plan(beam_state: BeamState, best: Lineup, steps: int, heat: int) -> None:
    """Anneal toward the winning position that is the least far away."""
    current, trial = beam_state.plan, beam_state.trial
    copy_lineup(beam_state, beam_state.start, current)
    find_kin(beam_state, current)
    current.cost = 0
    for slot in range(beam_state.slot_count):
        current.cost += way_left(beam_state, current, slot, current.aims[slot])
    for slot in range(beam_state.slot_count):
        keep_trading(beam_state, current, slot)
    copy_lineup(beam_state, current, best)
    for step in range(steps):
        copy_lineup(beam_state, current, trial)
        relabel(beam_state, trial)
        if trial.cost <= current.cost + roll(beam_state, heat) * (steps - step) // steps:
            copy_lineup(beam_state, trial, current)
            if current.cost < best.cost:
                copy_lineup(beam_state, current, best)
    best.key = 0
    for slot in range(beam_state.slot_count):
        family = beam_state.family[best.pieces[slot]]
        best.key = plus(best.key, scramble(~(SLOTS * family + best.aims[slot])))
