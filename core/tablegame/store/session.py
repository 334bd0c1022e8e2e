"""A game that a person is playing: the one layer of saves, clock and statistics for front ends."""

import secrets
import time
from collections.abc import Callable

from tablegame.engine.record import Record, Turn
from tablegame.errors import SaveError, TablegameError
from tablegame.store import statistics
from tablegame.store.autosave import Autosave
from tablegame.store.slots import Slot, saves_folder

Follow = Callable[[Record], str | None]

_LONGEST_THOUGHT = 600.0
"""Seconds. The clock takes a longer wait for a break, and counts only this much of it."""


class Session:
    """Trouble with the disk never stops play: it becomes `news` for the player."""

    by_person = True

    def __init__(
        self,
        record: Record,
        slot: Slot | None = None,
        *,
        kept: bool = True,
        lazy: bool = False,
        guided: bool = False,
    ) -> None:
        """Unless it is `kept`, the game leaves neither a save nor statistics.

        Opening a `lazy` game writes nothing, and it gets no new save before its first move.
        A `guided` game is never kept, though the deals that follow it may be.
        """
        self._waits = lazy and slot is None
        self.record, self.kept, self.guided = record, kept and not guided, guided
        self.keeps_deals = kept
        self.autosave = Autosave(record, slot)
        self._news: list[str] = []
        self._since = time.monotonic()
        self._running = record.standing.status == "playing"
        self._logged = self._mark() if record.notes.game and self._begun() else None
        self._open(lazy)

    @property
    def seconds(self) -> float:
        waited = min(time.monotonic() - self._since, _LONGEST_THOUGHT) if self._running else 0
        return self.record.notes.seconds + waited

    def play(
        self, text: str, *, by_solver: bool = False, then: Follow = lambda record: None
    ) -> Turn:
        """Once the solver has played the winning move, the game is not the player's to win.

        The moves that `then` gives follow, until it has no more.
        """
        record, before = self.record, self.record.copy()
        try:
            turn = record.play(text)
            while follower := then(record):
                record.play(follower, follows=True)
        except TablegameError:
            record.restore(before)
            raise
        if by_solver:
            won = record.notes.solver or record.standing.status == "won"
            record.notes = record.notes._replace(hints=True, solver=won)
        return self._after(turn)

    def undo(self, moves: int = 1) -> Turn:
        """Returns the earliest of the moves that were taken back."""
        return self._after([self.record.undo() for _ in range(moves)][-1])

    def redo(self, moves: int = 1) -> Turn:
        return self._after([self.record.redo() for _ in range(moves)][-1])

    def pause(self, *, count: bool = True) -> None:
        """Stop the clock until `carry_on` or the next move. The wait so far may not `count`."""
        if count:
            self.record.notes = self.record.notes._replace(seconds=self.seconds)
        self._running = False

    def carry_on(self) -> None:
        if not self._running:
            self._since, self._running = time.monotonic(), self.record.standing.status == "playing"

    def restart(self) -> None:
        """Take back every move. They can still be redone."""
        self.record.rewind()
        self._keep()

    def revert(self, earlier: Record) -> None:
        """Go back to a copy of the record, as if what came after had never been asked for."""
        record = self.record
        record.restore(earlier)
        record.notes = earlier.notes._replace(seconds=record.notes.seconds)
        self._keep()

    def note_hint(self) -> None:
        """The player has had the solver's help."""
        self.record.notes = self.record.notes._replace(hints=True)
        self._keep()

    def new_deal(self, seed: int | None = None) -> "Session":
        """Another game by the same rules. This one stays resumable, unless it was never begun."""
        return self.go_on_to(Record.dealt(self.record.referee, seed))

    def go_on_to(self, record: Record, *, guided: bool = False) -> "Session":
        self.leave()
        if (
            self.autosave.saved
            and not self._begun()
            and self.autosave.path.parent == saves_folder()
        ):
            self.autosave.discard()
        return Session(record, kept=self.keeps_deals, guided=guided)

    def leave(self) -> None:
        """Store the time, and make this the game that `resume` opens."""
        self._keep()
        self.pause()

    def news(self) -> str:
        """What the player has not been told yet."""
        news, self._news = self._news, []
        return " ".join(filter(None, news))

    def _open(self, lazy: bool) -> None:
        if not self.record.notes.game:
            self.record.notes = self.record.notes._replace(game=secrets.token_hex(8))
        if not lazy:
            self._keep()

    def _after(self, turn: Turn) -> Turn:
        self._keep()
        return turn

    def _begun(self) -> bool:
        return bool(self.record.turns or self.record.undone)

    def _mark(self) -> tuple[object, ...]:
        notes = self.record.notes
        return self.record.standing.status, notes.undo, notes.hints, notes.solver

    def _keep(self) -> None:
        record = self.record
        record.notes = record.notes._replace(seconds=self.seconds)
        self._since, self._running = time.monotonic(), record.standing.status == "playing"
        if not self.kept or (self._waits and not self._begun()):
            return
        self._news.append(self.autosave.keep())
        if self._begun() and not self.autosave.behind and self._mark() != self._logged:
            self._logged = self._mark()
            try:
                statistics.note(record)
            except SaveError as error:
                self._news.append(str(error) if self.autosave.saved else "")


class ProgramSession(Session):
    """A game that a program is playing. It has no clock or statistics, and a save only if asked.

    An answer promises that the game is on disk, so a change that can't be saved is taken back.
    """

    by_person = False

    def __init__(self, record: Record, slot: Slot | None) -> None:
        super().__init__(record, slot, kept=slot is not None)

    def _open(self, lazy: bool) -> None:
        self._saved = self.record.copy()

    def _keep(self) -> None:
        if not self.kept:
            return
        try:
            self._news.append(self.autosave.write())
        except SaveError:
            self.record.restore(self._saved)
            raise
        self._saved = self.record.copy()
