"""Plays rulesets on the same seeds, and keeps running totals."""

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from threading import Event
from typing import Any, Literal, get_args

from tablegame import extras
from tablegame.engine.deal.shuffle import SEEDS
from tablegame.errors import RulesetError
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.report.tally import DesignReport
from tablegame.simulation.results.csv_rows import ResultsCsv, SeedSet
from tablegame.simulation.results.pairing import Pairing
from tablegame.simulation.results.totals import Totals
from tablegame.simulation.studying import Noted, Studying
from tablegame.simulation.workers.dispatch import answered
from tablegame.simulation.workers.executors import executor_for
from tablegame.simulation.workers.portable import Notify, Preparer
from tablegame.simulation.workers.work import (
    MAX_MOVES,
    MEMORY,
    PRACTISING,
    TIME_LIMIT,
    Deal,
    Outcome,
    Player,
    Playing,
    Work,
)
from tablegame.solver.native.tables.allowance import MOST, allowance

Players = Literal[Player, "all"]
PLAYERS: tuple[Player, ...] = get_args(Player)
"""Weakest first."""


def measure(
    books: Sequence[Rulebook],
    *,
    games: int,
    player: Players = "greedy",
    seed: int = 1,
    jobs: int = 1,
    stop: Event | None = None,
    max_moves: int = MAX_MOVES,
    time_limit: float = TIME_LIMIT,
    memory: int = MEMORY,
    first_win: bool = False,
    report: bool = False,
    cluster: str | None = None,
    csv: Path | None = None,
    notify: Notify = lambda message: None,
    keep: Callable[[int, Outcome], object] | None = None,
) -> Generator[list[Totals], None, None]:
    """The totals so far, for each book and, within that, each player.

    They come once all is ready, then several times a second, and the last are final. Setting
    `stop`, or closing the generator, ends the run and its workers. `keep` is given each game's
    seed and outcome.
    """
    seeds = range(seed, seed + games)
    if seed < 0 or seeds.stop > SEEDS:
        last = f" to {seeds.stop - 1}" * (games > 1)
        raise RulesetError(f"a seed is a whole number from 0 to 2^64 - 1, not {seed}{last}.")
    players = PLAYERS if player == "all" else (player,)
    works = tuple(Playing(each, max_moves, time_limit, memory, first_win) for each in players)
    plain = len(works) == 1 and not report
    work: Work[Any] = works[0] if plain else Studying(works, report)
    totals = _lines(books, players, report)
    done = [SeedSet(seed) for _ in totals]
    with ExitStack() as stack:
        results = (
            stack.enter_context(closing(ResultsCsv(csv, totals, works, seeds))) if csv else None
        )
        if results:
            results.resume(done, notify)
        left = games * len(totals) - sum(each.done for each in totals)
        if report and any(each.games for each in totals):
            notify("The report needs the moves of those games, so they are played again.")
        if not left:
            yield totals
            return
        executor = executor_for(
            jobs=min(jobs, left), cluster=cluster, searches=work.searches, notify=notify
        )
        stack.callback(executor.close)
        steps = allowance(time_limit, memory) if work.searches else MOST
        preparer = stack.enter_context(closing(Preparer(notify, steps)))
        lines = [
            (number, preparer.prepared(each.book), SeedSet(seed) if report else done[number])
            for number, each in enumerate(totals)
        ]
        if "planner" in players and not extras.installed("solve"):
            notify("The planner has only its weaker search here, so its rate is not the usual one.")
        for number, each in enumerate(totals):
            if each.player in PRACTISING and not (results and number in results.unpractised):
                portable = preparer.practised(each.book, stop)
                lines[number] = number, portable, lines[number][2]
                each.last_resorts = tuple(
                    each.book.moves[k].name for k in sorted(portable.last_resorts)
                )
        # Seed by seed, so that a run that is stopped has still compared like with like.
        deals = (
            (portable, each, number)
            for each in range(min(had.first_missing for _, _, had in lines), seeds.stop)
            for number, portable, had in lines
            if each not in had
        )
        start = time.perf_counter()
        yield _snapshots(totals, 0)
        waiting: list[tuple[Deal, Any]] = []
        for found in answered(work, deals, executor, stop):
            # A seed counts once every line has played it. With a CSV, totals match its rows.
            waiting += found
            whole = len(waiting) - (0 if results else len(waiting) % len(totals))
            ended = waiting[:whole] if plain else _studied(waiting[:whole], totals, done)
            del waiting[:whole]
            if results:
                results.append(ended)
            for (_, dealt, number), outcome in ended:
                assert isinstance(dealt, int)
                totals[number].add(dealt, outcome)
                if keep:
                    keep(dealt, outcome)
            yield _snapshots(totals, time.perf_counter() - start)


def _lines(books: Sequence[Rulebook], players: Sequence[Player], report: bool) -> list[Totals]:
    pairings = [Pairing() if len(books) == 2 else None for _ in players]
    totals = []
    for number, book in enumerate(books):
        gaps = [None, *(Pairing() for _ in players[1:]), None]
        totals += [
            Totals(
                book,
                player,
                pairing=pairings[n],
                second=number == 1,
                gap=gaps[n],
                next_gap=gaps[n + 1],
                report=DesignReport(book) if report else None,
            )
            for n, player in enumerate(players)
        ]
    return totals


def _studied(
    found: list[tuple[Deal, Noted]], totals: list[Totals], done: list[SeedSet]
) -> list[tuple[Deal, Outcome]]:
    """Add the notes to the reports. Returns the games that the totals don't hold already."""
    new = []
    for deal, (outcome, notes) in found:
        _, seed, number = deal
        assert isinstance(seed, int)
        if notes and (report := totals[number].report):
            report.add(seed, outcome[0], outcome[1], notes)
        if seed not in done[number]:
            new.append((deal, outcome))
    return new


def _snapshots(totals: list[Totals], elapsed: float) -> list[Totals]:
    """The books are played side by side, so each gets its share of the time on the clock."""
    worked = sum(each.seconds for each in totals) or 1
    return [each.snapshot(elapsed * each.seconds / worked) for each in totals]
