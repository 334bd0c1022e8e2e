"""A part is one named function from a plugin. Its signature says what it reads and takes."""

import inspect
import re
import traceback
import types
import typing
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from tablegame.errors import PluginError
from tablegame.hooks.inputs import INPUTS_BY_SORT, WATCHING, Role
from tablegame.table.pieces import Piece, Pieces
from tablegame.table.zones import Zones
from tablegame.text import shorten, unknown

_JSON_TYPES = {bool: "boolean", int: "integer", str: "string"}
_NAME, _NAMES = {"type": "string"}, {"$ref": "#/$defs/names"}
_ROLE_SCHEMAS: dict[Role, dict[str, Any]] = {
    **dict.fromkeys((Role.TOP, Role.BOTTOM, Role.ATTRIBUTE, Role.NUMBER_ATTRIBUTE), _NAME),
    Role.COUNTER: _NAME,
    **dict.fromkeys((Role.CONTENTS, Role.PLACES, Role.COUNT, Role.EMPTY, Role.ZONES), _NAMES),
    Role.PIECES: {"$ref": "#/$defs/selection"},
}
FIELD = re.compile(r"\{(?P<name>\w+)(?::(?P<form>[a-z]+))?(?:(?P<mark>[|?])(?P<words>[^{}]*))?\}")
"""In a summary: `{name}`, `{name|words if it is not given}` or `{name?words if it is set}`.

`{name:form}` asks the rule sheet for a form of its words, such as "each pile" for "the piles".
"""
RESERVED = frozenset({"in", "along", "says", "when", "unless", "then", "else"})
"""Keys that stand beside a rule in YAML, and so can't name one."""
EXPANDING = ("move", "effect")
"""The sorts of part that are called once, at load, and return more YAML."""


@dataclass(frozen=True)
class Parameter:
    argument: str
    """Its name in Python."""
    role: Role
    schema: Mapping[str, Any]
    required: bool
    default: Any


@dataclass(frozen=True)
class Part:
    sort: str
    name: str
    plugin: str
    function: Callable[..., Any]
    reads: tuple[str, ...]
    optional: frozenset[str]
    """The inputs that may be None. A rule is skipped when any other is missing."""
    parameters: Mapping[str, Parameter]
    inline: bool = False
    """Whether a verb or an effect supplied it, so that no ruleset names it."""

    @property
    def summary(self) -> str:
        """The docstring's first paragraph, in which {name} stands for a parameter."""
        return " ".join((inspect.getdoc(self.function) or "").split("\n\n")[0].split())

    @property
    def denial(self) -> str:
        """A later paragraph that starts with "Not:", which words the rule under a `not`."""
        return " ".join(
            (inspect.getdoc(self.function) or "").partition("\n\nNot:")[2].split("\n\n")[0].split()
        )

    @property
    def explanation(self) -> str:
        """The summary for a designer, with the parameters by name."""
        return FIELD.sub(self._by_name, self.summary)

    def _by_name(self, found: re.Match[str]) -> str:
        """Words that depend on a parameter stay only where they lead up to another."""
        if found["mark"] == "?":
            return found["words"] if found["words"].endswith(" ") else ""
        if found["mark"] and found["name"] in self.reads:
            return found["words"]
        return f"`{found['name']}`"

    @property
    def schema(self) -> dict[str, Any]:
        return {
            "type": "object",
            "properties": {name: dict(each.schema) for name, each in self.parameters.items()},
            "required": [name for name, each in self.parameters.items() if each.required],
            "additionalProperties": False,
        }

    def failure(self, what: str | BaseException) -> PluginError:
        if isinstance(what, BaseException):
            what = f"raised {describe(what)}{self._line_of(what)}"
        return PluginError(
            f'The {self.sort} "{self.name}" of plugin "{self.plugin}" {what}. '
            "Update or mend that plugin."
        )

    def _line_of(self, error: BaseException) -> str:
        file = self.function.__code__.co_filename
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == file]
        return f" at {file}:{lines[-1]}" if lines else ""


def describe(error: BaseException) -> str:
    if isinstance(error, AttributeError) and isinstance(error.obj, Piece):
        return f'AttributeError: write piece["{error.name}"], not piece.{error.name}'
    text = shorten(" ".join(str(error).split()), 200)
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def make_part(sort: str, plugin: str, function: object) -> Part:
    """Read a function's signature. Raises TypeError, in an author's words, if it makes no sense."""
    if not inspect.isfunction(function) or not function.__name__.isidentifier():
        raise TypeError(f"a {sort} must be a named function, not {shorten(repr(function))}")
    name = function.__name__.strip("_").replace("_", "-")
    if name in RESERVED:
        raise TypeError(f'"{name}" is a key of the ruleset language; rename the {sort}')
    hints = typing.get_type_hints(function, include_extras=True)
    reads, optional, parameters = [], set(), {}
    for argument in inspect.signature(function).parameters.values():
        hint = hints.get(argument.name)
        where = f"{function.__name__}()"
        if argument.kind not in (argument.POSITIONAL_OR_KEYWORD, argument.KEYWORD_ONLY):
            raise TypeError(f"{where} must take each argument by name, which {argument} is not")
        if argument.kind is argument.KEYWORD_ONLY or _role(hint) in WATCHING:
            if _role(hint) in WATCHING and sort not in ("rule", "face", "score"):
                raise TypeError(f"{where} can't read a zone: a {sort} is used before the deal")
            # A verb's key may be a word that Python keeps, such as `with`.
            key = argument.name.removesuffix("_") if sort in EXPANDING else argument.name
            parameters[key] = _parameter(argument, hint, where)
        elif argument.name in INPUTS_BY_SORT[sort]:
            reads.append(argument.name)
            if types.NoneType in typing.get_args(hint):
                optional.add(argument.name)
        else:
            problem = unknown("input", argument.name, sorted(INPUTS_BY_SORT[sort]))
            raise TypeError(f"{where} asks for an {problem} Parameters from YAML go after a *")
    return Part(sort, name, plugin, function, tuple(reads), frozenset(optional), parameters)


def _unwrap(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    """Split an annotation into its type, less `| None`, and its Annotated extras."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Annotated:
        inner, extras = _unwrap(arguments[0])
        return inner, extras + arguments[1:]
    if origin in (typing.Union, types.UnionType):
        real = [argument for argument in arguments if argument is not types.NoneType]
        if len(real) == 1:
            return _unwrap(real[0])
    return hint, ()


def _role(hint: Any) -> Role:
    inner, extras = _unwrap(hint)
    by_type = Role.PIECES if inner is Pieces else Role.ZONES if inner is Zones else Role.VALUE
    return next((extra for extra in extras if isinstance(extra, Role)), by_type)


def _parameter(argument: inspect.Parameter, hint: Any, where: str) -> Parameter:
    role = _role(hint)
    inner, extras = _unwrap(hint)
    required = argument.default is argument.empty
    if inner is None and not required:
        inner = type(argument.default)
    schema = _ROLE_SCHEMAS.get(role) or _value_schema(inner)
    if schema is None:
        raise TypeError(
            f"{where} must annotate {argument.name} as int, str, bool, a Literal, a list of "
            "those, Attribute, Pieces or Zones"
        )
    schema = {"description": role.value or f"The rule's {argument.name}.", **schema}
    for extra in extras:
        if isinstance(extra, str):
            schema["description"] = extra
        elif isinstance(extra, dict):
            schema |= extra
    if not required and type(argument.default) in _JSON_TYPES:
        schema["default"] = argument.default
    return Parameter(argument.name, role, schema, required, None if required else argument.default)


def _value_schema(hint: Any) -> dict[str, Any] | None:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        kinds = sorted({_JSON_TYPES.get(type(choice), "null") for choice in arguments})
        return {"type": kinds, "enum": list(arguments)}
    if origin is list and (items := _value_schema(arguments[0])):
        return {"type": "array", "items": items}
    real = [each for each in arguments if each is not types.NoneType]
    if origin in (typing.Union, types.UnionType) and set(real) <= set(_JSON_TYPES):
        return {"type": [_JSON_TYPES[each] for each in real]}
    return {"type": _JSON_TYPES[hint]} if hint in _JSON_TYPES else None
