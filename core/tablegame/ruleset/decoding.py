"""Turns a file into text, however an editor saved it."""

import codecs
from pathlib import Path

from tablegame.errors import Place
from tablegame.ruleset import limits
from tablegame.ruleset.nodes import Faults
from tablegame.text import cause_of

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def read_text(path: Path, faults: Faults, most: int = limits.FILE_BYTES) -> str:
    place = Place(str(path))
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except (OSError, ValueError) as error:
        faults.stop(place, unreadable(error))
    if len(raw) > most:
        faults.stop(place, f"the file is over the limit of {most // 1024:,} KB.")
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        lines = raw[: error.start].decode(encoding, "replace").split("\n")
        faults.stop(
            Place(str(path), len(lines), len(lines[-1]) + 1),
            f"this is not {encoding.upper()} text. Save the file as UTF-8.",
        )
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def unreadable(error: OSError | ValueError) -> str:
    if isinstance(error, FileNotFoundError):
        return "no such file. Check the name and the folder."
    if isinstance(error, IsADirectoryError):
        return "this is a folder. Name a file in it."
    return f"can't be read: {cause_of(error)}."


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte in its first, ASCII, character.
    if raw[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if raw[1:2] == b"\0" else "utf-8"
