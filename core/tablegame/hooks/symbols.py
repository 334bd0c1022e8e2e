"""The pictures that a ruleset can name as a piece's `symbol`."""

from cmath import pi, rect
from typing import NamedTuple


class Symbol(NamedTuple):
    sign: str
    """One character, for a terminal."""
    motif: str
    """SVG path data in a square of 100. Where outlines overlap, there is a hole."""


def _circle(x: float, y: float, r: float) -> str:
    return f"M{x - r:.1f} {y:.1f}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0z"


def _point(radius: float, turns: float) -> str:
    """From the middle, clockwise from the top."""
    at = 50 + 50j + rect(radius, 2 * pi * turns - pi / 2)
    return f"{at.real:.1f} {at.imag:.1f}"


def _around(count: int, *corners: tuple[float, float]) -> str:
    """One outline, whose corners (a radius, and a share of a step) repeat round the middle."""
    points = (_point(far, (n + share) / count) for n in range(count) for far, share in corners)
    return f"M{'L'.join(points)}z"


_RAYS = "".join(
    f"M{_point(29, (n - 0.3) / 12)}L{_point(49, n / 12)}L{_point(29, (n + 0.3) / 12)}z"
    for n in range(12)
)
_PETALS = "".join(f"A19.5 19.5 0 1 1 {_point(25, (n + 0.5) / 5)}" for n in range(5))

SYMBOLS = {
    "sun": Symbol("☼", _circle(50, 50, 23) + _RAYS),
    "moon": Symbol("☾", "M58 5A46 46 0 1 0 93 68A38 38 0 0 1 58 5z"),
    "star": Symbol("★", _around(5, (50, 0), (21, 0.5))),
    "key": Symbol(
        "⚷", "M44 45A22 22 0 1 1 56 45V66H74V75H56V82H78V92H56V98H44z" + _circle(50, 24, 10)
    ),
    "door": Symbol(
        "∩",
        "M16 96V38a34 34 0 0 1 68 0V96zM23 96V38a27 27 0 0 1 54 0V96z"
        "M27 96V38a23 23 0 0 1 46 0V96z" + _circle(63, 62, 4),
    ),
    "dragon": Symbol(
        "§",
        "M3 42L12 31L30 26L40 17L66 2L58 19L84 11L72 28L92 32L80 42L97 54L83 58L95 76L82 75"
        "L87 97H36C38 82 52 74 51 60L38 61L17 69L12 62L34 50L21 48L17 54L14 47L6 48z"
        "M33 35L47 28L45 37z",
    ),
    "flower": Symbol(
        "✿", f"M{_point(25, -0.1)}{_PETALS}z" + _circle(50, 50, 14) + _circle(50, 50, 9)
    ),
    "sword": Symbol(
        "†", "M50 1L59 14V63H75V72H55V86A7.5 7.5 0 1 1 45 86V72H25V63H41V14zM49 18V60H51V18z"
    ),
    "shield": Symbol(
        "▼",
        "M50 3C62 11 76 14 89 14C91 55 80 82 50 98C20 82 9 55 11 14C24 14 38 11 50 3z"
        "M50 14V87C72 73 81 53 80 23C70 22 59 19 50 14z",
    ),
    "heart": Symbol(
        "♥", "M50 92C20 68 4 52 4 33A24 24 0 0 1 50 24A24 24 0 0 1 96 33C96 52 80 68 50 92z"
    ),
    "skull": Symbol(
        "☠",
        "M28 74C16 69 10 58 10 43C10 18 28 4 50 4S90 18 90 43C90 58 84 69 72 74V95H61V83H56V95"
        "H44V83H39V95H28zM50 58L43 72H57z" + _circle(33, 46, 11) + _circle(67, 46, 11),
    ),
    "coin": Symbol(
        "◎", _circle(50, 50, 46) + _circle(50, 50, 39) + _circle(50, 50, 35) + "M37 37H63V63H37z"
    ),
    "crown": Symbol("♛", "M14 72L4 24L30 46L50 12L70 46L96 24L86 72zM14 78H86V90H14z"),
    "gem": Symbol("◆", "M24 12H76L97 36H3zM3 41H28L46 90zM33 41H67L50 90zM72 41H97L54 90z"),
    "flame": Symbol(
        "♨",
        "M52 2C54 24 84 36 84 64C84 84 69 97 50 97C31 97 16 84 16 65C16 52 22 42 30 34C31 42 34 47"
        " 39 49C35 31 39 14 52 2zM51 57C47 66 37 70 37 79C37 92 64 92 64 78C64 69 54 66 51 57z",
    ),
    "drop": Symbol("≈", "M50 3C60 26 82 44 82 65A32 32 0 0 1 18 65C18 44 40 26 50 3z"),
    "leaf": Symbol(
        "❧",
        "M92 6C96 56 72 88 28 79L15 96L8 91L21 74C6 34 42 8 92 6z"
        "M30 72C44 56 56 42 72 26C52 38 40 52 30 72z",
    ),
    "tree": Symbol("♣", "M50 2L72 32H61L82 58H68L91 84H57V98H43V84H9L32 58H18L39 32H28z"),
    "bamboo": Symbol(
        "≡",
        "M28 3H52Q48 17 52 30H28Q32 17 28 3zM28 35H52Q48 50 52 64H28Q32 50 28 35z"
        "M28 69H52Q48 83 52 97H28Q32 83 28 69zM55 33Q64 12 92 12Q82 34 55 33z"
        "M55 66Q70 50 90 58Q74 74 55 66z",
    ),
    "mountain": Symbol("▲", "M1 88L39 12L62 57L73 39L99 88zM39 27L28 49L35 45L40 53L44 44L50 48z"),
    "bolt": Symbol("↯", "M62 2L18 56H44L36 98L82 40H55z"),
    "eye": Symbol(
        "◉", "M2 50Q50 -6 98 50Q50 106 2 50z" + _circle(50, 50, 21) + _circle(50, 50, 11)
    ),
    "potion": Symbol(
        "⚗",
        "M36 3H64V12H60V36C98 54 86 97 62 97H38C14 97 2 54 40 36V12H36z"
        "M46 14V40Q30 47 26 60H74Q70 47 54 40V14z",
    ),
    "scroll": Symbol("¶", "M18 5H66L84 23V95H18zM29 34V40H73V34zM29 52V58H73V52zM29 70V76H58V70z"),
    "tower": Symbol(
        "♜", "M20 5H33V16H43V5H57V16H67V5H80V30L71 38L77 96H59V78a9 9 0 0 0-18 0V96H23L29 38L20 30z"
    ),
    "gear": Symbol(
        "✲", _around(8, (35, -0.3), (48, -0.17), (48, 0.17), (35, 0.3)) + _circle(50, 50, 15)
    ),
    "circle": Symbol("●", _circle(50, 50, 42)),
    "square": Symbol("■", "M12 12H88V88H12z"),
    "triangle": Symbol("▴", "M50 8L96 88H4z"),
}
