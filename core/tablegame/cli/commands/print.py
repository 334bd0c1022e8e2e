import os
from pathlib import Path

import click

from tablegame.cli import arguments, output
from tablegame.errors import TablegameError
from tablegame.printing.booklet import booklet, is_booklet
from tablegame.store import files
from tablegame.text import cause_of


@click.command("print", short_help="Write a game's rules and pieces, to print.")
@click.argument("ruleset")
@arguments.set_option
@click.option(
    "--out", required=True, type=arguments.FILE, metavar="FILE.html", help="Where to write."
)
def command(ruleset: str, given: dict[str, str], out: Path) -> None:
    """Write one HTML file with the rules of RULESET, a picture of its table, and its own pieces and
    board at real size. Open it in a browser, and print it on A4 or Letter."""
    draft = arguments.open_ruleset(ruleset)
    page = booklet(draft.build(draft.settings(given)))
    if out.suffix.lower() not in (".html", ".htm"):
        raise TablegameError(
            f"{out}: this writes HTML, so give a name that ends in .html. For a PDF, print that "
            "from a browser."
        )
    path = Path(os.path.realpath(out))
    try:
        if path.exists() and not (path.is_file() and is_booklet(path.read_bytes())):
            raise TablegameError(
                f"{out}: this exists, and is not as `tablegame print` wrote it, so it is left "
                "alone. Give another name, or remove it."
            )
        files.replace(path, page.encode())
    except OSError as error:
        advice = "Give a name in a folder of your own."
        raise TablegameError(f"{out}: can't be written: {cause_of(error)}. {advice}") from None
    output.say(f"Wrote {out}. Open it in a browser, and print it at 100%.")
