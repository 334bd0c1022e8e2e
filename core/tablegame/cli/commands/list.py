import click

from tablegame.cli import arguments, output
from tablegame.hooks.registry import Registry
from tablegame.play.deals.chooser import Choices, level_of
from tablegame.ruleset.catalog import OWNER
from tablegame.ruleset.listing import Listing
from tablegame.text import quote


@click.command("list", short_help="List the installed rulesets.")
@click.argument("words", nargs=-1)
@arguments.json_option
def command(words: tuple[str, ...], as_json: bool) -> None:
    """List the installed rulesets by family. Any of these names can stand for RULESET.

    With WORDS, lists only those that have them in a name, another name or their family.
    One may be a difficulty: easy, medium, hard or very hard.
    """
    choices = Choices(Registry())
    matched = {game.name for _, games in choices.found(" ".join(words)) for game in games}
    found = [game for game in choices.games if game.name in matched]
    for problem in choices.problems:
        output.warn(problem)
    if as_json:
        output.emit(
            [
                {
                    "name": each.name,
                    "title": each.title,
                    "summary": each.summary,
                    "family": each.family,
                    "also_called": each.also_called,
                    "path": str(each.path),
                    "options": {name: option.default for name, option in each.options.items()},
                }
                for each in found
            ]
        )
        return
    if not found:
        output.warn(f"No game is called {quote(' '.join(words))}. `tablegame list` shows them all.")
    pitch = max((len(each.name) for each in found), default=0) + 4
    for family in sorted({each.family for each in found}):
        output.show([output.bold(family)])
        for each in (each for each in found if each.family == family):
            output.show(output.wrapped(_about(each), f"  {each.name}".ljust(pitch), " " * pitch))


def _about(game: Listing) -> str:
    parts = [game.summary or game.title]
    if level := level_of(game):
        parts.append(f"{level.capitalize()}.")
    if game.also_called:
        parts.append(f"Also: {', '.join(game.also_called)}.")
    owner, _, short = game.name.rpartition(":")
    if owner == OWNER:
        parts.append(f"Use this full name: a package's own {short} hides the short one.")
    return " ".join(parts)
