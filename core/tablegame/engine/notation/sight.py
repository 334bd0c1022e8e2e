"""Where an unknown piece really lies face up, and is only hidden by the pieces on top of it."""

from functools import lru_cache
from typing import NamedTuple

from tablegame.form import effects as fx
from tablegame.form.footprint import footprint_of_conditions
from tablegame.ruleset.rulebook import Rulebook


class Sight(NamedTuple):
    """Of the zones in which the game lays nothing face down, what its rules need to see."""

    tops: frozenset[int] = frozenset()
    """The top piece, unless another zone covers it."""
    wholes: frozenset[int] = frozenset()
    """Every piece, as where a run may be lifted."""


@lru_cache(8)
def face_up_zones(book: Rulebook) -> frozenset[int]:
    zones = book.table.zones
    down = {number for number, zone in enumerate(zones) if zone.face_down}
    down.update(z for step in book.setup for z in step.zones if step.lays_down(zones[z]))
    for kind in book.footprints:
        flips = (each for each in fx.nested(kind.effects) if isinstance(each, fx.Flip))
        down.update(zone for flip in flips for zone in flip.where.zones)
    for flow in book.footprint.flows:
        down.update(
            flow.targets if isinstance(flow.effect, fx.Take) and flow.effect.face == "down" else ()
        )
    return frozenset(range(len(zones))) - down


@lru_cache(8)
def sight_of(book: Rulebook) -> Sight:
    asked = [each for kind in book.all_kinds for each in kind.conditions]
    read = footprint_of_conditions(asked, book.table)
    tops = {zone for each in book.footprints.values() for zone in each.tops | each.depths}
    wholes = {zone for zone in tops if not book.table.zones[zone].ordered} | read.depths
    for kind in book.all_kinds:
        wholes.update(kind.sources if kind.whole else kind.runs)
        wholes.update(
            z
            for each in book.footprints[kind].selections
            if each.part != "reach"
            for z in each.zones
        )
    return Sight(face_up_zones(book) & tops, face_up_zones(book) & wholes)
