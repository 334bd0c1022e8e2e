"""The order and the number of answers, with an executor that is as awkward as a real one can be."""

import itertools
import random

import pytest

from tablegame.errors import TablegameError
from tablegame.simulation.workers import dispatch
from tablegame.simulation.workers.work import Reply


class Awkward:
    """Answers in any order and hands deals back. It sits on a slow deal while others are there."""

    pace = 0.1

    def __init__(self, seed, slots=3, slow=None, bad=None):
        self.slots, self.slow, self.bad = slots, slow, bad
        self.tasks, self.dice, self.answered = {}, random.Random(seed), 0

    def start(self, key, task):
        assert key not in self.tasks
        self.tasks[key] = task.deals
        assert len(self.tasks) <= self.slots

    def collect(self, timeout):
        keys = [key for key, deals in self.tasks.items() if self.slow not in deals]
        deals = self.tasks.pop(key := self.dice.choice(keys or list(self.tasks)))
        deals = deals[: self.dice.choice([len(deals), self.dice.randint(1, len(deals))])]
        good = list(itertools.takewhile(lambda deal: deal != self.bad, deals))
        self.answered += len(good)
        failure = "bad deal" if len(good) < len(deals) else ""
        return [(key, Reply([-deal for deal in good], self.dice.random() / 100, failure))]


@pytest.mark.parametrize("seed", range(20))
def test_each_deal_is_answered_once_and_in_order(seed):
    found = dispatch.answered(None, range(3000), Awkward(seed, slots=1 + seed % 5))
    assert list(itertools.chain(*found)) == [(deal, -deal) for deal in range(3000)]


@pytest.mark.parametrize("seed", range(20))
def test_a_failure_comes_after_exactly_the_deals_before_it(seed):
    found = []
    with pytest.raises(TablegameError, match="bad deal"):
        found.extend(dispatch.answered(None, range(3000), Awkward(seed, bad=700)))
    assert [deal for deal, _ in itertools.chain(*found)] == list(range(700))


def test_answers_do_not_pile_up_for_ever_behind_a_slow_deal():
    executor, given, most = Awkward(1, slots=2, slow=0), 0, 0
    for found in dispatch.answered(None, range(200_000), executor):
        given += len(found)
        most = max(most, executor.answered - given)
    assert given == 200_000
    assert 1000 < most < 30_000
