"""The public Python API: a thin, stable cover over the private folders."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tablegame.engine.opening import arranged
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee, Status
from tablegame.errors import Place
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.build import Draft, read_draft
from tablegame.ruleset.nodes import Node
from tablegame.ruleset.options import Value
from tablegame.ruleset.positions import read_position_file, spell_position
from tablegame.store.slots import Slot
from tablegame.table.pieces import Piece

StrPath = str | os.PathLike[str]


class Game:
    """One game in play. Moves are strings, such as "main1 ace2"."""

    def __init__(self, _record: Record, _slot: Slot | None = None) -> None:
        """Private: get a game from `Ruleset.deal`, `Ruleset.arrange` or `resume`."""
        self._record = _record
        self._slots = [_slot] if _slot else []

    @property
    def legal_moves(self) -> list[str]:
        """Each legal move once; none when the game is over."""
        return list(self._record.standing.legal)

    @property
    def status(self) -> Status:
        """One of "playing", "won", "finished" and "lost"."""
        return self._record.standing.status

    @property
    def score(self) -> int:
        """Lower is better, unless the ruleset says otherwise."""
        return self._record.position.score

    @property
    def counters(self) -> dict[str, int]:
        """The ruleset's own counters, by name."""
        return self._record.book.table.own_counters(self._record.position)

    @property
    def piles(self) -> dict[str, tuple[Piece, ...]]:
        """Each zone's pieces, bottom first. A face-down piece is a blank one, with the id "~"."""
        return self._record.book.table.visible(self._record.position)

    @property
    def moves(self) -> list[str]:
        """The moves played so far."""
        return self._record.moves

    @property
    def seed(self) -> int | None:
        """The seed that dealt this game; None if it began from a position."""
        return self._record.seed

    @property
    def options(self) -> dict[str, Value]:
        """The value of each of the ruleset's options."""
        return dict(self._record.book.values)

    def play(self, move: str) -> str:
        """Make a move, and return its full spelling. Raises a MoveError if it is refused."""
        return self._record.play(move).move.text

    def undo(self) -> str:
        """Take back the last move, and return it."""
        return self._record.undo().move.text

    def redo(self) -> str:
        """Play the last move that was taken back, and return it."""
        return self._record.redo().move.text

    def copy(self) -> "Game":
        """An independent game with the same history."""
        return Game(self._record.copy())

    def position(self, *, reveal: bool = False) -> dict[str, Any]:
        """The position as JSON data. With `reveal`, `Ruleset.arrange` can take it back."""
        record = self._record
        return {
            "options": self.options,
            **spell_position(record.position, record.book.table, reveal=reveal),
        }

    def save(self, path: StrPath) -> None:
        """Write a save. It replaces only this game's own earlier save, or a finished game's."""
        slot = next((each for each in self._slots if each.is_at(Path(path))), None)
        if slot is None:
            slot = Slot(Path(path))
            self._slots.append(slot)
        slot.write(self._record)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game of {self._record.book.name}: {self.status}, score {self.score}>"


class Ruleset:
    """The rules of one game, with its options set."""

    def __init__(self, _draft: Draft, _settings: Mapping[str, Value]) -> None:
        """Private: get a ruleset from `load`."""
        self._draft, self._settings = _draft, _settings
        self._referee = Referee(_draft.build(_settings))

    @property
    def name(self) -> str:
        """The game's title."""
        return self._referee.book.name

    @property
    def options(self) -> dict[str, Value]:
        """The value of each option."""
        return dict(self._referee.book.values)

    def deal(self, seed: int | None = None) -> Game:
        """A new game. A seed deals the same game on every machine and in every release."""
        return Game(Record.dealt(self._referee, seed))

    def arrange(self, position: Mapping[str, Any] | StrPath) -> Game:
        """A game from a position or its file. Options given to `load` override the position's."""
        if isinstance(position, Mapping):
            node = Node.of(dict(position), Place("position"))
        else:
            node = read_position_file(Path(position))
        return Game(arranged(self._draft, self._settings, node))

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"


def load(ruleset: StrPath, /, **options: Value) -> Ruleset:
    """Load a ruleset by its path or its installed name, and set its options."""
    registry = Registry()
    draft = read_draft(catalog.locate(os.fspath(ruleset), registry), registry)
    return Ruleset(draft, draft.settings(options))


def resume(path: StrPath) -> Game:
    """Open a save, with its history."""
    slot, record = Slot.open(Path(path), Registry())
    return Game(record, slot)


def rulesets() -> list[str]:
    """The names of the installed rulesets."""
    return list(catalog.installed(Registry()))
