"""A plugin as the first release's manual describes one: every hook, input and kind of parameter."""

from pathlib import Path
from typing import Annotated, Literal

from tablegame import (
    Attribute,
    Bottom,
    EmptyCount,
    Face,
    NumberAttribute,
    Panel,
    Piece,
    PieceCount,
    Pieces,
    Top,
    Zone,
    Zones,
    hookimpl,
)


def count_by_base(piece: Piece, other: Piece, base: Piece, *, ranks: int = 13) -> str | None:
    """Its rank is the top card's plus the bottom card's, starting again after {ranks}."""
    wanted = (other["rank"] + base["rank"] - 1) % ranks + 1
    if piece["rank"] != wanted:
        return f"That pile counts in steps of {base['rank']}, so it needs rank {wanted} next."
    return None


def within(
    piece: Piece,
    other: Piece,
    *,
    gap: Annotated[int, "How far apart.", {"minimum": 1}],
    attribute: NumberAttribute = "high",
) -> str | None:
    """The two pieces are at most {gap} apart in {attribute}."""
    if abs(piece[attribute] - other[attribute]) > gap:
        return f"{piece} and {other} are more than {gap} apart."
    return None


def opens_with(piece: Piece, other: Piece | None, *, these: Pieces) -> str | None:
    """An empty place takes only {these}."""
    return f"{piece.id} is no opening {piece.kind}." if not other and piece not in these else None


def near(source: Zone, target: Zone, *, axis: Literal["column", "row"] = "row") -> str | None:
    """It goes no further than the next {axis}."""
    if abs(getattr(source, axis) - getattr(target, axis)) > 1:
        return f"{target.name} is {source.offset(target)} from {source.name}."
    return None


def not_from(source: Zone, *, zones: Zones) -> str | None:
    """It does not come from {zones}."""
    return f"{source.name} is a closed {source.kind}." if source in zones else None


def below(height: int, count: int, *, most: int = 4, strictly: bool = False) -> str | None:
    """The pile stays within {most}{strictly?, and short of it}."""
    return f"{height} and {count} are too many." if height + count + strictly > most else None


def light(pieces, *, weights: list[int]) -> str | None:
    """Together they are light."""
    weight = sum(weights[piece["low"]] for piece in pieces)
    return f"They weigh {weight}." if weight > 5 else None


def unlike(piece: Piece, lead: Top, *, attribute: Attribute = "low") -> str | None:
    """Its {attribute} is not that of the piece on {lead}."""
    return f"{lead} is too like it." if lead and lead[attribute] == piece[attribute] else None


def not_under(piece: Piece, *, first: Bottom) -> str | None:
    """It is no lower than the bottom of {first}."""
    return f"{first} is higher." if first and first["low"] > piece["low"] else None


def roomy(full: PieceCount, free: EmptyCount) -> str | None:
    """{full} holds few pieces, or {free} has an empty place."""
    return f"{full} lie there and {free} are free." if full > 5 and not free else None


def before(score: int, *, move: int, why: str = "Too late.") -> str | None:
    """The score is below {move}."""
    return why if score >= move else None


def after(score: int, *, move: int) -> str | None:
    """The score has reached {move}."""
    return None if score >= move else "Too early."


def uncrowded(position) -> str | None:
    """The spare pile is not much higher than the stock."""
    blank = sum(piece.id == "~" for piece in position["stock"])
    return f"Only {blank} lie face down." if len(position["spare"]) > blank + 3 else None


def at_home(piece: Piece, zone: Zone) -> str | None:
    """No double lies in the first column."""
    double = piece["low"] == piece["high"]
    return f"{piece} lies on {zone.name}." if double and zone.column == 0 else None


def few(count: int, *, most: int) -> str | None:
    """There are at most {most}."""
    return f"There are {count}." if count > most else None


def dominoes(*, highest: int = 6) -> list[Piece]:
    """A set of dominoes, with the attributes `low` and `high`."""
    pairs = [(low, high) for high in range(highest + 1) for low in range(high + 1)]
    return [Piece(f"D{low}{high}", {"low": low, "high": high}) for low, high in pairs]


def domino(piece: Piece) -> Face:
    """Two halves, side by side."""
    return Face(piece.id, panels=((Panel(str(piece["low"])), Panel(str(piece["high"]))),))


def cut(pieces, seed):
    """The pieces in order, cut once."""
    at = seed % len(pieces)
    return [*pieces[at:], *pieces[:at]]


@hookimpl
def tablegame_rules():
    return [
        *(count_by_base, within, opens_with, near, not_from, below, light, unlike),
        *(not_under, roomy, before, after, uncrowded, at_home, few),
    ]


@hookimpl
def tablegame_decks():
    return [dominoes]


@hookimpl
def tablegame_faces():
    return [domino]


@hookimpl
def tablegame_shuffles():
    return [cut]


@hookimpl
def tablegame_rulesets():
    return sorted(Path(__file__).parent.glob("*.yaml"))
