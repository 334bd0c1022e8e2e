"""One open game."""

import hashlib
import json
import threading
from contextlib import suppress
from functools import cached_property

from tablegame.errors import SaveError
from tablegame.hooks.registry import Registry
from tablegame.play.controller import Controller
from tablegame.play.deals.seeds import shown_seed
from tablegame.store import saves
from tablegame.store.session import Session
from tablegame.store.slots import Slot
from tablegame.web.games.keys import key_of
from tablegame.web.refusal import RefusalError


class OpenGame:
    """Hold its `lock` to use it."""

    def __init__(self, session: Session, game: str | None, *, trial: bool = False) -> None:
        self.controller, self.trial = Controller(session, typed=False, terminal=False), trial
        self.game = game
        """The library's name for its rules, if they are there."""
        self.tab = ""
        """The page that opened it."""
        self.lock = threading.Lock()
        self._stamp = self._on_disk()

    @property
    def session(self) -> Session:
        return self.controller.session

    @property
    def key(self) -> str:
        return key_of(self.session.autosave.path)

    @property
    def revision(self) -> str:
        """Tells this state from the game's others, even after the server is started again."""
        record = self.session.record
        return hashlib.sha256(json.dumps([record.moves, record.undone]).encode()).hexdigest()[:16]

    @cached_property
    def shuffled(self) -> bool:
        """Whether it has a seed that makes any difference."""
        return shown_seed(self.session.record) is not None

    def expect(self, revision: str) -> None:
        if revision != self.revision:
            raise RefusalError(409, "This game has moved on in another window. Here it is now.")

    def note_written(self) -> None:
        self._stamp = self._on_disk()

    def follow_disk(self, registry: Registry) -> None:
        """Take up the moves that a terminal has made in the same save."""
        if self._on_disk() != self._stamp:
            # If the file is now damaged or another game's, this one goes on beside it.
            with suppress(SaveError):
                slot, record = Slot.open(self.session.autosave.path, registry)
                if saves.same_deal(record, self.session.record):
                    self.controller = Controller(
                        Session(record, slot, lazy=True), typed=False, terminal=False
                    )
            self.note_written()

    def _on_disk(self) -> tuple[int, ...]:
        try:
            status = self.session.autosave.path.stat()
        except (OSError, ValueError):
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_size
