"""Helpers for the words that tablegame shows to people."""

import re
from collections.abc import Iterable

# Control characters, lone surrogates, and the marks that break lines or reorder text.
_UNPRINTABLE = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def printable(text: str) -> str:
    """Make someone else's text safe for a terminal, keeping its length and its line breaks."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0] == "\t" else "\ufffd", text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def shorten(text: str, width: int = 60) -> str:
    return text if len(text) <= width else text[: width - 3] + "..."


def quote(value: object) -> str:
    return '"' + printable(shorten(spell(value))).replace("\n", " ") + '"'


def spell(value: object) -> str:
    """A value as it is written in YAML."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def listed(words: Iterable[object], last: str = "and", most: int = 12) -> str:
    """Join words as a sentence would: "a, b and c"."""
    names = [spell(word) for word in words]
    if len(names) > most:
        return f"{', '.join(names[:most])} {last} {len(names) - most} more"
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {last} {names[-1]}"


def counted(number: int, noun: str, *, commas: bool = False) -> str:
    return f"{number:{',' if commas else ''}} {noun}{'' if number == 1 else 's'}"


def cause_of(error: Exception) -> object:
    """The system's own words for a failed read or write."""
    return getattr(error, "strerror", None) or error


def closest(word: str, known: Iterable[str]) -> str | None:
    import difflib

    by_lower = {name.lower(): name for name in known}
    close = difflib.get_close_matches(word.lower()[:80], by_lower, n=1, cutoff=0.7)
    return by_lower[close[0]] if close else None


def unknown(
    what: str, word: object, known: Iterable[object], most: int = 24, *, guess: bool = True
) -> str:
    """Say that a name is unknown, with the likely one or else the choices."""
    names = [spell(name) for name in known]
    start = f"unknown {what} {quote(word)}."
    if guess and (likely := closest(spell(word), names)):
        return f"{start} Did you mean {quote(likely)}?"
    return f"{start} Use {listed(names, 'or', most)}." if names else f"{start} There are none."
