"""Weighs ways by how the greedy player fares after each, in the same determinisations.

The worse half of the rivals of the first way drop out after each round.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from tablegame.analysis.scoring import Scoring
from tablegame.solver.players.planner.imagination import Imagination, Way
from tablegame.solver.results import Sample
from tablegame.table.position import Position, Spot

_FEWEST_WORLDS = 4
_PRIZE = 10
"""What a win is worth beyond the whole range of the scores."""
_COST_A_POINT = 8
_DOUBT, _FEW = 0.5, 40
"""By how many standard errors a rival must lead; twice as many after so few determinisations."""


def weighed(
    mind: Imagination,
    ways: Sequence[Way],
    worlds: Iterator[Position],
    unknown: Sequence[Spot],
    score: Scoring,
    until: int,
) -> Way:
    """The first way, unless another does better by more than luck would."""
    limit = score.limit if score.limit is not None and score.rises else -1
    most_score = limit if next(worlds).score <= limit else sys.maxsize
    games: dict[Way, list[Sample]] = {way: [] for way in ways}
    while len(games) > 1 and mind.may_go_on(until):
        work = (mind.work_left - until) // (len(games) - 1).bit_length()
        samples = mind.samples(list(games), worlds, unknown, work, most_score)
        for so_far, more in zip(games.values(), samples, strict=True):
            so_far += more
        if len(games[ways[0]]) >= _FEWEST_WORLDS:
            leads = _leads(games, _valuer(games, score))
            rivals = sorted(leads, key=lambda way: -leads[way])
            if len(rivals) == 1 or not mind.may_go_on(until):
                return rivals[0] if leads[rivals[0]] > 0 else ways[0]
            games = {way: games[way] for way in (ways[0], *rivals[: len(rivals) // 2])}
        elif not samples[0]:
            break
    return ways[0]


def _leads(games: dict[Way, list[Sample]], value: Callable[[Sample], float]) -> dict[Way, float]:
    """By how much each rival does better than the first way, less the doubt."""
    values = {sample: value(sample) for sample in set[Sample]().union(*games.values())}
    (_, first), *rivals = games.items()
    leads = {}
    for way, own in rivals:
        gains = [values[one] - values[other] for one, other in zip(first, own, strict=True)]
        mean = fmean(gains)
        spread = max(0, fmean([gain * gain for gain in gains]) - mean * mean)
        doubt = _DOUBT * (1 + _FEW / len(gains))
        leads[way] = mean - doubt * (spread / (len(gains) - 1)) ** 0.5
    return leads


def _valuer(games: dict[Way, list[Sample]], score: Scoring) -> Callable[[Sample], float]:
    """Lower is better: any win, then any finish, then any loss."""

    def points(reached: int) -> int:
        # Far past the limit, one score is as useless as another.
        capped = reached if score.limit is None else min(reached, 2 * score.limit)
        return score.sign * capped * score.own

    samples = set[Sample]().union(*games.values())
    ended = [points(reached) for status, reached, _ in samples if status != "lost"] or [0]
    worst, prize = max(ended), max(ended) - min(ended) + _PRIZE
    least = min(lowest for *_, lowest in samples)

    def value(sample: Sample) -> float:
        status, reached, lowest = sample
        if status == "lost":
            return worst + (lowest - least) / _COST_A_POINT
        return points(reached) - prize * (status == "won")

    return value
