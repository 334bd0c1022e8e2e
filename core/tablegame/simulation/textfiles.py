"""Reads a long text file line by line, however an editor or a spreadsheet saved it."""

import io
from typing import NamedTuple

_STARTS = [
    (b"\xff\xfe\0\0", "utf-32-le"),
    (b"\0\0\xfe\xff", "utf-32-be"),
    (b"\xff\xfe", "utf-16-le"),
    (b"\xfe\xff", "utf-16-be"),
    (b"\0", "utf-16-be"),
]


class Encoding(NamedTuple):
    """Any byte order mark is left in the text, so that lines can be measured in bytes."""

    name: str = "utf-8"
    errors: str = "surrogateescape"


def encoding_of(file: io.BufferedReader | io.BufferedRandom) -> Encoding:
    start = file.peek(4)
    for mark, name in _STARTS:
        if start.startswith(mark):
            return Encoding(name, "replace")
    # Without a mark, UTF-16 shows by the zero byte in its first, ASCII, character.
    return Encoding("utf-16-le", "replace") if start[1:2] == b"\0" else Encoding()
