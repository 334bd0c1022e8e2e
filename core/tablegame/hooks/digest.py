"""Tells whether a plugin has been edited, which its version number does not."""

import hashlib
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint
from pathlib import Path

_IMPORT = re.compile(rb"^\s*(?:from|import)\s+(\w+)", re.MULTILINE)


@cache
def code_digest(point: EntryPoint, but: frozenset[Path]) -> str:
    """A digest of the package's files, and of the modules beside it that it imports."""
    digest, names = hashlib.sha256(), [point.module.partition(".")[0]]
    folder = _folder(names[0])
    # Installed among other packages, its own are those that its record lists.
    recorded = {file.parts[0].partition(".")[0] for file in (point.dist and point.dist.files) or ()}
    for name in names:
        for path in sorted(set(_files(name)) - but):
            with suppress(OSError):
                digest.update(text := path.read_bytes().replace(b"\r\n", b"\n"))
                imported = map(bytes.decode, _IMPORT.findall(text) if path.suffix == ".py" else ())
                names += [
                    each
                    for each in dict.fromkeys(imported)
                    if each not in names and _folder(each) == folder
                    if each in recorded or names[0] not in recorded
                ]
    return digest.hexdigest()[:10]


def _place(name: str) -> Path | None:
    """A package's folder, or a module's file."""
    spec = getattr(sys.modules.get(name), "__spec__", None)
    places = spec and [*(spec.submodule_search_locations or ()), spec.has_location and spec.origin]
    return Path(places[0]) if places and places[0] else None


def _folder(name: str) -> Path | None:
    return (place := _place(name)) and place.parent


def _files(name: str) -> Iterator[Path]:
    if place := _place(name):
        for path in place.rglob("*") if place.is_dir() else [place]:
            if not any(
                part.startswith((".", "__pycache__")) for part in path.relative_to(place).parts
            ):
                yield path
