"""Who does the work: a thread of this process, other processes, or a cluster."""

import threading
import time
from typing import Protocol

from tablegame import extras
from tablegame.simulation.workers.portable import Notify
from tablegame.simulation.workers.work import Reply, Task, perform

_IN_THREAD_SECONDS = 0.1
"""Seconds for which quick games are played here, in case that is all that they need."""


class Executor(Protocol):
    @property
    def slots(self) -> int:
        """How many tasks it takes at once."""

    @property
    def pace(self) -> float:
        """The seconds that a task should take, for handing it over to cost little."""

    def start(self, key: int, task: Task) -> None: ...

    def collect(self, timeout: float) -> list[tuple[int, Reply]]:
        """The tasks that have ended, each once. Waits for one at most `timeout` seconds."""

    def close(self) -> None:
        """Abandon whatever is under way."""


def executor_for(*, jobs: int, cluster: str | None, searches: bool, notify: Notify) -> Executor:
    if cluster is not None:
        extras.require("cluster", "--cluster")
        from tablegame.simulation.workers.cluster import Cluster

        return Cluster(cluster, notify)
    if jobs == 1:
        return InThread()
    from tablegame.simulation.workers.processes import Processes

    return Processes(jobs, notify) if searches else _Growing(Processes(jobs, notify))


class InThread:
    """Works in a thread, which leaves the caller free to show progress and to hear Ctrl-C."""

    slots, pace = 1, 0.1

    def __init__(self, stop: threading.Event | None = None) -> None:
        self._thread: threading.Thread | None = None
        self._stop = stop or threading.Event()
        self._replies: list[tuple[int, Reply]] = []

    def start(self, key: int, task: Task) -> None:
        self._thread = threading.Thread(
            target=lambda: self._replies.append((key, perform(task, self._stop))), daemon=True
        )
        self._thread.start()

    def collect(self, timeout: float) -> list[tuple[int, Reply]]:
        assert self._thread
        self._thread.join(timeout)
        return [] if self._thread.is_alive() else [self._replies.pop()]

    def close(self) -> None:
        if self._thread and self._thread.is_alive():
            self._stop.set()
            # A plugin's rule may never return.
            self._thread.join(2)


class _Growing:
    """Starts alone, and calls in the others once the job has proved to be more than tiny."""

    pace = InThread.pace

    def __init__(self, others: Executor) -> None:
        self._executor: Executor = InThread()
        self._others = others
        self._began = 0.0

    @property
    def slots(self) -> int:
        return self._executor.slots

    def start(self, key: int, task: Task) -> None:
        self._began = self._began or time.perf_counter()
        self._executor.start(key, task)

    def collect(self, timeout: float) -> list[tuple[int, Reply]]:
        replies = self._executor.collect(timeout)
        if replies and time.perf_counter() - self._began > _IN_THREAD_SECONDS:
            self._executor = self._others
        return replies

    def close(self) -> None:
        self._executor.close()
