"""What a piece looks like, in terms that any front end can draw."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, get_args

Color = Literal["red", "orange", "yellow", "green", "cyan", "blue", "purple", "black", "white"]
Shape = Literal["card", "pyramid", "disc", "tile"]

COLORS: tuple[Color, ...] = get_args(Color)
SHADES = 12

_MOTIF_LENGTH = 8_000
PATH_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
PATH_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7, "z": 0}


@dataclass(frozen=True, slots=True)
class Panel:
    """One coloured part of a card. Its text must tell it apart without the colour."""

    text: str
    color: Color | None = None
    marked: bool = False
    motif: str = field(default="", kw_only=True, repr=False)
    """A picture, as for a Face."""

    def __post_init__(self) -> None:
        _check(self.text, self.color, self.motif)


@dataclass(frozen=True, slots=True)
class Face:
    """A piece's look: a few characters in a colour, on a shape."""

    text: str
    color: Color | None = None
    shape: Shape = "card"
    size: int = 1
    """Of a pyramid: 1, 2 or 3."""
    panels: tuple[tuple[Panel, ...], ...] = ()
    """Rows of panels that cover a card, in place of the text."""
    motif: str = field(default="", kw_only=True, repr=False)
    """A picture for front ends that can draw one: SVG path data within a square of 100."""
    name: str = field(default="", kw_only=True, repr=False)
    """What a player calls it in a sentence, such as "east wind", if the text will not do."""
    standard: bool = field(default=False, kw_only=True, repr=False)
    """It is a card of the common deck, which players own, so that it need not be printed."""
    title: str = field(default="", kw_only=True, repr=False)
    """A card's heading. A terminal shows the text as well, since players type that."""
    body: str = field(default="", kw_only=True, repr=False)
    """A few lines on what it does. A card with a title shows them, and any other tells them."""
    sign: str = field(default="", kw_only=True, repr=False)
    """A character or a few that stand for the motif, where there is none or no room for one."""
    shade: int = field(default=0, kw_only=True, repr=False)
    """Of a tile with no colour. The table gives each of a kind's tiles the next."""

    def __post_init__(self) -> None:
        _check(self.text, self.color, self.motif)
        if not all(isinstance(each, str) for each in (self.name, self.title, self.body, self.sign)):
            raise ValueError("a face's name, title, body and sign are each a str")
        if self.shade not in range(SHADES) or not isinstance(self.shade, int):
            raise ValueError(f"a shade is from 0 to {SHADES - 1}")
        if self.shape not in get_args(Shape):
            raise ValueError(f"a shape is one of {', '.join(get_args(Shape))}")
        if self.size not in (1, 2, 3) or not isinstance(self.size, int):
            raise ValueError("a size is 1, 2 or 3")
        if not all(row and all(isinstance(panel, Panel) for panel in row) for row in self.panels):
            raise ValueError("panels are rows of Panel")


def _check(text: object, color: object, motif: object) -> None:
    if not isinstance(text, str):
        raise ValueError("a face's text is a str")
    if color is not None and color not in COLORS:
        raise ValueError(f"a color is one of {', '.join(COLORS)}")
    if not isinstance(motif, str) or len(motif) > _MOTIF_LENGTH or not _is_path(motif):
        raise ValueError(
            f'a motif is SVG path data, such as "M50 5L95 95H5z", of up to {_MOTIF_LENGTH:,} '
            "characters"
        )


@lru_cache(maxsize=1024)
def _is_path(data: str) -> bool:
    start, *rest = re.split("([mlhvcsqtazMLHVCSQTAZ])", data)
    if start.strip(" \n") or rest[:1] not in ([], ["M"], ["m"]):
        return False
    for command, numbers in zip(rest[::2], rest[1::2], strict=True):
        between, count = PATH_NUMBER.subn("", numbers)
        each = PATH_ARGUMENTS[command.lower()]
        if between.strip(" ,\n") or (count == 0 or count % each if each else count):
            return False
    return True
