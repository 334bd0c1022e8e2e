"""Puts a message into a player's words, with the rule sheet's vocabulary."""

import re
from collections.abc import Mapping

from tablegame.engine.record import Record
from tablegame.errors import PluginError
from tablegame.play.view.scene import piece_name, seen_in
from tablegame.play.words.nouns import capital
from tablegame.play.words.vocabulary import Slots, Words
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table import spelled
from tablegame.table.messages import Message
from tablegame.table.pieces import Piece, Pieces
from tablegame.table.position import DOWN, Position
from tablegame.text import one_line

# What is quoted, or is part of a move's spelling, is as the player typed it or must type it.
_WORD = re.compile(r'`[^`]*`|"[^"]*"|\S*\w:\S+|(?P<noun>(?:[Aa] )?[Pp]ieces?)(?![\w-])|[\w-]+')


def name_of(book: Rulebook, position: Position, code: int) -> str:
    try:
        return piece_name(seen_in(book, position, code))
    except PluginError:
        # Drawing the table says what is wrong with the plugin.
        return book.table.shown(code).id


class Voice(Words):
    def __init__(self, record: Record) -> None:
        super().__init__(record.book)
        self._position = record.position

    def tell(self, message: str) -> str:
        if isinstance(message, Message):
            return self._filled(message.template, message.slots, set())
        # "The all-air card, AAAA" would name it twice.
        return re.sub(r"\b(\w+-[\w-]+)( \w+), \1\b", r"\1\2", _WORD.sub(self._word, message))

    def _slot(self, found: re.Match[str], slots: Slots, given: set[str]) -> str:
        match value := slots[found["name"]]:
            case Piece():
                code = self.table.piece_codes.get(value.id.lower(), DOWN)
                return _placed(self._name(code), found)
            case Pieces():
                return super()._slot(found, slots, given)
            case str() if not isinstance(value, spelled.Move):
                return self.tell(value)
        return str(value)

    def _word(self, found: re.Match[str]) -> str:
        """Of a plugin's free text. An id such as 3 or A may be a mere word."""
        word, table = found[0], self.table
        if found["noun"]:
            return self._noun(word)
        code = table.piece_codes.get(word.lower())
        if code is None or table.pieces[code].id != word:
            return self._label(word, found) if len(word) == 1 else word
        if len(word) == 1 or word.isdigit() or word in map(str, table.zones):
            return word
        return _placed(self._name(code), found)

    def _label(self, label: str, found: re.Match[str]) -> str:
        """An attribute's label as the faces have it: rank T is rank 10."""
        attribute = found.string[: found.start()].rstrip().rpartition(" ")[2]
        pieces = (each for each in self.pieces.all if each.labels.get(attribute) == label)
        numbers = {re.sub(r"\D", "", self.pieces.name(each)) for each in pieces}
        return (numbers.pop() or label) if len(numbers) == 1 else label

    def _name(self, code: int) -> str:
        hidden = f"a face-down {self.noun.one}"
        return hidden if code & DOWN else name_of(self.book, self._position, code)


def _placed(words: str, found: re.Match[str]) -> str:
    """With a capital, if they start a sentence."""
    before, whole = found.string[: found.start()].rstrip(), found.string.endswith((".", "!", "?"))
    return capital(words) if whole and before[-1:] in ("", ".", "!", "?") else words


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
