"""Makes one rule of several, for the places that ask a single rule about piece after piece."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from tablegame.form.asking import called, unasked
from tablegame.form.conditions import (
    AnyOf,
    Condition,
    Goal,
    InRange,
    Not,
    Provided,
    Rule,
    Watch,
    parts,
)
from tablegame.hooks.inputs import CASE_INPUTS, Role
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import CORE

_Keys = Mapping[Watch, str]
"""The joined rule's name for each thing that is watched."""


def leaves(conditions: Iterable[Condition]) -> Iterator[Condition]:
    """What `any`, `not` and `if` combine."""
    for each in conditions:
        match each:
            case AnyOf() | Provided() | Not():
                yield from leaves(parts(each))
            case Goal(scope="") if CASE_INPUTS.isdisjoint(each.rule.part.reads):
                yield each.rule
            case _:
                yield each


def joined(condition: Condition) -> Rule | None:
    """A rule that reads all that its parts do. None if one of them looks through some zones."""
    if isinstance(condition, Rule):
        return condition
    found = list(leaves([condition]))
    rules = [each for each in found if isinstance(each, Rule)]
    ranges = [each for each in found if isinstance(each, InRange)]
    if len(rules) + len(ranges) < len(found):
        return None
    watches = [*(watch for rule in rules for watch in rule.watches.values()), *map(_watch, ranges)]
    keys = {watch: f"watch{number}" for number, watch in enumerate(dict.fromkeys(watches))}

    def function(**inputs: Any) -> str | None:
        return _refusal(keys, inputs, condition)

    function.__doc__ = condition.sentence
    reads = tuple(dict.fromkeys(name for rule in rules for name in rule.part.reads))
    # Each part has its own answer for a piece that is missing.
    part = Part("rule", "combined", CORE, function, reads, frozenset(reads), {})
    named, place = {key: watch for watch, key in keys.items()}, rules[0].place if rules else None
    return Rule(part, {}, named, {}, made_of=condition, place=place)


def unjoined(rule: Rule) -> Condition | None:
    """What `joined` made a rule of, if that is all rules, and it has not been changed since."""
    made = rule.made_of
    if not isinstance(made, Condition) or rule.arguments:
        return None
    rules = [each for each in leaves([made]) if isinstance(each, Rule)]
    watches = {watch for each in rules for watch in each.watches.values()}
    same = getattr(rule.part.function, "__module__", "") == __name__
    return made if same and watches == set(rule.watches.values()) else None


def _watch(counted: InRange) -> Watch:
    return Watch(Role.COUNTER, (), counter=counted.counter)


def _refusal(keys: _Keys, inputs: Mapping[str, Any], condition: Condition) -> str | None:
    def first(conditions: Iterable[Condition]) -> str | None:
        return next(filter(None, map(partial(_refusal, keys, inputs), conditions)), None)

    match condition:
        case Rule():
            given = {name: inputs[name] for name in condition.part.reads}
            if any(value is None and condition.needs(name) for name, value in given.items()):
                return unasked(condition, given)
            seen = {name: inputs[keys[watch]] for name, watch in condition.watches.items()}
            return called(condition, {**condition.arguments, **given, **seen})
        case Goal():
            return first([condition.rule])
        case Provided():
            return None if first(condition.premises) else first(condition.conditions)
        case InRange():
            holds = condition.holds(inputs[keys[_watch(condition)]])
        case AnyOf():
            holds = not all(map(first, condition.choices))
        case _:
            assert isinstance(condition, Not)
            holds = bool(first(condition.conditions))
    return None if holds else condition.sentence
