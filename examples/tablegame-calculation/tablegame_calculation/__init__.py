"""Calculation: each foundation counts up in steps of its first card."""

from collections.abc import Callable
from pathlib import Path

from tablegame import Piece, hookimpl


def count_by_base(piece: Piece, other: Piece, base: Piece, *, ranks: int = 13) -> str | None:
    """Its rank is the top card's plus the bottom card's, starting again after {ranks}."""
    wanted = (other["rank"] + base["rank"] - 1) % ranks + 1
    if piece["rank"] != wanted:
        return f"That pile counts in steps of {base['rank']}, so it needs rank {wanted} next."
    return None


@hookimpl
def tablegame_rules() -> list[Callable[..., str | None]]:
    return [count_by_base]


@hookimpl
def tablegame_rulesets() -> list[Path]:
    return [Path(__file__).parent / "calculation.yaml"]
