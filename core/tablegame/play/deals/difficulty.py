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
_RARELY = 0.01
"""A game that simple play wins less often is hard at best, however many deals can be won."""


class Difficulty(NamedTuple):
    level: str
    says: str


def difficulty_of(path: Path) -> Difficulty | None:
    """None for a game that was never measured."""
    rates = _rates().get(path.stem) if bundled.holds(str(path)) else None
    if rates is None:
        return None
    (won, _, played), (solved, undecided, tried) = rates["greedy"], rates["solver"]
    simple, decided = won / played, tried - undecided
    # An undecided deal tells of the solver's speed, and nothing of the game.
    possible = max(solved / decided, simple) if decided else 1
    # People play between the two. The root spreads the simple player's rates, which are mostly low.
    ease = (simple**0.5 + possible) / 2
    if simple < _RARELY:
        ease = min(ease, LEVELS["hard"])
    wins = f"{simple:.0%}" if simple >= _RARELY else "under 1%"
    least, most = max(solved / tried, simple), max((solved + undecided) / tried, simple)
    winnable = f"{100 * least:.0f} to {most:.0%}" if least < most else f"{most:.0%}"
    return Difficulty(
        next(level for level, least in LEVELS.items() if ease >= least),
        f"A simple player wins {wins} of deals, and {winnable} can be won.",
    )


@cache
def _rates() -> dict[str, dict[str, list[int]]]:
    rates: dict[str, dict[str, list[int]]] = json.loads(RATES.read_bytes())
    return rates
