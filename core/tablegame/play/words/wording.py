"""Puts a message into a player's words, with the rule sheet's vocabulary."""

import re
from collections.abc import Mapping

from tablegame.engine.record import Record
from tablegame.errors import PluginError
from tablegame.play.view.scene import piece_name, seen_in
from tablegame.play.words.nouns import capital
from tablegame.play.words.places import places_of, spoken_nouns
from tablegame.play.words.vocabulary import Slots, Words
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table import spelled
from tablegame.table.messages import Message, say
from tablegame.table.pieces import Piece
from tablegame.table.position import DOWN, TURNED, Position
from tablegame.table.zones import Zone, Zones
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
    def __init__(
        self, record: Record, position: Position | None = None, *, typed: bool = False
    ) -> None:
        """Where moves are `typed`, places keep the names that the player must type."""
        super().__init__(record.book, {} if typed else spoken_nouns(record.book))
        self._position, self._typed = position or record.position, typed

    def tell(self, message: str, form: str = "") -> str:
        """`form` is for the places in a list."""
        if isinstance(message, Message):
            template = message.template.replace("}", f":{form}}}") if form else message.template
            return self._filled(template, message.slots, set())
        # "The all-air card, AAAA" would name it twice.
        return re.sub(r"\b(\w+-[\w-]+)( \w+), \1\b", r"\1\2", _WORD.sub(self._word, message))

    def place(self, zone: int, form: str = "") -> str:
        """Where others share its name, a form singles it out: `one` as "that place", `top` by its
        piece, and `it` by its piece or, if that is face down, as "that card"."""
        if self._typed:
            return self.table.zones[zone].name
        place, pile = places_of(self.book)[zone], self._position.piles[zone]
        if not (place.shared and form):
            return place.called
        if not pile or form == "one":
            return "that place"
        return f"that {self.noun.one}" if form == "it" and pile[-1] & DOWN else self._name(pile[-1])

    def _slot(self, found: re.Match[str], slots: Slots, given: set[str]) -> str:
        match value := slots.get(found["name"]):
            case Piece():
                code = self.table.piece_codes.get(value.id.lower(), DOWN)
                return _placed(self._name(code | TURNED * value.turned), found)
            case Zone() if not self._typed:
                return self._place(value.name, found, found["form"])
            case Zones() if self._typed:
                return str(value)
            case spelled.Move(piece=Piece(), target=str()) if found["form"] and not self._typed:
                return self.tell(say("{piece} to {end}", piece=value.piece, end=value.target))
            case spelled.Move():
                return str(value)
            case str():
                return self.tell(value, "top" * (found["form"] == "top"))
        return super()._slot(found, slots, given)

    def _place(self, name: str, found: re.Match[str], form: str = "") -> str:
        number = self.table.zone_numbers[name.lower()]
        said = self.place(number, form)
        return said if said == name else _placed(said, found)

    def _word(self, found: re.Match[str]) -> str:
        """Of a plugin's free text. An id such as 3 or A may be a mere word, and so may "stock"."""
        word, table = found[0], self.table
        if found["noun"]:
            return self._noun(word)
        if word in table.zone_numbers and word[-1].isdigit():
            return self._place(word, found)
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
