"""Chooses where each piece of a game of swaps should end up."""

from tablegame.solver.kernels.dice import GOLDEN, scramble
from tablegame.solver.kernels.jit import high_product, kernel, plus
from tablegame.solver.kernels.layout import DOWN, ZONES
from tablegame.solver.kernels.tasks import Carrying, Lineup


@kernel
def distance(carrying: Carrying, piece: int, zone: int, aim: int) -> int:
    return carrying.distances[(piece * carrying.zone_count + zone) * carrying.zone_count + aim]


@kernel
def way_left(carrying: Carrying, lineup: Lineup, slot: int, aim: int) -> int:
    return distance(carrying, lineup.pieces[slot], carrying.zone_of[slot], aim)


@kernel
def copy_lineup(carrying: Carrying, lineup: Lineup, to: Lineup) -> None:
    to.cost, to.key, to.trail = lineup.cost, lineup.key, lineup.trail
    for slot in range(carrying.slot_count):
        to.pieces[slot], to.aims[slot] = lineup.pieces[slot], lineup.aims[slot]


@kernel
def find_kin(carrying: Carrying, lineup: Lineup) -> None:
    """List the slots of each family."""
    for family in range(DOWN):
        carrying.kin_count[family] = 0
    for slot in range(carrying.slot_count):
        family = carrying.family[lineup.pieces[slot]]
        carrying.kin[ZONES * family + carrying.kin_count[family]] = slot
        carrying.kin_count[family] += 1


@kernel
def trade(carrying: Carrying, lineup: Lineup, slot: int) -> int:
    """Trade destinations with the kin for which that saves most. Gives its slot, or -1."""
    family, aim = carrying.family[lineup.pieces[slot]], lineup.aims[slot]
    best, least = -1, way_left(carrying, lineup, slot, aim)
    now = least
    for n in range(carrying.kin_count[family]):
        kin = carrying.kin[ZONES * family + n]
        theirs = lineup.aims[kin]
        cost = way_left(carrying, lineup, slot, theirs) + way_left(carrying, lineup, kin, aim)
        cost -= way_left(carrying, lineup, kin, theirs)
        if cost < least:
            best, least = kin, cost
    if best >= 0:
        lineup.aims[slot], lineup.aims[best] = lineup.aims[best], aim
        lineup.cost += least - now
    return best


@kernel
def keep_trading(carrying: Carrying, lineup: Lineup, slot: int) -> None:
    kin = trade(carrying, lineup, slot)
    while kin >= 0:
        keep_trading(carrying, lineup, kin)
        kin = trade(carrying, lineup, slot)


@kernel
def roll(carrying: Carrying, bound: int) -> int:
    carrying.dice = plus(carrying.dice, GOLDEN)
    return high_product(scramble(carrying.dice), bound)


@kernel
def relabel(carrying: Carrying, lineup: Lineup) -> None:
    """Aim at a neighbouring winning position."""
    start, changed = carrying.zone_count * roll(carrying, carrying.relabel_count), 0
    for slot in range(carrying.slot_count):
        old = lineup.aims[slot]
        new = carrying.relabels[start + old]
        if new != old:
            lineup.aims[slot], carrying.gains[changed] = new, slot
            lineup.cost += way_left(carrying, lineup, slot, new)
            lineup.cost -= way_left(carrying, lineup, slot, old)
            changed += 1
    for n in range(changed):
        keep_trading(carrying, lineup, carrying.gains[n])


@kernel
def plan(carrying: Carrying, best: Lineup, steps: int) -> None:
    """Anneal toward the winning position that is the least far away."""
    current, trial = carrying.plan, carrying.trial
    copy_lineup(carrying, carrying.start, current)
    find_kin(carrying, current)
    current.cost = 0
    for slot in range(carrying.slot_count):
        current.cost += way_left(carrying, current, slot, current.aims[slot])
    for slot in range(carrying.slot_count):
        keep_trading(carrying, current, slot)
    copy_lineup(carrying, current, best)
    for step in range(steps):
        copy_lineup(carrying, current, trial)
        relabel(carrying, trial)
        if trial.cost <= current.cost + roll(carrying, carrying.heat) * (steps - step) // steps:
            copy_lineup(carrying, trial, current)
            if current.cost < best.cost:
                copy_lineup(carrying, current, best)
    best.key = 0
    for slot in range(carrying.slot_count):
        family = carrying.family[best.pieces[slot]]
        best.key = plus(best.key, scramble(~(ZONES * family + best.aims[slot])))
