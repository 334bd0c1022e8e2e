"""Puts what the rules say into a player's words. Rules name a piece by its id, for programs."""

import re
from collections.abc import Mapping

from tablegame.engine.record import Record
from tablegame.errors import PluginError
from tablegame.play.view.scene import piece_name, seen_in
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Position
from tablegame.text import one_line

# What is quoted, or is part of a move's spelling, is as the player typed it or must type it.
_WORD = re.compile(r'`[^`]*`|"[^"]*"|\S*\w:\S+|[\w-]+')
_PIECE = re.compile(r"(?<![\w\"`-])[Pp]iece(?=s?\b)")
_PLAIN_NOUN = re.compile(r"[^\WA-Zaeiou\d_][a-z]+(?<![sxzhyo])(?<!ie)(?<!man)")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def name_of(book: Rulebook, position: Position, code: int) -> str:
    try:
        return piece_name(seen_in(book, position, code))
    except PluginError:
        # Drawing the table says what is wrong with the plugin.
        return book.table.shown(code).id


def by_kind(text: str, book: Rulebook) -> str:
    """With "card" for "piece", if all are cards; and so for any kind whose plural is as plain."""
    first, *others = {piece.kind for piece in book.table.pieces} or {""}
    if others or not _PLAIN_NOUN.fullmatch(first):
        return text
    return _PIECE.sub(lambda found: capital(first) if found[0] == "Piece" else first, text)


def plainly(text: str, record: Record) -> str:
    """With each piece's id replaced by its name. An id such as 3 or A may be a mere word."""
    book, table = record.book, record.book.table

    def name(code: int) -> str:
        return name_of(book, record.position, code)

    def replaced(found: re.Match[str]) -> str:
        word, before = found[0], text[: found.start()].rstrip()
        code = table.piece_codes.get(word.lower())
        if code is None or table.pieces[code].id != word:
            return _value(word, before.rpartition(" ")[2], record) if len(word) == 1 else word
        if len(word) == 1 or word.isdigit() or word in map(str, table.zones):
            return word
        return capital(name(code)) if before[-1:] in ("", ".", "!", "?") else name(code)

    # "The all-air card, AAAA" would name it twice.
    return re.sub(r"\b(\w+-[\w-]+)( \w+), \1\b", r"\1\2", by_kind(_WORD.sub(replaced, text), book))


def _value(label: str, attribute: str, record: Record) -> str:
    """An attribute's label as the faces have it: rank T is rank 10."""
    table = record.book.table
    codes = [
        c for c in table.piece_codes.values() if table.pieces[c].labels.get(attribute) == label
    ]
    numbers = {re.sub(r"\D", "", name_of(record.book, record.position, code)) for code in codes}
    return (numbers.pop() or label) if len(numbers) == 1 else label


def option_name(name: str) -> str:
    return one_line(name.replace("_", " "))


def option_words(values: Mapping[str, Value]) -> list[str]:
    """Such as "row color", "no rotation" and "draw 1"."""
    words = []
    for name, value in values.items():
        label = option_name(name)
        flag = isinstance(value, bool)
        words.append("no " * (not value) + label if flag else one_line(f"{label} {value}"))
    return words
