"""Lines of styled text, measured in terminal columns."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from tablegame.hooks.faces import Color

Weight = Literal["plain", "bold", "faint", "marked"]


class Span(NamedTuple):
    text: str
    color: Color | None = None
    weight: Weight = "plain"


Line = list[Span]
Block = list[Line]


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(each) else 1 + (unicodedata.east_asian_width(each) in "WF")
        for each in text
    )


def width(line: Iterable[Span]) -> int:
    return sum(columns(span.text) for span in line)


def clipped(text: str, room: int) -> str:
    while columns(text) > max(room, 0):
        text = text[:-1]
    return text


def fitted(line: Line, room: int, fill: str = " ", *, centre: bool = False) -> Line:
    """The line, cut or padded to exactly `room` columns."""
    kept: Line = []
    for span in line:
        kept.append(span._replace(text=clipped(span.text, room - width(kept))))
    spare = room - width(kept)
    before = spare // 2 if centre else 0
    return [Span(fill * before), *kept, Span(fill * (spare - before))]


def joined(lines: Iterable[Line], gap: str = " ") -> Line:
    return [span for line in lines for span in (Span(gap), *line)][1:]


def beside(blocks: Sequence[Block], pitch: int) -> Block:
    """Blocks side by side, each in a column of its own."""
    return [
        [span for block in blocks for span in fitted(block[at] if at < len(block) else [], pitch)]
        for at in range(max(map(len, blocks), default=0))
    ]
