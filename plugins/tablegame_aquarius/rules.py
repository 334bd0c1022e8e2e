"""Where an Aquarius card may go."""

from typing import Annotated

from tablegame import Piece, Top
from tablegame_aquarius.elements import LETTERS, element, quadrants

_NO_ELEMENT = "No element is active. Turn an action card."


def shows_active(piece: Piece, active: Top) -> str | None:
    """The card shows the active element."""
    name = element(active)
    if name is None:
        return _NO_ELEMENT
    if LETTERS[name] not in quadrants(piece):
        return f"{name.title()} is active, and this card shows no {name} ({LETTERS[name]})."
    return None


def quadrant_overlap(
    piece: Piece,
    other: Piece,
    active: Top,
    *,
    turned: Annotated[bool, "Whether the move has `may_turn`. It only words the refusal."] = False,
) -> str | None:
    """On an element card, both show the active element in the same quadrant."""
    name = element(active)
    if name is None:
        return _NO_ELEMENT
    letter, under = LETTERS[name], quadrants(other)
    if not under or (letter, letter) in zip(quadrants(piece), under, strict=False):
        return None
    if letter not in under:
        return f"{name.title()} is active, and the card there shows no {name} ({letter})."
    ending = ", either way up" if turned else ""
    return f"{name.title()} is active, and the two cards show it in different quadrants{ending}."


def opens_goal(piece: Piece, other: Piece) -> str | None:
    """A bare goal takes only its own one-element card."""
    name = element(other)
    if name and quadrants(piece) != LETTERS[name] * 4:
        return f"The bare {name} goal takes only the all-{name} card, {LETTERS[name] * 4}."
    return None


def goal_is_active(base: Piece, active: Top) -> str | None:
    """The pile's goal is the active element."""
    goal, name = element(base), element(active)
    if goal != name:
        return f"In the strict game, the {goal} pile takes cards only while {goal} is active."
    return None
