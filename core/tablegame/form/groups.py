"""Works out the part of a score that comes from groups of pieces, such as poker hands."""

from collections.abc import Sequence

from tablegame.cache import Cache
from tablegame.form.asking import NOWHERE, amount
from tablegame.form.conditions import Goal
from tablegame.table.position import DOWN, Pile
from tablegame.table.table import Table


class GroupScorer:
    def __init__(self, scored: Sequence[Goal], table: Table) -> None:
        self._table = table
        self._groups = [(each.rule, group) for each in scored for group in each.groups]
        self._known: Cache[int] = Cache()

    def worth(self, piles: Sequence[Pile]) -> int:
        """Only face-up pieces count, or the score would give the others away."""
        total = 0
        for rule, group in self._groups:
            codes = tuple(sorted([c for zone in group for c in piles[zone] if not c & DOWN]))
            worth = self._known.get((rule, codes))
            if worth is None:
                given = {"pieces": tuple(self._table.pieces[code] for code in codes)}
                worth = self._known.keep((rule, codes), amount(rule, self._table, NOWHERE, given))
            total += worth
        return total
