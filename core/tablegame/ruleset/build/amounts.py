"""Builds amounts, and the rule that compares them."""

from collections.abc import Mapping
from typing import Any

from tablegame.form.conditions import Comparison, Rule, Watch, uncapitalized
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import CORE
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.context import Context
from tablegame.ruleset.checks.schema import as_number
from tablegame.ruleset.read.nodes import Node

Amount = int | Rule

BOUNDS = {"at_least": "at least", "at_most": "at most", "exactly": "exactly"}
"""Each with its words."""


def build_amount(node: Node, context: Context, binder: Binder) -> Amount | None:
    """A number, an attribute of the piece, a counter, or a score's function."""
    if isinstance(node.value, int):
        return node.value
    if isinstance(node.value, str):
        if (number := as_number(node.value)) is not None:
            return number
        if binder.pieces.values(node.value):
            node.value = {"core:value": node.holding(node.value)}
        elif any(counter.name == node.value for counter in binder.counters.all):
            node.value = {"core:tally": node.holding(node.value)}
    return binder.rule(node, context, sort="score")


def comparison(
    subject: Amount, bounds: Mapping[str, Amount], modulo: int | None, says: str
) -> Rule:
    """One rule that reads all that the amounts do, so that nothing else need know of them."""
    amounts = {"subject": subject, **bounds}
    rules = {key: each for key, each in amounts.items() if isinstance(each, Rule)}
    watches: dict[str, Watch] = {
        f"{key}_{name}": watch
        for key, rule in rules.items()
        for name, watch in rule.watches.items()
    }
    remainder = f", less any multiple of {modulo}," if modulo else ""
    wanted = " and ".join(f"{BOUNDS[key]} {_words(each)}" for key, each in bounds.items())
    words = _words(subject)
    what = words.removeprefix("the ") if words.startswith("the ") else f"amount of {words}"
    sentence = f"The {what}{remainder} is {wanted}."

    def compare(**inputs: Any) -> str | None:
        found = {key: _value(key, each, inputs) for key, each in amounts.items()}
        value = found["subject"] % modulo if modulo else found["subject"]
        least, most = found.get("at_least", value), found.get("at_most", value)
        if value == found.get("exactly", value) and least <= value <= most:
            return None
        needed = " and ".join(f"{BOUNDS[key]} {found[key]}" for key in bounds)
        return f"That needs {_words(subject)}{remainder} to be {needed}, not {value}."

    compare.__doc__ = sentence
    parts = [rule.part for rule in rules.values()]
    reads = tuple(dict.fromkeys(name for part in parts for name in part.reads))
    needed_ones = {name for part in parts for name in part.reads if name not in part.optional}
    part = Part("rule", "amount", CORE, compare, reads, frozenset(reads) - needed_ones, {})
    made_of = Comparison(subject, {BOUNDS[key]: each for key, each in bounds.items()}, modulo)
    return Rule(part, {}, watches, {}, says, made_of=made_of)


def _value(key: str, amount: Amount, inputs: Mapping[str, Any]) -> int:
    if isinstance(amount, int):
        return amount
    given = {name: inputs[name] for name in amount.part.reads}
    given |= {name: inputs[f"{key}_{name}"] for name in amount.watches}
    return int(amount.part.function(**amount.arguments, **given))


def _words(amount: Amount) -> str:
    return str(amount) if isinstance(amount, int) else uncapitalized(amount.sentence).rstrip(".")
