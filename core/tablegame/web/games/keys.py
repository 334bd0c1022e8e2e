"""The page's names for saved games. A key is never a path."""

import hashlib
import os
import re
from pathlib import Path

from tablegame.store import resumable
from tablegame.store.slots import saves_folder

_PLAIN = re.compile(r"[\w-]{1,200}")


def key_of(path: Path) -> str:
    if path == _in_folder(path.stem):
        return path.stem
    return "@" + hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]


def save_of(key: str) -> Path | None:
    if key.startswith("@"):
        found = (each for each in resumable.unfinished() if isinstance(each, Path))
        return next((path for path in found if key_of(path) == key), None)
    path = _in_folder(key)
    return path if path and os.path.isfile(path) else None  # noqa: PTH113 (never raises)


def _in_folder(key: str) -> Path | None:
    return saves_folder() / f"{key}.json" if _PLAIN.fullmatch(key) else None
