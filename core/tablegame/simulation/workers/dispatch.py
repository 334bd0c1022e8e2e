"""Shares deals out in batches, and gives the answers back in the order of the deals.

The order makes output the same for any number of workers. It also keeps a run that is stopped
early fair: it has counted the first deals, not the quickest.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from threading import Event
from typing import TypeVar

from tablegame.errors import TablegameError
from tablegame.simulation.workers.executors import Executor
from tablegame.simulation.workers.work import Deal, Reply, Task, Work

Answer = TypeVar("Answer")

_TICK = 0.2
_LARGEST_BATCH = 4096
_HELD_A_SLOT = 2 * _LARGEST_BATCH
"""How many answers may wait behind a slow deal before no new ones are begun."""


def answered(
    work: Work[Answer], deals: Iterable[Deal], executor: Executor, stop: Event | None = None
) -> Iterator[list[tuple[Deal, Answer]]]:
    """The next answers, several times a second even if there are none."""
    queue = _Queue(work, iter(deals), executor)
    queue.hand_out()
    while queue.running and not (stop and stop.is_set()):
        for key, reply in executor.collect(_TICK):
            queue.receive(key, reply)
        queue.hand_out()
        found: list[tuple[Deal, Answer]] = []
        for batch, reply in queue.next_in_order():
            found += zip(batch, reply.answers, strict=False)
            if reply.failure:
                yield found
                raise TablegameError(reply.failure)
        yield found


class _Queue:
    """A batch's key is the number of its first deal."""

    def __init__(self, work: Work[object], deals: Iterator[Deal], executor: Executor) -> None:
        self._work, self._deals, self._executor = work, deals, executor
        self.running: dict[int, Sequence[Deal]] = {}
        self._handed_back: dict[int, Sequence[Deal]] = {}
        self._ended: dict[int, tuple[Sequence[Deal], Reply]] = {}
        self._size = 1
        self._taken = self._given = self._held = 0
        self._failed = False

    def hand_out(self) -> None:
        while len(self.running) < self._executor.slots:
            key, batch = self._next_batch()
            if not batch:
                return
            self.running[key] = batch
            self._executor.start(key, Task(self._work, batch, 2 * self._executor.pace))

    def receive(self, key: int, reply: Reply) -> None:
        batch, count = self.running.pop(key), len(reply.answers)
        self._ended[key] = batch, reply
        self._held += count
        if reply.failure:
            self._failed = True
        elif count < len(batch):
            self._handed_back[key + count] = batch[count:]
        fitting = int(count * self._executor.pace / max(reply.seconds, 1e-6))
        self._size = max(1, min(fitting, 4 * self._size, _LARGEST_BATCH))

    def next_in_order(self) -> Iterator[tuple[Sequence[Deal], Reply]]:
        while self._given in self._ended:
            batch, reply = self._ended.pop(self._given)
            self._given += len(reply.answers)
            self._held -= len(reply.answers)
            yield batch, reply
        # Making room may be all that the run was waiting for.
        self.hand_out()

    def _next_batch(self) -> tuple[int, Sequence[Deal]]:
        if self._handed_back:
            key = min(self._handed_back)
            batch = self._handed_back.pop(key)
            if rest := batch[self._size :]:
                self._handed_back[key + self._size] = rest
            return key, batch[: self._size]
        key = self._taken
        if self._failed or self._held > _HELD_A_SLOT * self._executor.slots:
            return key, ()
        batch = list(islice(self._deals, self._size))
        self._taken += len(batch)
        return key, batch
