"""The little grammar that messages and the rule sheet need."""

from collections.abc import Iterable
from typing import NamedTuple

from tablegame.text import listed

_IRREGULAR = {"die": "dice", "man": "men", "mouse": "mice", "goose": "geese", "sheep": "sheep"}
_IRREGULAR |= {"fish": "fish", "wolf": "wolves", "leaf": "leaves", "hero": "heroes"}
_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"]
_ORDINALS += ["tenth"]


class Noun(NamedTuple):
    one: str
    many: str
    unique: bool = False
    """There is only one such."""

    @property
    def a(self) -> str:
        if self.unique:
            return f"the {self.one}"
        vowel = self.one.lower().startswith((*"aeiou8", "11 ", "18 "))
        return f"{'an' if vowel and not self.one.startswith(('one', 'uni')) else 'a'} {self.one}"

    def counted(self, number: int) -> str:
        return f"{number} {self.one if number == 1 else self.many}"

    def around(self, before: str = "", after: str = "") -> "Noun":
        return Noun(f"{before}{self.one}{after}", f"{before}{self.many}{after}")


def noun(word: str) -> Noun:
    if word in _IRREGULAR:
        return Noun(word, _IRREGULAR[word])
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return Noun(word, f"{word}es")
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return Noun(word, f"{word[:-1]}ies")
    return Noun(word, f"{word}s")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_plain(name: str) -> bool:
    """Whether a designer's name reads as one singular noun."""
    return (
        name.isascii() and name.isalpha() and name.islower() and name[1:] != "" and name[-1] != "s"
    )


def spaced(name: str) -> str:
    """A name from a ruleset, as a sentence spells it."""
    return "colour" if name == "color" else name.replace("_", " ")


def all_of(words: Iterable[object], last: str = "and") -> str:
    """A list that is never cut short, since a player needs all of it."""
    words = list(words)
    return listed(words, last, len(words))


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
