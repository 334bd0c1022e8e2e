"""The table: which places there are, how they lie, and what each can hold."""

from itertools import groupby

from tablegame.play.sheet.entries import Entry, lines
from tablegame.play.sheet.moves import takes
from tablegame.play.words.nouns import all_of, capital, spaced
from tablegame.play.words.vocabulary import Words
from tablegame.table.zones import DIRECTIONS, WAYS, Zone
from tablegame.text import one_line


def places(words: Words) -> list[Entry]:
    kinds, shows = words.zones.kinds.items(), words.book.shows
    entries = [_kind(kind, numbers, words) for kind, numbers in kinds if shows[kind] != "none"]
    rows = [_row(row, words) for row in words.book.layout]
    if len(rows) > 1:
        entries.append(Entry("Lay them out in rows, each from left to right:", lines(*rows)))
    return entries


def _row(row: tuple[int | None, ...], words: Words) -> str:
    said = []
    for kind, group in groupby(row, lambda n: None if n is None else words.table.zones[n].kind):
        said.append(words.zones.say(n for n in group if n is not None) if kind else "a gap")
    return capital("; ".join(said)) + "."


def _kind(kind: str, numbers: list[int], words: Words) -> Entry:
    zones, called = [words.table.zones[n] for n in numbers], words.zones.noun(kind)
    first, (one, many, _) = zones[0], words.noun
    facts = [f"{capital(called.a if called.unique else called.counted(len(zones)))}."]
    picture: tuple[str, ...] = ()
    if first.footing:
        picture = _heights(zones)
        facts.append(
            f"Each digit marks a stack, and tells how many {many} high its top lies. In this "
            f"picture a {one} is two characters wide and two lines tall. A stack rests on any "
            "lower ones that it overlaps, and covers them."
        )
    elif first.row is not None:
        picture = _names(zones)
        facts += [_orientation(zones), _covering(zones, words)]
    if first.holds and not first.footing:
        most = "up to " * (first.holds > 1) + words.noun.counted(first.holds)
        facts.append(f"{'It' if called.unique else 'Each'} holds {most}.")
    if first.face_down:
        facts.append(f"{capital(many)} lie face down there.")
    elif not first.ordered:
        facts.append(f"The {many} there lie in no order, and any of them can be picked up.")
    elif words.book.shows[kind] == "fan" and first.holds != 1:
        facts.append(f"Overlap the {many}, so that all can be seen.")
    facts.append(takes(kind, numbers, words))
    return Entry(" ".join(filter(None, facts)), picture=picture)


def _names(zones: list[Zone]) -> tuple[str, ...]:
    at = {(zone.column or 0, zone.row or 0): one_line(zone.name) for zone in zones}
    return _drawn(at, max(map(len, at.values())) + 1)


def _heights(zones: list[Zone]) -> tuple[str, ...]:
    at = {(f.x, f.y): str(f.level + (zone.holds or 1)) for zone in zones if (f := zone.footing)}
    return _drawn(at, 1)


def _drawn(at: dict[tuple[int, int], str], width: int) -> tuple[str, ...]:
    columns, rows = (range(max(each) + 1) for each in zip(*at, strict=True))
    return tuple("".join(at.get((x, y), "").ljust(width) for x in columns).rstrip() for y in rows)


def _orientation(zones: list[Zone]) -> str:
    first = zones[0]
    if len({zone.orientation for zone in zones}) > 1:
        return (
            f"They lie horizontal and vertical by turns, as on a chequerboard: {first} is "
            f"{first.orientation}."
        )
    return f"All lie {first.orientation}." if first.orientation else ""


def _covering(zones: list[Zone], words: Words) -> str:
    by_name = {zone.name: zone for zone in zones}
    offsets = {zone.offset(by_name[name]) for zone in zones for name in zone.covered_by}
    ways = [WAYS[name] for name, offset in DIRECTIONS.items() if offset in offsets]
    if not ways:
        return ""
    return (
        f"A place is covered while a {words.noun.one} lies in the {spaced(zones[0].kind)} one step "
        f"{all_of(ways, 'or')} from it."
    )
