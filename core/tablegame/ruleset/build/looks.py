"""Gives pieces the `name`, `text`, `color` and `symbol` that their faces draw."""

import re
from dataclasses import replace

from tablegame.hooks.faces import COLORS
from tablegame.hooks.symbols import SYMBOLS
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.table.pieces import Piece
from tablegame.text import unknown

LOOKS = ("name", "text", "color", "symbol")
LONGEST_SIGN = 4
SLOT = re.compile(r"\{([^{}]*)\}")


def shared_out(node: Node, pieces: list[Piece], faults: Faults) -> dict[str, Node]:
    """By id: one value for all, or values under ids and under the values of attributes.

    A piece's id comes before its values, and of those the last that is listed.
    """
    if not isinstance(node.value, dict):
        return {piece.id: node for piece in pieces if node.value is not None}
    by_value: dict[str, list[str]] = {}
    for piece in pieces:
        for word in (*map(str, piece.attributes.values()), *piece.labels.values()):
            by_value.setdefault(word, []).append(piece.id)
    ids = dict.fromkeys(piece.id for piece in pieces)
    for key, each in node.fields.items():
        if pieces and key not in ids and key not in by_value:
            faults.add(each.head, unknown("id or value", key, ids | dict.fromkeys(by_value)))
    entries = node.fields.items()
    general = {id: each for key, each in entries if key not in ids for id in by_value.get(key, ())}
    return general | {key: each for key, each in entries if key in ids}


def dressed(pieces: list[Piece], kind: Node, faults: Faults) -> list[Piece]:
    """An attribute with one of those names is a look too, and comes before one for all."""
    given = {key: shared_out(kind[key], pieces, faults) for key in LOOKS}
    found = []
    for piece in pieces:
        look = {key: str(piece[key]) for key in LOOKS if key in piece.attributes}
        for key, nodes in given.items():
            if node := nodes.get(piece.id):
                words = _filled(key, node, piece, faults)
                if key not in look or node is not kind[key] or words != node.value:
                    look[key] = words
        found.append(replace(piece, look=_named(piece, look)) if look else piece)
    return found


def _filled(key: str, node: Node, piece: Piece, faults: Faults) -> str:
    def value(slot: re.Match[str]) -> str:
        name = slot[1]
        if name not in piece.attributes:
            faults.add(node, unknown("attribute", name, piece.attributes))
            return ""
        known = piece[name]
        return (
            known
            if isinstance(known, str)
            else piece.names.get(name) or str(piece.labels.get(name, known))
        )

    words = SLOT.sub(value, str(node.value))
    if key == "color" and words and words not in COLORS:
        faults.add(node, unknown("color", words, COLORS))
    if key == "symbol" and words.lower() not in SYMBOLS and len(words) > LONGEST_SIGN:
        other = f" Text of up to {LONGEST_SIGN} characters will do too."
        faults.add(node, unknown("symbol", words, SYMBOLS, most=len(SYMBOLS)) + other)
    return words


def _named(piece: Piece, look: dict[str, str]) -> dict[str, str]:
    """A piece that is no more than a colour and a symbol or a number is called so: "red sun"."""
    others = [value for name, value in piece.attributes.items() if name not in LOOKS]
    if "name" in look or look.get("symbol") not in SYMBOLS:
        return look
    if others:
        numbered = len(others) == 1 and isinstance(others[0], int) and "color" in piece.attributes
        plain = numbered and "symbol" not in piece.attributes
        return look | {"name": f"{look['color']} {others[0]}"} if plain else look
    if not piece.attributes.keys() & {"color", "symbol"}:
        return look | {"name": piece.id}
    color = look["color"] if "color" in piece.attributes else ""
    return look | {"name": f"{color} {look['symbol']}".strip()}
