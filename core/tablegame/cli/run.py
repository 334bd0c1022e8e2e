"""`tablegame run`"""

from pathlib import Path

import click

from tablegame.cli import arguments, output
from tablegame.cli.front_ends import play
from tablegame.engine.opening import arranged
from tablegame.engine.position_lint import impossible_piles
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.ruleset.positions import read_position_file
from tablegame.store import shelf
from tablegame.store.slots import Slot


@click.command("run", short_help="Play a new game.")
@click.argument("ruleset")
@click.option("--seed", type=int, metavar="N", help="Deal game N. Default: a random one.")
@click.option("--deal", type=arguments.FILE, metavar="FILE", help="Start from a position.")
@click.option("--winnable", is_flag=True, help="Deal the next seed that the solver can win.")
@arguments.set_option
@click.option("--save", type=arguments.FILE, metavar="FILE", help="Keep the game in this file.")
@arguments.plain_option
@arguments.json_option
@arguments.reveal_option
def command(
    ruleset: str,
    seed: int | None,
    deal: Path | None,
    winnable: bool,
    given: dict[str, str],
    save: Path | None,
    plain: bool,
    as_json: bool,
    reveal: bool,
) -> None:
    """Play a new game of RULESET: a YAML file, or a name from `tablegame list`."""
    if seed is not None and deal:
        raise click.UsageError("Use --seed or --deal, not both.")
    if winnable and deal:
        raise click.UsageError("--winnable chooses the deal, so it does not go with --deal.")
    arguments.check_reveal(as_json, reveal)
    draft = arguments.open_ruleset(ruleset)
    settings = draft.settings(given)
    if deal:
        record = arranged(draft, settings, read_position_file(deal))
        for problem in impossible_piles(record.referee, record.deal):
            output.warn(f"{deal}: warning: {problem}")
    else:
        referee = Referee(draft.build(settings))
        record = Record.dealt(referee, seed)
    if winnable:
        from tablegame.play.advice import winnable_seed

        found = winnable_seed(record.referee, record.seed or 0, None, output.warn)
        record = Record.dealt(record.referee, found)
    slot = Slot(save) if save else None
    if slot:
        slot.write(record)
        shelf.remember(slot.path)
    play(record, slot, as_json=as_json, reveal=reveal, plain=plain)
