"""The file that a game is saved to, guarded so that no other game is ever lost there."""

import os
import re
import secrets
import time
from contextlib import suppress
from pathlib import Path

from tablegame.engine.record import Record
from tablegame.errors import SaveError
from tablegame.hooks.registry import Registry
from tablegame.store import files, saves


class TakenError(SaveError):
    """The file holds something that this game did not put there."""


class Slot:
    def __init__(self, path: Path, known: bytes | None = None) -> None:
        self.path = path
        self._real = Path(os.path.realpath(path))
        self._known = known
        """What this game last read or wrote there."""

    @classmethod
    def open(cls, path: Path, registry: Registry) -> tuple["Slot", Record]:
        known = None
        with suppress(OSError, ValueError):
            known = path.read_bytes() if path.is_file() else None
        return cls(path, known), saves.load(path, registry)

    def is_at(self, path: Path) -> bool:
        return Path(os.path.realpath(path)) == self._real

    def beside(self) -> "Slot":
        """A new file for a game whose own was taken."""
        return Slot(self.path.with_name(f"{self.path.stem[:100]}-{secrets.token_hex(3)}.json"))

    def write(self, record: Record) -> None:
        content = saves.encode(record)
        try:
            self._real.parent.mkdir(parents=True, exist_ok=True)
            with files.locked(self._real.parent):
                self._check_free()
                known, self._known = self._known, content
                try:
                    files.replace(self._real, content)
                except BaseException:
                    self._known = known
                    raise
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            if isinstance(error, FileExistsError):
                cause = "Not a directory"
            raise SaveError(
                f"{self.path}: can't save here: {cause}. Choose a folder that can be written."
            ) from None

    def _check_free(self) -> None:
        if not self._real.exists():
            return
        if not self._real.is_file():
            raise TakenError(f"{self.path}: this is a folder or a device. Name a file.")
        if self._real.stat().st_size == 0:
            return
        if self._known is not None:
            if self._real.read_bytes() != self._known:
                raise TakenError(f"{self.path}: something else has changed this file.")
            return
        try:
            saves.load(self._real, Registry())
            finished = saves.read_data(self._real)["status"] != "playing"
        except SaveError:
            raise TakenError(
                f"{self.path}: this file exists and is no sound save, so it is left as it is. "
                "Choose another name."
            ) from None
        if not finished:
            raise TakenError(
                f"{self.path}: this holds an unfinished game. Resume it, or choose another name."
            )


def saves_folder() -> Path:
    return files.home() / "saves"


def new_slot(record: Record) -> Slot:
    name = re.sub(r"[^\w-]", "_", record.book.id)[:40]
    return Slot(
        saves_folder() / f"{name}-{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}.json"
    )
