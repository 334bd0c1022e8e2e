"""The JSON Schema for editors: the resolved ruleset's, loosened to fit rulesets as written."""

import json
from collections.abc import Sequence
from typing import Any

from tablegame.hooks.inputs import GOAL_INPUTS, INPUTS_BY_SORT, MOVE_INPUTS, WATCHING, Role
from tablegame.hooks.parts import Parameter, Part
from tablegame.hooks.registry import CORE
from tablegame.ruleset import bundled
from tablegame.ruleset.build.amounts import JOINERS
from tablegame.ruleset.build.conditions import COMBINERS
from tablegame.ruleset.build.effects import AROUND, EFFECTS
from tablegame.ruleset.build.verbs import VERBS

Schema = dict[str, Any]

_CONDITION = "a flag's name, {option: value}, or a list of those that must all hold."
_SWITCHES: Schema = {
    "when": {"description": f"Keeps this only under a condition: {_CONDITION}"},
    "unless": {"description": f"Leaves this out under a condition: {_CONDITION}"},
}
_VARYING: Schema = {
    **_SWITCHES,
    "then": {"description": "With `when` or `unless`: the value if the condition holds."},
    "else": {"description": "With `when` or `unless`: the value otherwise."},
    "add": {"description": "In a variant: entries to add to the end of the parent's list."},
    "remove": {"description": "In a variant: entries, or names of rules, to take out of it."},
    "replace_with": {"description": "In a variant: a value that is not merged with the parent's."},
}
# Editors match patterns as JavaScript does, where `\w` is ASCII and no flag ignores case.
_NAME = r"^([A-Za-z]|[^\x00-\x7f])([\w-]|[^\x00-\x7f])*$"
_FLAG = (
    r"^\s*([Tt][Rr][Uu][Ee]|[Yy][Ee][Ss]|[Oo][Nn]|[Ff][Aa][Ll][Ss][Ee]|[Nn][Oo]|[Oo][Ff][Ff])\s*$"
)
_NUMBER = r"^\s*[-+]?[0-9]+(\.0*)?\s*$"
_TOP: Schema = {
    "$schema": {"description": "For editors: where this schema is.", "type": "string"},
    "extends": {
        "description": "The ruleset to start from: an installed name, or a path from this file.",
        "anyOf": [{"type": "string"}, {"type": ["number", "boolean", "null"]}],
    },
    "set": {
        "description": "New defaults for options, by name.",
        "anyOf": [{"type": "object"}, {"type": "null"}],
    },
}
_SAYS: Schema = {
    "says": {
        "description": "The rule in your own words, for players.",
        "anyOf": [{"type": ["string", "number", "boolean"]}, {"$ref": "#/$defs/varying"}],
    }
}
_IF: Schema = {"if": {"description": "It need hold only if these do.", "$ref": "#/$defs/either"}}
_SCOPES: Schema = {
    "in": {"description": "The rule must hold in each zone, `row` or `column`, or in a selection."},
    "along": {"description": "As `in`, but compares each piece only with the one under it."},
}
_LISTS = {
    **{"rules": "rule", "goals": "goal", "losses": "loss", "either": "rule_or_goal"},
    **{"effects": "effect", "scores": "score"},
}


def editor_schema(parts: Sequence[Part], *, closed: bool) -> Schema:
    """Unless `closed`, names beyond `parts` pass, since other plugins may supply them."""
    resolved = bundled.schema("resolved-ruleset")
    by_sort = {sort: [p for p in parts if p.sort == sort] for sort in INPUTS_BY_SORT}
    rules = [part for part in by_sort["rule"] if MOVE_INPUTS.issuperset(part.reads)]
    goals = [part for part in by_sort["rule"] if GOAL_INPUTS.issuperset(part.reads)]
    combiners = [_ref(f"condition_{key}") for key in COMBINERS]
    around = _loose(resolved["$defs"]["effect_around"])["properties"]
    effects = [_ref(f"effect_{key}") for key in EFFECTS]
    entries = {
        "rule": _either(_entry(rules, _SAYS | _IF | _SCOPES, closed), *combiners),
        "goal": _either(_entry(goals, _SAYS | _IF | _SCOPES, closed), *combiners),
        "effect": _either(_entry(by_sort["effect"], around, closed), *effects),
        "score": _entry(by_sort["score"], _SAYS | {"in": _SCOPES["in"]}, closed),
        "face": _entry(by_sort["face"], {}, closed),
        "deck": _entry(by_sort["deck"], {}, closed),
        "shuffle": _entry(by_sort["shuffle"], {}, closed, "standard"),
    }
    defs = {name: _loose(each) for name, each in resolved["$defs"].items()} | entries
    defs["name"] = resolved["$defs"]["name"] | {"pattern": _NAME, "maxLength": 32}
    defs["flag_as_text"] = {"type": "string", "pattern": _FLAG}
    defs["number_as_text"] = {"type": "string", "pattern": _NUMBER}
    defs["loss"] = {"anyOf": [_ref("goal"), _ref("dead_end")]}
    joiners = [_ref(f"amount_{key}") for key in JOINERS]
    defs["amount"] = {"anyOf": [{"type": ["number", "string"]}, _ref("score"), *joiners]}
    defs["score"] = {"anyOf": [defs["score"], _ref("group")]}
    defs["zones_or_pieces"] = {"anyOf": [_ref("names"), _ref("piece_selection")]}
    # A choice among values may stand for a direction.
    defs["effect_close_up"]["properties"]["toward"]["anyOf"].append({"type": "string"})
    defs["rule_or_goal"] = {"anyOf": [_ref("rule"), _ref("goal")]}
    for key in COMBINERS:
        # Within a goal, they combine goals.
        text = json.dumps(defs[f"condition_{key}"])
        defs[f"condition_{key}"] = json.loads(text.replace("$defs/rules", "$defs/either"))
    for key in EFFECTS:
        defs[f"effect_{key}"]["properties"] |= {name: around[name] for name in AROUND}
    del defs["effect_around"]
    _add_verbs(defs["move"], by_sort["move"], closed)
    for name, entry in _LISTS.items():
        defs[name] = {"anyOf": [{"type": "array", "items": _or_varying(_ref(name))}, _ref(entry)]}
    for owner, key, entry in (
        ("piece", "face", "face"),
        ("piece", "deck", "deck"),
        ("deal", "redraw_if", "goals"),
        ("deal", "redraw_unless", "goals"),
    ):
        defs[owner]["properties"][key]["anyOf"][0] = _ref(entry)
    defs["varying"] = {
        "anyOf": [
            {"type": "null", "description": "In a variant: removes the parent's key."},
            {"type": "string", "pattern": r"^\$", "description": "$NAME is an option's value."},
            _object(_VARYING) | {"minProperties": 1},
        ]
    }
    properties = {key: _or_varying(_loose(each)) for key, each in resolved["properties"].items()}
    properties["shuffle"]["anyOf"][0] = _ref("shuffle")
    return {
        "$schema": resolved["$schema"],
        "title": "tablegame ruleset",
        "description": "A solitaire table game. `tablegame validate` also checks its meaning.",
        **_object(_TOP | properties),
        "if": {"not": {"required": ["extends"]}},
        "then": {"required": resolved["required"]},
        "$defs": defs,
    }


def _add_verbs(move: Schema, verbs: list[Part], closed: bool) -> None:
    """A verb's key takes its first parameter, and the others stand beside it."""
    keys = move["properties"]
    for verb in (verb for verb in verbs if verb.plugin != CORE):
        named = [(name, each.schema) for name, each in verb.parameters.items()]
        main = {**(named[0][1] if named else {}), "description": verb.explanation}
        for key, schema in [(verb.name, main), *named[1:]]:
            loose = _or_varying(_loose({**schema}))
            keys[key] = _either(keys[key], loose) if key in keys else loose
    move["patternProperties"] = {":": {}}
    if not closed:
        # Only a move with none of the known verbs can have the keys of an unknown one.
        del move["additionalProperties"]
        move["if"] = {"anyOf": [{"required": [key]} for key in (*VERBS, "pick", "choose", "do")]}
        move["then"] = {"propertyNames": {"enum": list(keys)}}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _object(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _or_varying(schema: Schema) -> Schema:
    return _either(schema, _ref("varying"))


def _either(schema: Schema, *others: Schema) -> Schema:
    about = {key: value for key, value in schema.items() if key == "description"}
    rest = {key: value for key, value in schema.items() if key != "description"}
    forms = rest["anyOf"] if rest.keys() == {"anyOf"} else [rest]
    return about | {"anyOf": [*forms, *others]}


def _loose(schema: Schema) -> Schema:
    """A variant may leave any key out, and an option may stand for any value."""
    loose = {k: v for k, v in schema.items() if k not in ("required", "minProperties")}
    if "properties" in loose:
        named = {key: _or_varying(_loose(each)) for key, each in loose["properties"].items()}
        loose["properties"] = named | _SWITCHES
    elif isinstance(loose.get("additionalProperties"), dict):
        loose["properties"] = _SWITCHES
    for key in ("items", "additionalProperties"):
        if isinstance(loose.get(key), dict):
            loose[key] = _or_varying(_loose(loose[key]))
    return _however_typed(loose)


def _however_typed(schema: Schema) -> Schema:
    """The loader gives a value the type that its key needs, where an editor goes by its looks."""
    kinds = [schema["type"]] if isinstance(schema.get("type"), str) else schema.get("type", [])
    if "string" in kinds and "enum" not in schema:
        # An editor takes a card named 10 for a number, and a zone named `no` for a flag.
        others = [kind for kind in kinds if kind not in ("integer", "boolean")]
        loose = schema | {"type": [*others, "number", "boolean"]}
        numbers = "integer" in kinds and "pattern" in schema
        return _either(loose, _ref("number_as_text")) if numbers else loose
    texts = [_ref("flag_as_text")] * ("boolean" in kinds)
    texts += [_ref("number_as_text")] * ("integer" in kinds)
    return _either(schema, *texts) if texts else schema


def _entry(parts: list[Part], beside: Schema, closed: bool, *also: str) -> Schema:
    """A name alone, or `{name: parameters}`."""
    names: Schema = {part.name: _parameters(part) for part in parts}
    alone = [
        {"const": part.name, "description": part.explanation}
        for part in parts
        if not part.schema["required"]
    ]
    qualified = {"type": "string", "pattern": ":"} if closed else {"type": "string"}
    keyed: Schema = _object(names | beside | _SWITCHES) | {"patternProperties": {":": {}}}
    return {
        "anyOf": [
            *alone,
            *({"const": name} for name in also),
            qualified,
            keyed | {"additionalProperties": not closed},
        ]
    }


def _parameter(part: Part, parameter: Parameter) -> Schema:
    """A rule or a score takes a selection for zones that it reads, and an amount for a number."""
    schema = {**parameter.schema}
    if part.sort in ("rule", "score"):
        if parameter.role in WATCHING - {Role.COUNTER}:
            return _either(schema, _ref("piece_selection"))
        if schema.get("type") == "integer" and "enum" not in schema:
            return _either(schema, _ref("amount"))
    return schema


def _parameters(part: Part) -> Schema:
    own = {name: _parameter(part, each) for name, each in part.parameters.items()}
    forms = [_loose(part.schema | {"properties": own})]
    if first := next(iter(part.parameters), None):
        pieces = part.parameters[first].role is Role.PIECES
        forms.append(_ref("selection") if pieces else _loose(own[first]))
    return {"description": part.explanation, "anyOf": [*forms, _ref("varying")]}
