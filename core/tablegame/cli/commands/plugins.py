from importlib.metadata import version
from typing import Any

import click

from tablegame.cli import arguments, output
from tablegame.hooks.inputs import INPUTS_BY_SORT
from tablegame.hooks.registry import Plugin, Registry
from tablegame.ruleset import catalog
from tablegame.text import listed, one_line, quote

_SUPPLIES = [f"{sort}s" for sort in (*INPUTS_BY_SORT, "ruleset")]


@click.command("plugins", short_help="List the installed plugins.")
@arguments.json_option
def command(as_json: bool) -> None:
    """List each plugin with its version and what it provides, or why it failed to load."""
    found = [_described(plugin) for plugin in Registry().plugins()]
    if as_json:
        output.emit(found)
    for each in [] if as_json else found:
        package = f" ({each['package']} {each['version']})"
        output.show([[(each["name"], "bold"), (package, "")]])
        facts = [f"{key}: {', '.join(each[key])}" for key in _SUPPLIES if each[key]]
        facts += [f"warning: {warning}" for warning in each["warnings"]]
        for fact in [f"failed to load: {each['error']}."] if each["error"] else facts:
            output.show(output.wrapped(one_line(fact), "  ", "    "))
    for clash in _clashes(found):
        output.warn(clash)


def _described(plugin: Plugin) -> dict[str, Any]:
    supplies: dict[str, list[str]] = {key: [] for key in _SUPPLIES}
    for sort, name in plugin.parts:
        supplies[f"{sort}s"].append(name)
    supplies["rulesets"] = list(plugin.rulesets)
    return {
        "name": plugin.name,
        "package": plugin.package,
        "version": plugin.version or version("tablegame"),
        **supplies,
        "error": plugin.error,
        "warnings": plugin.warnings,
    }


def _clashes(plugins: list[dict[str, Any]]) -> list[str]:
    owners = {("rulesets", name): ["tablegame"] for name in catalog.bundled_rulesets()}
    for plugin in plugins:
        for key in _SUPPLIES:
            for name in plugin[key]:
                owners.setdefault((key, name), []).append(plugin["name"])
    return [
        f"{listed(names)} each have a {key[:-1]} {quote(name)}. To choose, put the plugin's name "
        f"first: {names[-1]}:{name}."
        for (key, name), names in owners.items()
        if len(names) > 1
    ]
