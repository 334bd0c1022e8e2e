"""The amounts that suit any game, for `gain`, `lose` and a score's `groups`."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from tablegame.hooks.inputs import Attribute, Contents, NumberAttribute, PieceCount, Tally, Top
from tablegame.table.pieces import Piece, Pieces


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


def _values(pieces: Iterable[Piece], attribute: str) -> list[int | str]:
    return [piece[attribute] for piece in pieces if attribute in piece.attributes]


SCORES = (
    *(value, excess, per_piece, tally, top_value),
    *(total, how_many, most_alike, variety, longest_sequence, highest, lowest),
)
