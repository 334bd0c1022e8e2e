import time
from statistics import geometric_mean

import click

from tablegame.cli import arguments, limits, output
from tablegame.text import counted


@click.command("tune", short_help="Fit the solver to a ruleset, to make it faster.")
@click.argument("ruleset")
@arguments.set_option
@click.option(
    "--time-limit",
    default="60",
    metavar="SECONDS",
    callback=limits.seconds,
    help="How long to practise. Default: 60.",
)
def command(ruleset: str, given: dict[str, str], time_limit: float) -> None:
    """Let the solver practise on deals of RULESET, and keep what it learns.

    `solve` and `simulate` then use that for these rules and options. It changes how soon a verdict
    is found, and never the verdict. Games like Golf, Klondike and Lonely Ice have nothing to tune.
    """
    # Imported here, since `tablegame --help` loads every command's module.
    from tablegame.cli.progress import Progress
    from tablegame.solver import tuning
    from tablegame.solver.solving import Solver

    referee = arguments.open_rules(ruleset, given)._referee
    solver = Solver(referee, notify=output.warn, tuned=tuning.tuned_style(referee.book))
    solver.prepare()
    started = time.monotonic()
    with Progress("second", round(time_limit) + 1) as progress:
        before, after, kept = tuning.tune(
            solver,
            time_limit,
            progress.stop,
            lambda: progress.update(int(time.monotonic() - started)),
        )
    if progress.stop.is_set() and not kept:
        raise KeyboardInterrupt
    if before:
        output.say(f"On {counted(len(before), 'other deal')}, at {tuning.STATES:,} positions each:")
    for name, efforts in (("before", before), ("after", after)) if before else ():
        typical = geometric_mean(max(1, effort.states) for effort in efforts)
        decided = sum(effort.decided for effort in efforts)
        output.show([f"  {name:<6}  {decided:>4} decided, typically in {typical:,.0f} positions"])
    if kept:
        output.show([f"Kept. To undo this, delete {tuning.path_for(referee.book)}"])
    else:
        output.say(
            "Nothing was kept, for want of a clear gain. A longer --time-limit may find one."
        )
