import shlex

import click

from tablegame.authoring import scaffold
from tablegame.cli import output
from tablegame.hooks.registry import Registry


@click.group("new", short_help="Start a ruleset or a plugin.")
def command() -> None:
    """Start a ruleset or a plugin from a working example."""


@command.command()
@click.argument("name")
@click.option("--from", "parent", metavar="RULESET", help="Write a variant of this ruleset.")
def ruleset(name: str, parent: str | None) -> None:
    """Write NAME.yaml: a small game, or a variant."""
    path = shlex.quote(str(scaffold.new_ruleset(name, parent, Registry())))
    _report(f"Wrote {path}. Edit it, then:", f"tablegame validate {path}", f"tablegame run {path}")


@command.command()
@click.argument("name")
@click.option(
    "--kind",
    type=click.Choice(["rule", "verb", "effect", "score"]),
    default="rule",
    help="What the plugin adds. Default: a rule.",
)
def plugin(name: str, kind: str) -> None:
    """Write the package folder NAME/, with a working example, a ruleset that uses it, and tests."""
    folder = scaffold.new_plugin(name, kind, Registry())
    steps = (f'pip install -e "./{folder}[test]"', f"pytest {folder}", f"tablegame run {name}")
    _report(f"Wrote {folder}/. Next:", *steps)


def _report(news: str, *steps: str) -> None:
    output.show([news, *(f"  {step}" for step in steps)])
