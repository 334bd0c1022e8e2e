"""Builds conditions: rules, goals, and the keys that combine them."""

from dataclasses import replace
from typing import Literal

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
from tablegame.form.joining import joined, leaves
from tablegame.form.where import Where
from tablegame.hooks.inputs import CASE_INPUTS, GOAL_INPUTS
from tablegame.ruleset.build.amounts import BOUNDS, build_amount, comparison
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.context import Context
from tablegame.ruleset.read.nodes import Node
from tablegame.text import listed, quote

GOALS = Context(GOAL_INPUTS, "a goal", of_goals=True)

_COMPARED: dict[str, Literal["top", "bottom", "any"]] = {
    "top_of": "top",
    "bottom_of": "bottom",
    "some_in": "any",
}
COMBINERS = ("any", "not", *_COMPARED, "every", "some", "compare", "while", "counter", "amount")
"""Each has a definition `condition_KEY` in the schema."""


def build_conditions(node: Node, context: Context, binder: Binder) -> Conditions:
    built = (build_condition(entry, context, binder) for entry in node.entries)
    return tuple(each for each in built if each)


def build_condition(entry: Node, context: Context, binder: Binder) -> Condition | None:
    key = next((key for key in COMBINERS if key in entry and not binder.claimed(key)), None)
    built = _combined(key, entry, context, binder) if key else _leaf(entry, context, binder)
    if built is None or "if" not in entry:
        return built
    says = built.rule.says if isinstance(built, Goal) else built.says
    says = says and built.sentence
    if isinstance(built, Goal) and (built.scope or {"piece", "zone"} & {*built.rule.part.reads}):
        return _for_each_case(built, says, entry, context, binder)
    return Provided(build_conditions(entry["if"], context.premise(), binder), (built,), says)


def _for_each_case(
    goal: Goal, says: str, entry: Node, context: Context, binder: Binder
) -> Condition | None:
    """A goal's `if` is asked of each piece that the goal is, unless it names zones of its own."""
    premises = build_conditions(entry["if"], replace(context.premise(), by_case=True), binder)
    own = tuple(each for each in premises if any(map(_is_of_a_case, leaves([each]))))
    if own:
        rule = joined(Provided(own, (goal.rule,)))
        if rule is None:
            binder.faults.add(
                entry["if"].head,
                "one rule of this `if` is about each piece, and another about some zones. "
                "Give each its own entry in a list.",
            )
            return None
        if not goal.scope:
            _check_unscoped(rule, "this", entry["if"], binder)
        goal = replace(goal, rule=replace(rule, says=says))
    others = tuple(each for each in premises if each not in own)
    return Provided(others, (goal,), says) if others else goal


def _is_of_a_case(condition: Condition) -> bool:
    return isinstance(condition, Rule) and not CASE_INPUTS.isdisjoint(condition.part.reads)


def _leaf(entry: Node, context: Context, binder: Binder) -> Rule | Goal | None:
    if not context.of_goals:
        return binder.rule(entry, context, ("if",))
    rule = binder.rule(entry, context, ("if", "in", "along"))
    if rule is None:
        return None
    if context.by_case and _is_of_a_case(rule) and not ("in" in entry or "along" in entry):
        return rule
    # A goal of its own, even in an `if`: the foot of a pile has nothing to be compared with.
    goal = scoped(GOALS.placed(rule), entry, binder)
    return goal and replace(goal, face_up=context.face_up)


def _combined(key: str, entry: Node, context: Context, binder: Binder) -> Condition | None:
    if not binder.conform(entry, f"condition_{key}"):
        return None
    given, says = entry[key], entry.get("says", "")
    match key:
        case "any":
            choices = (build_conditions(each, context, binder) for each in given.entries)
            return AnyOf(tuple(choices), says)
        case "not":
            return Not(build_conditions(given, context.negated(), binder), says)
        case "counter" if (
            all(isinstance(entry.get(k, 0), int) for k in BOUNDS) and "modulo" not in entry
        ):
            return _in_range(entry, binder)
        case "counter" | "amount":
            return _comparison(key, entry, context, binder)
        case "while":
            goals = build_conditions(given, replace(GOALS, face_up=True), binder)
            return AnyOf((goals,), says)
    zones = binder.where(given, context)
    if key == "compare":
        others, looping = binder.where(entry["with"], context), context.looping(zones.zones)
        inner = build_conditions(entry["rules"], looping.comparing(), binder)
        return _some(zones, (Against("top", others, inner),), says)
    if key in ("every", "some"):
        inner = build_conditions(entry["rules"], context.looping(zones.zones), binder)
        return Every(zones, inner, says) if key == "every" else _some(zones, inner, says)
    inner = build_conditions(entry["rules"], context.comparing(), binder)
    return Against(_COMPARED[key], zones, inner, says)


def _some(zones: Where, inner: Conditions, says: str) -> Not:
    return Not((Every(zones, (Not(inner),)),), says, some=Every(zones, inner))


def _comparison(key: str, entry: Node, context: Context, binder: Binder) -> Rule | Goal | None:
    if key == "counter" and binder.counters.number(entry[key]) is None:
        return None
    if context.of_goals and not context.by_case:
        context = replace(context, inputs=frozenset({"score"}), use="an amount in a goal")
    subject = entry[key].holding({"core:tally": entry[key]}) if key == "counter" else entry[key]
    first = build_amount(subject, context, binder)
    built = {name: build_amount(entry[name], context, binder) for name in BOUNDS if name in entry}
    bounds = {name: each for name, each in built.items() if each is not None}
    if first is None or len(bounds) < len(built):
        return None
    rule = comparison(first, bounds or {"at_least": 1}, entry.get("modulo"), entry.get("says", ""))
    alone = context.of_goals and not _is_of_a_case(rule)
    return Goal(rule, ((0,),)) if alone else context.placed(rule)


def _in_range(entry: Node, binder: Binder) -> InRange | None:
    counter = binder.counters.number(entry["counter"])
    if counter is None:
        return None
    least, most = (
        tightest([entry.get(key) for key in (bound, "exactly") if key in entry], default=None)
        for tightest, bound in ((max, "at_least"), (min, "at_most"))
    )
    least = 1 if least is None and most is None else least
    return InRange(counter, binder.counters.all[counter].label, least, most, entry.get("says", ""))


def scoped(rule: Rule, entry: Node, binder: Binder) -> Goal | None:
    """A rule with the groups of zones that its `in` or `along` names."""
    along = "along" in entry
    scope = entry["along" if along else "in"]
    if along and "in" in entry:
        binder.faults.add(entry["in"].head, "use only one of `in` and `along`.")
    if scope.value is None:
        _check_unscoped(rule, quote(rule.part.name), entry, binder)
        return Goal(rule, (tuple(range(len(binder.zones.all))),))
    if any(isinstance(each.value, dict | list) for each in scope.entries):
        binder.faults.add(scope, "this takes a zone, a list of zones, `row` or `column`.")
        return None
    if along and "other" in rule.part.reads and any(_is_line(e, binder) for e in scope.entries):
        binder.faults.add(
            scope,
            "`along` goes up a pile. To compare neighbours on a grid, write "
            "{every: ZONES, rules: {top_of: w of each, rules: RULE}}.",
        )
    groups = [group for each in scope.entries for group in _groups(each, binder)]
    words = listed(each.value for each in scope.entries)
    return Goal(rule, tuple(dict.fromkeys(groups)), words, along)


def _check_unscoped(rule: Rule, name: str, entry: Node, binder: Binder) -> None:
    if {"other", "count"} & set(rule.part.reads):
        binder.faults.add(entry, f"say where {name} must hold: add `in: ZONE` beside it.")


def _is_line(name: Node, binder: Binder) -> bool:
    return name.value in ("row", "column") and name.value not in binder.zones


def _groups(name: Node, binder: Binder) -> list[tuple[int, ...]]:
    zones = binder.zones
    if not _is_line(name, binder):
        return [(zone,) for zone in zones.select(name)]
    places = [number for number, zone in enumerate(zones.all) if zone.row is not None]
    if not places and zones.sure:
        binder.faults.add(name, f"a {name.value} needs a zone with a `grid`.")
    return zones.geometry.lines(places, "w" if name.value == "row" else "n")
