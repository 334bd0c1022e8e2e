"""Draws a comparison: a row for each ruleset, with its win rate, its scores and its lengths."""

import io
import os
import warnings
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tablegame import extras
from tablegame.errors import TablegameError
from tablegame.simulation import wording
from tablegame.simulation.lineup import labels
from tablegame.simulation.totals import Totals, spread
from tablegame.text import shorten

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_MOST_BARS = 50
_BLUE, _PALE, _GREEN, _AMBER = "#2a6fb0", "#c5daee", "#3d9970", "#d98e2b"
_INK, _GREY = "#222222", "#666666"
_STYLE = {
    "font.size": 10,
    "svg.fonttype": "none",
    "svg.hashsalt": "tablegame",
    # A ruleset's name may hold dollar signs.
    "text.parse_math": False,
    "text.color": _INK,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.labelcolor": _GREY,
    "axes.labelsize": 9,
    "axes.edgecolor": "#bbbbbb",
    "axes.axisbelow": True,
    "xtick.color": _GREY,
    "ytick.left": False,
    **{f"axes.spines.{side}": False for side in ("left", "right", "top")},
}


def check_plot(path: Path) -> None:
    """Find out before a long run, not after it, that the plot can't be made."""
    extras.require("plot", "--plot")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (Path's version can raise)
        raise TablegameError(f"{path}: can't be written: No such folder.")
    if os.path.isdir(path) or not os.access(path.parent, os.W_OK):  # noqa: PTH112
        raise TablegameError(f"{path}: can't be written. Choose another name or folder.")


def plot(totals: Sequence[Totals], caption: str, path: Path) -> None:
    from matplotlib import style
    from matplotlib.figure import Figure
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    names = [shorten(label, 70) for label in labels([each.book for each in totals])]
    size = (10.5 + 0.08 * max(map(len, names)), 1.9 + 0.62 * len(totals))
    picture = io.BytesIO()
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(size, layout=ConstrainedLayoutEngine(h_pad=0.12, w_pad=0.15))
        figure.suptitle(caption, x=0.15 / size[0], ha="left", color=_GREY, fontsize=10)
        rates, scores, lengths = figure.subplots(1, 3, sharey=True, width_ratios=(5, 4, 4))
        rates.set_yticks(range(len(totals)), names)
        rates.set_ylim(len(totals) - 0.5, -0.6)
        _rates(rates, totals)
        scored = [each for each in totals if each.scores] or totals
        units = " or ".join(dict.fromkeys(wording.unit(each.book.score) for each in scored))
        scores.set(title="Score", xlabel=f"{shorten(units, 45)},\nin games won or finished")
        _histograms(scores, [each.scores for each in totals], _GREEN, "no game was won or finished")
        lengths.set(title="Length", xlabel="moves")
        _histograms(lengths, [each.lengths for each in totals], _AMBER, "no line was found")
        kind = path.suffix.lower()[1:]
        figure.savefig(picture, format=kind, dpi=130, metadata={"Date": None})
    try:
        path.write_bytes(picture.getvalue())
    except OSError as error:
        raise TablegameError(f"{path}: can't be written: {error.strerror}.") from None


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


def _histograms(axes: "Axes", rows: Sequence[Counter[int]], color: str, empty: str) -> None:
    from matplotlib.ticker import MaxNLocator

    values = [value for counts in rows for value in counts] or [0]
    least, most = min(values), max(values)
    step = (most - least) // _MOST_BARS + 1
    margin = max(step, 5 - (most - least) / 2)
    left, right = max(-0.5, least - margin) if least >= 0 else least - margin, most + margin
    for row, counts in enumerate(rows):
        floor = row + 0.33
        if not (summary := spread(counts)):
            axes.text(
                *(0.5, row + 0.15, empty),
                transform=axes.get_yaxis_transform(),
                ha="center",
                color=_GREY,
                fontsize=9,
            )
            continue
        bars: Counter[float] = Counter()
        for value, count in counts.items():
            bars[value - (value - least) % step + (step - 1) / 2] += count
        heights = [-0.58 * count / max(bars.values()) for count in bars.values()]
        axes.axhline(floor, color="#dddddd", linewidth=0.8, zorder=0)
        axes.bar(list(bars), heights, 0.88 * step, floor, color=color)
        axes.plot([summary.median] * 2, (floor, floor - 0.72), color=_INK, linewidth=0.9)
        on_right = summary.median > (left + right) / 2
        axes.annotate(
            f"median {summary.median:,}",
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
