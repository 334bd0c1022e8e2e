import os
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tablegame.cli import arguments, limits, output
from tablegame.cores import cores
from tablegame.engine.deal.seeds import SHUFFLE, read_seed
from tablegame.errors import TablegameError
from tablegame.hooks.registry import Registry
from tablegame.ruleset.edits import read_variation
from tablegame.ruleset.loading import Draft, read_draft
from tablegame.ruleset.read.options import option_key
from tablegame.text import listed, quote

if TYPE_CHECKING:
    from tablegame.simulation.measuring import Players
    from tablegame.simulation.results.totals import Totals

_IGNORED = {"solver": ("max_moves",), "planner": ("first_win",), "all": ()}


def _varied(
    context: click.Context, option: click.Parameter, texts: Sequence[str]
) -> list[tuple[str, list[str]]]:
    varied = []
    for text in texts:
        name, values = read_variation(text)
        if not values:
            raise click.BadParameter(f"give the values to compare, as in {quote(f'{name}=A,B')}.")
        varied.append((name, values))
    return varied


def _picture(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() not in (".png", ".svg"):
        raise click.BadParameter(f"the name must end in .png or .svg, unlike {quote(path)}.")
    return path


@click.command("simulate", short_help="Measure how often rulesets are won.")
@click.argument("rulesets", metavar="RULESET...", nargs=-1, required=True)
@click.option(
    "--games", type=limits.Count(10**12), required=True, metavar="N", help="Play N games of each."
)
@click.option(
    "--player",
    type=click.Choice(["random", "greedy", "planner", "solver", "all"], case_sensitive=False),
    default="greedy",
    help="Only the solver sees face-down pieces. Default: greedy.",
)
@arguments.seed_option("The first game's seed. Default: 1.", "1")
@arguments.set_option
@click.option(
    "--vary",
    multiple=True,
    metavar="NAME=A,B",
    callback=_varied,
    help="Compare these values of an option, or of a key by its path: zones.main.count=4,5.",
)
@click.option(
    "--max-moves",
    type=limits.Count(10**6),
    default=1000,
    metavar="N",
    help="Any player but the solver has lost after N moves. Default: 1000.",
)
@limits.options
@click.option(
    "--csv", type=arguments.FILE, metavar="FILE", help="Keep a row a game, and resume from them."
)
@click.option(
    "--plot", type=arguments.FILE, metavar="FILE", callback=_picture, help="Draw a PNG or SVG."
)
@click.option(
    "--report",
    is_flag=True,
    help="Also tell how games ended, the choices a turn, and what never came into play. Slower.",
)
@arguments.json_option
def command(
    rulesets: tuple[str, ...],
    games: int,
    player: "Players",
    seed: int | str,
    given: dict[str, str],
    vary: list[tuple[str, list[str]]],
    max_moves: int,
    jobs: int | None,
    csv: Path | None,
    plot: Path | None,
    as_json: bool,
    **passed_on: Any,
) -> None:
    """Play each RULESET on the same seeds, and compare win rates, scores and lengths.

    Ctrl-C prints what is known so far.
    """
    # Imported here, since `tablegame --help` loads every command's module.
    from tablegame.cli.comparison import comparison
    from tablegame.cli.progress import Progress
    from tablegame.simulation import lineup, measuring
    from tablegame.simulation.report import plotting
    from tablegame.simulation.results import wording

    choices = [*((name, [value]) for name, value in given.items()), *vary]
    for name, count in Counter(option_key(name) for name, _ in choices).items():
        if count > 1:
            raise click.UsageError(f"Give the option {quote(name)} to --set or --vary only once.")
    if csv and plot and os.path.realpath(csv) == os.path.realpath(plot):
        raise click.UsageError("--csv and --plot need a file each.")
    drafts, chosen = _drafts(rulesets), dict(choices)
    if isinstance(seed, str):
        if any(option_key(name) == SHUFFLE for name in chosen):
            raise click.UsageError(f"--seed {seed} sets the {SHUFFLE}. Leave out one of them.")
        (seed, settings), *_ = (read_seed(str(seed), draft, {}) for draft in drafts)
        chosen[SHUFFLE] = [str(settings[SHUFFLE])]
    books = lineup.line_up(drafts, chosen, output.warn)
    if plot:
        plotting.check_plot(plot)
    if flags := limits.typed(*_IGNORED.get(player, ("time_limit", "memory", "first_win"))):
        output.warn(f"The {player} player takes no notice of {listed(flags, 'or')}.")

    totals: list[Totals] = []
    failure = None
    players = len(measuring.PLAYERS) if player == "all" else 1
    with Progress("game", games * len(books) * players) as progress:
        run = measuring.measure(
            books,
            games=games,
            player=player,
            seed=seed,
            jobs=jobs or cores(),
            stop=progress.stop,
            max_moves=max_moves,
            csv=csv,
            notify=progress.warn,
            **passed_on,
        )
        try:
            with closing(run):
                for totals in run:
                    won = sum(each.counts["won"] for each in totals)
                    progress.update(sum(each.done for each in totals), f"{won:,} won")
        except TablegameError as error:
            failure = error

    whole = bool(totals) and all(each.done == games for each in totals)
    if any(each.games for each in totals):
        extent = wording.extent(totals, seed, games)
        for each in totals if as_json else ():
            output.emit(each.as_json() | {"seed": seed, "complete": each.done == games})
        if not as_json:
            output.show(comparison(totals, extent, max_moves))
        elif not whole:
            output.warn(extent)
        if csv and not whole:
            output.warn(f"The same command carries on from {csv}.")
        if plot:
            plotting.plot(totals, f"{extent} {wording.sight(totals)}", plot)
    elif not failure:
        output.warn("Stopped before any game had ended.")
    if failure:
        raise failure
    if not whole:
        raise KeyboardInterrupt


def _drafts(rulesets: Sequence[str]) -> list[Draft]:
    """Each file once. Files of one name in different folders go by their paths."""
    registry = Registry()
    paths = {name: arguments.locate(name, registry) for name in rulesets}
    named = {os.path.realpath(path): name for name, path in paths.items()}.values()
    stems = Counter(paths[name].stem for name in named)
    drafts = ((name, read_draft(paths[name], registry)) for name in named)
    return [replace(draft, id=name) if stems[draft.id] > 1 else draft for name, draft in drafts]
