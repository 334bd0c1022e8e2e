import shlex
from pathlib import Path

import click

from tablegame.cli import arguments, output
from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import Draft, read_draft
from tablegame.ruleset.read.options import Value
from tablegame.text import counted, listed


@click.command("publish", short_help="Write a web page on which a friend can play.")
@click.argument("rulesets", metavar="RULESET...", nargs=-1, required=True)
@arguments.set_option
@click.option(
    "--out", type=arguments.FILE, required=True, metavar="FOLDER", help="Where to write the page."
)
@click.option(
    "--runtime",
    type=arguments.FILE,
    metavar="FOLDER",
    help="A copy of the npm package pyodide to put in it, so that it needs no other host.",
)
@click.option(
    "--time-limit",
    type=click.IntRange(0, 86_400),
    metavar="SECONDS",
    help="How long to look for each game's winnable deals.  [default: 5, and 30 in all]",
)
def command(
    rulesets: tuple[str, ...],
    given: dict[str, str],
    out: Path,
    runtime: Path | None,
    time_limit: int | None,
) -> None:
    """Write plain files that any static host can serve, and that play RULESET in a browser.

    With several, the page opens on a chooser, and --set applies to each that has the option.
    In FOLDER, only files that `publish` wrote are ever replaced.
    """
    from tablegame.web.publishing.folder import write_folder
    from tablegame.web.publishing.games import checked_game
    from tablegame.web.publishing.site import publication

    registry = Registry()
    paths = list(dict.fromkeys(arguments.locate(each, registry) for each in rulesets))
    settings = _settings([read_draft(path, registry) for path in paths], given)
    games = [checked_game(path, registry, own) for path, own in zip(paths, settings, strict=True)]
    files = publication(games, registry, output.warn, local_runtime=runtime, seconds=time_limit)
    if others := write_folder(out, files):
        output.warn(f"{out} also holds {listed(others, most=4)}, which a host would serve too.")
    output.say(f"Published {counted(len(games), 'game')} in {out}.")
    output.say(f"To try it: python -m http.server --directory {shlex.quote(str(out))}")


def _settings(drafts: list[Draft], given: dict[str, str]) -> list[dict[str, Value]]:
    """An option that none of them has is left to the first to refuse."""
    strays = [name for name in given if not any(draft.has_option(name) for draft in drafts)]
    return [
        draft.settings({k: v for k, v in given.items() if k in strays or draft.has_option(k)})
        for draft in drafts
    ]
