"""Writes the files that are derived from the schemas and the plugins: `python -m docs.generate`."""

import json
from pathlib import Path
from typing import Any

from docs.games_page import games_page, rates_table

from tablegame.authoring.schema import editor_schema
from tablegame.hooks.inputs import GOAL_INPUTS, MOVE_INPUTS
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled
from tablegame.ruleset.build.conditions import COMBINERS
from tablegame.ruleset.build.effects import EFFECTS

ROOT = Path(__file__).resolve().parent.parent
_FIGURES = ROOT / "docs/reference/figures.md"
_SECTIONS = {
    "option": "An entry of `options`",
    "piece": "An entry of `pieces`",
    "zone": "An entry of `zones`",
    "counter": "An entry of `counters`",
    "deal": "A step of `setup`",
    "move": "An entry of `moves`",
    "choice": "An entry of `choose`",
    "piece_selection": "A selection",
    "automatic": "A step of `automatic`",
    "group": "An entry of a score's `groups`",
    "dead_end": "A dead end under `lose`",
    "example": "An entry of `examples`",
}
_WORDS = {
    **{"string": "text", "integer": "number", "boolean": "flag", "array": "list", "object": "keys"},
    **{
        "name": "name",
        "names": "names",
        "selection": "pieces",
        "rule": "name, or name with parameters",
    },
    **{"rules": "rules", "goals": "goals", "losses": "goals or dead ends"},
    **{"effects": "effects", "scores": "scores", "amount": "amount"},
    **{"zones_or_pieces": "zones or selection", "choice_values": "values", "values": "values"},
}
_INTRO = """# Keys

Every key and every bundled rule. `python -m docs.generate` writes this page from the schemas and
the plugins. [The language](../design/language.md) explains how the parts fit together.

Where a key takes *names*, *rules* or *goals*, one alone needs no list. A key in bold is required.
"""


def generated() -> dict[Path, str]:
    plugins = [plugin for plugin in Registry().plugins() if plugin.package == "tablegame"]
    parts = [part for plugin in plugins for part in plugin.parts.values()]
    schema = editor_schema(parts, closed=False)
    return {
        ROOT / "schemas" / "ruleset.schema.json": json.dumps(schema, indent=2) + "\n",
        ROOT / "docs/play/games.md": games_page(),
        ROOT / "docs/reference/keys.md": "\n".join(_reference(schema, parts)),
        _FIGURES: _FIGURES.read_text("utf-8").partition("## Every game")[0] + rates_table(),
    }


def _reference(editor: dict[str, Any], parts: list[Part]) -> list[str]:
    resolved = bundled.schema("resolved-ruleset")
    top = resolved | {"properties": editor["properties"] | resolved["properties"]}
    blocks = [_INTRO, "## The top level\n", _keys(top)]
    blocks += ["## `score`\n", _keys(resolved["properties"]["score"])]
    blocks += ["## `display`\n", _keys(resolved["properties"]["display"])]
    for name, title in _SECTIONS.items():
        schema = resolved["$defs"][name]
        blocks += [f"## {title}\n", schema["description"] + "\n", _keys(schema)]
    beside = next(e for e in editor["$defs"]["goal"]["anyOf"] if "properties" in e)["properties"]
    for title, sort, names in (
        ("Combining rules", "condition", COMBINERS),
        ("Effects", "effect", EFFECTS),
    ):
        rows = [_keyed(key, resolved["$defs"][f"{sort}_{key}"]) for key in names]
        blocks += [f"## {title}\n", _table(["key", "meaning", "takes", "beside it"], rows)]
    blocks += ["## Beside an effect\n", _keys(resolved["$defs"]["effect_around"])]
    varying = editor["$defs"]["varying"]["anyOf"][-1]["properties"]
    for title, keys in (
        ("Beside a rule", {key: beside[key] for key in ("says", "if", "in", "along")}),
        ("Anywhere", varying),
    ):
        rows = [[f"`{key}`", each["description"]] for key, each in keys.items()]
        blocks += [f"## {title}\n", _table(["key", "meaning"], rows)]
    for sort in ("rule", "score", "deck", "face", "shuffle"):
        rows = [_part(part) for part in parts if part.sort == sort]
        header = ["name", "plugin", *["use"] * (sort == "rule"), "parameters", "meaning"]
        blocks += [f"## {sort.title()}s\n", _table(header, rows)]
    return blocks


def _keys(schema: dict[str, Any]) -> str:
    rows = [
        [_name(key, key in schema.get("required", ())), _takes(each), each["description"]]
        for key, each in schema["properties"].items()
    ]
    return _table(["key", "takes", "meaning"], rows)


def _keyed(key: str, schema: dict[str, Any]) -> list[str]:
    others = [
        f"{_name(name, name in schema['required'])}: {each['description']}"
        for name, each in schema["properties"].items()
        if name not in (key, "if", "says")
    ]
    takes = schema["properties"][key]["description"]
    return [f"`{key}`", schema["description"], takes, "<br>".join(others)]


def _name(key: str, required: bool) -> str:
    return f"**`{key}`**" if required else f"`{key}`"


def _takes(schema: dict[str, Any]) -> str:
    schema = schema.get("anyOf", [schema])[0] if "type" not in schema else schema
    if "enum" in schema:
        return ", ".join(f"`{json.dumps(each).strip(chr(34))}`" for each in schema["enum"])
    kinds = schema.get("type") or schema["$ref"].rpartition("/")[2]
    return " or ".join(_WORDS[kind] for kind in ([kinds] if isinstance(kinds, str) else kinds))


def _part(part: Part) -> list[str]:
    parameters = [
        f"{_name(name, each.required)}: {each.schema['description']}"
        + (f" Default: {json.dumps(each.schema['default'])}." if "default" in each.schema else "")
        for name, each in part.parameters.items()
    ]
    uses = [
        use
        for use, inputs in (("move", MOVE_INPUTS), ("goal", GOAL_INPUTS))
        if inputs.issuperset(part.reads)
    ]
    use = [", ".join(uses)] if part.sort == "rule" else []
    return [f"`{part.name}`", part.plugin, *use, "<br>".join(parameters), part.explanation]


def _table(header: list[str], rows: list[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
