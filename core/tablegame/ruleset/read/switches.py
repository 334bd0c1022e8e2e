"""Applies the options' values to a document: `$name`, `when`, `unless`, `then` and `else`."""

import re
from collections.abc import Mapping
from contextlib import suppress

from tablegame.ruleset.read.arithmetic import OPERATIONS, worked_out
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.options import Option, Value, option_key, settings
from tablegame.text import quote, unknown

_REFERENCE = re.compile(r"\$([A-Za-z_][\w-]*)")
_IN_A_FORMULA = re.compile(r"\$([A-Za-z_](?:[\w-]*\w)?)")
_FORMULA = re.compile(r"[\w$ +*/()-]*\$[A-Za-z_][\w$ +*/()-]*")
_WORDS = ("name", "goal", "display", "help", "says", "text")
"""Under these keys a $ is only text, unless the reference is all that there is."""
_VERBATIM = ("name", "summary", "about", "family", "also_called", "guide", "examples")


def rename_option(node: Node, old: str, new: str) -> None:
    """Change each reference to an option."""
    for each in node.walk():
        if each.value == f"${old}":
            each.value = f"${new}"
        elif isinstance(each.value, str) and _FORMULA.fullmatch(each.value):
            each.value = re.sub(rf"\${re.escape(old)}(?![\w-])", f"${new}", each.value)
        for condition in (c for key in ("when", "unless") for c in each[key].entries):
            if condition.value == old:
                condition.value = new
            elif old in condition:
                condition.fields[new] = condition.fields.pop(old)


def options_read(document: Node) -> set[str]:
    """The names that the rules refer to, on every branch."""
    names = set[str]()
    aside = (*_VERBATIM, "options", "set")
    for each in (n for key, top in document.fields.items() if key not in aside for n in top.walk()):
        if isinstance(each.value, str) and (found := _REFERENCE.fullmatch(each.value)):
            names.add(found[1])
        elif isinstance(each.value, str) and _FORMULA.fullmatch(each.value):
            names.update(_IN_A_FORMULA.findall(each.value))
        for condition in (c for key in ("when", "unless") for c in each[key].walk()):
            names.update(condition.fields, map(option_key, condition.fields))
            if isinstance(condition.value, str):
                names.add(condition.value.removeprefix("$"))
    return names


class Switches:
    def __init__(
        self, options: Mapping[str, Option], values: Mapping[str, Value], faults: Faults
    ) -> None:
        self._options, self._values, self._faults = options, values, faults

    def document(self, document: Node) -> Node:
        fields = {
            key: node if key in _VERBATIM else self._node(node, key in _WORDS)
            for key, node in document.fields.items()
            if key not in ("options", "set")
        }
        return document.holding({key: node for key, node in fields.items() if node})

    def _node(self, node: Node, words: bool) -> Node | None:
        """The node as the options make it, or None if they leave it out."""
        if isinstance(node.value, list):
            return node.holding([kept for item in node.value if (kept := self._node(item, words))])
        if isinstance(node.value, dict):
            return self._mapping(node, words)
        if isinstance(node.value, str) and (found := _REFERENCE.fullmatch(node.value)):
            if found[1] not in self._values:
                self._faults.add(node, unknown("option", found[1], self._values))
                self._faults.raise_any()
            return Node(self._values[found[1]], node.place, node.key)
        if isinstance(node.value, str) and not words and _FORMULA.fullmatch(node.value):
            return self._formula(node)
        return node

    def _formula(self, node: Node) -> Node:
        """Such as `$piles + 1`, or `top $draw of stock`."""
        for name in set(_IN_A_FORMULA.findall(node.value)) - self._values.keys():
            self._faults.stop(node, unknown("option", name, self._values))
        text = _IN_A_FORMULA.sub(lambda found: str(self._values[found[1]]), node.value)
        with suppress(SyntaxError, ValueError):
            return node.holding(worked_out(text, int, lambda sign, terms: OPERATIONS[sign](terms)))
        return node.holding(text)

    def _mapping(self, node: Node, words: bool) -> Node | None:
        switched = "when" in node or "unless" in node
        on = "when" not in node or self._holds(node["when"])
        if "unless" in node and self._holds(node["unless"]):
            on = False
        if switched and ("then" in node or "else" in node):
            for key in node.fields.keys() - {"when", "unless", "then", "else"}:
                self._faults.add(node[key].head, f"{quote(key)} must go under `then` or `else`.")
            branch = node.fields.get("then" if on else "else")
            return branch and self._node(
                Node(branch.value, branch.place, node.key, branch.plain), words
            )
        if not on:
            return None
        fields = {
            k: self._node(v, words or k in _WORDS)
            for k, v in node.fields.items()
            if k not in ("when", "unless")
        }
        return node.holding({key: kept for key, kept in fields.items() if kept})

    def _holds(self, condition: Node) -> bool:
        if condition.fields:
            wanted = settings(self._options, condition, self._faults)
            return all(self._values[name] == value for name, value in wanted.items())
        if isinstance(condition.value, list):
            return all([self._holds(each) for each in condition.value])  # noqa: C419
        name = str(condition.value or "").removeprefix("$")
        if name not in self._values:
            self._faults.add(condition, unknown("option", name, self._values))
        elif not isinstance(self._values[name], bool):
            example = f"{{{name}: {self._values[name]}}}"
            self._faults.add(condition, f"{quote(name)} is no flag. Give a value: {example}.")
        return bool(self._values.get(name, True))
