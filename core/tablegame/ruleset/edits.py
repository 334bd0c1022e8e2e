"""Changes any key of a ruleset by its path, as in `zones.main.count=4`."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from tablegame.errors import Place, RulesetError
from tablegame.ruleset import bundled
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.read.parsing import parse
from tablegame.text import counted, quote, unknown

_READ_ALREADY = ("options", "set", "extends", "format")
_VALUE = re.compile(r"(?:[^,\[{]|[\[{](?:[^\[\]{}]|[\[{][^\[\]{}]*[\]}])*[\]}]|[\[{])+")


class NoSuchKeyError(RulesetError):
    """A path leads nowhere in a ruleset."""


def read_variation(text: str) -> tuple[str, list[str]]:
    """`NAME=A,B`. A comma within brackets is part of a value."""
    name, _, rest = text.partition("=")
    return name.strip(), [each.strip() for each in _VALUE.findall(rest) if each.strip()]


def is_path(name: str, draft: Draft) -> bool:
    """An option comes before a key of the same name."""
    keys = bundled.schema("resolved-ruleset")["properties"]
    return not draft.has_option(name) and ("." in name or name in keys)


def with_edits(draft: Draft, given: Mapping[str, object]) -> tuple[Draft, dict[str, object]]:
    """With the values that are given for paths; and the others, which are for options."""
    paths = [name for name in given if is_path(name, draft)]
    for path in paths:
        draft = edited(draft, path, given[path])
    return draft, {name: value for name, value in given.items() if name not in paths}


def edited(draft: Draft, path: str, value: object) -> Draft:
    """A text is read as YAML."""
    text = value if isinstance(value, str) else json.dumps(value, default=str)
    place, steps = Place(f"{draft.id} with {path}={text}"), path.split(".")
    if steps[0] in _READ_ALREADY:
        advice = "Give an option by its name alone." if steps[0] in _READ_ALREADY[:2] else ""
        raise RulesetError(f"{place}: {quote(steps[0])} can't be changed so. {advice}".strip())
    faults = Faults(RulesetError)
    node = parse(f"value: {text}", place.file, faults)["value"]
    faults.raise_any()
    for each in node.walk():
        each.place, each.key = place, None
    document = _with(draft.document, steps, 0, node, draft.id)
    return replace(draft, document=document, edits={**draft.edits, path: _typed(text)})


def _typed(text: str) -> Value:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(text), int):
            return value
    return text


def _with(node: Node, steps: list[str], at: int, new: Node, id: str) -> Node:
    """A copy of all on the way, since an anchor may stand for the same node elsewhere."""
    if at == len(steps):
        return new
    step, last = steps[at], at == len(steps) - 1
    where = f"{id}: in {'.'.join(steps[:at])}, " if at else f"{id}: "
    if isinstance(node.value, list):
        entries = list(node.value)
        named = [n for n, each in enumerate(entries) if step in each or step == each.value]
        if re.fullmatch("[0-9]{1,4}", step) and 1 <= int(step) <= len(entries):
            index = int(step) - 1
            entries[index] = _with(entries[index], steps, at + 1, new, id)
        elif len(named) == 1:
            entries[named[0]] = _with(entries[named[0]], steps, at, new, id)
        else:
            raise NoSuchKeyError(
                f"{where}{quote(step)} names no one entry. That list has "
                f"{counted(len(entries), 'item')}: count from 1, or give a key that only one has."
            )
        return node.holding(entries)
    # A rule with no parameters is written as its name.
    fields = {step: Node(None, node.place)} if node.value == step else dict(node.fields)
    if not fields and node.value not in (None, {}):
        raise NoSuchKeyError(
            f"{where}there is only the value {quote(node.value)}. End the path there."
        )
    if step not in fields and not last:
        raise NoSuchKeyError(where + unknown("key", step, fields))
    if last and new.value is None:
        if fields.pop(step, None) is None:
            raise NoSuchKeyError(f"{where}nothing to remove: {unknown('key', step, fields)}")
    else:
        fields[step] = _with(fields.get(step, new), steps, at + 1, new, id)
    return node.holding(fields)
