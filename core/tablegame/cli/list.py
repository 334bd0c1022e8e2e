"""`tablegame list`"""

import click

from tablegame.cli import arguments, output
from tablegame.hooks.registry import Registry
from tablegame.ruleset.listing import listings


@click.command("list", short_help="List the installed rulesets.")
@arguments.json_option
def command(as_json: bool) -> None:
    """List the installed rulesets. Any of these names can stand for RULESET."""
    found, problems = listings(Registry())
    for problem in problems:
        output.warn(problem)
    if as_json:
        output.emit(
            [
                {
                    "name": each.name,
                    "title": each.title,
                    "summary": each.summary,
                    "path": str(each.path),
                    "options": {name: option.default for name, option in each.options.items()},
                }
                for each in found
            ]
        )
        return
    pitch = max(len(each.name) for each in found) + 2
    for each in found:
        output.show(output.wrapped(each.summary or each.title, each.name.ljust(pitch), " " * pitch))
