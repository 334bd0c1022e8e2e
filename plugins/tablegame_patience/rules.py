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
    """{piece|It} is {step|one} {attribute}{step?s} below
    {other|the piece that it lands on}{wrap? (a king counts as one below an ace)}."""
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
    """{piece|It} is {step|one} {attribute}{step?s} above
    {other|the piece that it lands on}{wrap? (an ace counts as one above a king)}."""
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
    """{piece|It} is {step|one} {attribute}{step?s} above or below
    {other|the piece that it lands on}{wrap? (king and ace are neighbours)}."""
    mine, theirs = piece[attribute], other[attribute]
    if _follows(mine, theirs, wrap, step) or _follows(theirs, mine, wrap, step):
        return None
    return f"{piece} can't go on {other}: it must be {_gap(step, attribute)} higher or lower."


def build_by_base(piece: Piece, other: Piece, base: Piece) -> str | None:
    """Its rank is that of the pile's top card plus that of its bottom card, less 13 if that is
    over 13."""
    wanted = (other["rank"] + base["rank"] - 1) % len(RANKS)
    if piece["rank"] % len(RANKS) == (wanted + 1) % len(RANKS):
        return None
    return f"That pile goes up in steps of {base['rank']}, so it needs rank {RANKS[wanted]} next."


def alternate_colors(piece: Piece, other: Piece, *, attribute: Attribute = "color") -> str | None:
    """{piece|It} differs in {attribute} from {other|the piece that it lands on}."""
    if piece[attribute] != other[attribute]:
        return None
    return f"{piece} can't go on {other}: both are {piece[attribute]}, and colours must alternate."


def room_for_run(
    count: int, other: Piece | None, cells: EmptyCount, piles: EmptyCount = 0
) -> str | None:
    """{count|The number of cards} is at most one more than the number of empty places in
    {cells}{piles?, doubled for each empty pile that the cards do not go to}."""
    # An empty target is no stepping stone toward itself.
    most = (cells + 1) << max(0, piles - (other is None))
    if count > most:
        return f"That run has {count} cards, and the empty places leave room to move only {most}."
    return None


def _follows(higher: int, lower: int, wrap: bool, step: int | None) -> bool:
    return (step or 1) in (higher - lower, higher - lower + len(RANKS) * wrap)


def _gap(step: int | None, attribute: str) -> str:
    return f"one {attribute}" if step in (None, 1) else f"{step} {attribute}s"
