"""The data folder. It lies in memory, and the page keeps a copy in the browser's storage."""

import os
from collections.abc import Iterable
from pathlib import Path

from tablegame.store import files
from tablegame.web.games.views import Json


class Home:
    def __init__(self) -> None:
        self._folder = files.home()
        self._stamps: dict[str, tuple[int, ...]] = {}

    def receive(self, stored: Iterable[Json]) -> None:
        """Take up the files of an earlier visit, or of another tab."""
        for each in stored:
            path = self._folder / each["path"]
            path.parent.mkdir(parents=True, exist_ok=True)
            files.replace(path, each["text"].encode())
            os.utime(path, (each["at"], each["at"]))
            self._stamps[str(path)] = _stamp(path.stat())

    def changes(self) -> list[Json]:
        """The files that were written since this was last asked."""
        found = []
        for folder, _, names in os.walk(self._folder):
            for name in (f"{folder}/{each}" for each in names):
                status = os.stat(name)  # noqa: PTH116 (this runs at each move, and Path is slow)
                if self._stamps.get(name) != _stamp(status):
                    self._stamps[name], path = _stamp(status), Path(name)
                    place = path.relative_to(self._folder).as_posix()
                    found.append(
                        {"path": place, "text": path.read_text("utf-8"), "at": status.st_mtime}
                    )
        return found


def _stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_mtime_ns, status.st_size
