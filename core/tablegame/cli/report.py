"""The designer's report, as `simulate` prints it."""

from collections.abc import Sequence

from tablegame.cli import output
from tablegame.simulation.report.sections import Entry, Section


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
