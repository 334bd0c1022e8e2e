"""Finds the counters on which a game is won or lost, such as health, and what their values cost."""

from collections.abc import Iterator

from tablegame.form import effects as fx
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
            if each.counter != SCORE:
                yield _stake(book, each, feared)
            elif feared and book.score.in_points:
                # Each point has a cost already.
                yield Stake(SCORE, *_ends(each), feared, 1, 1, _FATAL)


def thresholds(book: Rulebook) -> list[Stake]:
    """For each counter that has to reach some range before pieces move, such as a foe's life."""
    effects = fx.nested(effect for kind in book.all_kinds for effect in kind.effects)
    guards = [(each.conditions, each.then) for each in effects if isinstance(each, fx.If)]
    guards += [(kind.conditions, kind.effects) for kind in book.all_kinds]
    found: dict[int, Stake] = {}
    for conditions, guarded in guards:
        if not all(isinstance(each, fx.Count) for each in guarded):
            for each in (each for each in conditions if isinstance(each, InRange)):
                counter, stake = book.table.counters[each.counter], _stake(book, each, False)
                numeric = each.counter != SCORE and not counter.values
                if numeric and stake_cost(stake, counter.start):
                    found.setdefault(each.counter, stake)
    return [*found.values()]


def _ends(test: InRange) -> tuple[int, int]:
    least = -LARGEST if test.least is None else max(-LARGEST, min(test.least, LARGEST))
    return least, LARGEST if test.most is None else max(-LARGEST, min(test.most, LARGEST))


def _stake(book: Rulebook, test: InRange, feared: bool) -> Stake:
    (least, most), start = _ends(test), book.table.counters[test.counter].start
    step = max(1, max(least - start, start - most) // _STEPS)
    return Stake(test.counter, least, most, feared, step, 3 * _STEPS, _FATAL * feared)


def stake_cost(stake: Stake, value: int) -> int:
    """In steps."""
    distance = max(0, stake.least - value, value - stake.most)
    steps = min(-(-distance // stake.step), stake.horizon)
    return (stake.horizon - steps if stake.feared else steps) + stake.fatal * (steps == 0)
