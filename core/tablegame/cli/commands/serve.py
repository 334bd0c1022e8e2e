from pathlib import Path

import click

from tablegame import extras
from tablegame.cli import arguments, output
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog


@click.command("serve", short_help="Play and design games in the browser.")
@click.argument("ruleset", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    metavar="N",
    help="The port to listen on; 0 takes any free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(ruleset: str | None, port: int, no_browser: bool) -> None:
    """Serve the table to a browser on this computer.

    An installed RULESET is dealt at once. A file opens in the workshop, where it can be edited,
    played and measured. If a YAML file is not there yet, Save makes it.
    """
    extras.require("web", "`tablegame serve`")
    from tablegame.play.advice import prepare_advice
    from tablegame.web.library import Library
    from tablegame.web.serving.server import serve

    registry = Registry()
    path = None if ruleset is None else arguments.locate(ruleset, registry)
    # `locate` hands back the user's own spelling only where it names a file.
    own = ruleset is not None and path == Path(ruleset) and not catalog.stand_in(ruleset)
    library = Library(registry, path if own else None)
    if library.given and library.given.new:
        output.warn(f"{path} is not there yet. Save in the workshop makes it.")
    prepare_advice()
    serve(library, None if path is None else library.name_of(path), port, browser=not no_browser)
