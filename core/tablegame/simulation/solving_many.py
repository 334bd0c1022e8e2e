"""Solves many deals, side by side."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice
from threading import Event

from tablegame.simulation.deals import ReadDeal
from tablegame.simulation.workers.dispatch import answered
from tablegame.simulation.workers.executors import Executor, InThread, executor_for
from tablegame.simulation.workers.portable import Notify, Preparer
from tablegame.simulation.workers.work import Deal, Solving
from tablegame.solver.native.tables.allowance import allowance
from tablegame.solver.results import Solution


def solve_all(
    posed: Iterable[ReadDeal],
    work: Solving,
    *,
    jobs: int = 1,
    cluster: str | None = None,
    stop: Event | None = None,
    notify: Notify = lambda message: None,
) -> Generator[list[tuple[ReadDeal, Solution]], None, None]:
    """Each deal with its solution, in the order given.

    The first list, which is empty, comes once all is ready. Then several come each second.
    """
    posed = iter(posed)
    opening = list(islice(posed, 2))
    if not opening:
        return
    executor: Executor
    if lone := len(opening) == 1 and cluster is None:
        # Stopping a lone search is a way to ask for the best line so far.
        executor, stop, work = InThread(stop), None, replace(work, cores=jobs)
    else:
        executor = executor_for(jobs=jobs, cluster=cluster, searches=True, notify=notify)
    preparer = Preparer(notify, allowance(work.seconds, work.memory), waits=not lone)
    with closing(executor), closing(preparer):
        preparer.prepared(opening[0].book)
        yield []
        waiting: deque[ReadDeal] = deque()

        def deals() -> Iterator[Deal]:
            for each in chain(opening, posed):
                waiting.append(each)
                yield preparer.prepared(each.book), each.start, each.id

        for found in answered(work, deals(), executor, stop):
            yield [(waiting.popleft(), solution) for _, solution in found]
