"""Checks what a program passes to the API, so that a slip is named where it was made."""

import os
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from tablegame.errors import TablegameError
from tablegame.text import shorten

StrPath = str | os.PathLike[str]


def wrong_type(name: str, wanted: str, given: object) -> TypeError:
    return TypeError(f"`{name}` must be {wanted}, not {shorten(repr(given))}")


def as_path(name: str, given: object, wanted: str = "a path") -> Path:
    if not isinstance(given, str | os.PathLike):
        raise wrong_type(name, wanted, given)
    return Path(given)


def plain(value: Any) -> Any:
    """NumPy's whole numbers, as from a DataFrame, count as Python's."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value


def as_count(name: str, given: object, most: int, least: int = 1) -> int:
    if type(number := plain(given)) is not int:
        raise wrong_type(name, "a whole number", given)
    if not least <= number <= most:
        raise TablegameError(f"`{name}` must be from {least:,} to {most:,}, not {number}.")
    return number


def as_seconds(name: str, given: object) -> float:
    if not isinstance(given, Real) or isinstance(given, bool):
        raise wrong_type(name, "a number of seconds", given)
    if not 0 < float(given) <= 1e7:
        raise TablegameError(f"`{name}` must be above 0 and up to 10,000,000, not {given}.")
    return float(given)


def as_memory(given: object) -> int:
    return as_count("memory", given, 1 << 44, 1 << 20)


def notify(message: str) -> None:
    """What a command would say on stderr."""
    import logging

    logging.getLogger("tablegame").warning(message)
