"""How hard each bundled game is, from its measured win rates."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tablegame.ruleset import bundled

RATES = Path(__file__).with_name("win-rates.json")
"""For each game and player: the deals won, left undecided, and tried."""
LEVELS = {"easy": 0.6, "medium": 0.4, "hard": 0.2, "very hard": 0.0}
"""The least ease of each."""


class Difficulty(NamedTuple):
    level: str
    says: str


def difficulty_of(path: Path) -> Difficulty | None:
    """None for a game that was never measured."""
    rates = _rates().get(path.stem) if bundled.holds(str(path)) else None
    if rates is None:
        return None
    (won, _, played), (solved, undecided, tried) = rates["greedy"], rates["solver"]
    # What the simple player wins can be won, though the solver, in its short time, may win less.
    possible = max(solved / tried, won / played)
    # People play between the two. The root spreads the simple player's rates, which are mostly low.
    ease = ((won / played) ** 0.5 + possible) / 2
    simple = f"{won / played:.0%}" if won * 100 >= played else "under 1%"
    winnable = f"{'at least ' * bool(undecided)}{possible:.0%}"
    return Difficulty(
        next(level for level, least in LEVELS.items() if ease >= least),
        f"A simple player wins {simple} of deals, and {winnable} can be won.",
    )


@cache
def _rates() -> dict[str, dict[str, list[int]]]:
    rates: dict[str, dict[str, list[int]]] = json.loads(RATES.read_bytes())
    return rates
