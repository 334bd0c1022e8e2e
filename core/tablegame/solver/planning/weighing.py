"""Weighs ways against each other, by how the greedy player fares after each in the same guesses."""

from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import fmean, stdev

from tablegame.solver.planning.imagination import Imagination, Trial, Way
from tablegame.solver.results import Playout
from tablegame.solver.tabulate.scoring import Scoring
from tablegame.table.position import Position

_FEWEST_GUESSES, _MOST_GUESSES = 4, 400
_PRIZE = 10
"""What a win is worth beyond the whole range of the scores."""
_COST_A_POINT = 8


def weighed(
    mind: Imagination, ways: Sequence[Way], worlds: Iterator[Position], score: Scoring, until: int
) -> Way:
    """The first way, unless another does better by more than luck would."""
    rows: list[list[Trial]] = []
    for seed, world in enumerate(islice(worlds, _MOST_GUESSES if len(ways) > 1 else 0)):
        row = []
        for way in ways:
            if not mind.may_go_on(until) or (start := mind.along(world, way)) is None:
                break
            row.append(mind.played_on(start, seed))
        else:
            rows.append(row)
        if not mind.may_go_on(until):
            break
    if len(rows) < _FEWEST_GUESSES:
        return ways[0]
    values = _values(rows, score)
    gains = [[row[0] - row[n] for row in values] for n in range(len(ways))]
    leads = [fmean(each) - 2 * stdev(each) / len(each) ** 0.5 for each in gains]
    return ways[leads.index(max(leads))]


def _values(rows: Sequence[Sequence[Trial]], score: Scoring) -> list[list[float]]:
    """Lower is better: any win, then any finish, then any loss."""

    def points(game: Playout) -> int:
        # Far past the limit, one score is as useless as another.
        capped = game.score if score.limit is None else min(game.score, 2 * score.limit)
        return score.sign * capped * score.own

    ended = [points(game) for row in rows for game, _ in row if game.status != "lost"] or [0]
    worst, prize = max(ended), max(ended) - min(ended) + _PRIZE
    least = min(lowest for row in rows for _, lowest in row)

    def value(game: Playout, lowest: int) -> float:
        if game.status == "lost":
            return worst + (lowest - least) / _COST_A_POINT
        return points(game) - prize * (game.status == "won")

    return [[value(*trial) for trial in row] for row in rows]
