"""Calls a verb or a plugin's effect, and takes what it returns as if the ruleset had said it."""

import inspect
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tablegame.errors import Place
from tablegame.form.conditions import Rule
from tablegame.hooks.inputs import ParameterError, Role
from tablegame.hooks.parts import Part, make_part
from tablegame.hooks.registry import CORE
from tablegame.ruleset import limits
from tablegame.ruleset.build.binding import INLINE, Binder
from tablegame.ruleset.build.context import anchor_of
from tablegame.ruleset.read.nodes import Node
from tablegame.table.pieces import Piece, Pieces
from tablegame.table.zones import Zone, Zones
from tablegame.text import listed, quote, shorten, spell

_AMOUNTS = ("gain", "lose", "to")


def expand(part: Part, given: Mapping[str, Node], place: Place, binder: Binder) -> Node | None:
    """None if its parameters are faulty."""
    faults, before = binder.faults, len(binder.faults)
    written: dict[int, Node] = {}
    arguments = {}
    for key, node in given.items():
        parameter = part.parameters[key]
        is_zones = parameter.role is Role.ZONES
        value = _zones(node, binder) if is_zones else binder.resolve(parameter.role, node)
        if isinstance(value, Zones | Pieces):
            written[id(value)] = node
        arguments[parameter.argument] = value
    if len(faults) > before or None in arguments.values():
        return None
    try:
        made = part.function(**arguments)
    except ParameterError as error:
        if binder.zones.sure:
            faults.add(given.get(error.parameter) or place, str(error))
        return None
    except (Exception, SystemExit) as error:
        raise part.failure(error) from error
    if not isinstance(made, Mapping if part.sort == "move" else list | tuple):
        wanted = "a dict" if part.sort == "move" else "a list of effects"
        raise part.failure(f"returned {shorten(repr(made))}, not {wanted}")
    if part.plugin != CORE:
        faults.remarks[place] = (
            f" This is in what {quote(part.name)}, of plugin {quote(part.plugin)}, makes of it."
        )
    return _Converter(part, place, written).node(made, "", 0)


def summary(part: Part, given: Mapping[str, Node]) -> str:
    """Its docstring, with the parameters as they were written."""
    values = {
        key: each.default for key, each in part.parameters.items() if each.default is not None
    }
    words = {key: spell(value) for key, value in values.items()}
    values |= {key: node.data() for key, node in given.items()}
    words |= {key: listed(each.data() for each in node.entries) for key, node in given.items()}
    return Rule(part, values, {}, words).sentence if part.summary else ""


def _zones(node: Node, binder: Binder) -> Zones:
    """Zones that depend on a choice are known here only by name, and resolved later."""
    fixed = [each for each in node.entries if anchor_of(each, binder.zones) == "fixed"]
    zones = binder.zones.named(node.holding(fixed))
    return Zones(zones.names, listed((each.value for each in node.entries), "or"), tuple(zones))


class _Converter:
    def __init__(self, part: Part, place: Place, written: Mapping[int, Node]) -> None:
        self._part, self._place, self._written = part, place, written

    def node(self, data: Any, key: str, depth: int) -> Node:
        if depth > limits.NESTING:
            raise self._part.failure(f"returned more than {limits.NESTING} levels")
        if id(data) in self._written:
            # The value is the ruleset's, but the key that it stands under is the plugin's.
            own = self._written[id(data)]
            return own if self._part.plugin == CORE else replace(own, key=self._place)
        value: Any
        if isinstance(data, Mapping):
            kept = {str(name): each for name, each in data.items() if each is not None}
            value = {name: self.node(each, name, depth + 1) for name, each in kept.items()}
        elif isinstance(data, list | tuple):
            value = []
            for each in data:
                item = self.node(each, key, depth + 1)
                value += item.entries if isinstance(each, Zones | Pieces) else [item]
        elif inspect.isfunction(data):
            value = {INLINE: Node(self._inline(data, key), self._place)}
        elif isinstance(data, Zone | Piece | str | int):
            value = str(data) if isinstance(data, Zone | Piece) else data
        else:
            raise self._part.failure(f"returned {shorten(repr(data))}, which YAML can't say")
        return Node(value, self._place, self._place)

    def _inline(self, function: object, key: str) -> Part:
        try:
            part = make_part("score" if key in _AMOUNTS else "rule", self._part.plugin, function)
        except TypeError as error:
            raise self._part.failure(f"returned a function that won't do: {error}") from None
        if any(each.required for each in part.parameters.values()):
            raise self._part.failure(f"returned {part.name}(), whose parameters nothing gives")
        return replace(part, inline=True)
