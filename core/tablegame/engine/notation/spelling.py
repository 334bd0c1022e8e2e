"""Reads the looser ways in which people spell moves, without yet asking what is legal."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tablegame.errors import UnreadableMoveError
from tablegame.table.position import NOTHING
from tablegame.table.table import Table
from tablegame.text import unknown

_LONGEST = 200


class End(NamedTuple):
    """One end of a move: the zones that a word may mean, and the piece that it names."""

    zones: tuple[int, ...]
    piece: int = NOTHING
    nth: int = 1
    exact: bool = False
    """The zone was named in full."""


def words(text: str, table: Table) -> list[str]:
    text = re.sub(" ?: ?", ":", " ".join(text.lower().split())[:_LONGEST])
    found = re.sub(r"->|[→>,]", " ", text).split()
    return [word for word in found if word not in ("to", "-") or word in table.zone_numbers]


def readings(parts: list[str], table: Table) -> Iterator[tuple[End, End | None]]:
    """Each way to take some words as a source and perhaps a target."""
    whole = read_end(parts[0], table) if len(parts) == 1 else None
    if whole:
        yield whole, None
    for first, second in _halves(parts):
        source, target = read_end(first, table), read_end(second, table)
        # Where a piece is named like a zone, a1b1 may be the piece on a1 or the two zones.
        if source and target and (not whole or (source.exact and target.exact)):
            yield source, target


def named_ends(text: str, table: Table) -> list[End]:
    """What the first reading of a move picks up: its source or, after a name, all its picks."""
    parts = words(text, table)
    for source, target in readings(parts, table):
        return [source] if target else []
    return [end for part in parts[1:] if (end := read_end(part, table)) and end.piece != NOTHING]


def _halves(parts: list[str]) -> list[tuple[str, str]]:
    match parts:
        case [word]:
            # As in m1a2 or m1-a2: cut where a number ends.
            cuts = re.finditer(r"(?<=\d)-?(?=[^\W\d])", word)
            return [(word[: cut.start()], word[cut.end() :]) for cut in cuts]
        case [a, b]:
            return [(a, b)]
        case [a, b, c]:
            return [(f"{a}:{b}", c), (a, f"{b}:{c}")]
        case [a, b, c, d]:
            return [(f"{a}:{b}", f"{c}:{d}"), (a + b, c + d)]
    return []


def read_end(word: str, table: Table) -> End | None:
    if ":" in word:
        zone, _, piece = word.partition(":")
        return _with_piece(read_zones(zone, table), piece, table)
    if word in table.zone_numbers:
        return read_zones(word, table)
    everywhere = End(tuple(range(len(table.zones))))
    if end := _with_piece(everywhere, word, table) or read_zones(word, table):
        return end
    found = re.fullmatch(r"(\D+\d+)(\D.*)", word)
    return _with_piece(read_zones(found[1], table), found[2], table) if found else None


def read_zones(word: str, table: Table) -> End | None:
    """A zone's name, or the start of its kind with or without its number: main1, m1, main, m."""
    if word in table.zone_numbers:
        return End((table.zone_numbers[word],), exact=True)
    start, number = _split(word)
    zones = tuple(
        index
        for name, index in table.zone_numbers.items()
        if word
        and table.zones[index].row is None
        and name.startswith(start)
        and number in ("", _split(name)[1])
    )
    return End(zones) if zones else None


def named_zones(place: str, table: Table) -> tuple[int, ...]:
    """The zones that a command's argument means."""
    if end := read_zones(place.lower(), table):
        return end.zones
    raise UnreadableMoveError(f"Sorry, {unknown('place', place, table.zones)}")


def _with_piece(end: End | None, word: str, table: Table) -> End | None:
    found = re.fullmatch(r"(.*?)(?:@180)?(?:#([1-9][0-9]{0,3}))?", word, re.DOTALL)
    assert found
    code = table.typed_codes.get(found[1])
    if end is None or code is None:
        return None
    return end._replace(piece=code, nth=int(found[2] or 1))


def _split(name: str) -> tuple[str, str]:
    start = name.rstrip("0123456789")
    return start, name[len(start) :]
