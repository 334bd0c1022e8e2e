"""Totals in words, for the table and the plot alike."""

import math
from collections.abc import Sequence

from tablegame.ruleset.rulebook import Score
from tablegame.simulation.lineup import labels
from tablegame.simulation.results.pairing import Pairing
from tablegame.simulation.results.totals import Totals
from tablegame.text import counted, listed, one_line, quote

_SIGHT = {
    "random": "The random player sees only what a person sees.",
    "greedy": "The greedy player sees only what a person sees.",
    "planner": "The planner sees only what a person sees.",
    "solver": "The solver sees everything, face-down pieces too.",
    "all": "Only the solver sees face-down pieces.",
}


def sight(totals: Sequence[Totals]) -> str:
    players = {each.player for each in totals}
    return _SIGHT[players.pop() if len(players) == 1 else "all"]


def names(totals: Sequence[Totals]) -> list[str]:
    """What to call each line of a run."""
    variants = labels([each.book for each in totals])
    if len({each.player for each in totals}) == 1:
        return variants
    return [f"{name}, {each.player}" for name, each in zip(variants, totals, strict=True)]


def unit(score: Score) -> str:
    """Points may be better either way, so they say which."""
    better = f" ({'higher' if score.higher else 'lower'} is better)" * score.in_points
    return one_line(score.name) + better


def extent(totals: Sequence[Totals], seed: int, games: int) -> str:
    """Which games were played, of the `games` that were asked for."""
    each = " each" * (len(totals) > 1)
    fewest, most = (pick(line.done for line in totals) for pick in (min, max))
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


def difference(pairing: Pairing) -> tuple[str, str]:
    """In points of win rate, and its interval."""
    points, low, high = (f"{100 * n:+.1f}" for n in (pairing.difference, *pairing.interval))
    return points, f"{low} to {high}"


def remarks(totals: Sequence[Totals], max_moves: int) -> list[str]:
    found = []
    if any(each.counts["unknown"] for each in totals):
        found.append(
            "Unknown: the solver ran out of time or memory. The interval holds however those "
            "games would end; a higher --time-limit or --memory may narrow it."
        )
    if any(each.gave_up for each in totals):
        found.append(
            "Given up: moves were left, but the player was getting no nearer to the goal. A better "
            "one may win such a game."
        )
    if any(each.gave_up is None for each in totals):
        found.append("The CSV file does not tell games given up from games lost.")
    for name, each in zip(names(totals), totals, strict=True):
        if each.last_resorts:
            found.append(
                f"{name}: in practice games, greedy won more often without "
                f"{listed(map(quote, each.last_resorts))}. The player keeps that as a last resort."
            )
    if cut := sum(each.lengths[max_moves] for each in totals if each.player != "solver"):
        games = counted(cut, "game", commas=True)
        found.append(f"{games} reached --max-moves {max_moves}. One that is cut off is given up.")
    return found
