"""Tells a typed command from a typed move."""

from collections.abc import Iterable
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.errors import UnreadableMoveError
from tablegame.ruleset.commands import RESERVED, SHADOWED
from tablegame.text import closest

WORDS = sorted(RESERVED | SHADOWED)
PREFIX = "/"
"""After this a word is a command, even in a game that has a move of that name."""
_WITH_ARGUMENT = ("moves", "look", "save", "new")


class Command(NamedTuple):
    word: str
    argument: str = ""


def read_command(text: str, record: Record, words: Iterable[str] = WORDS) -> Command | None:
    """None for a move. A front end may have further `words`."""
    if text.lower() in map(str.lower, record.standing.legal):
        return None
    word, _, argument = text.removeprefix(PREFIX).partition(" ")
    word, argument = word.lower(), argument.strip()
    if word not in words or (argument and word not in _WITH_ARGUMENT):
        return None
    meant = text.startswith(PREFIX) or typed_as(word, record) == word
    return Command(word, argument) if meant else None


def typed_as(word: str, record: Record) -> str:
    """How a command is typed in this game."""
    named = (kind.name.lower() for kind in record.book.moves if kind.choice not in ("onto", "meet"))
    return PREFIX * (word in named) + word


def check_spelling(text: str, words: Iterable[str] = WORDS) -> None:
    """For a text that is no move: raises if it looks like a command that was mistyped."""
    if likely := closest(text, words):
        raise UnreadableMoveError(f"That is not a move. Did you mean {likely}?") from None
