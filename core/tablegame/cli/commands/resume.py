import os
from collections.abc import Iterator
from pathlib import Path

import click

from tablegame.cli import arguments, output
from tablegame.cli.front_ends import play
from tablegame.errors import SaveError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.store import links, resumable
from tablegame.store.slots import Slot


@click.command("resume", short_help="Carry on a saved game.")
@click.argument("file", required=False)
@click.option("--list", "only_list", is_flag=True, help="List the unfinished games' files.")
@arguments.plain_option
@arguments.json_option
@arguments.reveal_option
def command(file: str | None, only_list: bool, plain: bool, as_json: bool, reveal: bool) -> None:
    """Carry on the game saved in FILE, or else the unfinished game that was played last.

    In place of FILE, give a link that was copied from a published game.
    """
    arguments.check_reveal(as_json, reveal)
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
    resumable.remember(path)
    play(record, slot, as_json=as_json, reveal=reveal, plain=plain)


def _unfinished() -> Iterator[Path]:
    for found in resumable.unfinished():
        if isinstance(found, SaveError):
            output.warn(str(found))
        else:
            yield found
