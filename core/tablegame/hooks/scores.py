"""The amounts that suit any game, for `gain`, `lose` and a score's `groups`."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Literal

from tablegame.hooks.inputs import (
    Attribute,
    Contents,
    NumberAttribute,
    PieceCount,
    Places,
    Tally,
    Top,
)
from tablegame.table.pieces import Piece, Pieces
from tablegame.table.zones import Zone

Touching = Annotated[
    Literal["sides", "corners", "hexes"],
    "Places touch by `sides`; by `corners` too; or as `hexes` do, in staggered rows.",
]
_STEPS = {
    "sides": {(0, 1), (1, 0)},
    "corners": {(0, 1), (1, 0), (1, 1)},
    "hexes": {(2, 0), (1, 1)},
}


def value(piece: Piece, *, attribute: NumberAttribute) -> int:
    """The {attribute} of {piece|the piece}."""
    return int(piece[attribute])


def excess(piece: Piece, over: Top, *, attribute: NumberAttribute = "rank") -> int:
    """What {piece|the piece} has in {attribute} over the top piece of {over}, if anything."""
    return max(0, int(piece[attribute] - (over[attribute] if over else 0)))


def per_piece(zones: PieceCount, *, points: Annotated[int, "For each piece."] = 1) -> int:
    """{points} for each piece in {zones}."""
    return zones * points


def tally(counter: Tally, *, points: Annotated[int | None, "For each one counted."] = None) -> int:
    """{points|}{points? times }{counter}."""
    return counter * (1 if points is None else points)


def top_value(zone: Top, *, attribute: NumberAttribute = "rank") -> int:
    """The {attribute} of the top piece of {zone}."""
    return int(zone[attribute]) if zone else 0


def total(
    zones: Contents, *, attribute: NumberAttribute = "rank", pieces: Pieces | None = None
) -> int:
    """The total {attribute} of {pieces:all|the pieces} showing in {zones}."""
    chosen = (piece for piece in zones if pieces is None or piece in pieces)
    return sum(map(int, _values(chosen, attribute)))


def how_many(zones: Contents, *, pieces: Pieces) -> int:
    """The number of {pieces:all} showing in {zones}."""
    return sum(piece in pieces for piece in zones)


def most_alike(zones: Contents, *, attribute: Attribute = "rank") -> int:
    """The most pieces with one {attribute} in {zones}."""
    return max(Counter(_values(zones, attribute)).values(), default=0)


def variety(zones: Contents, *, attribute: Attribute = "rank") -> int:
    """The number of values of {attribute} in {zones}."""
    return len(set(_values(zones, attribute)))


def longest_sequence(zones: Contents, *, attribute: NumberAttribute = "rank") -> int:
    """The length of the longest sequence by {attribute} in {zones}."""
    ending_at: dict[int, int] = {}
    for number in sorted(map(int, _values(zones, attribute))):
        ending_at[number] = ending_at.get(number - 1, 0) + 1
    return max(ending_at.values(), default=0)


def highest(zones: Contents, *, attribute: NumberAttribute = "rank") -> int:
    """The highest {attribute} in {zones}."""
    return max(map(int, _values(zones, attribute)), default=0)


def lowest(zones: Contents, *, attribute: NumberAttribute = "rank") -> int:
    """The lowest {attribute} in {zones}."""
    return min(map(int, _values(zones, attribute)), default=0)


def place(zones: Places) -> int:
    """The number of the place of {zones}."""
    return (zones[0].number or 0) if zones else 0


def row(zones: Places) -> int:
    """The row of {zones}, from 1 at the top."""
    return zones[0].row + 1 if zones and zones[0].row is not None else 0


def column(zones: Places) -> int:
    """The column of {zones}, from 1 at the left."""
    return zones[0].column + 1 if zones and zones[0].column is not None else 0


def areas(zones: Places, *, touching: Touching = "sides") -> int:
    """The number of separate areas that {zones} form, touching by {touching}."""
    return len(_areas(zones, touching))


def largest_area(zones: Places, *, touching: Touching = "sides") -> int:
    """The number of places in the largest area that {zones} form, touching by {touching}."""
    return max(map(len, _areas(zones, touching)), default=0)


def _areas(zones: Iterable[Zone], touching: str) -> list[list[Zone]]:
    """Numbered zones touch those with the next numbers."""
    found: list[list[Zone]] = []
    for zone in dict.fromkeys(zones):
        joined = [area for area in found if any(_touch(zone, z, touching) for z in area)]
        found = [area for area in found if area not in joined]
        found.append([zone, *(each for area in joined for each in area)])
    return found


def _touch(one: Zone, other: Zone, touching: str) -> bool:
    if offset := one.offset(other):
        return (abs(offset[0]), abs(offset[1])) in _STEPS[touching]
    return one.kind == other.kind and abs((one.number or 0) - (other.number or 0)) == 1


def _values(pieces: Iterable[Piece], attribute: str) -> list[int | str]:
    return [piece[attribute] for piece in pieces if attribute in piece.attributes]


SCORES = (
    *(value, excess, per_piece, tally, top_value),
    *(total, how_many, most_alike, variety, longest_sequence, highest, lowest),
    *(place, row, column, areas, largest_area),
)
