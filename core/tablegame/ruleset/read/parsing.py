"""Parses YAML or JSON into nodes.

This works from PyYAML's events rather than its loader. So no tag can run code, limits apply
before the work is done, and no scalar changes type unasked: `no` and `1E3` stay text until the
schema wants a flag or a number.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from tablegame.errors import Place
from tablegame.ruleset import limits
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.syntax import explain, foreign
from tablegame.text import quote, unknown

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SMART_QUOTED = re.compile("[“„”](.*)[”“]|[‘‚’](.*)[’‘]", re.DOTALL)
_ODD_INDENT = re.compile("^[ \u00a0]*\u00a0[ \u00a0]*", re.MULTILINE)
_STANDARD_TAGS = {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "bool", "map", "seq")}


def parse(text: str, file: str, faults: Faults) -> Node:
    # Text pasted from a web page is often indented with no-break spaces.
    text = _ODD_INDENT.sub(lambda found: " " * len(found[0]), text).replace(":\u00a0", ": ")
    if text.lstrip().startswith("{"):
        text = text.replace("\t", " ")
    parser = _Parser(text, file, faults)
    if found := foreign(parser.lines):
        faults.stop(parser.place(*found[:2]), found[2])
    try:
        return parser.document()
    except (yaml.YAMLError, UnicodeError) as error:
        if "escape" in str(error) and (node := _as_json(text, file)):
            return node
        line, column, message = explain(error, parser.lines)
        faults.stop(parser.place(line, column), message)


def _as_json(text: str, file: str) -> Node | None:
    """JSON spells some characters as surrogate pairs, which YAML refuses."""
    try:
        node = Node.of(json.loads(text), Place(file))
    except (ValueError, RecursionError):
        return None
    return node if _depth(node) <= limits.NESTING else None


def _depth(node: Node) -> int:
    children = node.value if isinstance(node.value, list) else node.fields.values()
    return 1 + max(map(_depth, children), default=0)


class _Parser:
    def __init__(self, text: str, file: str, faults: Faults) -> None:
        self.lines = re.split("[\n\x85\u2028\u2029]", text)
        self._file, self._faults = file, faults
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Node, int]] = {}
        self._values = 0

    def place(self, line: int, column: int, width: int = 1) -> Place:
        text = self.lines[line] if line < len(self.lines) else ""
        return Place(self._file, line + 1, column + 1, width, text)

    def document(self) -> Node:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 1)
                if found is None or found.value is None:
                    found = node
                elif node.value is not None:
                    self._faults.stop(node, "a second document starts here. Remove the --- above.")
        if found is None or found.value is None:
            self._faults.stop(self.place(0, 0), "the file is empty.")
        return found

    def _node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        width = end.column - start.column if end.line == start.line else 1
        place = self.place(start.line, start.column, width)
        before = self._values
        self._grow(1, depth, place)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), depth, place)
        if event.tag and event.tag not in _STANDARD_TAGS:
            self._faults.stop(place, "a tag (!) has no meaning here. Remove it, or quote the text.")
        if isinstance(event, yaml.ScalarEvent):
            node = _scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(list(self._children(depth)), place)
        else:
            node = Node(self._mapping(depth), place)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - before
        return node

    def _grow(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        if depth > limits.NESTING:
            self._faults.stop(place, f"this is nested past the limit of {limits.NESTING} levels.")
        if self._values > limits.VALUES:
            self._faults.stop(
                place,
                f"with aliases expanded, the file is over the limit of {limits.VALUES:,} values.",
            )

    def _alias(self, name: str, depth: int, place: Place) -> Node:
        if name not in self._anchors:
            problem = unknown("anchor", name, self._anchors)
            self._faults.stop(place, f"{problem} An anchor (&name) must end before its alias.")
        node, size = self._anchors[name]
        self._grow(size, depth + _depth(node) - 1, place)
        return node.holding(node.value)

    def _children(self, depth: int) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield self._node(event, depth + 1)

    def _mapping(self, depth: int) -> dict[str, Node]:
        fields: dict[str, Node] = {}
        merged: dict[str, Node] = {}
        children = self._children(depth)
        for key, node in zip(children, children, strict=True):
            if isinstance(key.value, dict | list):
                self._faults.stop(key, "a key must be a name. Put quotes around text with { or [.")
            name = key.value
            if name is None:
                name = key.place.text[key.place.column - 1 :][: key.place.width]
            node.key = key.place
            if node.value is None and node.plain:
                node.place = key.place
            if name == "<<" and key.plain:
                for parent in reversed(node.entries):
                    merged |= parent.fields
            elif name in fields:
                first = fields[name].head.line
                self._faults.add(
                    key,
                    f"{quote(name)} is already on line {first}. Keep one, or if these are rules "
                    "or goals, start each with a dash.",
                )
            else:
                fields[name] = node
        return merged | fields


def _scalar(event: Any, place: Place) -> Node:
    if event.style or event.tag == "tag:yaml.org,2002:str":
        return Node(event.value, place)
    if not event.value:
        return Node(None, place, plain=True)
    if event.value in ("~", "null", "Null", "NULL"):
        return Node(None, place)
    if found := _SMART_QUOTED.fullmatch(event.value):
        return Node(found[1] or found[2] or "", place)
    return Node(event.value, place, plain=True)
