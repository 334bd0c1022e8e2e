"""Writes an entry out once for each value of a name, for `choose` and `for`."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from tablegame.form.conditions import Chose
from tablegame.ruleset import limits
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.context import Context
from tablegame.ruleset.build.geometry import RELATIONS
from tablegame.ruleset.read.nodes import Node
from tablegame.table.zones import DIRECTIONS, WAYS
from tablegame.text import quote, spell

T = TypeVar("T")
Values = tuple[tuple[str, Node], ...]
"""Each with its label."""

_MOST = limits.VALUES_OF_A_NAME
_OPPOSITES = {
    a: b for a, (x, y) in DIRECTIONS.items() for b in DIRECTIONS if DIRECTIONS[b] == (-x, -y)
}
_RANGE = re.compile(r"(-?[0-9]{1,9}) to (-?[0-9]{1,9})")
_WORDS = {"piece", "other", "source", "target", "each", "between", "before", "after", "number"}
_WORDS |= {"top", "bottom", "all", "of", "in", "to", "from", "random", "empty", "next", "previous"}


def values_of(node: Node, binder: Binder) -> Values:
    """From a list, a range such as `1 to 6`, or labels with the values that they stand for."""
    entries = node.entries
    if found := _RANGE.fullmatch(str(node.value)):
        first, last = int(found[1]), int(found[2])
        step = 1 if last >= first else -1
        entries = [node.holding(n) for n in range(first, last + step, step)[: _MOST + 1]]
    compass = all(isinstance(each.value, str) and each.value in WAYS for each in entries)
    values = tuple(node.fields.items()) or tuple(
        (WAYS[each.value] if compass else spell(each.value), each) for each in entries
    )
    labels = {label.lower() for label, _ in values}
    if not 0 < len(values) <= _MOST or len(labels) < len(values):
        binder.faults.add(node, f"give from 1 to {_MOST} different values, as [a, b] or 1 to 6.")
        return ()
    for label, value in values:
        if not (re.fullmatch(r"[\w-]{1,32}", label) and isinstance(value.value, str | int)):
            advice = "A range has no [ ]: 1 to 6." if " to " in label else "For zones, use `each`."
            binder.faults.add(value, f"a value is one word or number. {advice}")
            return ()
    return values


def is_free(name: str, node: Node, binder: Binder, *, of_values: bool) -> bool:
    """A value's name is replaced wherever it stands, so it must be nothing else's."""
    grid = any(zone.row is not None for zone in binder.zones.all)
    owners = {
        "a word of the language": name in _WORDS or (grid and name in RELATIONS),
        "a zone": name in binder.zones,
        "a piece": of_values and name in binder.pieces,
        "an attribute": of_values and name in binder.pieces.attributes,
        "a counter": of_values and any(name == each.name for each in binder.counters.all),
        "a phase": of_values and any(name in each.values for each in binder.counters.all),
    }
    for owner in (owner for owner, has in owners.items() if has):
        binder.faults.add(node.head, f"{quote(name)} is {owner} already. Choose another name.")
        return False
    return True


def chosen_value(entry: Node, context: Context) -> str | None:
    """The first choice among values that an entry names."""
    names = [name for name, named in context.named.items() if named.values]
    return next((name for name in names if mentions(entry, name)), None)


def chose_just(choice: int, values: Values, number: int) -> Chose:
    plain = all(label in (spell(each.value), WAYS.get(each.value)) for label, each in values)
    return Chose(choice, (number,), values[number][0], likewise=plain)


def mentions(node: Node, name: str) -> bool:
    if isinstance(node.value, str):
        return bool(_word(name).search(node.value))
    parts = node.value if isinstance(node.value, list) else _without_words(node)
    return any(mentions(each, name) for each in parts)


def written_out(
    entry: Node, name: str, values: Values, build: Callable[[Node], T], binder: Binder
) -> list[T]:
    """Builds a copy for each value. The entry is left as building leaves it, with the name back."""
    built: list[T] = []
    binder.written_out += len(values) * sum(1 for _ in entry.walk())
    if binder.written_out > limits.WRITTEN_OUT:
        problem = f"written out for each value, these pass the limit of {limits.WRITTEN_OUT:,}."
        binder.faults.stop(entry, f"{problem} Use fewer values, or a counter.")
    for label, value in values:
        originals: dict[int, tuple[Node, Node]] = {}
        copy = _replaced(entry, name, label, value, originals)
        built.append(build(copy))
    if values:
        entry.value = _restored(copy, originals).value
    return built


def shared_words(entry: Node, name: str) -> str:
    """Its `says`, if that is the same for all the values."""
    says = entry.get("says", "")
    return says if isinstance(says, str) and f"{{{name}}}" not in says else ""


def _word(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){re.escape(name)}(?![\w-])")


def _without_words(node: Node) -> Sequence[Node]:
    return [each for key, each in node.fields.items() if key != "says"]


def _replaced(
    node: Node, name: str, label: str, value: Node, originals: dict[int, tuple[Node, Node]]
) -> Node:
    def copy(each: Node, key: str = "") -> Node:
        if isinstance(each.value, list):
            return each.holding([copy(item) for item in each.value])
        if isinstance(each.value, dict):
            return each.holding({key: copy(item, key) for key, item in each.value.items()})
        text = each.value
        if isinstance(text, str) and key == "says":
            text = text.replace(f"{{{name}}}", label)
        elif isinstance(text, str):
            word = spell(value.value)
            text = text.replace(f"{{{name}}}", word)
            if word in _OPPOSITES:
                text = re.sub(rf"opposite {_word(name).pattern}", _OPPOSITES[word], text)
            text = _word(name).sub(lambda _: word, text)
        if text == each.value:
            return each.holding(text)
        # A place of its own tells it apart, whatever building wraps it in.
        changed = Node(text, each.place._replace(), each.key, plain=True)
        originals[id(changed.place)] = each, changed
        return changed

    return copy(node)


def _restored(node: Node, originals: dict[int, tuple[Node, Node]]) -> Node:
    if id(node.place) in originals:
        return originals[id(node.place)][0]
    if isinstance(node.value, list):
        return node.holding([_restored(each, originals) for each in node.value])
    if isinstance(node.value, dict):
        return node.holding({key: _restored(each, originals) for key, each in node.value.items()})
    return node
