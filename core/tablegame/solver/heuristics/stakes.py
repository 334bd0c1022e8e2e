"""Finds the counters on which a game is won or lost, such as health, and what their values cost."""

from collections.abc import Iterator
from typing import NamedTuple

from tablegame.form.conditions import Condition, Goal, InRange
from tablegame.hooks.generic import score_at_least, score_at_most
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.counters import LARGEST
from tablegame.table.position import SCORE

_STEPS = 20
"""A longer way from the start to the range is measured in so many steps."""
_FATAL = 200


class Stake(NamedTuple):
    """A range that a counter must reach, or must keep out of."""

    counter: int
    least: int
    most: int
    feared: bool
    step: int
    """How much of the counter makes one step."""
    horizon: int
    """From so many steps away, all values cost alike."""
    fatal: int
    """What it costs, in steps, to be in the range."""

    def cost(self, value: int) -> int:
        """In steps."""
        distance = max(0, self.least - value, value - self.most)
        steps = min(-(-distance // self.step), self.horizon)
        return (self.horizon - steps if self.feared else steps) + self.fatal * (steps == 0)


def stakes(book: Rulebook) -> Iterator[Stake]:
    for feared, conditions in ((True, book.lose), (False, (*book.finish, *book.win))):
        for counter, least, most in filter(None, map(_range, conditions)):
            if counter != SCORE:
                start = book.table.counters[counter].start
                step = max(1, max(least - start, start - most) // _STEPS)
                yield Stake(counter, least, most, feared, step, 3 * _STEPS, _FATAL * feared)
            elif feared and book.score.in_points:
                # Each point has a cost already.
                yield Stake(counter, least, most, feared, 1, 1, _FATAL)


def _range(condition: Condition) -> tuple[int, int, int] | None:
    if isinstance(condition, InRange):
        least = -LARGEST if condition.least is None else condition.least
        most = LARGEST if condition.most is None else condition.most
        return condition.counter, least, most
    rule = condition.rule if isinstance(condition, Goal) else None
    if rule and rule.part.function in (score_at_least, score_at_most):
        limit = int(max(-LARGEST, min(rule.arguments["limit"], LARGEST)))
        at_most = rule.part.function is score_at_most
        return (SCORE, -LARGEST, limit) if at_most else (SCORE, limit, LARGEST)
    return None
