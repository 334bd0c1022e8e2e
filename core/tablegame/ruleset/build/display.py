"""Builds the `display` of a ruleset."""

from collections.abc import Collection

from tablegame.hooks.parts import FIELD
from tablegame.ruleset.build.names import ZoneNames
from tablegame.ruleset.display import STORY_SLOTS, Display
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.text import one_line, quote, unknown

_RING = range(3, 25)


def build_display(document: Node, unswitched: Node, zones: ZoneNames, faults: Faults) -> Display:
    """What tells of a zone or move that an option or a variant has taken away is dropped."""
    section, own = document["display"], unswitched.place.file
    places = [name for zone in zones.all for name in (zone.kind, zone.name)]

    def words(key: str, what: str, known: Collection[str], ever: Node) -> dict[str, str]:
        entries = section[key].fields
        for name in entries.keys() - set(known):
            node = entries.pop(name)
            if node.head.file == own and name not in ever and zones.sure:
                faults.add(node.head, unknown(what, name, dict.fromkeys(known)))
        return {name: one_line(str(node.value)) for name, node in entries.items()}

    def chosen(key: str, need: str, fits: Collection[int]) -> tuple[int, ...]:
        node, inherited = section[key], section[key].head.file != own
        names = (part for entry in node.entries for part in str(entry.value).split(" to "))
        gone = inherited and any(name not in places for name in names)
        numbers = () if gone else zones.select(node)
        if set(numbers) <= set(fits) and (key != "ring" or len(numbers) in (0, *_RING)):
            if gone:
                section.fields.pop(key, None)
            return numbers
        if not inherited:
            faults.add(node, f"{quote(key)} takes {need}.")
        del section.fields[key]
        return ()

    for move, node in section["stories"].fields.items():
        slots = (*STORY_SLOTS, *unswitched["moves"][move]["choose"].fields)
        for slot in FIELD.finditer(str(node.value)):
            if slot[0].strip("{}") not in slots:
                faults.add(node, unknown("slot", slot[0].strip("{}"), slots))
    piles = [number for number, zone in enumerate(zones.all) if zone.row is None]
    stacks = [number for number, zone in enumerate(zones.all) if zone.footing]
    grids = set(range(len(zones.all))) - {*piles, *stacks}
    ring = chosen("ring", f"{_RING[0]} to {_RING[-1]} zones that are in no grid", piles)
    centre = chosen("centre", "a zone that is in no grid or ring", set(piles) - set(ring))
    return Display(
        words("places", "zone", places, unswitched["zones"]),
        words("stories", "move", document["moves"].fields, unswitched["moves"]),
        one_line(section.get("done", "")),
        ring,
        centre[0] if ring and centre else None,
        frozenset(chosen("fold", "a `grid`", grids)),
        frozenset(chosen("peep", "a zone with `stacks`", stacks)),
        words("phases", "phase", document["phases"].data() or (), unswitched["phases"]),
    )
