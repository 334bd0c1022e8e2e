"""Where user data lives, and how to write it so that a crash can't leave half a file."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


def home() -> Path:
    if override := os.environ.get("TABLEGAME_HOME"):
        return Path(os.path.expanduser(override))  # noqa: PTH111 (Path's version can raise)
    import platformdirs

    return platformdirs.user_data_path("tablegame", appauthor=False)


def replace(path: Path, content: bytes) -> None:
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=".tablegame-", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            Path(name).chmod(path.stat().st_mode)
        Path(name).replace(path)
    except BaseException:
        Path(name).unlink(missing_ok=True)
        raise


@contextmanager
def locked(path: Path, *, wait: bool = True) -> Iterator[None]:
    """Keep other tablegame processes from a file or folder. Unless `wait`, raise TimeoutError."""
    from filelock import FileLock

    # Lock files stay behind, so they are kept out of the user's own folders.
    name = hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:16]
    with ExitStack() as held:
        try:
            lock = FileLock(home() / "locks" / name, thread_local=False)
            held.enter_context(lock.acquire(blocking=wait, poll_interval=0.005))
        except TimeoutError:
            raise
        except OSError:
            pass  # A home that can't be written must not stop a write elsewhere.
        yield
