"""How cards are built on one another."""

from typing import Annotated

from tablegame import Attribute, EmptyCount, NumberAttribute, Piece
from tablegame_patience.cards import RANKS

Wrap = Annotated[bool, "Whether king and ace are neighbours."]


def build_down(
    piece: Piece, other: Piece, *, attribute: NumberAttribute = "rank", wrap: Wrap = False
) -> str | None:
    """It is one {attribute} below the piece that it lands on{wrap? (a king goes on an ace)}."""
    if _follows(other[attribute], piece[attribute], wrap):
        return None
    return f"{piece} can't go on {other}: it must be one {attribute} lower."


def build_up(
    piece: Piece, other: Piece, *, attribute: NumberAttribute = "rank", wrap: Wrap = False
) -> str | None:
    """It is one {attribute} above the piece that it lands on{wrap? (an ace goes on a king)}."""
    if _follows(piece[attribute], other[attribute], wrap):
        return None
    return f"{piece} can't go on {other}: it must be one {attribute} higher."


def build_up_or_down(
    piece: Piece, other: Piece, *, attribute: NumberAttribute = "rank", wrap: Wrap = False
) -> str | None:
    """It is one {attribute} above or below the piece that it lands on{wrap? (king and ace are
    neighbours)}."""
    mine, theirs = piece[attribute], other[attribute]
    if _follows(mine, theirs, wrap) or _follows(theirs, mine, wrap):
        return None
    return f"{piece} can't go on {other}: it must be one {attribute} higher or lower."


def alternate_colors(piece: Piece, other: Piece, *, attribute: Attribute = "color") -> str | None:
    """Colours alternate."""
    if piece[attribute] != other[attribute]:
        return None
    return f"{piece} can't go on {other}: both are {piece[attribute]}, and colours must alternate."


def room_for_run(
    count: int, other: Piece | None, cells: EmptyCount, piles: EmptyCount = 0
) -> str | None:
    """A run moves only if it could go one card at a time, by way of the empty places."""
    # An empty target is no stepping stone toward itself.
    most = (cells + 1) << max(0, piles - (other is None))
    if count > most:
        return f"That run has {count} cards, and the empty places leave room to move only {most}."
    return None


def _follows(higher: int, lower: int, wrap: bool) -> bool:
    return higher == lower + 1 or (wrap and lower - higher == len(RANKS) - 1)
