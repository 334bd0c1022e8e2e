"""The panels of a plot, in bands across it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tablegame.simulation.results import wording
from tablegame.simulation.results.pairing import Pairing
from tablegame.simulation.results.quartiles import spread
from tablegame.simulation.results.totals import Totals
from tablegame.text import one_line, shorten

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import SubFigure

Band = Callable[["SubFigure"], None]

_MOST_BARS, _MOST_CAUSES = 50, 6
_BLUE, _PALE, _GREEN, _AMBER = "#2a6fb0", "#c5daee", "#3d9970", "#d98e2b"
INK, GREY, _RED = "#222222", "#666666", "#c0504d"


def bands(totals: Sequence[Totals], names: list[str]) -> list[tuple[float, Band]]:
    """From top to bottom, each with its height in inches."""
    rows = 1.4 + 0.62 * len(totals)
    found: list[tuple[float, Band]] = [(rows, partial(_results, totals=totals, names=names))]
    if pairs := _pairs(totals, names):
        found.append((1.3 + 0.3 * len(pairs), partial(_differences, pairs=pairs)))
    if totals[0].report:
        bars = sum(1 + max(map(len, _bars(each))) for each in totals)
        found.append((rows, partial(_play, totals=totals, names=names)))
        found.append((1 + 0.2 * bars, partial(_causes, totals=totals, names=names)))
    return found


def _rows(part: "SubFigure", names: list[str], widths: list[int]) -> list["Axes"]:
    """Panels side by side, with a row in each for each name."""
    panels: list[Axes] = list(part.subplots(1, len(widths), sharey=True, width_ratios=widths))
    panels[0].set_yticks(range(len(names)), names)
    panels[0].set_ylim(len(names) - 0.5, -0.6)
    return panels


def _results(part: "SubFigure", totals: Sequence[Totals], names: list[str]) -> None:
    units = _units([each for each in totals if each.scores] or totals)
    rates, *scores, lengths = _rows(part, names, [5, *[4] * len(units), 4])
    _rates(rates, totals)
    counts = [each.scores for each in totals]
    for axes, unit in zip(scores, units, strict=True):
        axes.set(title="Score", xlabel=f"{shorten(unit, 45)},\nin games won or finished")
        _histograms(axes, _in_unit(unit, totals, counts), _GREEN, "no game was won or finished")
    lengths.set(title="Length", xlabel="moves")
    _histograms(lengths, [each.lengths for each in totals], _AMBER, "no line was found")


def _units(totals: Sequence[Totals]) -> list[str]:
    return list(dict.fromkeys(wording.unit(each.book.score) for each in totals))


def _in_unit(
    unit: str, totals: Sequence[Totals], rows: Sequence[Counter[int]]
) -> list[Counter[int] | None]:
    """Scores in different units share no scale."""
    pairs = zip(totals, rows, strict=True)
    return [row if wording.unit(each.book.score) == unit else None for each, row in pairs]


def _play(part: "SubFigure", totals: Sequence[Totals], names: list[str]) -> None:
    reports, units = [each.report.as_json() for each in totals if each.report], _units(totals)

    def counts(key: str) -> list[Counter[int]]:
        found = ((each[key] or {}).get("counts", {}) for each in reports)
        return [Counter({int(value): n for value, n in each.items()}) for each in found]

    progress, *scores, choices = _rows(part, names, [5, *[4] * len(units), 4])
    progress.set(title="How far lost games got", xlabel="% of the way from the deal to the goal")
    _histograms(progress, counts("progress"), _RED, "no game was played to a loss")
    progress.set_xlim(-2, 102)
    lineless = all(each.player == "solver" for each in totals)
    title = "Score, games with a line" if lineless else "Score, lost games too"
    for axes, unit in zip(scores, units, strict=True):
        axes.set(title=title, xlabel=shorten(unit, 45))
        _histograms(axes, _in_unit(unit, totals, counts("score")), _GREEN, "no line was found")
    choices.set(title="Choices a turn", xlabel="legal moves")
    forced = [f", {each['forced'] or 0:.0%} forced" for each in reports]
    _histograms(choices, counts("choices"), _BLUE, "no move was made", forced)


def _bars(totals: Totals) -> tuple[list[tuple[str, float]], list[tuple[str, float]]]:
    """The share of the games with each ending; and of those in which each move or rule counted."""
    report = totals.report.as_json() if totals.report else {}
    endings = [(f"{e['status']}: {e['why']}".rstrip(": "), e["games"]) for e in report["endings"]]
    uses = [(each["name"], each["games"]) for each in report["moves"]]
    uses += [(f"{each['of']}: {each['rule']}", each["games"]) for each in report["rules"]]
    rarest = sorted((use for use in uses if use[1] < report["played"]), key=lambda use: use[1])
    if report["played"] and not rarest:
        rarest = [("every move and every rule", report["played"])]
    first, second = (
        [(shorten(one_line(text), 70), count / games) for text, count in some[:_MOST_CAUSES]]
        for some, games in ((endings, report["games"]), (rarest, report["played"]))
    )
    return first, second


def _causes(part: "SubFigure", totals: Sequence[Totals], names: list[str]) -> None:
    from matplotlib.ticker import PercentFormatter

    panels, row = part.subplots(1, 2, sharey=True), 0
    for name, each in zip(names, totals, strict=True):
        both = _bars(each)
        for axes, bars in zip(panels, both, strict=True):
            axes.text(0.005, row, name, va="center", fontsize=9, fontweight="bold")
            for level, (text, share) in enumerate(bars, row + 1):
                axes.barh(level, share, 0.85, color=_PALE)
                words, color = (f"{share:.1%}", INK) if share else ("never", _RED)
                axes.text(0.005, level, f"{words}  {text}", va="center", fontsize=8, color=color)
        row += 1 + max(map(len, both))
    for axes, title in zip(
        panels, ("Why games ended", "Moves and rules that came into play least"), strict=True
    ):
        axes.set(title=title, xlabel="share of the games", xlim=(0, 1), ylim=(row, -1), yticks=[])
        axes.xaxis.set_major_formatter(PercentFormatter(1))


def _pairs(totals: Sequence[Totals], names: list[str]) -> list[tuple[str, Pairing]]:
    """The comparisons seed by seed: of two variants, and of each player with the one before."""
    found = [
        (f"{names[n]} less {totals[n - 1].player}", each.gap)
        for n, each in enumerate(totals)
        if each.gap
    ]
    return found + [
        (f"{names[n]} less {names[n - len(totals) // 2]}", each.pairing)
        for n, each in enumerate(totals)
        if each.pairing and each.second
    ]


def _differences(part: "SubFigure", pairs: list[tuple[str, Pairing]]) -> None:
    axes = part.subplots()
    axes.axvline(0, color=GREY, linewidth=0.8)
    for row, (_, pairing) in enumerate(pairs):
        axes.plot([100 * end for end in pairing.interval], (row, row), "|-", color=_BLUE)
        axes.plot(100 * pairing.difference, row, "o", color=_BLUE, markersize=4)
    names = [f"{name}: {wording.difference(pairing)[0]}" for name, pairing in pairs]
    axes.set_yticks(range(len(pairs)), names)
    axes.set(title="Seed by seed", xlabel="points of win rate, with the 95% interval")
    axes.set_ylim(len(pairs) - 0.5, -0.5)
    axes.grid(axis="x", color="#eeeeee")


def _rates(axes: "Axes", totals: Sequence[Totals]) -> None:
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    top = min(1, 1.1 * max(each.interval[1] for each in totals))
    for row, each in enumerate(totals):
        (low, high), (rate, interval) = each.interval, wording.rate(each)
        level = row + 0.18
        axes.barh(level, each.win_rate, 0.3, color=_PALE)
        axes.plot((low, high), (level, level), "|-", color=_BLUE, clip_on=False)
        axes.plot(each.win_rate, level, "o", color=_BLUE, markersize=4, clip_on=False)
        unknown = f", {each.counts['unknown']:,} unknown" * bool(each.counts["unknown"])
        axes.text(top / 100, row - 0.08, f"{rate}  ({interval}{unknown})", fontsize=9)
    widened = ", widened for unknown games" * any(each.counts["unknown"] for each in totals)
    axes.set(title="Win rate", xlabel=f"with its 95% interval{widened}", xlim=(0, top * 1.02))
    axes.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0 if top > 0.05 else None))
    axes.grid(axis="x", color="#eeeeee")


def _histograms(
    axes: "Axes",
    rows: Sequence[Counter[int] | None],
    color: str,
    empty: str,
    notes: Sequence[str] = (),
) -> None:
    from matplotlib.ticker import MaxNLocator

    values = [value for counts in rows for value in counts or ()] or [0]
    least, most = min(values), max(values)
    step = (most - least) // _MOST_BARS + 1
    margin = max(step, 5 - (most - least) / 2)
    left, right = max(-0.5, least - margin) if least >= 0 else least - margin, most + margin
    for row, counts in enumerate(rows):
        if counts is None:
            continue
        floor = row + 0.33
        if not (summary := spread(counts)):
            axes.text(
                *(0.5, row + 0.15, empty),
                transform=axes.get_yaxis_transform(),
                ha="center",
                color=GREY,
                fontsize=9,
            )
            continue
        bars: Counter[float] = Counter()
        for value, count in counts.items():
            bars[value - (value - least) % step + (step - 1) / 2] += count
        heights = [-0.58 * count / max(bars.values()) for count in bars.values()]
        axes.axhline(floor, color="#dddddd", linewidth=0.8, zorder=0)
        axes.bar(list(bars), heights, 0.88 * step, floor, color=color)
        axes.plot([summary.median] * 2, (floor, floor - 0.72), color=INK, linewidth=0.9)
        on_right = summary.median > (left + right) / 2
        axes.annotate(
            f"median {summary.median:,}{notes[row] if notes else ''}",
            (summary.median, floor - 0.62),
            xytext=(-3 if on_right else 3, 0),
            textcoords="offset points",
            ha="right" if on_right else "left",
            fontsize=8,
        )
    axes.set_xlim(left, right)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
    if not any(rows):
        axes.set_xticks([])
