from dataclasses import asdict

import click

from tablegame.cli import arguments, output
from tablegame.play.words.statistics import CLEAR_QUESTION, CLEARED, result_rows, result_title
from tablegame.store import statistics
from tablegame.store.statistics import Tally, tallies


@click.command("stats", short_help="Show your results.")
@click.option("--clear", is_flag=True, help="Clear them all, after asking.")
@click.option("--restore", is_flag=True, help="Bring back those that were cleared last.")
@arguments.yes_option
@arguments.json_option
def command(clear: bool, restore: bool, yes: bool, as_json: bool) -> None:
    """Show your results, for each set of rules."""
    if clear and (restore or as_json):
        raise click.UsageError("--clear takes neither --restore nor --json.")
    if clear:
        arguments.confirm(CLEAR_QUESTION, yes=yes)
        statistics.clear()
        output.say(CLEARED)
        return
    if restore:
        statistics.restore()
    found, news = tallies()
    output.warn(news)
    if as_json:
        output.emit([_flat(tally) for tally in found])
    elif not found:
        output.say("No game has been played yet.")
    else:
        for tally in found:
            output.show([output.bold(result_title(tally))])
            output.show(f"  {label:<12}{text}" for label, text in result_rows(tally))


def _flat(tally: Tally) -> dict[str, object]:
    fields = asdict(tally)
    for name in ("key", "varied", "edition"):
        del fields[name]
    fields["from_position"] = tally.key.from_position
    if tally.best_final_score is None:
        del fields["best_final_score"]
    wins = fields.pop("wins")
    return {**fields, **wins}
