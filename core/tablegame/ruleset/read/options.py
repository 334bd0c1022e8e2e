"""A ruleset's options, and the values that they are given."""

import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from tablegame.ruleset import bundled
from tablegame.ruleset.checks.schema import as_flag, as_number, checked
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.text import listed, quote, spell, unknown

Value = bool | int | str

_MOST_COMBINATIONS = 64


@dataclass(frozen=True)
class Option:
    name: str
    default: Value
    help: str = ""
    choices: tuple[Value, ...] = ()
    least: int = 0
    most: int | None = None

    @property
    def takes(self) -> str:
        if self.choices:
            return listed(self.choices, "or")
        if isinstance(self.default, bool):
            return "true or false"
        span = "up" if self.most is None else f"to {self.most}"
        return f"a whole number from {self.least} {span}"

    @property
    def samples(self) -> tuple[Value, ...]:
        """The values worth checking, the default first: all of them, unless there are many."""
        others: list[Value] = list(self.choices)
        if not others and isinstance(self.default, bool):
            others = [False, True]
        elif not others:
            most = int(self.default) if self.most is None else self.most
            few = most - self.least <= 16
            others = list(range(self.least, most + 1)) if few else [self.least, most]
        return tuple(dict.fromkeys([self.default, *others]))

    def read(self, given: object) -> Value | None:
        """The value that `given` spells, or None if the option does not take it."""
        if self.choices:
            wanted = spell(given).strip().lower()
            return next((each for each in self.choices if spell(each).lower() == wanted), None)
        if isinstance(self.default, bool):
            return {"0": False, "1": True}.get(str(given), as_flag(given))
        number = as_number(given)
        if number is None or number < self.least or (self.most is not None and number > self.most):
            return None
        return number

    def refusal(self, given: object) -> str:
        return f"option {quote(self.name)} takes {self.takes}, not {quote(given)}."


def declared(document: Node, faults: Faults) -> dict[str, Option]:
    """The options, with the defaults that `set` gives them."""
    before = len(faults)
    for name, node in document["options"].fields.items():
        # Stored rulesets may have this mark, which no longer means anything.
        node.fields.pop("later", None)
        if not isinstance(node.value, dict | list | None):
            faults.add(
                node,
                f"to declare an option, write `{name}: {{default: {node.value}}}`. To change an "
                f"inherited one, write `set: {{{name}: {node.value}}}` at the top level.",
            )
    schema = bundled.schema("resolved-ruleset")
    options: dict[str, Option] = {}
    if len(faults) == before:
        shape = {**schema["properties"]["options"], "$defs": schema["$defs"]}
        nodes = checked(document["options"], shape, faults).fields
        for name, node in nodes.items():
            if not node.damaged:
                options[name] = _option(name, node, document["options"][name]["default"], faults)
    if len(faults) > before:
        # Everything else may depend on an option, so its faults would be guesses.
        faults.raise_any()
    if not isinstance(document["set"].value, dict | None):
        faults.add(document["set"], "`set` takes names with values, as in `set: {name: value}`.")
    for name, value in settings(options, document["set"], faults).items():
        options[name] = replace(options[name], default=value)
    return options


def option_key(name: str) -> str:
    return name.lower().replace("-", "_")


def settings(options: Mapping[str, Option], given: Node, faults: Faults) -> dict[str, Value]:
    """Read a mapping of option names to values."""
    values = {}
    for name, node in given.fields.items():
        option = options.get(name) or options.get(option_key(name))
        if option is None:
            faults.add(node.head, unknown("option", name, options))
        elif (value := option.read(node.data())) is None:
            faults.add(node, option.refusal("" if node.value is None else node.data()))
        else:
            values[option.name] = value
    return values


def combinations(
    options: Mapping[str, Option], fixed: Mapping[str, Value]
) -> Iterator[dict[str, Value]]:
    """The settings worth checking, defaults first. Where all are too many, one varies at a time."""
    samples = {name: option.samples for name, option in options.items()}
    samples |= {name: (value,) for name, value in fixed.items()}
    if math.prod(map(len, samples.values())) <= _MOST_COMBINATIONS:
        for values in itertools.product(*samples.values()):
            yield dict(zip(samples, values, strict=True))
        return
    usual = {name: values[0] for name, values in samples.items()}
    yield usual
    for name, values in samples.items():
        yield from (usual | {name: value} for value in values[1:])


def stored(options: Mapping[str, Option]) -> dict[str, object]:
    """The options as a ruleset declares them."""
    result: dict[str, object] = {}
    for name, option in options.items():
        entry: dict[str, object] = {"default": option.default, "help": option.help}
        if option.choices:
            entry["choices"] = list(option.choices)
        elif not isinstance(option.default, bool):
            entry |= {"min": option.least} | ({} if option.most is None else {"max": option.most})
        result[name] = entry
    return result


def _option(name: str, node: Node, written: Node, faults: Faults) -> Option:
    choices = tuple(each.value for each in node["choices"].entries)
    default = node.get("default")
    if not choices and isinstance(default, str):
        default = as_number(default) if as_flag(default) is None else as_flag(default)
    if default is None:
        faults.add(written, "an option that is no flag or number needs `choices: [...]`.")
        return Option(name, False)
    least = node.get("min", min(default, 1) if type(default) is int else 0)
    option = Option(name, default, node.get("help", ""), choices, least, node.get("max"))
    value = option.read(written.value)
    if value is None:
        faults.add(written, option.refusal(written.value))
        return option
    return replace(option, default=value)
