"""Reads Solvitaire's JSON deals."""

import json
import re
from collections.abc import Sequence
from typing import Any

from tablegame import BoardError, Zone
from tablegame_patience.boards.laying import (
    Board,
    Piles,
    Position,
    grid_rows,
    has_playing_cards,
    of_kind,
)
from tablegame_patience.boards.words import UNKNOWN, Card, Word, card_id

_TABLEAU = "tableau piles"
_TABLES = (_TABLEAU, "accordion", "sequences")
"""A deal has one of these."""
_KEYS = (*_TABLES, "foundations", "cells", "reserve", "stock", "waste", "hole")
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"')


def solvitaire(text: str, zones: Sequence[Zone], dealt: Piles) -> Position | None:
    """Solvitaire's JSON."""
    if not any(f'"{key}"' in text.lower() for key in _TABLES) or not has_playing_cards(dealt):
        return None
    # A deal that was copied from a web page may have a fence or a comment around it.
    fields = _fields(re.sub(r"(?m)^[ \t]*(```|//|#).*", "", text))
    tables = [key for name, (key, _) in fields.items() if name in _TABLES]
    if len(tables) != 1:
        where = tables[1] if tables else Word("", 1, 1)
        raise where.fault(f"a Solvitaire deal has one of the keys {_quoted(_TABLES)}.")
    board = Board(zones, dealt, tables[0])
    hides = any(piece.face_down for zone in of_kind(zones, "tableau") for piece in dealt[zone.name])
    for name, (key, value) in fields.items():
        if name == _TABLEAU:
            board.lay_tableau([_cards(pile, key, hides) for pile in _lists(value, key)], key)
        elif name == "accordion":
            board.lay_tableau([[card] for card in _cards(value, key)], key)
        elif name == "sequences":
            if not grid_rows(zones):
                raise key.fault("this game has no rows of single cards. Is it the deal's game?")
            rows = [_sequence(row, key, dealt) for row in _lists(value, key)]
            board.lay_grid(rows, [key] * len(rows))
        elif name == "foundations":
            board.lay_foundations(_cards(value, key))
        elif name == "cells":
            board.lay_each("cell", _places(value, key))
        elif name == "reserve":
            board.lay_reserve(_cards(value, key))
        else:
            board.lay(name, _cards(value, key))
    return board.position()


def _lists(value: Any, key: Word) -> list[Any]:
    if not isinstance(value, list):
        raise key.fault(f'"{key.text}" takes a list of piles, each a list of cards.')
    return value


def _places(value: Any, key: Word) -> list[Card | None]:
    """A card for each place, or None where it is empty."""
    places = [_cards(each, key) for each in (value if isinstance(value, list) else [value])]
    for cards in places:
        if len(cards) > 1:
            raise cards[1].word.fault("this place holds one card. Move this one.")
    return [cards[0] if cards else None for cards in places]


def _sequence(row: Any, key: Word, dealt: Piles) -> list[Card | None]:
    """In a game without aces, Solvitaire writes them for the gaps."""
    aces = any(piece.id[0] == "A" for pile in dealt.values() for piece in pile)
    return [card if card and (aces or card.id[0] != "A") else None for card in _places(row, key)]


def _quoted(keys: Sequence[str]) -> str:
    return ", ".join(f'"{key}"' for key in keys)


def _fields(text: str) -> dict[str, tuple[Word, Any]]:
    """By name, each key and its value, in which every string has become a Word."""
    words = [
        Word(found[0], number, found.start() + 1)
        for number, line in enumerate(text.split("\n"), 1)
        for found in _STRING.finditer(line)
    ]
    try:
        # As tuples, objects keep every key, so their strings come in the order of the text.
        data = json.loads(text, object_pairs_hook=tuple, parse_int=float)
        left = iter(words)

        def placed(value: Any) -> Any:
            if isinstance(value, str):
                word = next(left)
                return Word(value, word.line, word.column + 1)
            return type(value)(map(placed, value)) if isinstance(value, list | tuple) else value

        pairs = placed(data)
    except json.JSONDecodeError as error:
        problem = f"this is not valid JSON: {error.msg[0].lower()}{error.msg[1:]}."
        raise BoardError(problem, line=error.lineno, column=error.colno) from None
    except RecursionError:
        pairs = None
    if type(pairs) is not tuple:
        raise BoardError(f'a Solvitaire deal is one object, as in {{"{_TABLEAU}": [...]}}.')
    fields: dict[str, tuple[Word, Any]] = {}
    for key, value in pairs:
        # The solver lonelybot writes the singular.
        name = "foundations" if key.text.lower() == "foundation" else key.text.lower()
        if name not in _KEYS:
            raise key.fault(
                f'"{key.text[:30]}" is no key of a Solvitaire deal. Remove it, or use one of '
                f"{_quoted(_KEYS)}."
            )
        if fields.setdefault(name, (key, value))[0] is not key:
            raise key.fault("this key is given twice. Keep one.")
    return fields


def _cards(value: Any, key: Word, hides: bool = False) -> list[Card]:
    """A card, or any lists of them, as one list."""
    if isinstance(value, list):
        return [card for each in value for card in _cards(each, key, hides)]
    if not isinstance(value, Word):
        raise key.fault('this takes cards, each in quotes, as in ["10C", "AS"].')
    if not (text := value.text.strip()):
        return []
    if id := card_id(text, numbers=True):
        return [Card(id, value, id == UNKNOWN or (hides and text[-1].islower()))]
    raise value.fault(f'"{text[:20]}" is not a card. Write a rank and then a suit, as in "10C".')
