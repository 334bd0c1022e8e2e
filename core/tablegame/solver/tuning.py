"""Fits the search to one ruleset, and keeps the result if it does better on other deals."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from statistics import fmean, stdev
from threading import Event
from typing import NamedTuple

from tablegame.errors import TablegameError
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.heuristics.style import Style, checked_style, numbers_of
from tablegame.solver.native.runtime.calls import NeedsEngineError
from tablegame.solver.results import Limits
from tablegame.solver.search.fitting import FIRST_SEED, Effort, Trial, fitted
from tablegame.solver.solving import Solver
from tablegame.store import files
from tablegame.store.migrations.former_rules import adopt_style
from tablegame.text import cause_of

STATES = 50_000
"""For each deal that is tried."""
_FITTING = 0.8
"""The share of the time; the rest is for the comparison."""
_MEMORY, _MOST_COMPARED = 1 << 28, 1000


class Comparison(NamedTuple):
    """On deals that the fitting never saw."""

    before: list[Effort]
    after: list[Effort]
    kept: bool


def path_for(book: Rulebook) -> Path:
    return files.home() / "tuned" / f"rules-{fingerprint(book)}.json"


def tuned_style(book: Rulebook) -> Style | None:
    """It only affects speed, so a file that can't be used is passed over."""
    with suppress(OSError, ValueError):
        adopt_style(book, path := path_for(book))
        return checked_style(json.loads(path.read_bytes()))
    return None


def tune(solver: Solver, seconds: float, stop: Event, tick: Callable[[], object]) -> Comparison:
    """It starts from the solver's first style. `tick` is called after each step."""
    path, book = solver.compiled_path(), solver.referee.book
    if path is None:
        raise TablegameError(f"Only the compiled solver can be tuned. {solver.note}")
    path = path.simpler or path
    if (points := path.tables.book.score.in_points) or path.strategy:
        why = "its points bear on a win" if points else "a search without weights suits it"
        raise TablegameError(
            f"There is nothing to tune in this game, because {why}. "
            "To decide more deals, raise the --time-limit of solve or simulate."
        )
    started = time.monotonic()
    limits = Limits(started + seconds, _MEMORY, stop, states=STATES)
    trial, old = Trial(path.best_first, limits), path.best_first.styles[0]
    before: list[Effort] = []
    after: list[Effort] = []
    try:
        new, steps = old, fitted([trial], old, seed=hash(old))
        while not limits.reached() and time.monotonic() < started + _FITTING * seconds:
            new = next(steps)
            tick()
        for seed in range(FIRST_SEED - _MOST_COMPARED, FIRST_SEED):
            (first,), (second,) = (trial.efforts(style, [seed]) for style in (old, new))
            tick()
            if limits.reached():
                break
            before.append(first)
            after.append(second)
    except NeedsEngineError:
        raise TablegameError("This game needs the Python engine, which can't be tuned.") from None
    gains = [one.measure - other.measure for one, other in zip(before, after, strict=True)]
    kept = len(gains) > 2 and fmean(gains) > stdev(gains) / len(gains) ** 0.5
    if kept:
        _keep(path_for(book), new)
    return Comparison(before, after, kept)


def _keep(path: Path, style: Style) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        files.replace(path, json.dumps(numbers_of(style)).encode())
    except OSError as error:
        raise TablegameError(
            f"{path}: can't be written: {cause_of(error)}. Set TABLEGAME_HOME to another folder."
        ) from None
