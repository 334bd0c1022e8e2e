"""Totals in words, for the table and the plot alike."""

import math
from collections.abc import Sequence

from tablegame.ruleset.rulebook import Score
from tablegame.simulation.totals import Totals
from tablegame.text import one_line

_SIGHT = {
    "random": "The random player sees only what a person sees.",
    "greedy": "The greedy player sees only what a person sees.",
    "planner": "The planner sees only what a person sees.",
    "solver": "The solver sees everything, face-down pieces too.",
}


def sight(totals: Sequence[Totals]) -> str:
    return _SIGHT[totals[0].player]


def unit(score: Score) -> str:
    """Points may be better either way, so they say which."""
    better = f" ({'higher' if score.higher else 'lower'} is better)" * score.in_points
    return one_line(score.name) + better


def extent(totals: Sequence[Totals], seed: int, games: int) -> str:
    """Which games were played, of the `games` that were asked for."""
    each = " each" * (len(totals) > 1)
    fewest, most = (pick(line.games for line in totals) for pick in (min, max))
    if fewest < games:
        played = f"{fewest:,}" if fewest == most else f"{fewest:,} to {most:,}"
        return f"Stopped after {played} of {games:,} games{each}, from seed {seed}."
    if games == 1:
        return f"1 game{each}, seed {seed}."
    return f"{games:,} games{each}, seeds {seed} to {seed + games - 1}."


def rate(totals: Totals) -> tuple[str, str]:
    """The win rate and its interval, to as many places as it takes to tell the ends apart."""
    low, high = totals.interval
    places = max(1, math.ceil(-math.log10(100 * (high - low))) + 1)
    return f"{totals.win_rate:.{places}%}", f"{100 * low:.{places}f}-{high:.{places}%}"
