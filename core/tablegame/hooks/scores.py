"""The amounts that suit any game, for `gain`, `lose` and a score's `groups`."""

from typing import Annotated

from tablegame.hooks.inputs import NumberAttribute, PieceCount, Tally, Top
from tablegame.table.pieces import Piece


def value(piece: Piece, *, attribute: NumberAttribute) -> int:
    """The piece's {attribute}."""
    return int(piece[attribute])


def excess(piece: Piece, over: Top, *, attribute: NumberAttribute = "rank") -> int:
    """What the piece's {attribute} has over that of the top of {over}."""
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


SCORES = (value, excess, per_piece, tally, top_value)
