"""How cards are built on one another."""

from typing import Annotated

from tablegame import Attribute, EmptyCount, NumberAttribute, Piece
from tablegame_patience.cards import RANKS

Wrap = Annotated[bool, "Whether king and ace are neighbours."]
Step = Annotated[int | None, "How many ranks apart. Default: one.", {"minimum": 1}]


def build_down(
    piece: Piece,
    other: Piece,
    *,
    attribute: NumberAttribute = "rank",
    wrap: Wrap = False,
    step: Step = None,
) -> str | None:
    """It is {step|one} {attribute}{step?s} below the piece that it lands on{wrap? (king comes
    below ace)}."""
    if _follows(other[attribute], piece[attribute], wrap, step):
        return None
    return f"{piece} can't go on {other}: it must be {_gap(step, attribute)} lower."


def build_up(
    piece: Piece,
    other: Piece,
    *,
    attribute: NumberAttribute = "rank",
    wrap: Wrap = False,
    step: Step = None,
) -> str | None:
    """It is {step|one} {attribute}{step?s} above the piece that it lands on{wrap? (ace comes
    above king)}."""
    if _follows(piece[attribute], other[attribute], wrap, step):
        return None
    return f"{piece} can't go on {other}: it must be {_gap(step, attribute)} higher."


def build_up_or_down(
    piece: Piece,
    other: Piece,
    *,
    attribute: NumberAttribute = "rank",
    wrap: Wrap = False,
    step: Step = None,
) -> str | None:
    """It is {step|one} {attribute}{step?s} above or below the piece that it lands on{wrap? (king
    and ace are neighbours)}."""
    mine, theirs = piece[attribute], other[attribute]
    if _follows(mine, theirs, wrap, step) or _follows(theirs, mine, wrap, step):
        return None
    return f"{piece} can't go on {other}: it must be {_gap(step, attribute)} higher or lower."


def build_by_base(piece: Piece, other: Piece, base: Piece) -> str | None:
    """It builds up in steps of the pile's first rank, going on from king to ace."""
    wanted = (other["rank"] + base["rank"] - 1) % len(RANKS)
    if piece["rank"] % len(RANKS) == (wanted + 1) % len(RANKS):
        return None
    return f"That pile goes up in steps of {base['rank']}, so it needs rank {RANKS[wanted]} next."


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


def _follows(higher: int, lower: int, wrap: bool, step: int | None) -> bool:
    return (step or 1) in (higher - lower, higher - lower + len(RANKS) * wrap)


def _gap(step: int | None, attribute: str) -> str:
    return f"one {attribute}" if step in (None, 1) else f"{step} {attribute}s"
