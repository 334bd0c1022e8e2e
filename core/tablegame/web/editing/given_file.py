"""The one file that the workshop may write."""

import hashlib
import os
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tablegame.errors import RulesetError
from tablegame.ruleset import limits
from tablegame.ruleset.read.decoding import decode
from tablegame.ruleset.read.nodes import Faults
from tablegame.store import files
from tablegame.web.editing.text_history import TextHistory
from tablegame.web.refusal import RefusalError


class GivenFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.real = Path(os.path.realpath(path))
        """Fixed at start-up, so that a link can't be turned to another file later."""
        self.id = _stamp(os.fsencode(self.real))
        """The page's name for its drafts and its history."""
        self.last_text = ""
        """As it was when it could last be read."""
        self.new = False
        """It has never been there."""
        self._lock = threading.Lock()

    @property
    def gone(self) -> bool:
        return not os.path.lexists(self.real)

    def stamp(self) -> str:
        """Changes whenever the content does."""
        return _stamp(_content(self.real))

    def write(self, text: str, stamp: str) -> str:
        """Replace the content that has this stamp, if any is left. Returns the new stamp."""
        with self._lock:
            found = _content(self.real)
            if _stamp(found) != stamp and not self.gone:
                raise RefusalError(409, f"{self.path} has changed on disk, so it was not saved.")
            content = (text.replace("\n", "\r\n") if b"\r\n" in found else text).encode()
            if len(content) > limits.FILE_BYTES:
                raise RefusalError(413, "With its line ends, the text is too large to load again.")
            if self.real.exists() and not os.access(self.real, os.W_OK):
                raise RefusalError(403, f"{self.path} is read-only. Download the text instead.")
            self._keep_unreadable(found)
            try:
                files.replace(self.real, content)
            except OSError as error:
                raise RefusalError(
                    403, f"{self.path} can't be saved: {error.strerror}. Download the text instead."
                ) from None
            self.last_text, self.new = text, False
            return _stamp(content)

    def _keep_unreadable(self, found: bytes) -> None:
        """The page keeps each version that it has seen, and it can't have seen this one."""
        try:
            decode(found, "", Faults(RulesetError))
        except RulesetError:
            with suppress(OSError):
                TextHistory(self.id).keep(self.real.read_bytes(), "found", int(time.time() * 1000))


def stamp_of(paths: Iterable[Path]) -> str:
    """Changes whenever the content of any of them does."""
    return _stamp(b"\0".join(map(_content, paths)))


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError:
        return b""


def _stamp(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
