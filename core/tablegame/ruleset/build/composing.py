"""Makes one function of several amounts, so that nothing after the loader need know of them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from tablegame.form.conditions import Amount, Rule, Watch, uncapitalized
from tablegame.form.selections import Selection, Survey
from tablegame.hooks.inputs import Role
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import CORE
from tablegame.ruleset.read.nodes import Node


def composed(
    sort: str, amounts: Mapping[str, Amount], finish: Callable[[dict[str, int]], object], words: str
) -> Rule:
    """It reads all that the amounts do, and answers what `finish` makes of their values."""

    def function(**inputs: Any) -> object:
        return finish(_values(amounts, inputs))

    function.__doc__ = words
    reads, optional = _reads([each.part for each in amounts.values() if isinstance(each, Rule)])
    return Rule(
        Part(sort, "amount", CORE, function, reads, optional, {}), {}, _watches(amounts), {}
    )


def with_amounts(rule: Rule, amounts: Mapping[str, Rule]) -> Rule:
    """A plugin's function, some of whose parameters are worked out each time that it is asked."""
    part = rule.part

    def function(**inputs: Any) -> object:
        own = {name: inputs[name] for name in (*part.reads, *rule.arguments, *rule.watches)}
        return part.function(**own | _values(amounts, inputs))

    function.__doc__ = part.function.__doc__
    reads, optional = _reads([part, *(each.part for each in amounts.values())])
    return replace(
        rule,
        part=replace(part, function=function, reads=reads, optional=optional),
        watches={**rule.watches, **_watches(amounts)},
        words={**rule.words, **{key: amount_words(each) for key, each in amounts.items()}},
    )


def of_a_set(rule: Rule, selection: Selection) -> Rule:
    """A function that reads `pieces` or their `count`, asked of a selection."""
    part = rule.part

    def function(*, selected: object, **inputs: Any) -> object:
        assert isinstance(selected, tuple)
        given = {"pieces": selected, "count": len(selected)}
        return part.function(**inputs, **{name: given[name] for name in part.reads})

    function.__doc__ = f"{part.summary.rstrip('.')}, for {{selected}}."
    watch = Watch(Role.CONTENTS, selection.zones, survey=Survey(selection, Role.CONTENTS))
    return replace(
        rule,
        part=replace(part, function=function, reads=(), optional=frozenset()),
        watches={**rule.watches, "selected": watch},
        words={**rule.words, "selected": selection.words},
    )


def of_a_group(part: Part, given: Node) -> Part:
    """A score that is given no zones to read takes the `pieces` of its `in` instead."""
    key = next(iter(part.parameters), "")
    if not key or part.parameters[key].role is not Role.CONTENTS or key in given or part.reads:
        return part
    others = {name: each for name, each in part.parameters.items() if name != key}

    def function(**inputs: Any) -> object:
        names = {"pieces": key, "only": "pieces"}
        return part.function(**{names.get(name, name): each for name, each in inputs.items()})

    if "pieces" in others:
        # Its own parameter of that name would hide the input.
        others["only"] = others.pop("pieces")
    function.__doc__ = part.summary.replace(f"{{{key}}}", "that group").replace("{pieces", "{only")
    return replace(part, function=function, reads=("pieces",), parameters=others)


def amount_words(amount: Amount) -> str:
    return str(amount) if isinstance(amount, int) else uncapitalized(amount.sentence).rstrip(".")


def _reads(parts: list[Part]) -> tuple[tuple[str, ...], frozenset[str]]:
    reads = tuple(dict.fromkeys(name for part in parts for name in part.reads))
    needed = {name for part in parts for name in part.reads if name not in part.optional}
    return reads, frozenset(reads) - needed


def _watches(amounts: Mapping[str, Amount]) -> dict[str, Watch]:
    return {
        f"{key}_{name}": watch
        for key, amount in amounts.items()
        if isinstance(amount, Rule)
        for name, watch in amount.watches.items()
    }


def _values(amounts: Mapping[str, Amount], inputs: Mapping[str, Any]) -> dict[str, int]:
    return {key: _value(key, each, inputs) for key, each in amounts.items()}


def _value(key: str, amount: Amount, inputs: Mapping[str, Any]) -> int:
    if isinstance(amount, int):
        return amount
    given = {name: inputs[name] for name in amount.part.reads}
    given |= {name: inputs[f"{key}_{name}"] for name in amount.watches}
    return int(amount.part.function(**amount.arguments, **given))
