"""The games that `resume` chooses from: those in the saves folder, and those saved elsewhere."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablegame.errors import SaveError
from tablegame.store import files, saves
from tablegame.store.slots import saves_folder


def remember(path: Path) -> None:
    """Note a game that is saved outside the saves folder. It can be resumed by name regardless."""
    real = Path(os.path.realpath(path))
    if real.parent != Path(os.path.realpath(saves_folder())):
        note = _notes_folder() / f"{hashlib.sha256(os.fsencode(real)).hexdigest()[:16]}.json"
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            files.replace(note, json.dumps({"format": 1, "path": str(real)}).encode())


def unfinished(*, unbegun: bool = True) -> Iterator[Path | SaveError]:
    """Unfinished games, last played first, with an error in the place of each damaged one.

    A deal in which no move was made is `unbegun`, and comes after all that were played.
    """
    dated, unmoved = [], []
    for path in {*_json_files(saves_folder()), *_noted()}:
        with suppress(OSError, ValueError):
            dated.append((path.stat().st_mtime_ns, path))
    for _, path in sorted(dated, reverse=True):
        try:
            data = saves.read_data(path)
        except SaveError as error:
            yield error
            continue
        if data["status"] != "playing":
            continue
        if data["moves"] or data["undone"]:
            yield path
        elif unbegun:
            unmoved.append(path)
    yield from unmoved


def is_next(path: Path) -> bool:
    """Whether this is the game that `resume` opens when it is given no file."""
    first = next((found for found in unfinished() if isinstance(found, Path)), None)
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
