"""Splits a board's text into cards and lines, keeping where each stands."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tablegame import BoardError
from tablegame_patience.cards import SYMBOLS

UNKNOWN = "~"
_LETTERS = {symbol: letter for letter, symbols in SYMBOLS.items() for symbol in symbols}
_RANKS = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_SUIT = f"[CDHS{''.join(_LETTERS)}]"
_CARD = re.compile(f"(1[0-3]?|[2-9ATJQK])({_SUIT})", re.IGNORECASE)
_PILE_TOP = re.compile(f"({_SUIT})-(10|[02-9ATJQK1])", re.IGNORECASE)
_HEADING = re.compile(r"\s*(foundations?|founds?|free ?cells?|fc|talon|stock)\s*:", re.IGNORECASE)
_POSITION = re.compile(r"\A\s*\{|^\W*piles\W*:", re.MULTILINE)


class Word(NamedTuple):
    text: str
    line: int
    column: int

    def fault(self, problem: str) -> BoardError:
        return BoardError(problem, line=self.line, column=self.column, width=len(self.text))


class Card(NamedTuple):
    id: str
    word: Word
    down: bool = False

    @property
    def spelled(self) -> str:
        """As a position has it."""
        return "~" + self.id if self.down and self.id != UNKNOWN else self.id


def card_id(text: str, *, numbers: bool = False) -> str | None:
    """With `numbers`, 1, 11, 12 and 13 are ranks too. Without, they are more likely slips."""
    if text in ("~", "?", "??"):
        return UNKNOWN
    found = _CARD.fullmatch(text)
    if not found or (found[1] in _RANKS and found[1] != "10" and not numbers):
        return None
    return _RANKS.get(found[1], found[1].upper()) + _LETTERS.get(found[2], found[2].upper())


def card(word: Word) -> Card:
    if found := _card(word):
        return found
    raise word.fault(
        f'"{word.text[:20]}" is not a card. Write a rank (A, 2 to 10, T, J, Q, K) and then a suit '
        "(C, D, H, S), or ?? for an unknown face-down card."
    )


def _card(word: Word) -> Card | None:
    bare = re.sub(r"^<(.+)>$|^~(.+)$", r"\1\2", word.text)
    id = card_id(bare)
    return Card(id, word, bare != word.text or id == UNKNOWN) if id else None


def suit_and_rank(word: Word) -> tuple[str, str]:
    """Of a foundation such as H-3. The rank of an empty one is 0."""
    found = _PILE_TOP.fullmatch(word.text)
    if not found:
        raise word.fault(
            f'"{word.text[:20]}" is not a foundation. Write a suit, a dash and its highest rank, '
            "as in H-3, or H-0 for none."
        )
    return _LETTERS.get(found[1], found[1].upper()), _RANKS.get(found[2], found[2].upper())


class Line(NamedTuple):
    start: Word
    """Its heading or colon, or else all of it."""
    words: list[Word]
    marked: bool = False
    """It begins with a colon."""

    @property
    def blank(self) -> bool:
        return not (self.words or self.marked)


@dataclass
class Page:
    headed: dict[str, Line] = field(default_factory=dict)
    """The lines for "foundation", "cell" and "stock"."""
    body: list[Line] = field(default_factory=list)
    """The lines of cards, with the blank ones among and around them."""
    numbers: Line | None = None
    """A line that numbers the piles."""

    @property
    def filled(self) -> list[Line]:
        return [line for line in self.body if not line.blank]


def read_page(text: str) -> Page | None:
    """None if the text is no board of lines. A title above it or a remark below is left out."""
    if _POSITION.search(text):
        return None
    page, remarks = Page(), list[Line]()
    # Phones add an invisible mark to suit symbols.
    texts = re.sub("[\ufe0e\ufe0f\u200b]", "", text).removesuffix("\n").split("\n")
    for number, written in enumerate(texts, 1):
        heading = _HEADING.match(written)
        line = _line(written.expandtabs(4), number, heading or re.match(r"\s*:", written))
        numbers = [word.text for word in line.words]
        if heading:
            _add_headed(page, heading[1].lower(), line)
        elif written.lstrip().startswith("#"):
            continue
        elif len(numbers) > 1 and numbers in (_counting(0, numbers), _counting(1, numbers)):
            page.numbers = line
        elif line.marked or _mostly_cards(line):
            page.body += [*remarks, line]
            remarks = []
        elif line.blank and not remarks:
            page.body.append(line)
        elif not page.filled:
            page.body = []
        elif not line.blank:
            remarks.append(line)
    return page if page.headed or any(map(_mostly_cards, page.body)) else None


def _line(text: str, number: int, lead: re.Match[str] | None) -> Line:
    skipped = text.index(":") + 1 if lead else 0
    found = re.compile(r"[^\s,;|]+").finditer(text, skipped)
    words = [Word(each[0], number, each.start() + 1) for each in found]
    start = text[:skipped] if lead else text
    indent = len(start) - len(start.lstrip()) if start.strip() else 0
    return Line(Word(start.strip(), number, indent + 1), words, bool(lead))


def _add_headed(page: Page, heading: str, line: Line) -> None:
    kind = (
        "stock" if heading in ("talon", "stock") else "foundation" if heading[1] == "o" else "cell"
    )
    if kind in page.headed:
        first = page.headed[kind].start.line
        raise line.start.fault(f"line {first} has this heading already. Give one board at a time.")
    page.headed[kind] = line
    if not page.filled:
        page.body = []


def _counting(first: int, words: list[str]) -> list[str]:
    return [str(first + number) for number in range(len(words))]


def _mostly_cards(line: Line) -> bool:
    cards = sum(1 for word in line.words if _card(word))
    return bool(cards) and 2 * cards >= len(line.words)
