"""Tells a command's key from the first letter of a typed word.

A command that can be taken back runs at once, and is taken back if the next letters spell a word.
One that would leave the table waits a moment for them instead.
"""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from textual.timer import Timer

from tablegame.engine.record import Record
from tablegame.terminal.screen.actions import Actions
from tablegame.terminal.screen.keys import CHORDS, WORDS, key_label, openings
from tablegame.terminal.screen.typed import TypedLine

WAIT = 0.5
"""Seconds for which a command that leaves the table waits for a second letter."""
_TYPING = 1.5
"""Seconds. After a longer pause, a second command key is a second command."""
_LEAVING = ("new", "games", "stats", "pile", "menu", "quit")


class _Trail(NamedTuple):
    """The letters from a command's key on, and the game as it was before them."""

    text: str
    before: Record


class Keyboard:
    def __init__(
        self, actions: Actions, after: Callable[[float, Callable[[], None]], Timer]
    ) -> None:
        self._actions, self._after = actions, after
        book = actions.gestures.record.book
        self._by_key = CHORDS | {command.key: name for name, command in actions.commands.items()}
        self._openings = openings(book)
        self._words = {*WORDS, *book.table.zone_numbers}
        self._trails: list[_Trail] = []
        self._last = 0.0
        self._waiting: Timer | None = None

    def forget(self) -> None:
        """Whatever comes next is no part of a word that has been begun."""
        self._trails = []
        self._stop_waiting()

    def take(self, key: str, character: str) -> bool:
        """Whether the key was a command, or typing."""
        actions = self._actions
        command = self._by_key.get(key_label(key, character))
        self._stop_waiting()
        if word := self._spelled(character, command):
            self.forget()
            actions.take_back(word.before)
            actions.prompt(word.text)
        elif actions.typed:
            actions.edit(actions.typed, key, character)
        elif actions.watching.wants(character.strip() or key):
            actions.watching.obey(character.strip() or key)
        elif command:
            self._command(command, character)
        elif character.isalnum() or (character and _begins(character, self._openings)):
            actions.prompt(character)
        else:
            return False
        return True

    def _command(self, name: str, letter: str) -> None:
        actions = self._actions
        if not (letter and _begins(letter, self._words)):
            actions.run(name)
        elif name in _LEAVING or (name == "redo" and _redo_ends(actions.gestures.record)):
            typed = actions.prompt(letter)
            self._waiting = self._after(WAIT, lambda: self._waited(typed, letter, name))
        else:
            self._trails.append(_Trail(letter, actions.gestures.record.copy()))
            actions.run(name)

    def _waited(self, typed: TypedLine, letter: str, name: str) -> None:
        if self._waiting and self._actions.typed is typed and typed.text == letter:
            self.forget()
            self._actions.typed = None
            self._actions.run(name)

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._waiting.stop()
        self._waiting = None

    def _spelled(self, character: str, command: str | None) -> _Trail | None:
        """The word that this letter continues, once the keys can mean nothing else."""
        now = monotonic()
        paused, self._last = now - self._last > _TYPING, now
        longer = (trail._replace(text=trail.text + character) for trail in self._trails)
        deal = self._actions.gestures.record.deal
        self._trails = [
            trail
            for trail in longer
            if character and trail.before.deal is deal and _begins(trail.text, self._words)
        ]
        for trail in self._trails:
            rest = trail.text[1:]
            # People flick between redo and undo as fast as they type.
            again = len(rest) == 1 and command and (paused or command in ("undo", "redo"))
            if not again and not _begins(rest, self._openings):
                return trail
        return None


def _begins(text: str, names: set[str]) -> bool:
    return any(name.startswith(text.lower()) for name in names)


def _redo_ends(record: Record) -> bool:
    if len(record.undone) != 1:
        return False
    ahead = record.copy()
    ahead.redo()
    return ahead.standing.status != "playing"
