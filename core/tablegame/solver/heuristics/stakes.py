"""Finds the counters on which a game is won or lost, such as health, and what their values cost."""

from collections.abc import Iterator

from tablegame.form.conditions import InRange
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.native.structs.layout import Stake
from tablegame.table.counters import LARGEST
from tablegame.table.position import SCORE

_STEPS = 20
"""A longer way from the start to the range is measured in so many steps."""
_FATAL = 200


def stakes(book: Rulebook) -> Iterator[Stake]:
    for feared, conditions in ((True, book.lose), (False, (*book.finish, *book.win))):
        for each in (each for each in conditions if isinstance(each, InRange)):
            counter = each.counter
            least = -LARGEST if each.least is None else max(-LARGEST, min(each.least, LARGEST))
            most = LARGEST if each.most is None else max(-LARGEST, min(each.most, LARGEST))
            if counter != SCORE:
                start = book.table.counters[counter].start
                step = max(1, max(least - start, start - most) // _STEPS)
                yield Stake(counter, least, most, feared, step, 3 * _STEPS, _FATAL * feared)
            elif feared and book.score.in_points:
                # Each point has a cost already.
                yield Stake(counter, least, most, feared, 1, 1, _FATAL)


def stake_cost(stake: Stake, value: int) -> int:
    """In steps."""
    distance = max(0, stake.least - value, value - stake.most)
    steps = min(-(-distance // stake.step), stake.horizon)
    return (stake.horizon - steps if stake.feared else steps) + stake.fatal * (steps == 0)
