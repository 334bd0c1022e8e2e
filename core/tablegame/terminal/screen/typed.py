"""The line on which a move or a command is typed."""

import re
from collections.abc import Iterable
from itertools import takewhile

from tablegame.engine.notation.reading import read_move
from tablegame.engine.record import Record
from tablegame.errors import MoveError, UnreadableMoveError
from tablegame.play.commands import check_spelling, read_command
from tablegame.terminal.screen.keys import LETTERS, WORDS
from tablegame.text import one_line

_LONGEST = 200


class TypedLine:
    """Keys reach it with no change of focus, so none is lost however fast they come."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.listing = False
        """Tab was the last key, so the player wants to see what fits."""

    def add(self, text: str) -> None:
        self.text = (self.text + (text if text == " " else one_line(text)))[:_LONGEST]

    def edit(self, key: str, character: str, fitting: Iterable[str]) -> None:
        """`fitting` are the completions of the text so far."""
        self.listing = key == "tab"
        if key == "backspace":
            self.text = self.text[:-1]
        elif key == "ctrl+u":
            self.text = ""
        elif key == "ctrl+w":
            self.text = self.text[: self.text.rstrip().rfind(" ") + 1]
        elif key == "tab":
            columns = zip(*fitting, strict=False)
            shared = takewhile(lambda column: len(set(column)) == 1, columns)
            self.text = max("".join(column[0] for column in shared), self.text, key=len)
        elif character:
            self.add(character)


def completions(record: Record, text: str) -> list[str]:
    """The moves that a text may begin or, if there are none, the words."""
    moves = [move for move in record.standing.legal if move.lower().startswith(text.lower())]
    return moves or [word for word in WORDS if word.startswith(text.lower())]


def command_in(text: str, record: Record) -> tuple[str, str] | None:
    """The command that a line asks for, by its word or its key, and the rest. None for a move."""
    if command := read_command(text, record, WORDS):
        return WORDS[command.word], command.argument
    try:
        read_move(text, record.referee, record.position, record.standing)
    except MoveError as error:
        if not isinstance(error, UnreadableMoveError) and record.standing.status == "playing":
            return None
        if text.lower() in LETTERS:
            return LETTERS[text.lower()], ""
        # A seed, typed before the dialog had time to open.
        if seed := re.fullmatch("n ?([0-9]+)", text):
            return "new", seed[1]
        if text.lower() not in WORDS:
            check_spelling(text, WORDS)
    return None
