"""The five elements, and how to read them off a card."""

from tablegame import Color, Piece

LETTERS = {"air": "A", "earth": "E", "fire": "F", "water": "W", "ether": "S"}
COLORS: dict[str, Color] = {"A": "cyan", "E": "green", "F": "red", "W": "blue", "S": "purple"}


def element(card: Piece | None) -> str | None:
    """The element of a goal or an action card."""
    name = card.attributes.get("element") if card else None
    return name if isinstance(name, str) and name in LETTERS else None


def quadrants(card: Piece) -> str:
    """Top left, top right, bottom left, bottom right, as the card lies. A goal has none."""
    letters = str(card.attributes.get("quadrants", ""))
    return letters[::-1] if card.turned else letters
