"""Fits a style to rulesets by self-play: simultaneous perturbation (Spall, 1992) on its logarithms.

Each step nudges every weight at random, solves the same few deals with the nudge and with its
opposite, and moves toward whichever took fewer positions.
"""

import math
import random
from collections.abc import Iterator, Sequence
from itertools import count
from statistics import fmean
from typing import NamedTuple

from tablegame.solver.heuristics.heuristic import Estimate, Weights
from tablegame.solver.heuristics.style import Style, most_of, numbers_of, style_from, tunable
from tablegame.solver.results import Limits
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.search.exploration import Exploration
from tablegame.table.position import Position

FIRST_SEED = 1 << 30
"""Far from the seeds that anyone measures with, and within those of every bundled shuffle."""
_FLOOR = 2
"""Added to a weight before its logarithm is taken, so that one of 0 can grow."""
_NUDGE, _PACE, _DEALS = 0.3, 0.06, 3


class Effort(NamedTuple):
    states: int
    decided: bool
    measure: float
    """The logarithm of the positions needed; short of a verdict, more the further off it was."""


class Trial:
    """Solves deals of one ruleset in one style after another."""

    def __init__(self, search: BestFirstSearch, limits: Limits) -> None:
        self.ground = search.ground
        self._limits = limits._replace(first_win=True, counted=True, closest=True)
        self._exploration = Exploration(search.ground, search.styles[0])
        self._estimate = Estimate(search.ground.heuristic, Weights(), blind=False)

    def efforts(self, style: Style, seeds: Sequence[int]) -> list[Effort]:
        self._exploration.restyle(style)
        return [self._effort(self.ground.referee.deal(seed)) for seed in seeds]

    def _effort(self, deal: Position) -> Effort:
        each, limits = self._exploration, self._limits
        each.begin(deal, limits, self.ground.twins, each.game.limit, counting=False)
        each.advance(limits, limits.most_states)
        measure = math.log(100 + each.states)
        if not each.decided:
            measure += 0.5 + 3 * self._estimate(each.closest()) / max(1, self._estimate(deal))
        return Effort(each.states, each.decided, measure)


def fitted(trials: Sequence[Trial], start: Style, seed: int = 0) -> Iterator[Style]:
    """Ever better styles, for ever. Each is the average of the later half of the steps."""
    dice, fixed = random.Random(seed), numbers_of(start)
    grounds = [trial.ground for trial in trials]
    names = sorted({name for each in grounds for name in tunable(each.tables, each.heuristic)})
    point = {name: math.log(fixed[name] + _FLOOR) for name in names}

    def style(logs: dict[str, float]) -> Style:
        found = {name: max(0, round(math.exp(log) - _FLOOR)) for name, log in logs.items()}
        return style_from(fixed | found)

    points = []
    for step in count():
        trial, first = trials[step % len(trials)], FIRST_SEED + dice.randrange(FIRST_SEED - _DEALS)
        seeds = range(first, first + _DEALS)
        nudge = {name: dice.choice((-_NUDGE, _NUDGE)) for name in names}
        tried = (style({n: point[n] + sign * nudge[n] for n in names}) for sign in (1, -1))
        more, less = (fmean(e.measure for e in trial.efforts(s, seeds)) for s in tried)
        pace = _PACE / _NUDGE * max(-1.5, min(less - more, 1.5)) / (1 + step / 300) ** 0.6
        for name in names:
            most = math.log(most_of(name) + _FLOOR)
            point[name] = max(math.log(_FLOOR), min(point[name] + pace * nudge[name], most))
        points.append(dict(point))
        later = points[len(points) // 2 :]
        yield style({name: fmean(each[name] for each in later) for name in names})
