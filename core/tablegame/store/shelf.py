"""The games that `resume` chooses from: those in the saves folder, and those saved elsewhere."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablegame.errors import SaveError
from tablegame.ruleset.read.documents import SAVE_KIND
from tablegame.store import files, saves
from tablegame.store.slots import saves_folder

_MOST_GLANCED = 1 << 20


def remember(path: Path) -> None:
    """Note a game that is saved outside the saves folder. It can be resumed by name regardless."""
    real = Path(os.path.realpath(path))
    if real.parent != Path(os.path.realpath(saves_folder())):
        note = _notes_folder() / f"{hashlib.sha256(os.fsencode(real)).hexdigest()[:16]}.json"
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            files.replace(note, json.dumps({"format": 1, "path": str(real)}).encode())


def unfinished(*, thorough: bool = True, unbegun: bool = True) -> Iterator[Path | SaveError]:
    """Unfinished games, last played first, with an error in the place of each damaged one.

    A deal in which no move was made is `unbegun`, and comes after all that were played. There may
    be thousands of saves, so only one that is given out is checked in full, and only if `thorough`.
    """
    dated, unmoved = [], []
    for path in {*_json_files(saves_folder()), *_noted()}:
        with suppress(OSError, ValueError):
            stat = path.stat()
            dated.append((stat.st_mtime_ns, str(path), stat.st_size, path))
    for *_, size, path in sorted(dated, reverse=True):
        try:
            data = _glance(path, size) or saves.read_data(path)
        except SaveError as error:
            yield error
            continue
        if data["status"] != "playing":
            continue
        if data["moves"] or data["undone"]:
            yield _checked(path) if thorough else path
        elif unbegun:
            unmoved.append(path)
    yield from map(_checked, unmoved) if thorough else unmoved


def _glance(path: Path, size: int) -> dict[str, Any] | None:
    """A save's JSON, unchecked. None if it does not even look like one."""
    with suppress(OSError, ValueError, RecursionError):
        data: dict[str, Any] = json.loads(path.read_bytes()) if size < _MOST_GLANCED else {}
        match data:
            case {"kind": kind, "status": str(), "moves": list(), "undone": list()}:
                return data if kind == SAVE_KIND else None
    return None


def _checked(path: Path) -> Path | SaveError:
    try:
        saves.read_data(path)
    except SaveError as error:
        return error
    return path


def is_next(path: Path) -> bool:
    """Whether this is the game that `resume` opens when it is given no file."""
    # The schema would delay quitting, and a damaged save that slips by only makes this say no.
    first = next((found for found in unfinished(thorough=False) if isinstance(found, Path)), None)
    return first is not None and os.path.realpath(first) == os.path.realpath(path)


def _notes_folder() -> Path:
    return files.home() / "elsewhere"


def _noted() -> Iterator[Path]:
    for note in _json_files(_notes_folder()):
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            yield Path(json.loads(note.read_bytes())["path"])


def _json_files(folder: Path) -> list[Path]:
    try:
        return list(folder.glob("*.json"))
    except OSError:
        return []
