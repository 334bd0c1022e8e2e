"""The games that `resume` chooses from: those in the saves folder, and those saved elsewhere."""

import hashlib
import json
import math
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablegame.engine.record import Record
from tablegame.errors import SaveError
from tablegame.ruleset.read import documents
from tablegame.store import files, saves
from tablegame.store.slots import saves_folder
from tablegame.text import cause_of

_DAY = 24 * 60 * 60
_MOST_GLANCED = 1 << 20


def remember(path: Path) -> None:
    """Note a game that is saved outside the saves folder. It can be resumed by name regardless."""
    real = Path(os.path.realpath(path))
    if real.parent != Path(os.path.realpath(saves_folder())):
        note = _note_of(real)
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            files.replace(note, json.dumps({"format": 1, "path": str(real)}).encode())


def remove(path: Path) -> Path:
    """Take a game off the list. Returns where it is now: a file of the player's own stays put."""
    real = Path(os.path.realpath(path))
    try:
        if real.parent != Path(os.path.realpath(saves_folder())):
            _note_of(real).unlink(missing_ok=True)
            return path
        return real.replace(files.writable(files.removed_folder()) / real.name)
    except OSError as error:
        raise SaveError(f"{path}: can't remove this game: {cause_of(error)}.") from None


def restore(path: Path) -> Path:
    """Put a game on the list, be it one that was removed. Returns where it is now."""
    back = saves_folder() / path.name
    with suppress(OSError, ValueError):
        # If it was played on in another window, that has written the save anew.
        if path.parent.samefile(files.removed_folder()) and not back.exists():
            return path.replace(files.writable(saves_folder()) / path.name)
    remember(path)
    return path


def begun_today(fresh: Record) -> Path | None:
    """The unfinished game of this very deal, if it was played in the last day."""
    for path in unfinished(unbegun=False, since=time.time() - _DAY):
        with suppress(SaveError):
            if (
                isinstance(path, Path)
                and saves.read_data(path)["seed"] == fresh.seed
                and saves.same_deal(saves.load(path, fresh.book.registry), fresh)
            ):
                return path
    return None


def unfinished(*, unbegun: bool = True, since: float = -math.inf) -> Iterator[Path | SaveError]:
    """Unfinished games, last played first, with an error in the place of each damaged one.

    A deal in which no move was made is `unbegun`, and comes after all that were played.
    """
    dated, unmoved = [], []
    for path in {*_json_files(saves_folder()), *_noted()}:
        with suppress(OSError, ValueError):
            dated.append((path.stat().st_mtime_ns, path))
    for played, path in sorted(dated, reverse=True):
        if played / 1e9 < since:
            break
        if _is_plainly_over(path):
            continue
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


def _is_plainly_over(path: Path) -> bool:
    """There may be thousands of such saves, which are not worth checking in full."""
    with suppress(OSError, ValueError, RecursionError):
        match json.loads(path.read_bytes()) if path.stat().st_size < _MOST_GLANCED else None:
            case {"kind": documents.SAVE_KIND, "status": "won" | "finished" | "lost"}:
                return True
    return False


def is_next(path: Path) -> bool:
    """Whether this is the game that `resume` opens when it is given no file."""
    first = next((found for found in unfinished() if isinstance(found, Path)), None)
    return first is not None and os.path.realpath(first) == os.path.realpath(path)


def _notes_folder() -> Path:
    return files.home() / "elsewhere"


def _note_of(real: Path) -> Path:
    return _notes_folder() / f"{hashlib.sha256(os.fsencode(real)).hexdigest()[:16]}.json"


def _noted() -> Iterator[Path]:
    for note in _json_files(_notes_folder()):
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            yield Path(json.loads(note.read_bytes())["path"])


def _json_files(folder: Path) -> list[Path]:
    try:
        return list(folder.glob("*.json"))
    except OSError:
        return []
