"""What a rule sheet is made of, for any front end to lay out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablegame.form.conditions import uncapitalized
from tablegame.text import one_line


class Entry(NamedTuple):
    text: str
    points: tuple["Entry", ...] = ()
    picture: tuple[str, ...] = ()
    """Lines for a font of fixed width."""

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Entry"]]:
        """Itself and all that is under it, each with its depth."""
        yield depth, self
        for point in self.points:
            yield from point.walk(depth + 1)

    def tidied(self) -> "Entry":
        """Safe to show, whatever a ruleset or a plugin wrote."""
        return self._replace(text=one_line(self.text), points=tuple(map(Entry.tidied, self.points)))


class Section(NamedTuple):
    heading: str
    entries: list[Entry]
    numbered: bool = False

    def outline(self) -> Iterator[tuple[str, Entry]]:
        """For plain text: every entry, with the indent and the number or dash that go before it."""
        for number, first in enumerate(self.entries, 1):
            step = f"{number}. " * self.numbered
            for depth, entry in first.walk():
                yield (" " * (2 * depth + self.numbered) + "- " if depth else step), entry


def lines(*texts: str) -> tuple[Entry, ...]:
    """An entry for each text that is not empty."""
    return tuple(Entry(text) for text in texts if text)


def headed(heading: str, points: Iterable[Entry]) -> tuple[Entry, ...]:
    """A heading over some points, or nothing if there are none."""
    return (Entry(heading, found),) if (found := tuple(points)) else ()


def as_clause(points: tuple[Entry, ...]) -> str:
    """A lone plain sentence, to go inside another. Empty for all that needs a list."""
    if len(points) != 1 or points[0].points:
        return ""
    text = points[0].text.removesuffix(".")
    return (
        "" if {*text} & {*".:;"} or text.startswith(("If ", "At ", "In ")) else uncapitalized(text)
    )


def led(lead: str, points: tuple[Entry, ...], joint: str = ", ") -> Entry:
    """One sentence where that is plain, and otherwise a list."""
    clause = as_clause(points)
    return Entry(f"{lead}{joint}{clause}.") if clause else Entry(f"{lead}:", points)
