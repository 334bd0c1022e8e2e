"""What a game has only so much of: passes through a stock, and moves that can be used up."""

from typing import NamedTuple

from tablegame.form import effects as fx
from tablegame.form.conditions import InRange
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import SCORE


class Spending(NamedTuple):
    signs: dict[int, int]
    """The counters that go only one way, and stop a move in the end: 1 if that is up, or -1."""
    passes: dict[int, int]
    """The stocks whose redeals are counted, each with its waste."""


def spending(book: Rulebook) -> Spending:
    effects = list(fx.nested(effect for kind in book.all_kinds for effect in kind.effects))
    counts, signs = [each for each in effects if isinstance(each, fx.Count)], {}
    for limit in (each for kind in book.moves for each in kind.conditions):
        if isinstance(limit, InRange) and limit.counter != SCORE:
            ways = {each.how for each in counts if each.counter == limit.counter}
            if ways == {"gain"} and limit.most is not None:
                signs[limit.counter] = 1
            elif ways == {"lose"} and limit.least is not None:
                signs[limit.counter] = -1
    deals = (each for each in effects if isinstance(each, fx.DealOut))
    counted = (each for each in deals if each.recycle and each.recycle.limit is not None)
    return Spending(signs, {each.source.zones[0]: each.to.zones[0] for each in counted})
