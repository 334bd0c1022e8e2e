from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tablegame.cli import arguments, limits, output
from tablegame.cores import cores
from tablegame.engine.deal.seeds import SHUFFLE
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.ruleset.rulebook import Rulebook, Score
from tablegame.text import counted, listed, one_line, shorten

if TYPE_CHECKING:
    from tablegame.solver.results import Solution

_PEEKED = "The solver sees everything, face-down pieces too."
_ID_WIDTH = 16
_counted = partial(counted, commas=True)


@click.command("solve", short_help="Find a win, or prove that there is none.")
@click.argument("ruleset")
@arguments.seed_option("Solve game N.")
@arguments.deal_option("Solve a position, or another program's board.")
@click.option("--deals", type=arguments.FILE, metavar="FILE", help="Solve a position a line.")
@arguments.set_option
@limits.options
@arguments.json_option
def command(
    ruleset: str,
    seed: int | str | None,
    deal: str | None,
    deals: Path | None,
    given: dict[str, str],
    time_limit: float,
    memory: int,
    first_win: bool,
    jobs: int | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Say whether deals of RULESET can be won, and how. The solver sees face-down pieces."""
    if [seed, deal, deals].count(None) != 2:
        raise click.UsageError("Give one of --seed N, --deal FILE and --deals FILE.")
    # Imported here, since `tablegame --help` loads every command's module.
    from tablegame.cli.progress import Progress
    from tablegame.play.following import as_printed, fitted
    from tablegame.simulation.deals import DealReader, ReadDeal, count_deals, read_deals
    from tablegame.simulation.solving_many import solve_all
    from tablegame.simulation.workers.work import Solving

    rules = arguments.open_rules(ruleset, given)
    total = count_deals(deals) if deals else 1
    progress = Progress("deal", total)
    reader = DealReader(rules._draft, rules._settings, progress.warn)
    counts: Counter[str] = Counter()

    def refuse(message: str) -> None:
        counts["bad"] += 1
        progress.warn(message)

    posed: Iterable[ReadDeal]
    if deals:
        posed = read_deals(deals, reader, refuse)
    elif deal is not None:
        posed = [reader.read(rules._read(arguments.deal_source(deal)), 1)]
    else:
        # No game is begun, since listing its first moves may take longer than the limit.
        assert seed is not None
        dealer, number = rules._seeded(seed)
        posed = [ReadDeal(number, dealer._referee.book, dealer._referee.deal(number))]
    run = solve_all(
        posed,
        Solving(time_limit, memory, first_win, shorten=not deals),
        jobs=jobs or cores(),
        cluster=cluster,
        stop=progress.stop,
        notify=progress.warn,
    )
    with progress, closing(run):
        for found in run:
            for (id, played, start), solution in found:
                progress.clear()
                counts[solution.verdict] += 1
                printed = solution.moves
                if solution.moves and not (deals or isinstance(start, int)):
                    solution, game = fitted(solution, Record(Referee(played), start))
                    printed = as_printed(game) if game else printed
                shuffle = None if seed is None else played.values.get(SHUFFLE)
                if as_json:
                    output.emit(_as_json(id, solution) | ({SHUFFLE: shuffle} if shuffle else {}))
                elif deals:
                    output.show([_as_row(id, solution, played.score)])
                else:
                    output.show(
                        _in_full(
                            solution._replace(moves=printed),
                            played.score,
                            None if progress.stop.is_set() else time_limit,
                        )
                    )
                    if shuffle:
                        output.say(_which_shuffle(id, played))
            progress.update(counts.total())
    if deals and not as_json and counts.total() > counts["bad"]:
        tally = ", ".join(f"{counts[v]:,} {v}" for v in ("winnable", "unwinnable", "unknown"))
        output.show([[], *output.wrapped(f"{tally}. {_PEEKED} For the moves, add --json.")])
    if counts["bad"]:
        output.warn(f"{deals}: {_counted(counts['bad'], 'bad line')} left out.")
    if progress.stop.is_set():
        solved = _counted(counts.total() - counts["bad"], "deal")
        output.warn(f"Stopped after {solved}." if deals else "Stopped early.")
        raise KeyboardInterrupt
    if counts["bad"]:
        raise click.exceptions.Exit(1)


def _as_json(id: object, solution: "Solution") -> dict[str, object]:
    return {
        "id": id,
        "verdict": solution.verdict,
        "moves": solution.moves,
        "score": solution.score,
        "states": solution.states,
        "seconds": round(solution.seconds, 6),
        "bound": solution.bound,
        "optimal": solution.optimal,
    }


def _which_shuffle(seed: object, book: Rulebook) -> str:
    used = book.values[SHUFFLE]
    others = [f"--set {SHUFFLE}={each}" for each in book.options[SHUFFLE].choices if each != used]
    advice = f" For another deal of that number, use {listed(others, 'or')}." if others else ""
    return f"This is deal {seed} of the {used} shuffle.{advice}"


def _is_length(solution: "Solution", score: Score) -> bool:
    counts = score.name == "moves" and not score.in_points
    return counts and solution.moves is not None and solution.score == len(solution.moves)


def _line(solution: "Solution", score: Score) -> str:
    if solution.moves is None:
        return ""
    length = _counted(len(solution.moves), "move")
    unit = "" if score.name == "moves" else f" ({one_line(score.name)})"
    return length if _is_length(solution, score) else f"{length}, score {solution.score}{unit}"


def _as_row(id: object, solution: "Solution", score: Score) -> str:
    line = _line(solution, score)
    if line and solution.verdict != "winnable":
        line = f"finishes in {line}"
    if solution.optimal:
        line += ", optimal"
    elif line and solution.bound is not None:
        line += f", bound {solution.bound}"
    name = shorten(one_line(str(id)))
    return f"{name:<{_ID_WIDTH}}  {solution.verdict:<10}  {solution.seconds:6.2f} s  {line}"


def _merit(solution: "Solution", score: Score) -> str:
    best, better = ("highest", "higher") if score.higher else ("lowest", "lower")
    if _is_length(solution, score) and solution.bound is not None:
        fewer = f"No win has fewer than {_counted(solution.bound, 'move')}."
        return "That is optimal: no win is shorter." if solution.optimal else fewer
    if solution.optimal:
        return f"That is optimal: no win has a {better} score."
    found = solution.moves is not None and score.in_points
    said = [f"That score is the {best} that the search found."] * found
    if solution.bound is not None:
        said.append(f"No win scores {better} than {solution.bound}.")
    return " ".join(said)


def _in_full(solution: "Solution", score: Score, time_limit: float | None) -> list[output.Line]:
    """A search that the user stopped has no `time_limit`."""
    line = _line(solution, score)
    if solution.verdict == "winnable":
        verdict = f"Winnable, in {line}."
    elif solution.verdict == "unwinnable":
        verdict = "Unwinnable: a complete search found no win."
    else:
        verdict = "Unknown: no win found, and none ruled out."
        if time_limit is not None:
            short = solution.seconds < time_limit / 2
            verdict += f" Raise {'--memory' if short else '--time-limit or --memory'}."
    lines = [output.bold(each) for each in output.wrapped(verdict)]
    if line and solution.verdict != "winnable":
        lines += output.wrapped(f"The best line found finishes in {line}.")
    if merit := _merit(solution, score):
        lines += output.wrapped(merit)
    moves = [f"{number:>3}. {move}" for number, move in enumerate(solution.moves or (), 1)]
    if moves:
        pitch = max(map(len, moves)) + 2
        down = -(-len(moves) // max(1, (output.window()[0] + 2) // pitch))
        rows = ("".join(move.ljust(pitch) for move in moves[row::down]) for row in range(down))
        lines += [[], *rows, []]
    effort = f"Searched {_counted(solution.states, 'position')} in {solution.seconds:.2f} s."
    return [*lines, *output.wrapped(f"{effort} {_PEEKED}")]
