"""Checks any condition for the pieces and zones that were chosen."""

from collections.abc import Hashable
from functools import lru_cache
from itertools import pairwise, permutations
from typing import TYPE_CHECKING, assert_never

from tablegame.cache import Cache
from tablegame.engine.goals import GoalJudge
from tablegame.form.asking import NO_SCOPE, ask, given_to, input_of, watched
from tablegame.form.conditions import (
    Against,
    Among,
    AnyOf,
    Chose,
    Condition,
    Conditions,
    Every,
    Goal,
    InRange,
    NoMove,
    Not,
    Provided,
    Rule,
)
from tablegame.form.where import Handle, Scope
from tablegame.table.messages import joined, say
from tablegame.table.position import DOWN, Position
from tablegame.table.table import Table

if TYPE_CHECKING:
    from tablegame.engine.moves.movers import Mover
    from tablegame.form.moves import MoveKind

_MOST_REASONS = 3
_NO_WAY = "None of the ways fits. For one: {why}"


class Checker:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._goals: dict[Goal, GoalJudge] = {}
        self._reasons: Cache[str] = Cache()
        self._movers: dict[MoveKind, Mover] = {}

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
            case Among():
                return self._among(condition, position, scope)
            case NoMove():
                return self._no_move(condition, position)
            case Chose():
                if scope.chosen[condition.choice][0].at in condition.values:
                    return ""
                return condition.says or f"That is only for {condition.words}."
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
                for choice in _open(condition.choices, scope):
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

    def _no_move(self, condition: NoMove, position: Position) -> str:
        from tablegame.engine.moves.sorts import mover_of  # Moves check conditions in turn.

        for number, kind in condition.kinds.items():
            if kind not in self._movers:
                self._movers[kind] = mover_of(self._table, self, kind, number)
            if any(self._movers[kind].moves(position)):
                return condition.says or f"A {condition.words} is still possible."
        return ""

    def _among(self, condition: Among, position: Position, scope: Scope) -> str:
        found = condition.selection.of(self._table, position, scope)
        how, codes = condition.how, [each.code for each in found]
        if how in ("every", "some"):
            scopes = (looping(scope, each) for each in found)
        elif how == "other":
            scopes = (scope._replace(other=code) for code in codes if not code & DOWN)
        elif any(code & DOWN for code in codes):
            return condition.says or f"One of {condition.selection.words} is face down."
        else:
            pairs = pairwise(codes) if how == "along" else permutations(codes, 2)
            scopes = (scope._replace(run=(piece,), other=other) for other, piece in pairs)
        reasons = []
        for inner in scopes:
            reason = self.refusal(condition.conditions, position, inner)
            if how not in ("some", "other"):
                if reason:
                    return condition.says or reason
            elif not reason:
                return ""
            else:
                reasons.append(reason)
        if how not in ("some", "other"):
            return ""
        if not reasons:
            return condition.says or f"That needs one of {condition.selection.words} to show."
        return condition.says or (reasons[0] if len(reasons) == 1 else condition.sentence)

    def _rule(self, rule: Rule, position: Position, scope: Scope) -> str:
        key: list[Hashable] = [rule]
        key += [input_of(name, position, scope) for name in rule.part.reads]
        key += [watched(watch, self._table, position, scope) for watch in rule.watches.values()]
        reason = self._reasons.get(whole := tuple(key))
        if reason is None:
            given = given_to(rule, self._table, position, scope)
            reason = self._reasons.keep(whole, ask(rule, self._table, position, given, scope) or "")
        return reason


def looping(scope: Scope, piece: Handle) -> Scope:
    """The scope within a loop over pieces."""
    run = () if piece.code & DOWN else (piece.code,)
    return scope._replace(run=run, each=piece.zone, looped=(piece,))


def _open(ways: tuple[Conditions, ...], scope: Scope) -> tuple[Conditions, ...]:
    """Less those for values that were not chosen, whose reasons would only confuse."""
    if not scope.chosen:
        return ways
    kept = (
        way
        for way in ways
        if not (way and isinstance(first := way[0], Chose))
        or scope.chosen[first.choice][0].at in first.values
    )
    return tuple(kept) or ways


@lru_cache(1024)
def _either(*reasons: str) -> str:
    return joined(reasons, " Or else: ")
