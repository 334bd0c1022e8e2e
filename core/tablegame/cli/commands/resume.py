import os
import shlex
from collections.abc import Iterator
from pathlib import Path

import click

from tablegame.cli import arguments, output
from tablegame.cli.front_ends import play
from tablegame.errors import SaveError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.store import links, resumable, saves
from tablegame.store.slots import Slot
from tablegame.text import one_line


@click.command("resume", short_help="Carry on a saved game.")
@click.argument("file", required=False)
@click.option("--list", "only_list", is_flag=True, help="List the unfinished games' files.")
@click.option("--remove", is_flag=True, help="Take FILE off that list, after asking.")
@arguments.yes_option
@arguments.plain_option
@arguments.json_option
@arguments.reveal_option
def command(
    file: str | None,
    only_list: bool,
    remove: bool,
    yes: bool,
    plain: bool,
    as_json: bool,
    reveal: bool,
) -> None:
    """Carry on the game saved in FILE, or else the unfinished game that was played last.

    In place of FILE, give a link that was copied from a published game.
    """
    arguments.check_reveal(as_json, reveal)
    if remove:
        if not file or only_list or as_json:
            raise click.UsageError("--remove takes a FILE from `resume --list`, and only --yes.")
        saves.read_data(Path(file))
        arguments.confirm(f"Remove {one_line(file)} from the unfinished games?", yes=yes)
        kept = shlex.quote(str(resumable.remove(Path(file))))
        output.say(f"Removed. To bring it back: tablegame resume {kept}")
        return
    if only_list:
        if file or as_json:
            raise click.UsageError("--list takes neither FILE nor --json.")
        output.show(map(str, _unfinished()))
        return
    if file and links.is_link(file) and not os.path.lexists(file):
        record = links.read_link(file, Registry())
        play(record, None, as_json=as_json, reveal=reveal, plain=plain)
        return
    path = Path(file) if file else next(_unfinished(), None)
    if path is None:
        raise SaveError("There is no unfinished game. Start one with `tablegame run RULESET`.")
    if str(path) in catalog.bundled_rulesets() and not path.exists():
        raise SaveError(f"`resume` takes a save's file, or nothing. For a new game: `run {path}`.")
    slot, record = Slot.open(path, Registry())
    if (back := resumable.restore(path)) != path:
        slot, record = Slot.open(back, Registry())
    play(record, slot, as_json=as_json, reveal=reveal, plain=plain)


def _unfinished() -> Iterator[Path]:
    for found in resumable.unfinished():
        if isinstance(found, SaveError):
            output.warn(str(found))
        else:
            yield found
