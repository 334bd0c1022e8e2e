"""How far a position is from the goal, by the ruleset's own goals and by no player's opinion."""

from functools import cache

from tablegame.analysis.answers import allowed_counts, sole_number
from tablegame.analysis.normal_goals import Placement
from tablegame.engine.conditions import Checker, looping
from tablegame.form.asking import NO_SCOPE, watched
from tablegame.form.conditions import Among, AnyOf, Condition, Conditions, Every, Goal, InRange
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, Position, unflagged


class Distance:
    """Of a normal form. It counts the pieces and places that fail a goal, and what a number lacks.

    For one thread at a time.
    """

    def __init__(self, book: Rulebook) -> None:
        self._table = book.table
        self._checker, self._goals = Checker(book.table), book.finish or book.win
        self._counts = cache(lambda rule: allowed_counts(rule, book.table))

    def __call__(self, position: Position) -> int:
        return self._of_all(self._goals, position)

    def failures(self, condition: Condition, position: Position) -> int:
        """The places or pieces at which a goal about each fails. For any other, whether it fails.

        A goal about any two pieces holds each against the first.
        """
        checker = self._checker
        match condition:
            case Every(where):
                scopes = [checker.at(zone, position, NO_SCOPE) for zone in where.zones]
            case Among("every", selection):
                found = selection.of(self._table, position, NO_SCOPE)
                scopes = [looping(NO_SCOPE, each) for each in found]
            case Among("pairs", selection):
                found = selection.of(self._table, position, NO_SCOPE)
                codes = [each.code for each in found if not each.code & DOWN]
                scopes = [NO_SCOPE._replace(run=(code,), other=codes[0]) for code in codes[1:]]
            case _:
                return not checker.met(condition, position)
        return sum(bool(checker.refusal(condition.conditions, position, s)) for s in scopes)

    def _of_all(self, conditions: Conditions, position: Position) -> int:
        unmet = (each for each in conditions if not self._checker.met(each, position))
        return sum(max(1, self._of(each, position)) for each in unmet)

    def _of(self, condition: Condition, position: Position) -> int:
        match condition:
            case Placement(astray=astray):
                return sum(unflagged(c) in astray[z] for z in astray for c in position.piles[z])
            case Goal():
                groups = self._checker.goal(condition).groups
                return sum(self._of_group(condition, group, position) for group in groups)
            case AnyOf():
                return min(self._of_all(choice, position) for choice in condition.choices)
            case InRange(counter, _, least, most):
                value = position.counters[counter]
                return min(abs(value - bound) for bound in (least, most) if bound is not None)
        return self.failures(condition, position)

    def _of_group(self, goal: Goal, group: tuple[int, ...], position: Position) -> int:
        judge = self._checker.goal(goal)
        if judge.met_in(position, group):
            return 0
        if not (counts := self._counts(goal.rule)):
            return judge.failures(position, group)
        watch = goal.rule.watches.get(sole_number(goal.rule)[0])
        now: object = sum(len(position.piles[zone]) for zone in group)
        now = watched(watch, self._table, position) if watch else now
        assert isinstance(now, int)
        return min(abs(count - now) for count in counts)
