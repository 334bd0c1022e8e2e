"""Lays a variant over the ruleset that it extends."""

from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.text import listed, spell, unknown

_EDITS = {"add", "remove"}
# Under these keys a mapping stands for a list of one, as in `win: {empty: tableau}`.
_LISTS = {"rules", "run_rules", "redraw_if", "setup", "automatic", "finish", "win", "lose"}
_EFFECT_LISTS = {"start": 1, "groups": 2, "do": 3, "first": 3, "also": 3}
"""Each with its depth in the document."""


def overlay(parent: Node, child: Node, faults: Faults, under: str = "", depth: int = 0) -> Node:
    """Mappings merge, `null` removes a key, and `add` and `remove` edit a list."""
    keys = set(child.fields)
    # A move or a zone may have one of these names, so only their own place counts.
    is_list = under in _LISTS or (under in _EFFECT_LISTS and depth == _EFFECT_LISTS[under])
    if keys == {"replace_with"}:
        return child.holding(child["replace_with"].value)
    if child.value is None and child.plain and parent.value is not None:
        return parent
    if keys and keys <= _EDITS and (not parent.fields or is_list):
        return child.holding(_edited(parent.entries, child, faults))
    if not isinstance(child.value, dict) or "then" in child or is_list:
        return child
    fields = {} if "then" in parent else dict(parent.fields)
    for key, node in child.fields.items():
        if node.value is None and not node.plain:
            if fields.pop(key, None) is None:
                faults.add(node.head, f"nothing to remove: {unknown('key', key, parent.fields)}")
        elif key == "remove" and key not in fields and not node.fields:
            faults.add(node.head, "`remove` edits lists. To remove a key, write `its-name: null`.")
        else:
            fields[key] = overlay(
                fields.get(key) or Node(None, node.place), node, faults, key, depth + 1
            )
    return child.holding(fields)


def _edited(entries: list[Node], edit: Node, faults: Faults) -> list[Node]:
    kept = list(entries)
    for unwanted in edit["remove"].entries:
        matches = [entry for entry in kept if _matches(entry, unwanted)]
        if not matches:
            names = listed((_name(entry) for entry in entries), "and") or "nothing"
            faults.add(unwanted, f"nothing to remove: the parent's list has {names}.")
        # A name removes every rule of that name, but a plain value only one copy of itself.
        for entry in matches if matches and matches[0].fields else matches[:1]:
            kept.remove(entry)
    return kept + edit["add"].entries


def _matches(entry: Node, unwanted: Node) -> bool:
    if unwanted.fields:
        return all(entry[key].data() == node.data() for key, node in unwanted.fields.items())
    return entry.data() == unwanted.data() or spell(unwanted.value) in entry


def _name(entry: Node) -> str:
    if not entry.fields:
        return spell(entry.data())
    key, node = next(iter(entry.fields.items()))
    return f"{{{key}: {node.value}}}" if isinstance(node.value, str) else key
