"""How far a position is from the goal, by the ruleset's own goals and by no player's opinion."""

from contextlib import suppress
from typing import Any

from tablegame.cache import Cache
from tablegame.engine.judge import Context
from tablegame.engine.referee import Referee
from tablegame.form.asking import NO_SCOPE, arguments
from tablegame.form.conditions import AnyOf, Condition, Conditions, Every, Goal, InRange, Rule
from tablegame.table.position import Position


class Distance:
    """It counts the pieces and places that fail a goal, and what a number is off by."""

    def __init__(self, referee: Referee) -> None:
        self._table, self._checker = referee.table, referee.checker
        self._goals = referee.book.finish or referee.book.win
        self._known: dict[int, tuple[Context, Cache[int]]] = {}
        """By a goal's `id`: what else it reads, and the distance of piles seen."""
        self._ways: Cache[int] = Cache(share=4)

    def __call__(self, position: Position) -> int:
        return self._of_all(self._goals, position)

    def _of_all(self, conditions: Conditions, position: Position) -> int:
        unmet = (each for each in conditions if not self._checker.met(each, position))
        return sum(max(1, self._of(each, position)) for each in unmet)

    def _of(self, condition: Condition, position: Position) -> int:
        checker = self._checker
        match condition:
            case Goal():
                return self._of_goal(condition, position)
            case AnyOf():
                return min(self._of_all(choice, position) for choice in condition.choices)
            case Every():
                scopes = (checker.at(z, position, NO_SCOPE) for z in condition.where.of(NO_SCOPE))
                return sum(bool(checker.refusal(condition.conditions, position, s)) for s in scopes)
            case InRange():
                value, bounds = (
                    position.counters[condition.counter],
                    (condition.least, condition.most),
                )
                return min(abs(value - bound) for bound in bounds if bound is not None)
            case _:
                return 1

    def _of_goal(self, goal: Goal, position: Position) -> int:
        """A move leaves most piles as they were, so each group's share is remembered."""
        judge = self._checker.goal(goal)
        if id(goal) not in self._known:
            self._known[id(goal)] = Context([goal.rule]), Cache(share=4)
        reads, known = self._known[id(goal)]
        context, total = reads.of(position), 0
        for group in judge.groups:
            key = (context, group, *map(position.piles.__getitem__, group))
            if (share := known.get(key)) is None:
                share = 0
                if not judge.met_in(position, group):
                    share = self._off_by(goal, position, group) or judge.failures(position, group)
                known.keep(key, share)
            total += share
        return total

    def _off_by(self, goal: Goal, position: Position, group: tuple[int, ...]) -> int:
        """For a rule that reads one number, the way to the nearest that would do. Otherwise 0."""
        rule = goal.rule
        inputs = [*rule.part.reads, *rule.watches]
        numbers = {"count", "score", *(name for name, each in rule.watches.items() if each.counts)}
        if len(inputs) != 1 or inputs[0] not in numbers:
            return 0
        count = sum(len(position.piles[zone]) for zone in group)
        given = arguments(rule, self._table, position, {"count": count}) or {}
        key = (id(goal), given[inputs[0]])
        if (way := self._ways.get(key)) is None:
            way = self._ways.keep(key, self._way(rule, given, inputs[0]))
        return way

    def _way(self, rule: Rule, given: dict[str, Any], name: str) -> int:
        now = given[name]
        named = (each for each in rule.arguments.values() if isinstance(each, int))
        likely = {
            *range(len(self._table.full_set) + 1),
            *(n + d for n in named for d in (-1, 0, 1)),
        }
        for number in sorted(likely, key=lambda each: abs(each - now)):
            # A plugin's rule need not expect a number that no game can reach.
            with suppress(Exception):
                if rule.part.function(**given | {name: number}) is None:
                    return int(abs(number - now))
        return 0
