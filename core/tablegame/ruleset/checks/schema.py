"""Checks nodes against a JSON Schema, and words what it finds."""

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from tablegame import extras
from tablegame.ruleset import bundled
from tablegame.ruleset.checks.quick_fit import surely_fits
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.text import closest, counted, listed, quote, spell, unknown

if TYPE_CHECKING:
    from jsonschema import ValidationError

Schema = Mapping[str, Any]

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_FEW = 8
_SECTIONS = {
    "option": "in an option",
    "piece": "in a kind of piece",
    "zone": "in a zone",
    "deal": "in a step of `setup`",
    "move": "in a move",
}
_ON_A_MOVE = {
    "score": "To earn points, write `also: {gain: 5}`.",
    "shuffle": "To shuffle, write `also: {shuffle: ZONE}`.",
    "face": "To turn a piece, write `also: {turn_down: target}`.",
    "deal": "To deal, write `draw: ZONE`, or `also: {deal: ZONE, to: ZONES}`.",
}
_TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list, such as [a, b]",
    "object": "keys with values, such as {key: value}",
    "null": "null",
}


def as_flag(value: object) -> bool | None:
    return value if isinstance(value, bool) else _FLAGS.get(str(value).strip().lower())


def as_number(value: object) -> int | None:
    found = re.fullmatch(r"\s*([-+]?[0-9]{1,30})(\.0*)?\s*", str(value))
    return int(found[1]) if found else None


def errors(data: Any, schema: Schema) -> Iterator["ValidationError"]:
    # A browser lacks jsonschema, so `publish` has checked the rulesets.
    if extras.PUBLISHED or surely_fits(data, schema, schema.get("$defs", {})):
        return iter(())
    import jsonschema
    import referencing

    # With an empty registry, a $ref is never fetched from the network.
    validator = jsonschema.Draft202012Validator(schema, registry=referencing.Registry())
    return validator.iter_errors(data)


def checked(node: Node, schema: Schema, faults: Faults) -> Node:
    """A copy with the types that the schema wants. What is faulty is reported and left out."""
    root = _typed(node, schema, schema.get("$defs", {}))
    if extras.PUBLISHED:
        _check_bounds(root, schema, schema.get("$defs", {}), faults)
    faulty: list[tuple[list[Node], str | int | None]] = []
    for error in errors(root.data(), schema):
        trail = [root]
        for step in error.absolute_path:
            trail.append(trail[-1].value[step])
        faulty += _report(error, trail, faults)
    dropped = {id(trail[-1].value[step]) for trail, step in faulty if step is not None}
    for trail, _ in faulty:
        for each in trail:
            each.damaged = True
    for each in root.walk() if dropped else ():
        if isinstance(each.value, list):
            each.value = [item for item in each.value if id(item) not in dropped]
        elif isinstance(each.value, dict):
            each.value = {key: item for key, item in each.value.items() if id(item) not in dropped}
    return root


def _followed(schema: Schema, defs: Schema) -> Schema:
    while "$ref" in schema:
        schema = defs[schema["$ref"].rpartition("/")[2]]
    return schema


def _check_bounds(node: Node, schema: Schema, defs: Schema, faults: Faults) -> None:
    """All that an option's value can put wrong in a ruleset that was checked."""
    schema, value = _followed(schema, defs), node.value
    known, rest = schema.get("properties", {}), schema.get("additionalProperties") or {}
    for key, child in node.fields.items():
        _check_bounds(child, known.get(key, rest), defs, faults)
    for child in value if isinstance(value, list) else ():
        _check_bounds(child, schema.get("items", {}), defs, faults)
    if type(value) is int and value < schema.get("minimum", value):
        faults.stop(node, f"this must be {schema['minimum']} or more, not {value}.")
    if type(value) is int and value > schema.get("maximum", value):
        faults.stop(node, f"this must be {schema['maximum']:,} or less, not {value}.")


def _typed(node: Node, schema: Schema, defs: Schema) -> Node:
    schema = _followed(schema, defs)
    wanted = schema.get("type", [])
    value = node.value
    if isinstance(value, dict):
        known, rest = schema.get("properties", {}), schema.get("additionalProperties") or {}
        return node.holding({k: _typed(v, known.get(k, rest), defs) for k, v in value.items()})
    if isinstance(value, list):
        return node.holding([_typed(item, schema.get("items", {}), defs) for item in value])
    if value is None:
        return node.holding({} if wanted == "object" else [] if "array" in wanted else None)
    return node.holding(_scalar(node, wanted))


def _scalar(node: Node, wanted: str | list[str]) -> object:
    value = node.value
    text_will_do = "string" in wanted
    if isinstance(value, str) and text_will_do and not node.plain:
        return value
    number = as_number(value)
    if "integer" in wanted and number is not None:
        # Where text will do, `010` is a name.
        return number if not text_will_do or str(number) == str(value) else value
    if "boolean" in wanted and (flag := as_flag(value)) is not None:
        return flag
    return spell(value) if text_will_do else value


def _report(
    error: "ValidationError", trail: list[Node], faults: Faults
) -> Iterator[tuple[list[Node], str | int | None]]:
    """Report an error. Yields each damaged trail of nodes, with the step to cut from its end."""
    node = trail[-1]
    schema: Any = error.schema
    known = schema.get("properties", {})
    strays = [key for key in node.fields if key not in known]
    if error.validator == "additionalProperties":
        for key in strays:
            faults.add(node[key].head, _stray(key, node[key], known))
            yield trail, key
    elif error.validator == "required":
        meant = {closest(key, known) for key in strays}
        for key in schema["required"]:
            if key not in node and key not in meant:
                about = known[key].get("description", "")
                faults.add(node.head, f"{quote(key)} is missing here. {about}".strip())
        yield trail, None
    elif "propertyNames" in error.absolute_schema_path:
        key = str(error.instance)
        faults.add(node[key].head, f"{quote(key)} can't be a name here. {schema['description']}")
        yield trail, key
    else:
        names = [step for step in error.absolute_path if isinstance(step, str)]
        subject = quote(names[-1]) if names else "this"
        if error.absolute_path and isinstance(error.absolute_path[-1], int):
            subject = f"an entry of {subject}"
        # The list of choices says more than their type would.
        if error.validator != "type" or "enum" not in schema:
            faults.add(node, _mismatch(error, subject, node))
        if len(trail) == 1:
            node.value = {}
            yield trail, None
        else:
            yield trail[:-1], error.absolute_path[-1]


def _stray(key: str, node: Node, known: Schema) -> str:
    if key == "decks" and "copies" in known:
        return 'unknown key "decks". For several, write `copies: N` beside `deck`.'
    if key in ("pieces", "only", "where") and _is_an_effect(known):
        example = "{move: {in: ZONE, only: PIECES}, to: ZONE}"
        return f"this effect has no {quote(key)}. Select pieces in place of a zone: {example}."
    if not closest(key, known) and (homes := _homes(key)):
        if "barred_by" in known and key in _ON_A_MOVE:
            return f"a move has no {quote(key)}. {_ON_A_MOVE[key]}"
        here = listed(known, "or", 30)
        return f"{quote(key)} does not belong here, but {homes}. Here you can use {here}."
    if node.value is None and ":" in key:
        return f"a colon needs a space after it: {key.replace(':', ': ', 1)}"
    if node.value is None and node.plain and not closest(key, known):
        return f"{quote(key)} stands alone. Put a list in [ ], and text with a comma in quotes."
    return unknown("key", key, known)


def _is_an_effect(known: Schema) -> bool:
    defs = bundled.schema("resolved-ruleset")["$defs"].items()
    return any(name.startswith("effect_") and known == each["properties"] for name, each in defs)


def _homes(key: str) -> str:
    """Where in a ruleset a key belongs."""
    schema = bundled.schema("resolved-ruleset")
    homes = [
        where for name, where in _SECTIONS.items() if key in schema["$defs"][name]["properties"]
    ]
    return listed(["at the top level"] * (key in schema["properties"]) + homes, "or")


def _mismatch(error: "ValidationError", subject: str, node: Node) -> str:
    bound: Any = error.validator_value
    schema: Any = error.schema
    match error.validator:
        case "type":
            kinds = [bound] if isinstance(bound, str) else bound
            wanted = " or ".join(_TYPE_WORDS.get(kind, kind) for kind in kinds)
            if list(error.absolute_path) == ["score", "counts"] and node.fields:
                return (
                    '"counts" names the moves that add one each. For other amounts, write '
                    "`also: {gain: 5}` on the move."
                )
            if {"integer", "array"} <= {*bound} and node.fields:
                return f"{subject} takes values. To name a kind too, write {{kind: NAME, rank: 1}}."
            if "string" in bound and "array" in bound and node.fields:
                return f"{subject} must be a name or a list of names, not keys with values."
            if "string" in bound and isinstance(node.value, dict) and len(node.value) == 1:
                return f"{subject} must be {wanted}. Put quotes around text with {{ }} or a colon."
            return f"{subject} must be {wanted}, not {_found(node.value)}.{_advice(error, node)}"
        case "enum":
            if isinstance(node.value, str):
                # The nearest of a few short values is as likely to mislead as to help.
                return unknown("value", node.value, bound, guess=len(bound) > _FEW)
            return f"{subject} must be {listed(bound, 'or')}, not {_found(node.value)}."
        case "minimum":
            return f"{subject} must be {bound} or more, not {node.value}."
        case "maximum":
            return f"{subject} must be {bound:,} or less, not {node.value}."
        case "minItems" | "minProperties":
            return f"{subject} needs at least {counted(bound, 'item')}."
        case "maxItems" | "maxProperties":
            return f"{subject} is over the limit of {counted(bound, 'item')}."
        case "maxLength":
            return f"{subject} is over the limit of {counted(bound, 'character')}."
        case _:
            return f"{subject} can't be {_found(node.value)}. {schema.get('description', '')}"


def _advice(error: "ValidationError", node: Node) -> str:
    key = str(error.absolute_path[-1]) if error.absolute_path else ""
    if error.validator_value == "object" and len(error.absolute_path) == 2 and _homes(key):
        return " If it belongs to the entry above, indent it further."
    if error.validator_value == "array" and not isinstance(node.value, dict | None):
        return " Put it in [ ]."
    name = re.fullmatch(r"\$?\{?([A-Za-z_][\w-]*)\}?", str(node.value))
    if name and node.plain and "string" not in str(error.validator_value):
        return f" It is fixed before play, so no counter will do. For an option, write ${name[1]}."
    return ""


def _found(value: object) -> str:
    if isinstance(value, dict):
        return "keys with values"
    if isinstance(value, list):
        return "a list"
    return "empty" if value is None else quote(value)
