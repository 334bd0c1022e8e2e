"""Writes a publication. A file is replaced or removed only while it is as `publish` left it."""

import hashlib
import io
import json
import os
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tablegame.errors import TablegameError
from tablegame.store import files
from tablegame.text import cause_of, listed

RECORD = "tablegame-published.json"
"""For each file that was written, the digests that it may have."""
_KIND = "tablegame-publication"

Files = dict[str, bytes]
"""By their paths, with / between folders."""


def write_folder(out: Path, wanted: Files) -> list[str]:
    """Returns what else the folder holds, hidden files aside."""
    try:
        if os.path.lexists(out) and not out.is_dir():
            raise TablegameError(f"{out}: this is a file. Give --out a folder.")
        before, now = _recorded(out), _digests(wanted)
        either = {name: [*before.get(name, ()), *now.get(name, ())] for name in before | now}
        if taken := [name for name in wanted if not _is_free(out, name, either[name])]:
            raise _taken(out, taken)
        out.mkdir(parents=True, exist_ok=True)
        # First, so that a run that is cut short can be made again.
        files.replace(out / RECORD, _record(either))
        # The page comes last, so that it never names a file that is not there yet.
        for name in sorted(wanted, key=lambda name: name == "index.html"):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            files.replace(out / name, wanted[name])
        for name in before.keys() - now.keys():
            if _is_free(out, name, before[name]):
                _remove(out, name)
        files.replace(out / RECORD, _record(now))
        ours = {RECORD, *(name.partition("/")[0] for name in wanted)}
        return sorted(e.name for e in out.iterdir() if e.name not in ours and e.name[0] != ".")
    except (OSError, ValueError) as error:
        raise TablegameError(
            f"{out}: can't publish here: {cause_of(error)}. Choose a folder that can be written."
        ) from None


def publication_zip(wanted: Files) -> bytes:
    """Once it is unpacked, `publish` knows the files for its own."""
    return zipped(wanted | {RECORD: _record(_digests(wanted))})


def zipped(contents: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """The same files give the same bytes: no date or account is in it."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in sorted(contents.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, method)
    return buffer.getvalue()


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _digests(wanted: Files) -> dict[str, list[str]]:
    return {name: [_lasting_digest(content)] for name, content in wanted.items()}


def _lasting_digest(content: bytes) -> str:
    """Git may change the line ends."""
    return digest(content.replace(b"\r\n", b"\n"))


def _record(digests: Mapping[str, list[str]]) -> bytes:
    return json.dumps({"kind": _KIND, "files": digests}, sort_keys=True).encode()


def _recorded(out: Path) -> dict[str, list[str]]:
    if not os.path.lexists(out / RECORD):
        return {}
    with suppress(ValueError, RecursionError, IsADirectoryError):
        match json.loads((out / RECORD).read_bytes()):
            case {"kind": kind, "files": dict(found)} if kind == _KIND:
                return {name: each for name, each in found.items() if isinstance(each, list)}
    raise _taken(out, [RECORD])


def _is_free(out: Path, name: str, digests: list[str]) -> bool:
    """Nothing is there, or a file with one of these digests, and no link leads elsewhere."""
    root = Path(os.path.realpath(out))
    path = root / name
    if Path(os.path.realpath(path)) != path or not path.is_relative_to(root):
        return False
    if not path.exists():
        return not any(map(Path.is_file, path.parents))
    return path.is_file() and _lasting_digest(path.read_bytes()) in digests


def _remove(out: Path, name: str) -> None:
    (out / name).unlink(missing_ok=True)
    with suppress(OSError):
        for parent in Path(name).parents[:-1]:
            (out / parent).rmdir()


def _taken(out: Path, names: list[str]) -> TablegameError:
    return TablegameError(
        f"{out}: this would replace {listed(names, most=4)}, which `publish` did not write, or "
        "which was changed since. Nothing was written. Move that away, or choose another folder."
    )
