"""The colours. Every cell gets its own background, so the terminal's theme can't spoil them."""

from typing import NamedTuple

from tablegame.hooks.faces import Color

FELT = "#0d5c2e"
FELT_LINE = "#6fb58a"
FELT_TEXT = "#cfe8d5"
BAR = "#1c1c1c"
BAR_TEXT = "#e4e4e4"
BAR_FAINT = "#a8a8a8"
SIDE = "#262626"
GOLD = "#ffd75f"
CURSOR = "#ffaf00"
ALARM = "#ffaf87"
PAPER = "#fffff5"
EDGE = "#8a8a8a"
BLACK = "#121212"
WHITE = "#ffffff"
BACK = "#1c3f94"
BACK_LINE = "#87afff"
WOOD = "#d7af87"
HOLE = "#875f00"
PEG = "#870000"
DONE = "#006b1f"
UPRIGHT_PAPER = "#fff0cf"
SHADED_PAPER = "#dadad0"
COURT = "#ffe9b0"


class Hue(NamedTuple):
    text: str
    """Legible on paper."""
    solid: str
    on_solid: str
    pale: str


HUES: dict[Color | None, Hue] = {
    "red": Hue("#c80000", "#d70000", WHITE, "#ffbcbc"),
    "orange": Hue("#a84800", "#ff8700", BLACK, "#ffd7af"),
    "yellow": Hue("#806000", "#e6b000", BLACK, "#fffaaa"),
    "green": Hue("#006b1f", "#008a20", WHITE, "#bfe8af"),
    "cyan": Hue("#00657a", "#00c8e6", BLACK, "#d0f8ff"),
    "blue": Hue("#0037d7", "#004be0", WHITE, "#98bcff"),
    "purple": Hue("#8700af", "#8700d7", WHITE, "#eed0ff"),
    "black": Hue(BLACK, BLACK, WHITE, "#bcbcbc"),
    "white": Hue("#585858", "#9e9e9e", BLACK, WHITE),
    None: Hue(BLACK, "#444444", WHITE, "#e4e4e4"),
}


SHADES = (
    ("#f4f1e4", BLACK),
    ("#d5ecd0", BLACK),
    ("#9fdcb4", BLACK),
    ("#5cc6b8", BLACK),
    ("#1b7fa6", WHITE),
    ("#2f5fc4", WHITE),
    ("#5a45b8", WHITE),
    ("#8e3aa8", WHITE),
    ("#c02f7a", WHITE),
    ("#cf3a2e", WHITE),
    ("#ffc62e", BLACK),
    ("#20242b", WHITE),
)
"""Of tiles: a ground, and what is legible on it."""


def hue(color: Color | None) -> Hue:
    return HUES[color]
