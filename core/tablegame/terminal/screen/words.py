"""The commands that can be typed at the prompt, as in the line-by-line game."""

import os
import re
from pathlib import Path

from tablegame.engine.reading import read_move
from tablegame.engine.record import Record
from tablegame.engine.spelling import named_zones
from tablegame.errors import MoveError, UnreadableMoveError
from tablegame.store.session import Session
from tablegame.terminal.screen.keys import LETTERS, WORDS
from tablegame.text import closest

_TAKE_MORE = ("moves", "look", "save", "new")


def completions(record: Record, text: str) -> list[str]:
    """The moves that a text may begin or, if there are none, the words."""
    moves = [move for move in record.standing.legal if move.lower().startswith(text.lower())]
    return moves or [word for word in WORDS if word.startswith(text.lower())]


def command(text: str, record: Record) -> tuple[str, str] | None:
    """The command that a line asks for, and the rest of the line. None for a move."""
    word, _, rest = text.partition(" ")
    name = WORDS.get(word.lower())
    if text.lower() in map(str.lower, record.standing.legal):
        return None
    if name and (not rest or name in _TAKE_MORE):
        return name, rest.strip()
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
        if likely := closest(text, WORDS):
            raise UnreadableMoveError(f"That is not a move. Did you mean {likely}?") from None
    return None


def zones(place: str, record: Record) -> tuple[int, ...]:
    """With no place, all of them."""
    table = record.book.table
    return named_zones(place, table) if place else tuple(range(len(table.zones)))


def save(session: Session, name: str) -> str:
    """Save the game or, with a file's name, a copy. Returns what to tell the player."""
    autosave = session.autosave
    if not name:
        return autosave.write() or f"Saved, as after every move, in {autosave.path}"
    path = Path(os.path.expanduser(name.strip("\"'")))  # noqa: PTH111 (Path's can raise)
    autosave.copy_to(path)
    return f"Saved a copy in {path}"
