from pathlib import Path

import click

from tablegame.cli import arguments, output
from tablegame.cli.front_ends import play, play_session
from tablegame.engine.record import Record
from tablegame.play.deals.daily import daily_seed, deal_of_the_day
from tablegame.play.deals.guide import guided_game
from tablegame.play.deals.winnable import next_seed, winnable_seed
from tablegame.ruleset.catalog import OWNER
from tablegame.store import resumable
from tablegame.store.session import Session
from tablegame.store.slots import Slot


@click.command("run", short_help="Play a new game.")
@click.argument("ruleset", required=False)
@arguments.seed_option("Deal game N. Default: a random one.")
@arguments.deal_option("Start from a position, or another program's board.")
@click.option("--winnable", is_flag=True, help="Deal the next seed that the solver can win.")
@click.option("--guide", is_flag=True, help="Play the short guided game, if there is one.")
@click.option("--daily", is_flag=True, help="Play the deal of the day, the same for everyone.")
@arguments.set_option
@click.option("--save", type=arguments.FILE, metavar="FILE", help="Keep the game in this file.")
@arguments.plain_option
@arguments.json_option
@arguments.reveal_option
def command(
    ruleset: str | None,
    seed: int | str | None,
    deal: str | None,
    winnable: bool,
    guide: bool,
    daily: bool,
    given: dict[str, str],
    save: Path | None,
    plain: bool,
    as_json: bool,
    reveal: bool,
) -> None:
    """Play a new game of RULESET: a YAML file, or a name from `tablegame list`.

    With --daily, leave RULESET out to play the game of the day too.
    """
    if daily and (seed is not None or deal or winnable):
        raise click.UsageError("--daily chooses the deal: leave out --seed, --deal and --winnable.")
    today = deal_of_the_day() if daily else None
    if today:
        ruleset, seed = ruleset or f"{OWNER}:{today.path.stem}", today.seed
    if ruleset is None:
        raise click.MissingParameter(param_type="argument", param_hint="'RULESET'")
    if seed is not None and deal:
        raise click.UsageError("Use --seed or --deal, not both.")
    if winnable and deal:
        raise click.UsageError("--winnable chooses the deal, so it does not go with --deal.")
    if guide and (seed is not None or deal or winnable or save or as_json):
        raise click.UsageError("--guide has its own deal and no save. It takes only --plain.")
    arguments.check_reveal(as_json, reveal)
    record = arguments.open_game(ruleset, given, seed, deal)._record
    if guide:
        play_session(Session(guided_game(record.referee), guided=True), plain=plain)
        return
    if deal == "-" and not as_json:
        arguments.return_to_keyboard()
    if today:
        record = Record.dealt(record.referee, daily_seed(record.referee, today, output.warn))
    elif winnable:
        found = winnable_seed(
            record.referee, None if seed is None else record.seed, None, output.warn
        )
        record = Record.dealt(record.referee, found)
    elif seed is None and not (deal or as_json or record.book.winnable):
        chosen = next_seed(record.referee, output.warn)
        record = record if chosen is None else Record.dealt(record.referee, chosen)
    slot = Slot(save) if save else None
    if today and not (slot or as_json) and (begun := resumable.begun_today(record)):
        output.warn("Carrying on today's deal. `restart` takes it back to the start.")
        slot, record = Slot.open(begun, record.book.registry)
    elif slot:
        slot.write(record)
        resumable.remember(slot.path)
    play(record, slot, as_json=as_json, reveal=reveal, plain=plain)
