"""Where an arrow key takes the cursor."""

from collections.abc import Iterable, Mapping

from tablegame.play.picks import Pick
from tablegame.terminal.drawing.picture import Point

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_LINE = 2
"""A line is as tall as this many columns are wide."""
_ASIDE = 2.5
"""How much worse it is to stray from the direction than to go further along it."""


def neighbour(
    start: Pick, direction: str, stops: Iterable[Pick], anchors: Mapping[Pick, Point]
) -> Pick:
    across, down = DIRECTIONS[direction]
    x, y = anchors[start]
    costs = {}
    for stop in stops:
        right, below = anchors[stop][0] - x, (anchors[stop][1] - y) * _LINE
        along, aside = right * across + below * down, abs(right * down + below * across)
        if along > 0:
            # A tile that lies across the seam of two rows is on the way along both.
            stray = aside / 2 if along == aside == _LINE else _ASIDE * aside
            # Between piles, go by their top cards rather than into a run.
            costs[stop] = along + stray + (bool(across) and stop.at is not None)
    return min(costs, key=costs.__getitem__, default=start)
