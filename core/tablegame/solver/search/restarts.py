"""Short searches from the start, each in a style that is drawn at random.

Which style wins a deal soon is much a matter of luck, above all in a game unlike those that the
presets were fitted to. A search in one style that has long failed is the less likely to.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle

from tablegame.solver.heuristics.style import Style, most_of, numbers_of, style_from, tunable
from tablegame.solver.results import Limits
from tablegame.solver.search.exploration import Exploration
from tablegame.solver.search.ground import Ground

_SHORTEST = 16_000
"""Positions. The restarts grow from there."""
_FACTORS = (0.35, 0.55, 0.75, 1, 1.35, 1.8, 2.8)
"""For each weight."""
_STIRRERS = {"sameness": 0.5, "repetition": 0.4, "digression": 0.2, "mobility": 0.1}
"""Half of the styles have each of these, as at least such a share of their largest cost."""


class Restarts:
    def __init__(self, ground: Ground, presets: Sequence[Style]) -> None:
        self._ground, self._presets = ground, presets
        self._each: Exploration | None = None
        self.reset(0)

    def reset(self, seed: int) -> None:
        """For another position."""
        self._styles = _random_styles(self._ground, self._presets, seed)
        self.states = self._allowed = 0

    def advance(
        self, limits: Limits, more: int, begin: Callable[[Exploration], None]
    ) -> Exploration | None:
        """The search that won, if one does in so many more positions. Those left over are kept."""
        self._allowed += more
        while (length := _SHORTEST + self.states // 8) <= self._allowed - self.states:
            if limits.reached():
                break
            if each := self._each:
                each.restyle(next(self._styles))
            else:
                each = self._each = Exploration(self._ground, next(self._styles))
            begin(each)
            each.advance(limits, length)
            self.states += max(length, each.states)
            if each.search.won:
                return each
        return None

    def release(self) -> None:
        if self._each:
            self._each.release()


def _random_styles(ground: Ground, presets: Sequence[Style], seed: int) -> Iterator[Style]:
    dice, names = random.Random(seed), tunable(ground.tables, ground.heuristic)
    for preset in cycle(presets):
        numbers, weights = numbers_of(preset), preset.weights
        largest = max(weights.astray, weights.loose, weights.unlinked)
        for name, share in _STIRRERS.items():
            numbers[name] = max(numbers[name], round(share * largest) * dice.randrange(2))
        for name in sorted(names):
            numbers[name] = min(round(numbers[name] * dice.choice(_FACTORS)), most_of(name))
        yield style_from(numbers)
