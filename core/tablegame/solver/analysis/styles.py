"""Picks the styles of search that suit a ruleset's shape."""

from tablegame.solver.analysis.heuristic import Heuristic, Weights
from tablegame.solver.analysis.style import Style
from tablegame.solver.tabulate.tables import Tables

_MOST_ORDERED = 128


def _plain(
    astray: int,
    hidden: int,
    blocking: int,
    loose: int,
    parked: int,
    filled: int,
    undrawn: int,
    prospect: int = 1,
) -> Weights:
    return Weights(
        astray,
        hidden,
        blocking,
        loose,
        parked,
        filled,
        undrawn,
        undrawn,
        0,
        loose,
        loose,
        prospect=prospect,
    )


OPEN = Style(buried=2, step=20)
CONCEALED = Style(_plain(9, 12, 10, 6, 8, 6, 16), greed=12, step=2, buried=2)
LINKING = Style(_plain(4, 12, 0, 12, 8, 4, 4), greed=4)
"""As in Spider, where a piece may land on more pieces than it can then move with."""
GUESSED_ORDER = Style(_plain(5, 0, 12, 1, 4, 0, 5), step=1)
SCORING = Style(_plain(8, 4, 3, 2, 4, 2, 6), greed=0, growth=30, late=1)
POINTS = Style(_plain(8, 4, 3, 2, 4, 2, 8, prospect=2), greed=2, step=0)


def guesses_order(tables: Tables, heuristic: Heuristic) -> bool:
    """Whether the order in which pieces go home depends on the deal."""
    unordered = len(heuristic.homes) > 1 and bool(heuristic.stacks) and not any(heuristic.order)
    small = len(tables.book.table.full_set) <= _MOST_ORDERED
    return unordered and small and not tables.scoring.sought


def styles_for(tables: Tables, heuristic: Heuristic) -> list[Style]:
    if tables.scoring.sought:
        return [SCORING if tables.scoring.rises else POINTS]
    if any(step.action == "turn_up" for step in tables.steps):
        return [CONCEALED if heuristic.links is None else LINKING]
    return [GUESSED_ORDER if guesses_order(tables, heuristic) else OPEN]
