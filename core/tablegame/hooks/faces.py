"""What a piece looks like, in terms that any front end can draw."""

from dataclasses import dataclass
from typing import Literal, get_args

Color = Literal["red", "orange", "yellow", "green", "cyan", "blue", "purple", "black", "white"]
Shape = Literal["card", "pyramid", "disc"]

COLORS: tuple[Color, ...] = get_args(Color)


@dataclass(frozen=True, slots=True)
class Panel:
    """One coloured part of a card. Its text must tell it apart without the colour."""

    text: str
    color: Color | None = None
    marked: bool = False

    def __post_init__(self) -> None:
        _check(self.text, self.color)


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

    def __post_init__(self) -> None:
        _check(self.text, self.color)
        if self.shape not in get_args(Shape):
            raise ValueError(f"a shape is one of {', '.join(get_args(Shape))}")
        if self.size not in (1, 2, 3) or not isinstance(self.size, int):
            raise ValueError("a size is 1, 2 or 3")
        if not all(row and all(isinstance(panel, Panel) for panel in row) for row in self.panels):
            raise ValueError("panels are rows of Panel")


def _check(text: object, color: object) -> None:
    if not isinstance(text, str):
        raise ValueError("a face's text is a str")
    if color is not None and color not in COLORS:
        raise ValueError(f"a color is one of {', '.join(COLORS)}")
