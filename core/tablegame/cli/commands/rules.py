import click

from tablegame.cli import arguments, output
from tablegame.play.sheet import rule_sheet
from tablegame.ruleset.rulebook import Rulebook


@click.command("rules", short_help="Explain a game and its options.")
@click.argument("ruleset")
@arguments.set_option
def command(ruleset: str, given: dict[str, str]) -> None:
    """Explain how to play RULESET, and list its options."""
    draft = arguments.open_ruleset(ruleset)
    show_rules(draft.build(draft.settings(given)))


def show_rules(book: Rulebook) -> None:
    intro, *sections = rule_sheet(book)
    lines: list[output.Line] = [output.bold(intro.heading)]
    for entry in intro.entries:
        lines += ["", *output.wrapped(entry.text)]
    for section in sections:
        lines += ["", output.bold(section.heading)]
        for mark, entry in section.outline():
            lines += output.wrapped(entry.text, f"  {mark}", "  " + " " * len(mark))
            lines += [f"    {line}".rstrip() for line in entry.picture]
    output.show(lines)
