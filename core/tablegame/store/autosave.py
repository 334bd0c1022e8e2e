"""Keeps a game in play on disk, without ever stopping play or losing another game."""

from contextlib import suppress
from pathlib import Path

from tablegame.engine.record import Record
from tablegame.errors import SaveError
from tablegame.store import resumable
from tablegame.store.slots import MovedOnError, Slot, TakenError, new_slot


class Autosave:
    def __init__(self, record: Record, slot: Slot | None = None) -> None:
        self._record = record
        self._slot = slot or new_slot(record)
        self._copies: list[Slot] = []
        self.saved = False
        self.behind = False
        """Whether the game was played on elsewhere, and this copy has no move to add."""
        self._warned = False
        self._written = self._record.copy()

    @property
    def path(self) -> Path:
        return self._slot.path

    def write(self, *, asked: bool = True) -> str:
        """Save, or raise SaveError. Returns news for the player if the game had to change file."""
        told, self.saved, self.behind, news = self.behind, False, False, ""
        try:
            self._slot.write(self._record)
        except TakenError as error:
            if isinstance(error, MovedOnError) and not asked and self._unmoved():
                self.behind = True
                return "" if told else "This game has moved on in another window, and is saved."
            fresh = self._slot.beside()
            fresh.write(self._record)
            resumable.remember(fresh.path)
            # The news comes before any path, which may be longer than the room for messages.
            self._slot = fresh
            news = f"This game goes on in a new file, {fresh.path}. {error}"
        self.saved, self._warned = True, False
        self._written = self._record.copy()
        return news

    def keep(self) -> str:
        """Save if that is possible. Returns news for the player, who is warned only once."""
        try:
            return self.write(asked=False)
        except SaveError as error:
            warned, self._warned = self._warned, True
            return "" if warned else f"You can play on, unsaved. {error}"

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.saved = False

    def copy_to(self, path: Path) -> None:
        known = (slot for slot in (self._slot, *self._copies) if slot.is_at(path))
        slot = next(known, None) or Slot(path)
        slot.write(self._record)
        self._copies.append(slot)

    def _unmoved(self) -> bool:
        now, then = self._record, self._written
        return (now.moves, now.undone) == (then.moves, then.undone)
