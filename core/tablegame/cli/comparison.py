"""The tables and the report that `simulate` prints."""

from collections import Counter
from collections.abc import Sequence

from rich.cells import cell_len

from tablegame.cli import output
from tablegame.simulation.lineup import labels
from tablegame.simulation.measuring import PLAYERS
from tablegame.simulation.report.sections import Entry, Section, gaps, paired, sections
from tablegame.simulation.results import wording
from tablegame.simulation.results.quartiles import spread
from tablegame.simulation.results.totals import Totals

_SPREAD = ("games", "min", "25%", "median", "75%", "max", "mean")


def comparison(totals: Sequence[Totals], extent: str, max_moves: int) -> list[output.Line]:
    names = wording.names(totals)
    statuses = [
        s for s in totals[0].endings if s in ("won", "lost") or any(t.endings[s] for t in totals)
    ]
    rates = [["", "win rate", "95% interval", *statuses]]
    for name, each in zip(names, totals, strict=True):
        rates.append([name, *wording.rate(each), *(f"{each.endings[s]:,}" for s in statuses)])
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
    lines += _pairings(totals) + _gaps(totals)
    for name, each in zip(names, totals, strict=True):
        if found := sections(each):
            lines += [[], output.bold(f"Report on {name}")]
            lines += [line for section in found for line in section_lines(section, "  ")]
    for remark in wording.remarks(totals, max_moves) + _advice(totals):
        lines += [[], *output.wrapped(remark)]
    return lines


def _advice(totals: Sequence[Totals]) -> list[str]:
    if totals[0].report is None:
        return []
    gap = " --player all adds the gap between the four players, which tells luck from skill."
    return [
        "`tablegame run RULESET --seed N` deals any of these games." + gap * (not totals[-1].gap)
    ]


def _pairings(totals: Sequence[Totals]) -> list[output.Line]:
    lines: list[output.Line] = []
    names = labels([each.book for each in totals])
    for each in totals:
        if each.second and each.pairing and each.pairing.games:
            section = paired(each.pairing, names[0], names[-1])
            title = section.title + f", {each.player}" * (len(totals) > 2)
            lines += section_lines(section._replace(title=title))
    return lines


def _gaps(totals: Sequence[Totals]) -> list[output.Line]:
    lines: list[output.Line] = []
    for start in range(0, len(totals), len(PLAYERS)) if totals[-1].gap else ():
        name = labels([each.book for each in totals])[start]
        section = gaps(totals[start : start + len(PLAYERS)])
        lines += section_lines(section._replace(title=f"{section.title} in {name}"))
    return lines


def _spreads(
    title: str, rows: Sequence[tuple[str, Counter[int]]], names: list[str]
) -> list[output.Line]:
    table = [[" " * max(map(cell_len, names)), *_SPREAD]]
    for name, counts in rows:
        if found := spread(counts):
            whole = (f"{number:,}" for number in (counts.total(), *found[:5]))
            table.append([name, *whole, f"{found.mean:,.1f}"])
    return [[], output.bold(title), *_table(table)] if table[1:] else []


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


def section_lines(section: Section, indent: str = "") -> list[output.Line]:
    rows = [section.columns, *(each.figures for each in section.entries)]
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]

    def figures(cells: Sequence[str]) -> str:
        return indent + "".join(map(str.rjust, cells, widths)) + "  "

    lines: list[output.Line] = [[], output.bold(indent + section.title)]
    if section.columns:
        lines.append([(figures(section.columns), "dim")])
    for each in section.entries:
        first = figures(each.figures)
        lines += output.wrapped(_words(each), first, " " * (len(first) + 2))
    return lines


def _words(entry: Entry) -> str:
    if not entry.seeds:
        return entry.text
    return f"{entry.text} (seed{'s' * (len(entry.seeds) > 1)} {', '.join(map(str, entry.seeds))})"
