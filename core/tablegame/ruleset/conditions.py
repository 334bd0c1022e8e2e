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
    clause,
)
from tablegame.hooks.inputs import GOAL_INPUTS
from tablegame.ruleset.amounts import BOUNDS, build_amount, comparison
from tablegame.ruleset.binding import Binder
from tablegame.ruleset.context import Context
from tablegame.ruleset.nodes import Node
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
    premises = build_conditions(entry["if"], context, binder)
    return Provided(premises, (built,), built.sentence if says else "")


def _leaf(entry: Node, context: Context, binder: Binder) -> Rule | Goal | None:
    if not context.of_goals:
        return binder.rule(entry, context, ("if",))
    rule = binder.rule(entry, context, ("if", "in", "along"))
    goal = scoped(rule, entry, binder) if rule else None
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
            return Not(build_conditions(given, context, binder), says)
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
        says = says or f"Of the top pieces of {zones.words} and {others.words}: {clause(inner)}."
        return Not((Every(zones, (Not((Against("top", others, inner),)),)),), says)
    if key in ("every", "some"):
        inner = build_conditions(entry["rules"], context.looping(zones.zones), binder)
        if key == "every":
            return Every(zones, inner, says)
        return Not(
            (Every(zones, (Not(inner),)),), says or f"For one of {zones.words}: {clause(inner)}."
        )
    inner = build_conditions(entry["rules"], context.comparing(), binder)
    return Against(_COMPARED[key], zones, inner, says)


def _comparison(key: str, entry: Node, context: Context, binder: Binder) -> Rule | Goal | None:
    if key == "counter" and binder.counters.number(entry[key]) is None:
        return None
    if context.of_goals:
        context = replace(context, inputs=frozenset({"score"}), use="an amount in a goal")
    subject = entry[key].holding({"core:tally": entry[key]}) if key == "counter" else entry[key]
    first = build_amount(subject, context, binder)
    built = {name: build_amount(entry[name], context, binder) for name in BOUNDS if name in entry}
    bounds = {name: each for name, each in built.items() if each is not None}
    if first is None or len(bounds) < len(built):
        return None
    rule = comparison(first, bounds or {"at_least": 1}, entry.get("modulo"), entry.get("says", ""))
    return Goal(rule, ((0,),)) if context.of_goals else rule


def _in_range(entry: Node, binder: Binder) -> InRange | None:
    counter = binder.counters.number(entry["counter"])
    if counter is None:
        return None
    exactly = entry.get("exactly")
    least, most = entry.get("at_least", exactly), entry.get("at_most", exactly)
    least = 1 if least is None and most is None else least
    found = InRange(counter, binder.counters.all[counter].label, least, most)
    return replace(found, says=entry.get("says", ""))


def scoped(rule: Rule, entry: Node, binder: Binder) -> Goal | None:
    """A rule with the groups of zones that its `in` or `along` names."""
    along = "along" in entry
    scope = entry["along" if along else "in"]
    if along and "in" in entry:
        binder.faults.add(entry["in"].head, "use only one of `in` and `along`.")
    if scope.value is None:
        if {"other", "count"} & set(rule.part.reads):
            problem = f"say where {quote(rule.part.name)} must hold: add `in: ZONE` beside it."
            binder.faults.add(entry, problem)
        return Goal(rule, (tuple(range(len(binder.zones.all))),))
    if any(isinstance(each.value, dict | list) for each in scope.entries):
        binder.faults.add(scope, "this takes a zone, a list of zones, `row` or `column`.")
        return None
    groups = [group for each in scope.entries for group in _groups(each, binder)]
    words = listed(each.value for each in scope.entries)
    return Goal(rule, tuple(dict.fromkeys(groups)), words, along)


def _groups(name: Node, binder: Binder) -> list[tuple[int, ...]]:
    zones = binder.zones
    if name.value not in ("row", "column") or name.value in zones:
        return [(zone,) for zone in zones.select(name)]
    places = [number for number, zone in enumerate(zones.all) if zone.row is not None]
    if not places and zones.sure:
        binder.faults.add(name, f"a {name.value} needs a zone with a `grid`.")
    return zones.geometry.lines(places, "w" if name.value == "row" else "n")
