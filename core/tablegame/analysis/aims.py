"""What the goals want of the table, piece by piece and pile by pile."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product

from tablegame.analysis.answers import allowed_counts, allows, sole_number
from tablegame.analysis.normal_goals import Placement
from tablegame.form.conditions import Condition, Conditions, Goal, InRange, NoMove, Rule, within
from tablegame.form.footprint import footprint_of_conditions
from tablegame.hooks.inputs import PAIR_INPUTS, Role
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import SCORE
from tablegame.table.table import Table

MOST_PAIRED = 128
"""With more different pieces than this, asking about every pair takes too long."""
_MOST_CLASHING = 8
"""Goals about pairs. Later ones add nothing."""


class Aims:
    """Of a normal form. Pieces are codes without flags."""

    def __init__(self, book: Rulebook) -> None:
        self._table = table = book.table
        self._all, self._goals = frozenset(table.piece_codes.values()), (*book.finish, *book.win)
        self.astray: list[frozenset[int]] = [frozenset() for _ in table.zones]
        """By zone: the pieces that should leave it."""
        self.lenient: set[int] = set()
        """Zones in which a goal that counts may allow some of those to stay."""
        self.filled: set[int] = set()
        self.heights: dict[int, list[int]] = {}
        self.wishes: Conditions = tuple(goal for goal in self._goals if _is_wish(goal, table))
        """The compound goals that see no face-down piece, which can only be checked whole."""
        for goal in self._goals:
            if isinstance(goal, Placement):
                for zone, pieces in goal.astray.items():
                    self.astray[zone] |= pieces
            elif isinstance(goal, Goal):
                self._study(goal)

    @cached_property
    def forbidden(self) -> list[frozenset[int]]:
        """By zone: the pieces that no win can leave there."""
        return [frozenset() if z in self.lenient else each for z, each in enumerate(self.astray)]

    @cached_property
    def clashes(self) -> list[tuple[Goal, set[tuple[int, int]]]]:
        """Each goal about pairs of pieces, with the pairs that it does not want together."""
        goals = [g for g in self._goals if isinstance(g, Goal) and g.rule.reads_only_pair]
        most = _MOST_CLASHING * (len(self._all) <= MOST_PAIRED)
        return [(goal, set(self._clashing(goal.rule))) for goal in goals[:most]]

    def _clashing(self, rule: Rule) -> Iterator[tuple[int, int]]:
        pieces = self._table.pieces
        for piece, other in product(self._all, repeat=2):
            if not allows(rule, {"piece": pieces[piece], "other": pieces[other]}):
                yield piece, other

    def _study(self, goal: Goal) -> None:
        table, rule, (name, role) = self._table, goal.rule, sole_number(goal.rule)
        zones = [zone for group in goal.groups for zone in group]
        if counts := allowed_counts(rule, table):
            if role:
                self._study_count(role, rule.watches[name].zones, counts)
            elif len(zones) == len(goal.groups):
                self.heights |= dict.fromkeys(zones, counts)
        elif not rule.watches and set(rule.part.reads) == {"piece", "zone"}:
            # It has too many cases to be a Placement, so the first piece stands for all.
            for zone in zones:
                if not allows(rule, {"zone": table.zones[zone], "piece": table.pieces[0]}):
                    self.astray[zone] = self._all
                    self.lenient.add(zone)

    def _study_count(self, role: Role, zones: tuple[int, ...], counts: list[int]) -> None:
        """A goal that counts wants its zones fuller or emptier."""
        most = len(self._table.full_set if role is Role.COUNT else zones)
        few = counts[0] < most - counts[-1]
        if role is Role.EMPTY and few:
            self.filled.update(zones)
            return
        for zone in range(len(self.astray)):
            if (zone in zones) == (few or role is Role.EMPTY):
                self.astray[zone] = self._all
                self.lenient.add(zone)


def _is_wish(condition: Condition, table: Table) -> bool:
    if isinstance(condition, Goal) or (
        isinstance(condition, InRange) and condition.counter == SCORE
    ):
        return False
    if any(isinstance(each, NoMove) for each in within([condition])):
        return False
    if any(
        each.searches and each.filters
        for each in footprint_of_conditions([condition], table).selections
    ):
        return False
    goals = [each for each in within([condition]) if isinstance(each, Goal)]
    reads = {name for goal in goals if not goal.face_up for name in goal.rule.part.reads}
    return reads.isdisjoint({*PAIR_INPUTS, "pieces"})
