"""Checks any condition, and works out amounts, for the pieces and zones that were chosen."""

from collections.abc import Hashable
from functools import lru_cache
from typing import assert_never

from tablegame.cache import Cache
from tablegame.engine.goals import GoalJudge
from tablegame.form.asking import NO_SCOPE, amount, ask, face_up, piece_or_none, watched
from tablegame.form.conditions import (
    Against,
    AnyOf,
    Condition,
    Conditions,
    Every,
    Goal,
    InRange,
    Not,
    Provided,
    Rule,
)
from tablegame.form.where import Scope
from tablegame.table.messages import joined, say
from tablegame.table.position import DOWN, NOTHING, Position
from tablegame.table.table import Table

_MOST_REASONS = 3
_NO_WAY = "None of the ways fits. For one: {why}"


class Checker:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._goals: dict[Goal, GoalJudge] = {}
        self._reasons: Cache[str] = Cache()

    def goal(self, goal: Goal) -> GoalJudge:
        if goal not in self._goals:
            self._goals[goal] = GoalJudge(self._table, goal)
        return self._goals[goal]

    def met(self, condition: Condition, position: Position) -> bool:
        """For a goal or a loss."""
        if isinstance(condition, Goal):
            return self.goal(condition).met(position)
        return not self._refusal(condition, position, NO_SCOPE)

    def refusal(self, conditions: Conditions, position: Position, scope: Scope = NO_SCOPE) -> str:
        """Why the first that fails does; empty if all hold."""
        for each in conditions:
            if reason := self._refusal(each, position, scope):
                return reason
        return ""

    def amount(self, rule: Rule, position: Position, scope: Scope) -> int:
        return amount(rule, self._table, position, self._given(rule, position, scope), scope)

    def at(self, zone: int, position: Position, scope: Scope) -> Scope:
        """The scope within an `Each` or an `Every`."""
        top = position.piles[zone][-1:]
        return scope._replace(each=zone, run=() if top and top[0] & DOWN else top)

    def _refusal(self, condition: Condition, position: Position, scope: Scope) -> str:
        match condition:
            case Rule():
                return self._rule(condition, position, scope)
            case Against():
                return self._against(condition, position, scope)
            case Goal():
                return "" if self.goal(condition).met(position) else condition.sentence
            case InRange():
                value = position.counters[condition.counter]
                if condition.holds(value):
                    return ""
                wanted = f"That needs {condition.label} to be {condition.span}, not {value}."
                return condition.says or wanted
            case Not():
                holds = not self.refusal(condition.conditions, position, scope)
                return condition.sentence if holds else ""
            case Provided():
                if self.refusal(condition.premises, position, scope):
                    return ""
                return self.refusal(condition.conditions, position, scope)
            case AnyOf():
                reasons = []
                for choice in condition.choices:
                    reasons.append(self.refusal(choice, position, scope))
                    if not reasons[-1]:
                        return ""
                reasons = list(dict.fromkeys(reasons))
                if len(reasons) > _MOST_REASONS:
                    return condition.says or say(_NO_WAY, why=reasons[0])
                return condition.says or _either(*reasons)
            case Every():
                for zone in condition.where.of(scope):
                    inner = self.at(zone, position, scope)
                    if reason := self.refusal(condition.conditions, position, inner):
                        place = self._table.zones[zone]
                        return condition.says or say("On {place}: {why}", place=place, why=reason)
                return ""
            case _:
                assert_never(condition)

    def _against(self, condition: Against, position: Position, scope: Scope) -> str:
        reasons = []
        for zone in condition.where.of(scope):
            pile = position.piles[zone]
            some = {"top": pile[-1:], "bottom": pile[:1], "any": pile}[condition.which]
            for other in (code for code in some if not code & DOWN):
                reasons.append(
                    self.refusal(condition.conditions, position, scope._replace(other=other))
                )
                if not reasons[-1]:
                    return ""
        if not reasons:
            return condition.says or f"That needs a piece showing on {condition.where.words}."
        return condition.says or (reasons[0] if len(reasons) == 1 else condition.sentence)

    def _rule(self, rule: Rule, position: Position, scope: Scope) -> str:
        key: list[Hashable] = [rule]
        key += [_input(name, position, scope) for name in rule.part.reads]
        key += [watched(watch, position, scope) for watch in rule.watches.values()]
        reason = self._reasons.get(whole := tuple(key))
        if reason is None:
            given = self._given(rule, position, scope)
            reason = self._reasons.keep(whole, ask(rule, self._table, position, given, scope) or "")
        return reason

    def _given(self, rule: Rule, position: Position, scope: Scope) -> dict[str, object]:
        table, given = self._table, dict[str, object]()
        for name in rule.part.reads:
            value = _input(name, position, scope)
            if name == "pieces":
                given[name] = tuple(table.pieces[code] for code in scope.run)
            elif name in ("piece", "other", "base") and isinstance(value, int):
                given[name] = piece_or_none(table, value)
            elif name in ("source", "target", "zone") and isinstance(value, int):
                given[name] = table.zones[value]
            else:
                given[name] = value
        return given


@lru_cache(1024)
def _either(*reasons: str) -> str:
    return joined(reasons, " Or else: ")


def _input(name: str, position: Position, scope: Scope) -> Hashable:
    """One of a rule's inputs, in the engine's numbers."""
    match name:
        case "piece":
            return scope.run[0] if scope.run else NOTHING
        case "other":
            return scope.other
        case "source":
            return scope.source
        case "target":
            return scope.target
        case "zone":
            return scope.each
        case "base":
            pile = position.piles[scope.target]
            return face_up(pile[0]) if pile else NOTHING
        case "height":
            return len(position.piles[scope.target])
        case "count":
            return len(scope.run)
        case "pieces":
            return scope.run
        case "score":
            return position.score
    return position
