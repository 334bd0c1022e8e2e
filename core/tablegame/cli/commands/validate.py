"""`tablegame validate`"""

import click

from tablegame.authoring.validation import validate
from tablegame.cli import arguments, output
from tablegame.errors import RulesetError
from tablegame.hooks.registry import Registry
from tablegame.text import counted


@click.command("validate", short_help="Check rulesets, and explain each fault.")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.pass_context
def command(context: click.Context, files: tuple[str, ...]) -> None:
    """Check each ruleset's shape and meaning, under all of its options, and try a deal."""
    registry = Registry()
    sound = [_check(file, registry) for file in files]
    context.exit(0 if all(sound) else 1)


def _check(file: str, registry: Registry) -> bool:
    try:
        book, faults, warnings = validate(arguments.locate(file, registry), registry)
    except RulesetError as error:
        output.warn(str(error))
        return False
    for line in (*map(str, faults), *(f"{file}: warning: {warning}" for warning in warnings)):
        output.warn(line)
    if book is None or faults:
        return False
    pieces, zones = (
        counted(len(book.table.full_set), "piece"),
        counted(len(book.table.zones), "zone"),
    )
    output.show([f"{file}: ok ({pieces}, {zones})"])
    return True
