"""The user's secret. It is stored, so that open tabs outlast a restart of the server."""

import os
import re
import secrets
import stat
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablegame.store import files

_BYTES = 32


def users_secret() -> bytes:
    """Where no folder can keep it private, it lasts only as long as this process."""
    with suppress(OSError):
        for path in _places():
            with suppress(OSError), files.locked(path):
                if secret := _read(path) or _renew(path):
                    return secret
    return _fresh()


def write_private(path: Path, content: bytes) -> None:
    """Make a new file that no other account can read, at any moment and under any umask."""
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(content)


def _places() -> Iterator[Path]:
    yield files.home() / "serve-secret"
    if os.name == "posix":
        yield Path(tempfile.gettempdir(), f"tablegame-{os.geteuid()}-serve-secret")


def _read(path: Path) -> bytes | None:
    """One that another account could have read or planted is no secret."""
    if not os.path.lexists(path):
        return None
    status = path.lstat()
    shared = os.name == "posix" and (status.st_uid != os.geteuid() or status.st_mode & 0o077)
    if shared or not stat.S_ISREG(status.st_mode):
        return None
    secret = path.read_bytes()
    return secret if re.fullmatch(b"[0-9a-f]{%d}" % (2 * _BYTES), secret) else None


def _renew(path: Path) -> bytes | None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    write_private(path, _fresh())
    # Some file systems ignore the mode.
    return _read(path)


def _fresh() -> bytes:
    return secrets.token_hex(_BYTES).encode()
