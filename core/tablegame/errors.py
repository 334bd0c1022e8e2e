"""The errors that tablegame raises. Each one's text is ready to show to a person."""

from collections.abc import Iterable
from typing import NamedTuple

from tablegame.text import printable

_EXCERPT_WIDTH = 100


class Place(NamedTuple):
    """Where something is written. Lines and columns count from 1; 0 means not known."""

    file: str
    line: int = 0
    column: int = 0
    width: int = 1
    text: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}" if self.line else self.file


class Fault(NamedTuple):
    """One thing wrong in a file."""

    place: Place
    message: str

    def __str__(self) -> str:
        place = self.place
        head = f"{place}: {self.message}"
        if not place.text.strip():
            return head
        skip = 0 if place.column < _EXCERPT_WIDTH - 20 else place.column - 40
        excerpt = place.text[skip : skip + _EXCERPT_WIDTH]
        indent = place.column - 1 - skip
        caret = " " * indent + "^" * max(1, min(place.width, len(excerpt) - indent))
        return f"{head}\n{place.line:>5} | {excerpt}\n      | {caret}"


class TablegameError(Exception):
    """The base of every error that tablegame raises for bad input."""

    def __str__(self) -> str:
        return printable(super().__str__())


class FileError(TablegameError):
    """An error that may point at places in files."""

    def __init__(self, faults: str | Iterable[Fault]) -> None:
        self.faults = () if isinstance(faults, str) else tuple(faults)
        super().__init__(faults if isinstance(faults, str) else "\n".join(map(str, self.faults)))


class RulesetError(FileError):
    """A ruleset is missing or invalid, or an option or seed does not fit it."""


class PositionError(FileError):
    """A position can't be read, or does not hold the ruleset's pieces."""


class SaveError(FileError):
    """A saved game can't be read or written."""


class PluginError(TablegameError):
    """A plugin failed to load, raised an exception or returned nonsense."""


class MoveError(TablegameError):
    """A move, undo or redo was refused. The game is unchanged."""


class UnreadableMoveError(MoveError):
    """The text is not a move of this game."""


class IllegalMoveError(MoveError):
    """The rules do not allow the move now."""


class AmbiguousMoveError(MoveError):
    """A short form fits more than one legal move."""
