"""The file that a game is saved to, guarded so that no other game is ever lost there."""

import json
import os
import re
import secrets
import time
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Any

from tablegame.engine.record import Record
from tablegame.errors import SaveError
from tablegame.hooks.registry import Registry
from tablegame.store import files, saves
from tablegame.text import cause_of


class TakenError(SaveError):
    """The file holds something that this game did not put there."""


class MovedOnError(TakenError):
    """The file holds this game, played on from somewhere else."""


class Slot:
    def __init__(self, path: Path, known: bytes | None = None, *, new: bool = False) -> None:
        """Nobody else can know the name of a `new` file, so its first write needs no lock."""
        self.path, self._new = path, new
        self._real = _real(path)
        self._known = [] if known is None else [known]
        """What this game last read or wrote there; after a broken write, it may be either."""
        self._claimed = known is not None

    @classmethod
    def open(cls, path: Path, registry: Registry) -> tuple["Slot", Record]:
        known = None
        with suppress(OSError, ValueError):
            known = path.read_bytes() if path.is_file() else None
        return cls(path, known), saves.load(path, registry)

    def is_at(self, path: Path) -> bool:
        return _real(path) == self._real

    def beside(self) -> "Slot":
        """A new file for a game whose own was taken."""
        return Slot(self.path.with_name(f"{self.path.stem[:100]}-{secrets.token_hex(3)}.json"))

    def write(self, record: Record) -> None:
        try:
            # Any other missing folder is most likely a typing slip.
            if self._real.parent == _real(saves_folder()):
                self._real.parent.mkdir(parents=True, exist_ok=True)
            new, self._new = self._new, False
            with nullcontext() if new else files.locked(self._real.parent):
                found = self._check_free(record)
                content = saves.encode(record)
                # Ctrl-C can come just before or just after the file is replaced.
                self._known = [found, content]
                files.replace(self._real, content)
                self._known = [content]
                self._claimed = True
        except (OSError, ValueError) as error:
            cause = cause_of(error)
            if isinstance(error, FileExistsError):
                cause = "Not a directory"
            elif isinstance(error, FileNotFoundError):
                cause = "No such folder"
            raise SaveError(
                f"{self.path}: can't save here: {cause}. Choose a folder that can be written."
            ) from None

    def _check_free(self, record: Record) -> bytes:
        """What the file holds, if this game may replace that."""
        if not self._real.exists():
            return b""
        if not self._real.is_file():
            raise TakenError(f"{self.path}: this is a folder or a device. Name a file.")
        with self._real.open("rb") as file:
            # No more than it takes to tell, since a stranger's file may be of any size.
            found = file.read(max(map(len, self._known), default=0) + 1)
        if not found or found in self._known:
            return found
        if self._claimed:
            self._take_notes(record)
            return self._real.read_bytes()
        try:
            finished = saves.load(self._real, Registry()).standing.status != "playing"
        except SaveError:
            raise TakenError(
                f"{self.path}: this file is damaged or is not a save, so it is left as it is. "
                "Choose another name."
            ) from None
        if not finished:
            raise TakenError(
                f"{self.path}: this holds an unfinished game. Resume it, or choose another name."
            )
        return b""

    def _take_notes(self, record: Record) -> None:
        """Accept a change that made no move, such as a hint in another window, or refuse it."""
        changed = f"{self.path}: something else has changed this file."
        try:
            other = saves.load(self._real, Registry())
        except SaveError:
            raise TakenError(changed) from None
        if not saves.same_deal(other, record):
            raise TakenError(changed)
        if [other.moves, other.undone[::-1]] not in map(_moves_in, self._known):
            raise MovedOnError(changed)
        ours, theirs = record.notes, other.notes
        record.notes = ours._replace(
            game=theirs.game or ours.game,
            seconds=max(ours.seconds, theirs.seconds),
            undo=ours.undo or theirs.undo,
            hints=ours.hints or theirs.hints,
            solver=ours.solver or theirs.solver,
        )


def _moves_in(content: bytes) -> list[Any]:
    try:
        data = json.loads(content)
        return [data["moves"], data["undone"]]
    except (ValueError, LookupError, TypeError):
        return []


def _real(path: Path) -> Path:
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError):
        # Reading or writing will fail too, and say why.
        return path


def saves_folder() -> Path:
    return files.home() / "saves"


def new_slot(record: Record) -> Slot:
    name = re.sub(r"[^\w-]", "_", record.book.id)[:40]
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
    return Slot(saves_folder() / f"{name}-{stamp}.json", new=True)
