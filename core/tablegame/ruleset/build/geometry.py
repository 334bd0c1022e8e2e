"""How zones lie toward one another: what `w of target`, `between` and `a1 to c3` mean."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from tablegame.table.zones import DIRECTIONS, Footing, Zone
from tablegame.text import unknown

Related = Callable[[int], tuple[int, ...]]

_PHRASE = re.compile(r"(?:(0|-?[1-9][0-9]{0,2}) )?(?:(before|after)|(\S+) of) (.+)")
_LONGEST = 9
"""Spaces in a phrase within phrases."""
_SIDES = {"neighbours": ("n", "w", "e", "s"), "diagonals": ("nw", "ne", "sw", "se")}
_HEXES = [(-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1)]
_WORDS = {
    **{"n": "above", "s": "below", "w": "to the left of", "e": "to the right of"},
    **{"nw": "above left of", "ne": "above right of"},
    **{"sw": "below left of", "se": "below right of"},
    **{"before": "before", "after": "after"},
    **{"neighbours": "the places next to", "diagonals": "the places at the corners of"},
    **{"hexes": "the six places around"},
    **{"ends": "the places at the short ends of"},
    **{"row": "the row of", "column": "the column of"},
}
RELATIONS = tuple(_WORDS)
_BACK = {"before": "after", "after": "before"} | {
    way: back
    for (way, (x, y)), (back, step) in product(DIRECTIONS.items(), repeat=2)
    if step == (-x, -y)
}


class Phrase(NamedTuple):
    """Such as `2 w of target`."""

    distance: int | None
    relation: str
    subject: str

    def words(self, subject: str) -> str:
        if self.distance == 0:
            return subject
        text = _WORDS.get(self.relation, f"the {self.relation} of")
        if not text.startswith("the "):
            text = f"the place {f'{self.distance} ' if self.distance else ''}{text}"
        if self.relation == "neighbours" and (self.distance or 1) > 1:
            text = f"the places {self.distance} steps straight from"
        return f"{text} {subject}" + " (not diagonally)" * (self.relation == "neighbours")


def phrase_in(text: str) -> Phrase | None:
    found = _PHRASE.fullmatch(" ".join(text.split()))
    if found is None or text.count(" ") > _LONGEST or (" " in found[4] and not phrase_in(found[4])):
        return None
    distance, relation = int(found[1]) if found[1] else None, found[2] or found[3]
    if distance is not None and distance <= 0:
        if relation not in _BACK:
            return None
        distance, relation = -distance, _BACK[relation]
    return Phrase(distance, relation, found[4])


def unknown_relation(phrase: Phrase, own: Iterable[str] = ()) -> str:
    if phrase.relation in ("top", "bottom", "all"):
        return (
            f"`{phrase.relation} of` selects pieces, and this takes zones. Where pieces do go, a "
            "list is written {in: [A, B], top: 1}."
        )
    return unknown("relation", phrase.relation, (*RELATIONS, *own), guess=False)


class Geometry:
    def __init__(self, zones: Sequence[Zone]) -> None:
        self._zones = zones

    @cached_property
    def _at(self) -> dict[tuple[str, int | None, int | None], int]:
        return {
            (z.kind, z.column, z.row): n for n, z in enumerate(self._zones) if z.row is not None
        }

    def diagonals(self, zones: Sequence[int]) -> list[tuple[int, ...]]:
        """Of each grid, the longest lines that slant."""
        lines: dict[tuple[str, int, int], list[int]] = {}
        for number, slant in product(zones, (1, -1)):
            zone = self._zones[number]
            key = zone.kind, slant, (zone.column or 0) - slant * (zone.row or 0)
            lines.setdefault(key, []).append(number)
        longest = {
            kind: len(line)
            for (kind, *_), line in sorted(lines.items(), key=lambda each: len(each[1]))
        }
        return [tuple(line) for key, line in lines.items() if len(line) == longest[key[0]]]

    def related(self, phrase: Phrase) -> Related | None:
        """None if there is no such relation."""
        name, far = phrase.relation, phrase.distance or 1
        if phrase.distance == 0:
            return lambda zone: (zone,)
        if name in DIRECTIONS or name in _SIDES:
            ways = [DIRECTIONS[way] for way in _SIDES.get(name, (name,))]
            return lambda zone: self._shifted(zone, [(x * far, y * far) for x, y in ways])
        if name == "hexes":
            return lambda zone: self._shifted(zone, [(x * far, y * far) for x, y in _HEXES])
        if name in ("before", "after"):
            step = far if name == "after" else -far
            return lambda zone: self._of_kind(zone, [zone + step])
        if name == "ends":
            along = {True: [(-1, 0), (1, 0)], False: [(0, -1), (0, 1)]}
            return lambda n: self._shifted(n, along[self._zones[n].orientation == "horizontal"])
        if name == "row":
            return lambda zone: self._shifted(zone, [(x, 0) for x in range(-25, 26)])
        if name == "column":
            rows = max((zone.row or 0 for zone in self._zones), default=0)
            return lambda zone: self._shifted(zone, [(0, y) for y in range(-rows, rows + 1)])
        return None

    def between(self, source: int, target: int) -> tuple[int, ...]:
        """On a grid, along a row, a column or a diagonal; elsewhere, by number."""
        start = self._zones[source]
        if start.row is None:
            return self.span(source, target)[1:-1]
        across, down = start.offset(self._zones[target]) or (0, 0)
        far = max(abs(across), abs(down))
        if across and down and abs(across) != abs(down):
            return ()
        return self._shifted(source, [(across // far * n, down // far * n) for n in range(1, far)])

    def span(self, first: int, last: int) -> tuple[int, ...]:
        """From one zone to another of its kind, either way; on a grid, a rectangle row by row."""
        if self._zones[first].kind != self._zones[last].kind:
            return ()
        if offset := self._zones[first].offset(self._zones[last]):
            columns, rows = (_through(0, end) for end in offset)
            return self._shifted(first, [(x, y) for y in rows for x in columns])
        return tuple(_through(first, last))

    def lines(self, zones: Sequence[int], toward: str) -> list[tuple[int, ...]]:
        """The rows or columns of some places of a grid, each from its end on one side."""
        across, down = DIRECTIONS[toward]
        lines: dict[tuple[str, int | None], list[int]] = {}
        for number in sorted(zones, reverse=across + down > 0):
            zone = self._zones[number]
            lines.setdefault((zone.kind, zone.row if across else zone.column), []).append(number)
        return list(map(tuple, lines.values()))

    def _shifted(self, number: int, offsets: list[tuple[int, int]]) -> tuple[int, ...]:
        zone = self._zones[number]
        if zone.column is None or zone.row is None:
            return ()
        if zone.footing:
            return tuple(n for x, y in offsets for n in self._touching(zone, x, y))
        found = (self._at.get((zone.kind, zone.column + x, zone.row + y)) for x, y in offsets)
        return tuple(each for each in found if each is not None)

    def _touching(self, zone: Zone, across: int, down: int) -> list[int]:
        """The stacks that way, on the same level. Along a side, two may touch by half each."""
        assert zone.footing
        x, y, level = zone.footing
        slips = [(0, 0)] + [
            (n * (not across), n * (not down)) for n in (-1, 1) if across * down == 0
        ]
        places = (Footing(x + 2 * across + dx, y + 2 * down + dy, level) for dx, dy in slips)
        return [self._footings[key] for at in places if (key := (zone.kind, at)) in self._footings]

    @cached_property
    def _footings(self) -> dict[tuple[str, Footing | None], int]:
        return {(zone.kind, zone.footing): number for number, zone in enumerate(self._zones)}

    def _of_kind(self, zone: int, numbers: list[int]) -> tuple[int, ...]:
        zones = self._zones
        return tuple(
            n for n in numbers if 0 <= n < len(zones) and zones[n].kind == zones[zone].kind
        )


def _through(first: int, last: int) -> range:
    step = 1 if last >= first else -1
    return range(first, last + step, step)
