"""Plays rulesets on the same seeds, and keeps running totals."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from threading import Event
from typing import Literal

from tablegame.engine.shuffle import SEEDS
from tablegame.errors import RulesetError
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.dispatch import answered
from tablegame.simulation.executors import executor_for
from tablegame.simulation.pairing import Pairing
from tablegame.simulation.portable import Notify, Preparer
from tablegame.simulation.results_csv import ResultsCsv, SeedSet
from tablegame.simulation.totals import Totals
from tablegame.simulation.work import (
    MAX_MOVES,
    MEMORY,
    TIME_LIMIT,
    Deal,
    Outcome,
    Planning,
    Playing,
    Simulating,
    SolverPlaying,
    Solving,
)

Player = Literal["random", "greedy", "planner", "solver"]


def measure(
    books: Sequence[Rulebook],
    *,
    games: int,
    player: Player = "greedy",
    seed: int = 1,
    jobs: int = 1,
    stop: Event | None = None,
    max_moves: int = MAX_MOVES,
    time_limit: float = TIME_LIMIT,
    memory: int = MEMORY,
    first_win: bool = False,
    cluster: str | None = None,
    csv: Path | None = None,
    notify: Notify = lambda message: None,
    keep: Callable[[int, Outcome], object] | None = None,
) -> Generator[list[Totals], None, None]:
    """The totals so far, one for each book: once all is ready, then several times a second.

    The last are final. Setting `stop`, or closing the generator, ends the run and its workers.
    `keep` is given each game's seed and outcome.
    """
    seeds = range(seed, seed + games)
    if seed < 0 or seeds.stop > SEEDS:
        last = f" to {seeds.stop - 1}" * (games > 1)
        raise RulesetError(f"a seed is a whole number from 0 to 2^64 - 1, not {seed}{last}.")
    work: Simulating
    if player == "solver":
        work = SolverPlaying(Solving(time_limit, memory, first_win))
    elif player == "planner":
        work = Planning(time_limit, memory, max_moves)
    else:
        work = Playing(player, max_moves)
    pairing = Pairing() if len(books) == 2 else None
    totals = [Totals(book, player, pairing=pairing, second=n == 1) for n, book in enumerate(books)]
    done = [SeedSet(seed) for _ in books]
    with ExitStack() as stack:
        results = (
            stack.enter_context(closing(ResultsCsv(csv, totals, work, seeds))) if csv else None
        )
        if results:
            results.resume(done, notify)
        left = games * len(books) - sum(each.games for each in totals)
        if not left:
            yield totals
            return
        executor = executor_for(
            jobs=min(jobs, left), cluster=cluster, searches=work.searches, notify=notify
        )
        stack.callback(executor.close)
        preparer = stack.enter_context(closing(Preparer(notify)))
        lines = [(n, preparer.prepared(book), done[n]) for n, book in enumerate(books)]
        # Seed by seed, so that a run that is stopped has still compared like with like.
        deals = (
            (portable, each, number)
            for each in range(min(had.first_missing for had in done), seeds.stop)
            for number, portable, had in lines
            if each not in had
        )
        start = time.perf_counter()
        yield _snapshots(totals, 0)
        waiting: list[tuple[Deal, Outcome]] = []
        for found in answered(work, deals, executor, stop):
            if results:
                results.append(found)
            # A seed counts once every book has played it. With a CSV, totals match its rows.
            waiting += found
            whole = len(waiting) - (0 if results else len(waiting) % len(books))
            for (_, dealt, number), outcome in waiting[:whole]:
                assert isinstance(dealt, int)
                totals[number].add(dealt, outcome)
                if keep:
                    keep(dealt, outcome)
            del waiting[:whole]
            yield _snapshots(totals, time.perf_counter() - start)


def _snapshots(totals: list[Totals], elapsed: float) -> list[Totals]:
    """The books are played side by side, so each gets its share of the time on the clock."""
    worked = sum(each.seconds for each in totals) or 1
    return [each.snapshot(elapsed * each.seconds / worked) for each in totals]
