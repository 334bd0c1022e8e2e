"""The attack of Lonely Ice."""

from collections.abc import Callable

from tablegame import NumberAttribute, Piece, Zone, hookimpl


def across_short_side(source: Zone, target: Zone) -> str | None:
    """A horizontal card attacks its left and right neighbours; a vertical one, up and down."""
    across, down = map(abs, source.offset(target) or (0, 0))
    if across + down != 1:
        return f"{source} is not next to {target}: a card attacks only its neighbours."
    if source.orientation == "horizontal" and down:
        return f"{source} lies horizontal, so it attacks only left and right."
    if source.orientation == "vertical" and across:
        return f"{source} lies vertical, so it attacks only up and down."
    return None


def not_smaller(piece: Piece, other: Piece, *, attribute: NumberAttribute) -> str | None:
    """The attacker's {attribute} is at least the defender's."""
    if piece[attribute] < other[attribute]:
        return f"{piece} is too small to attack {other}."
    return None


@hookimpl
def tablegame_rules() -> list[Callable[..., str | None]]:
    return [across_short_side, not_smaller]
