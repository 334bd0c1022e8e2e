"""Reads Solvitaire's JSON deals."""

import json
import re
from collections.abc import Sequence
from typing import Any

from tablegame import BoardError, Zone
from tablegame_patience.boards.laying import Board, Piles, Position, is_patience, of_kind
from tablegame_patience.boards.words import UNKNOWN, Card, Word, card_id

_TABLEAU = "tableau piles"
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*"')


def solvitaire(text: str, zones: Sequence[Zone], dealt: Piles) -> Position | None:
    """Solvitaire's JSON."""
    if f'"{_TABLEAU}"' not in text.lower() or not is_patience(zones, dealt):
        return None
    # A deal that was copied from a web page may have a fence or a comment around it.
    fields = _fields(re.sub(r"(?m)^[ \t]*(```|//|#).*", "", text))
    start, tableau = fields.get(_TABLEAU, (Word("", 1, 1), None))
    if not isinstance(tableau, list):
        raise start.fault(f'"{_TABLEAU}" takes a list of piles, each a list of cards.')
    hides = any(piece.face_down for zone in of_kind(zones, "tableau") for piece in dealt[zone.name])
    board = Board(zones, dealt, start)
    board.lay_tableau([_cards(pile, start, hides) for pile in tableau], start)
    for name, (key, value) in fields.items():
        if name in ("stock", "waste", "hole"):
            board.lay(name, _cards(value, key))
        elif name == "foundations":
            board.lay_foundations(_cards(value, key))
        elif name == "cells":
            cells = [_cards(cell, key) for cell in (value if isinstance(value, list) else [value])]
            board.lay_cells([cell[0] if cell else None for cell in cells])
    return board.position()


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
        if fields.setdefault(key.text.lower(), (key, value))[0] is not key:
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
