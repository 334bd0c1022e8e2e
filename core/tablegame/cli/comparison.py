"""The table that `simulate` prints."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len

from tablegame.cli import output
from tablegame.simulation import wording
from tablegame.simulation.lineup import labels
from tablegame.simulation.pairing import Pairing
from tablegame.simulation.totals import STATUSES, Totals, spread
from tablegame.text import counted

_SEEDS_SHOWN = 10
_SPREAD = ("games", "min", "25%", "median", "75%", "max", "mean")


def comparison(totals: Sequence[Totals], extent: str, max_moves: int) -> list[output.Line]:
    names = labels([each.book for each in totals])
    statuses = [s for s in STATUSES if s in ("won", "lost") or any(t.counts[s] for t in totals)]
    rates = [["", "win rate", "95% interval", *statuses]]
    for name, each in zip(names, totals, strict=True):
        rates.append([name, *wording.rate(each), *(f"{each.counts[s]:,}" for s in statuses)])
    lines = [*output.wrapped(f"{extent} {wording.sight(totals)}"), [], *_table(rates)]
    units = list(dict.fromkeys(wording.unit(each.book.score) for each in totals))
    for unit in units:
        rows = [
            (name, each.scores)
            for name, each in zip(names, totals, strict=True)
            if wording.unit(each.book.score) == unit
        ]
        lines += _spreads(f"Score in {unit}, of the games won or finished", rows, names)
    rows = [(name, each.lengths) for name, each in zip(names, totals, strict=True)]
    if units != ["moves"] or any(each.lengths != each.scores for each in totals):
        lines += _spreads("Length in moves", rows, names)
    if (pairing := totals[0].pairing) and pairing.games:
        lines += [[], output.bold("Seed by seed"), *output.wrapped(_paired(pairing))]
    for remark in _remarks(totals, max_moves):
        lines += [[], *output.wrapped(remark)]
    return lines


def _paired(pairing: Pairing) -> str:
    difference, low, high = (f"{100 * n:+.1f}" for n in (pairing.difference, *pairing.interval))
    said = (
        f"The second's win rate less the first's is {difference} points "
        f"(95% interval {low} to {high})."
    )
    if not pairing.changed:
        return f"{said} No seed is known to end differently."
    seeds = ", ".join(map(str, pairing.seeds[:_SEEDS_SHOWN]))
    more = ", ..." if pairing.changed > _SEEDS_SHOWN else "."
    return (
        f"{said} {counted(pairing.changed, 'seed', commas=True)} ended differently: {seeds}{more}"
    )


def _spreads(
    title: str, rows: Sequence[tuple[str, Counter[int]]], names: list[str]
) -> list[output.Line]:
    table = [[" " * max(map(cell_len, names)), *_SPREAD]]
    for name, counts in rows:
        if found := spread(counts):
            whole = (f"{number:,}" for number in (counts.total(), *found[:5]))
            table.append([name, *whole, f"{found.mean:,.1f}"])
    return [[], output.bold(title), *_table(table)] if table[1:] else []


def _remarks(totals: Sequence[Totals], max_moves: int) -> list[str]:
    remarks = []
    if any(each.counts["unknown"] for each in totals):
        remarks.append(
            "Unknown: the solver ran out of time or memory. The interval holds however those "
            "games would end; a higher --time-limit or --memory may narrow it."
        )
    if totals[0].player != "solver" and (cut := sum(each.lengths[max_moves] for each in totals)):
        games = counted(cut, "game", commas=True)
        remarks.append(f"{games} reached --max-moves {max_moves}. One that is cut off is lost.")
    return remarks


def _table(rows: Sequence[Sequence[str]]) -> list[output.Line]:
    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    return [
        [
            (name + " " * (first - cell_len(name)), ""),
            *(
                (cell.rjust(width + 2), "" if number else "dim")
                for cell, width in zip(cells, widths, strict=True)
            ),
        ]
        for number, (name, *cells) in enumerate(rows)
    ]
