"""Splits a board's text into cards and lines, keeping where each stands."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tablegame import BoardError
from tablegame_patience.cards import SYMBOLS

UNKNOWN = "~"
GAPS = ("-", "--")
_LETTERS = {symbol: letter for letter, symbols in SYMBOLS.items() for symbol in symbols}
_RANKS = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_SUIT = f"[CDHS{''.join(_LETTERS)}]"
_CARD = re.compile(f"(1[0-3]?|[2-9ATJQK])({_SUIT})", re.IGNORECASE)
_PILE_TOP = re.compile(f"({_SUIT})-(10|[02-9ATJQK1])", re.IGNORECASE)
_HEADINGS = {
    "foundation": "foundations?|founds?",
    "cell": "free ?cells?|cells?|fc",
    "stock": "talon|stock",
    "waste": "waste(?: ?pile)?|hole",
    **{kind: kind for kind in ("reserve", "discard")},
}
_HEADING = re.compile(
    r"\s*(?:{})\s*:".format("|".join(f"(?P<{kind}>{way})" for kind, way in _HEADINGS.items())),
    re.IGNORECASE,
)
_DECORATION = re.compile(r"\s*(```\w*|[-=_*]{3,})\s*")
_KEY = re.compile(r"\s*[^\s:]+\s*[:=]")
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
    if text in ("~", "?", "??", "##"):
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
    """By kind of zone."""
    body: list[Line] = field(default_factory=list)
    """The lines of cards, with the blank ones among and around them."""
    numbers: Line | None = None
    """A line that numbers the piles."""

    @property
    def start(self) -> Word:
        return (self.filled or list(self.headed.values()))[0].start

    @property
    def filled(self) -> list[Line]:
        return [line for line in self.body if not line.blank]


def read_page(text: str) -> Page | None:
    """None if the text is no board of lines. Only comments and a title are left out."""
    if _POSITION.search(text):
        return None
    page, strays, begun = Page(), list[Line](), False
    # Phones add an invisible mark to suit symbols.
    texts = re.sub("[\ufe0e\ufe0f\u200b]", "", text).removesuffix("\n").split("\n")
    for number, written in enumerate(texts, 1):
        heading = _HEADING.match(written)
        line = _line(written.expandtabs(4), number, heading or re.match(r"\s*:", written))
        numbers = [word.text for word in line.words]
        if heading:
            _add_headed(page, str(heading.lastgroup), line)
        elif _is_comment(line) or _DECORATION.fullmatch(written):
            continue
        elif len(numbers) > 1 and numbers in (_counting(0, numbers), _counting(1, numbers)):
            page.numbers = line
        elif line.marked or line.blank or _mostly_cards(line):
            page.body.append(line)
        elif not begun and _may_be_title(line):
            page.body = []
        else:
            strays.append(line)
        begun = begun or not line.blank
    if not (page.headed or any(_card(word) for line in page.body for word in line.words)):
        return None
    if strays:
        raise _not_understood(strays)
    return page


def _is_comment(line: Line) -> bool:
    """A line of cards may start with an unknown one, ##."""
    return line.start.text.startswith("#") and not all(map(_card, line.words))


def _may_be_title(line: Line) -> bool:
    """Other programs give a deal or a setting as a key and its value, or as a string of digits."""
    text = line.start.text
    cards = (word for word in line.words if _card(word) and not word.text.islower())
    return any(map(str.isalpha, text)) and not _KEY.match(text) and not any(cards)


def _not_understood(lines: list[Line]) -> BoardError:
    numbers = [str(line.start.line) for line in lines]
    shown = numbers if len(numbers) <= 6 else [*numbers[:5], f"{len(numbers) - 5} more"]
    which = f"lines {', '.join(shown[:-1])} and {shown[-1]} are" if shown[1:] else "this line is"
    return lines[0].start.fault(
        f"{which} neither cards nor under a heading such as Foundations:, Freecells:, Talon: or "
        "Waste:. "
        "Give one board at a time, and start any remark with #."
    )


def _line(text: str, number: int, lead: re.Match[str] | None) -> Line:
    skipped = text.index(":") + 1 if lead else 0
    found = re.compile(r"[^\s,;|]+").finditer(text, skipped)
    words = [Word(each[0], number, each.start() + 1) for each in found]
    start = text[:skipped] if lead else text
    indent = len(start) - len(start.lstrip()) if start.strip() else 0
    return Line(Word(start.strip(), number, indent + 1), words, bool(lead))


def _add_headed(page: Page, kind: str, line: Line) -> None:
    if kind in page.headed:
        first = page.headed[kind].start.line
        raise line.start.fault(f"line {first} has this heading already. Give one board at a time.")
    page.headed[kind] = line
    if not page.filled:
        page.body = []


def _counting(first: int, words: list[str]) -> list[str]:
    return [str(first + number) for number in range(len(words))]


def _mostly_cards(line: Line) -> bool:
    cards = sum(1 for word in line.words if _card(word) or word.text in GAPS)
    return bool(cards) and 2 * cards >= len(line.words)
