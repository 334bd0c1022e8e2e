"""What may be typed at a place in a ruleset, and what a word there means, by the schema."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from tablegame.authoring.cursor import ITEM, Cursor, cursor_after
from tablegame.authoring.schema import Schema, editor_schema
from tablegame.errors import PluginError, RulesetError
from tablegame.hooks.inputs import Role
from tablegame.hooks.parts import Parameter, Part
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled, catalog
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.pieces import build_pieces
from tablegame.ruleset.checks.schema import checked
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read.nodes import Faults
from tablegame.text import listed, one_line, shorten, spell

_WORD_SO_FAR = re.compile(r"[\w$-]*\Z")
_REST_OF_WORD = re.compile(r"[\w$-]*")
_WRAPPERS = ("then", "else", "add", "remove", "replace_with")
"""What stands under one of these is what could stand in its place."""
_GENERAL = ("when", "unless", *_WRAPPERS)
_LONGEST_WORD = 100
_SECTIONS = {
    **dict.fromkeys((Role.TOP, Role.BOTTOM), "zones"),
    **dict.fromkeys((Role.ATTRIBUTE, Role.NUMBER_ATTRIBUTE), "attributes"),
    Role.COUNTER: "counters",
}
"""Where the names come from that a rule's parameter takes, if the schema has only a string."""


class Offer(NamedTuple):
    word: str
    sort: str
    """"key", or what sort of value it is."""
    help: str = ""


class Completer:
    def __init__(self, registry: Registry) -> None:
        parts = [part for plugin in registry.plugins() for part in plugin.parts.values()]
        self._schema = editor_schema(parts, closed=True)
        self._parameters = {part.name: part.parameters for part in parts}
        self._takes = {(part.name, part.explanation): _takes(part) for part in parts}
        self._named = {
            "extends": [Offer(name, "game") for name in catalog.installed(registry)],
            "plugins": [Offer(name, "plugin") for name in registry.names],
        }

    def offers(self, before: str, draft: Draft | None) -> list[Offer]:
        """For the word that `before` ends in. The draft supplies the ruleset's own names."""
        stem, typed = _split(before)
        cursor = cursor_after(stem)
        if cursor is None:
            return []
        options = draft.options if draft else {}
        if typed.startswith("$"):
            return [Offer(f"${name}", "option", each.help) for name, each in options.items()]
        found: dict[str, Offer] = {}
        for offer in [*self._own(cursor, draft), *self._by_schema(cursor)]:
            if offer.sort != "key" or offer.word not in cursor.taken:
                found.setdefault(offer.word, offer._replace(help=one_line(offer.help)))
        # These fit almost anywhere, so they would crowd out what the place is about.
        general = [found.pop(word) for word in _GENERAL if word in found]
        return [*found.values(), *(general if typed else ())]

    def explain(self, before: str, after: str) -> Offer | None:
        """The word at the cursor, or else the nearest key that it stands under."""
        stem, word = _split(before)
        word += _REST_OF_WORD.findall(after)[0]
        cursor = cursor_after(stem)
        if cursor is None:
            return None
        known = [offer for offer in self._by_schema(cursor) if offer.word == word]
        for end in range(len(cursor.path), 0, -1):
            if (key := cursor.path[end - 1]) != ITEM:
                about = (each.get("description", "") for each in self._at(cursor.path[:end]))
                known.append(Offer(key, "key", next(about, "")))
        if (found := next((each for each in known if each.help), None)) is None:
            return None
        return found._replace(
            help=one_line(found.help + self._takes.get((found.word, found.help), ""))
        )

    def _by_schema(self, cursor: Cursor) -> Iterator[Offer]:
        forms = self._at(cursor.path)
        for form in forms if cursor.value else ():
            kinds = form.get("type", ())
            values = [form["const"]] if "const" in form else form.get("enum", [])
            if kinds == "boolean" or ("boolean" in kinds and "number" not in kinds):
                values = values or [True, False]
            about = form.get("description", "")
            yield from (Offer(spell(value), "value", about) for value in values)
        for form in forms if cursor.key else ():
            for key, inner in form.get("properties", {}).items():
                yield Offer(key, "key", inner.get("description", ""))

    def _own(self, cursor: Cursor, draft: Draft | None) -> Iterator[Offer]:
        path = [step for step in cursor.path if step not in (ITEM, *_WRAPPERS)]
        if cursor.value and len(path) == 1:
            yield from self._named.get(path[0], ())
        if draft is None or not path:
            return
        if path[-1] in ("when", "unless") or (path == ["set"] and cursor.key):
            sort = "key" if path == ["set"] or not cursor.value else "option"
            yield from (Offer(name, sort, each.help) for name, each in draft.options.items())
        elif cursor.key and len(path) == 1 and path[0] in ("zones", "moves", "pieces", "options"):
            yield from (Offer(name, "key") for name in draft.document[path[0]].fields)
        else:
            yield from self._of_pieces(cursor, draft)
            section = self._section(path, cursor) if cursor.value else ""
            if section:
                names = (
                    attributes_of(draft)
                    if section == "attributes"
                    else draft.document[section].fields
                )
                yield from (Offer(name, section[:-1]) for name in names)

    def _section(self, path: list[str], cursor: Cursor) -> str:
        """The section whose entries a value names. A rule's own key takes its first parameter."""
        parameter = self._parameters.get(path[-2], {}).get(path[-1]) if path[1:] else None
        parameter = parameter or next(iter(self._parameters.get(path[-1], {}).values()), None)
        forms = self._at(_holder(cursor.path))
        if forms and parameter and parameter.role in _SECTIONS:
            return _SECTIONS[parameter.role]
        return _section_named(path, forms)

    def _of_pieces(self, cursor: Cursor, draft: Draft) -> Iterator[Offer]:
        """Where pieces are picked by their attributes, as in `{suit: hearts}`."""
        *above, key = _holder(cursor.path)
        if cursor.key and self._selects(cursor.path):
            for name, values in attributes_of(draft).items():
                yield Offer(name, "key", f"An attribute: {shorten(', '.join(values), 80)}")
        if cursor.value and self._selects(above):
            yield from (Offer(value, "value") for value in attributes_of(draft).get(key, ()))

    def _selects(self, path: Sequence[str]) -> bool:
        forms = self._at(_holder(path)) if path else []
        return any(form.get("$ref", "").endswith("/selection") for form in forms)

    def _at(self, path: Sequence[str]) -> list[Schema]:
        """Each form that the value at a path may take."""
        forms = list(self._forms([self._schema]))
        for step in path:
            if step == ITEM:
                # Wherever a list may stand, so may its only entry.
                inner = [form["items"] for form in forms if "items" in form]
                forms = list(self._forms(inner)) or forms
            elif step not in _WRAPPERS or self._is_own_key(step, forms):
                forms = list(self._forms(filter(None, (_under(form, step) for form in forms))))
        return forms

    @staticmethod
    def _is_own_key(key: str, forms: list[Schema]) -> bool:
        """As `else` is in an effect, where it is no wrapper."""
        return any("anyOf" in form.get("properties", {}).get(key, ()) for form in forms)

    def _forms(self, schemas: Iterable[Schema], seen: set[int] | None = None) -> Iterator[Schema]:
        seen = set() if seen is None else seen
        for schema in schemas:
            if id(schema) not in seen:
                seen.add(id(schema))
                yield schema
                name = schema.get("$ref", "").rpartition("/")[2]
                inner = [self._schema["$defs"][name]] if name else []
                yield from self._forms([*inner, *schema.get("anyOf", ())], seen)


def _holder(path: Sequence[str]) -> Sequence[str]:
    """The path to the key that a value stands under, perhaps in a list."""
    return _holder(path[:-1]) if path[-1] == ITEM else path


def _split(before: str) -> tuple[str, str]:
    word = _WORD_SO_FAR.findall(before[-_LONGEST_WORD:])[0]
    return before.removesuffix(word), word


def _under(form: Schema, key: str) -> Schema | None:
    inner = form.get("properties", {}).get(key, form.get("additionalProperties"))
    return inner if isinstance(inner, dict) else None


def _takes(part: Part) -> str:
    """What to add to its explanation: what it must be given, and what else it may be."""
    named = part.parameters.items()
    said = [f" `{name}`: {each.schema['description']}" for name, each in named if each.required]
    if others := [f"`{name}`{_default(each)}" for name, each in named if not each.required]:
        said.append(f" It may be given {listed(others, 'and')}.")
    return "".join(said)


def _default(parameter: Parameter) -> str:
    plain = isinstance(parameter.default, str | int) and parameter.default != ""
    return f" ({spell(parameter.default)} by default)" if plain else ""


def _section_named(path: list[str], forms: list[Schema]) -> str:
    """The section whose entries a value names, if it names any."""
    if path == ["layout"]:
        return "zones"
    refs = {form.get("$ref", "").rpartition("/")[2] for form in forms}
    about = " ".join(form.get("description", "") for form in forms[:1]).lower()
    if "names" in refs:
        return "moves" if re.search(r"\bmoves\b", about) and "zone" not in about else "zones"
    if "selection" in refs:
        return "pieces"
    if about.startswith("an attribute."):
        return "attributes"
    return "zones" if about.startswith(("the zone ", "a zone")) else ""


def attributes_of(draft: Draft) -> dict[str, list[str]]:
    """Each with its values, as a ruleset may write them. The rest of it may be unfinished."""
    found: dict[str, dict[str, None]] = {}
    faults = Faults(RulesetError)
    with suppress(RulesetError, PluginError):
        document = checked(draft.switched({}, faults), bundled.schema("resolved-ruleset"), faults)
        binder = Binder(draft.registry, document["plugins"], faults)
        for piece in build_pieces(document["pieces"], binder):
            for name, value in piece.attributes.items():
                word = value if isinstance(value, str) else piece.labels.get(name, str(value))
                found.setdefault(name, {})[word] = None
    return {name: list(values) for name, values in found.items()}
