"""Where user data lives, and how to write it so that a crash can't leave half a file."""

import hashlib
import os
import secrets
import stat
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from tablegame import extras

_IN_USE = (5, 32)
"""Windows's errors for a file that something else has open."""
_PAUSES = (0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def home() -> Path:
    if override := os.environ.get("TABLEGAME_HOME"):
        return Path(os.path.expanduser(override))  # noqa: PTH111 (Path's version can raise)
    import platformdirs

    return platformdirs.user_data_path("tablegame", appauthor=False)


def removed_folder() -> Path:
    """What a player removes or clears is moved here, so that there is a way back."""
    return home() / "removed"


def writable(folder: Path) -> Path:
    """The folder, made if need be. Raises OSError unless a file can be made in it."""
    folder.mkdir(parents=True, exist_ok=True)
    probe = _unused_name(folder)
    probe.touch(exist_ok=False)
    probe.unlink()
    return folder


def replace(path: Path, content: bytes) -> None:
    """A file that exists keeps its mode, and a new one follows the umask."""
    draft, mode = _unused_name(path.parent), None
    with suppress(OSError):
        mode = stat.S_IMODE(path.stat().st_mode)
    # A private file's text must not be open to others, even for a moment.
    first_mode = 0o666 if mode is None else 0o600
    try:
        with open(draft, "xb", opener=partial(os.open, mode=first_mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # Some file systems have no modes.
                draft.chmod(mode)
        _rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.chmod(0o600)  # Windows deletes no read-only file.
        with suppress(OSError):
            draft.unlink()
        raise


def _unused_name(folder: Path) -> Path:
    """Not by `tempfile`, which on Windows tries names in a forbidden folder for hours."""
    return folder / f".tablegame-{secrets.token_hex(8)}.tmp"


def _rename(draft: Path, path: Path) -> None:
    """On Windows, a reader such as another window or a virus scanner must be waited for."""
    for pause in _PAUSES:
        try:
            draft.replace(path)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        time.sleep(pause)
    draft.replace(path)


@contextmanager
def locked(path: Path, *, wait: bool = True) -> Iterator[None]:
    """Keep other tablegame processes from a file or folder. Unless `wait`, raise TimeoutError."""
    if extras.PUBLISHED:
        yield  # Each page has its own copy of the files.
        return
    from filelock import FileLock

    # Lock files stay behind, so they are kept out of the user's own folders.
    name = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:16]
    with ExitStack() as held:
        try:
            # On Windows, filelock takes a forbidden folder for a held lock, and waits for ever.
            lock = FileLock(writable(home() / "locks") / name, thread_local=False)
            held.enter_context(lock.acquire(blocking=wait, poll_interval=0.005))
        except TimeoutError:
            raise
        except OSError:
            pass  # A home that can't be written must not stop a write elsewhere.
        yield
