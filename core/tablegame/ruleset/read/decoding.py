"""Turns a file into text, however an editor saved it."""

import json
from pathlib import Path

from tablegame.errors import Place
from tablegame.ruleset import limits
from tablegame.ruleset.read.nodes import Faults
from tablegame.text import cause_of


def read_text(path: Path, faults: Faults, most: int = limits.FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except (OSError, ValueError) as error:
        faults.stop(Place(str(path)), unreadable(error))
    return decode(raw, str(path), faults, most)


def decode(raw: bytes, file: str, faults: Faults, most: int = limits.FILE_BYTES) -> str:
    if len(raw) > most:
        faults.stop(Place(file), f"the file is over the limit of {most // 1024:,} KB.")
    encoding = encoding_of(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        lines = raw[: error.start].decode(encoding, "replace").lstrip("\ufeff").split("\n")
        faults.stop(
            Place(file, len(lines), len(lines[-1]) + 1),
            f"this is not {encoding.upper()} text. Save the file as UTF-8.",
        )
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def unreadable(error: OSError | ValueError) -> str:
    if isinstance(error, FileNotFoundError):
        return "no such file. Check the name and the folder."
    if isinstance(error, IsADirectoryError):
        return "this is a folder. Name a file in it."
    return f"can't be read: {cause_of(error)}."


def encoding_of(start: bytes) -> str:
    """A codec that leaves any byte order mark in the text, and writes none of its own."""
    name = json.detect_encoding(start).removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        return f"{name}-le" if start.startswith(b"\xff") else f"{name}-be"
    return name
