from pathlib import Path

import click

from tablegame.authoring.validation import validate
from tablegame.cli import arguments, output
from tablegame.errors import RulesetError
from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import read_draft
from tablegame.text import counted


@click.command("validate", short_help="Check rulesets, and explain each fault.")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--explain", is_flag=True, help="Tell what the game gets, and what prevents more.")
@arguments.set_option
@click.pass_context
def command(
    context: click.Context, files: tuple[str, ...], explain: bool, given: dict[str, str]
) -> None:
    """Check each ruleset's shape and meaning, under all of its options, and try a deal."""
    if given and not explain:
        raise click.UsageError("--set works only with --explain. All options are checked anyway.")
    registry = Registry()
    sound = [_check(file, registry, given if explain else None) for file in files]
    context.exit(0 if all(sound) else 1)


def _check(file: str, registry: Registry, explained: dict[str, str] | None) -> bool:
    try:
        book, faults, warnings = validate(path := arguments.locate(file, registry), registry)
        for line in (*map(str, faults), *(f"{file}: warning: {warning}" for warning in warnings)):
            output.warn(line)
        if book is None or faults:
            return False
        pieces, zones = len(book.table.full_set), len(book.table.zones)
        output.show([f"{file}: ok ({counted(pieces, 'piece')}, {counted(zones, 'zone')})"])
        if explained is not None:
            _explain(path, registry, explained)
    except RulesetError as error:
        output.warn(str(error))
        return False
    return True


def _explain(path: Path, registry: Registry, given: dict[str, str]) -> None:
    from tablegame.authoring.explanation import explanation

    draft = read_draft(path, registry)
    for heading, remarks in explanation(draft, draft.build(draft.settings(given))).items():
        output.show(["", output.bold(heading)])
        width = 4 + max(3, *(len(each.label) for each in remarks))
        for label, text, place in remarks:
            if place:
                place = place._replace(file=Path(place.file).name)
            words = f"{text} ({place})" if place else text
            output.show(output.wrapped(words, f"  {label}".ljust(width), " " * width))
