"""Draws a comparison: win rates, scores and lengths, and the report if there is one."""

import io
import os
import warnings
from collections.abc import Sequence
from pathlib import Path

from tablegame import extras
from tablegame.errors import TablegameError
from tablegame.simulation.report.panels import GREY, INK, bands
from tablegame.simulation.results import wording
from tablegame.simulation.results.totals import Totals
from tablegame.text import shorten

_STYLE = {
    "font.size": 10,
    "svg.fonttype": "none",
    "svg.hashsalt": "tablegame",
    # A ruleset's name may hold dollar signs.
    "text.parse_math": False,
    "text.color": INK,
    "axes.titlelocation": "left",
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.labelcolor": GREY,
    "axes.labelsize": 9,
    "axes.edgecolor": "#bbbbbb",
    "axes.axisbelow": True,
    "xtick.color": GREY,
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

    names = [shorten(label, 70) for label in wording.names(totals)]
    heights, drawings = zip(*bands(totals, names), strict=True)
    size = (10.5 + 0.08 * max(map(len, names)), 0.5 + sum(heights))
    picture = io.BytesIO()
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure(size, layout=ConstrainedLayoutEngine(h_pad=0.12, w_pad=0.15))
        figure.suptitle(caption, x=0.15 / size[0], ha="left", color=GREY, fontsize=10)
        parts = figure.subfigures(len(heights), 1, squeeze=False, height_ratios=heights)
        for draw, part in zip(drawings, parts.flat, strict=True):
            draw(part)
        kind = path.suffix.lower()[1:]
        figure.savefig(picture, format=kind, dpi=130, metadata={"Date": None})
    try:
        path.write_bytes(picture.getvalue())
    except OSError as error:
        raise TablegameError(f"{path}: can't be written: {error.strerror}.") from None
