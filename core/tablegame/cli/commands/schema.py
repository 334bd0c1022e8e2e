import json

import click

from tablegame.authoring.schema import editor_schema
from tablegame.cli import output
from tablegame.hooks.registry import Registry


@click.command("schema", short_help="Print the rulesets' JSON Schema.")
def command() -> None:
    """Print the JSON Schema of a ruleset, with the installed plugins' rules, for an editor."""
    registry = Registry()
    parts = [part for plugin in registry.plugins() for part in plugin.parts.values()]
    output.warn(registry.failures().strip())
    print(json.dumps(editor_schema(parts, closed=True), indent=2))
