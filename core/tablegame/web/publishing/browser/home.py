"""The data folder. It lies in memory, and the page keeps a copy in the browser's storage."""

import os
from collections.abc import Iterable
from pathlib import Path

from tablegame.store import files
from tablegame.web.games.views import Json


class Home:
    def __init__(self) -> None:
        self._folder, self._removed = files.home(), str(files.removed_folder())
        self._stamps: dict[str, tuple[int, ...]] = {}

    def receive(self, stored: Iterable[Json]) -> None:
        """Take up the files of an earlier visit, or of another tab."""
        for each in stored:
            path = self._folder / each["path"]
            if each.get("gone"):
                path.unlink(missing_ok=True)
                self._stamps.pop(str(path), None)
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            files.replace(path, each["text"].encode())
            os.utime(path, (each["at"], each["at"]))
            self._stamps[str(path)] = _stamp(path.stat())

    def changes(self) -> list[Json]:
        """The files that were written or removed since this was last asked."""
        found: list[Json] = []
        gone = set(self._stamps)
        for folder, _, names in os.walk(self._folder):
            if folder == self._removed:
                continue  # The way back lasts only for this visit.
            for name in (f"{folder}/{each}" for each in names):
                gone.discard(name)
                status = os.stat(name)  # noqa: PTH116 (this runs at each move, and Path is slow)
                if self._stamps.get(name) != _stamp(status):
                    self._stamps[name], path = _stamp(status), Path(name)
                    place = path.relative_to(self._folder).as_posix()
                    found.append(
                        {"path": place, "text": path.read_text("utf-8"), "at": status.st_mtime}
                    )
        for name in gone:
            del self._stamps[name]
            place = Path(name).relative_to(self._folder).as_posix()
            found.append({"path": place, "text": "", "at": 0, "gone": True})
        return found


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_mtime_ns, status.st_size
