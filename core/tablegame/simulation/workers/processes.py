"""Workers on this machine.

The standard pools share one queue, which a worker that is killed can leave locked for ever, and
they can't abandon a running task. Here each worker has a pipe of its own, which closes if it dies.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from types import ModuleType

from tablegame.errors import TablegameError
from tablegame.simulation.workers.portable import Notify
from tablegame.simulation.workers.work import Reply, Task, perform

_MOST_WAITED = 60
"""Windows can wait on no more than 63 pipes in one call."""
_KILLED = "If memory ran out, lower --memory or --jobs; else suspect a plugin."
_QUIT = "See what it printed, or try --jobs 1; suspect a plugin."
_starting = threading.Lock()


@dataclass
class _Job:
    key: int
    task: Task
    again: bool = False


class Processes:
    pace = 0.1

    def __init__(self, jobs: int, notify: Notify) -> None:
        self.slots, self._notify = jobs, notify
        self._workers: dict[Connection, BaseProcess] = {}
        self._busy: dict[Connection, _Job] = {}

    def start(self, key: int, task: Task) -> None:
        self._send(_Job(key, task))

    def collect(self, timeout: float) -> list[tuple[int, Reply]]:
        pipes = list(self._busy)
        # Those that have been busy longest are the likeliest to answer first.
        ready = wait(pipes[:_MOST_WAITED], timeout)
        for start in range(_MOST_WAITED, len(pipes), _MOST_WAITED):
            ready += wait(pipes[start : start + _MOST_WAITED], 0)
        replies = []
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            job = self._busy.pop(pipe)
            try:
                replies.append((job.key, pipe.recv()))
            except (EOFError, OSError):
                code = self._reap(pipe)
                death = f"A worker {'was ended by signal' if code < 0 else 'quit with status'}"
                death += f" {abs(code)}"
                if job.again:
                    advice = _KILLED if code < 0 else _QUIT
                    failure = f"{death}, the second to die on the same deals. {advice}"
                    replies.append((job.key, Reply([], 0, failure)))
                else:
                    self._notify(f"{death}. Another takes over its deals.")
                    self._send(_Job(job.key, job.task, again=True))
        return replies

    def close(self) -> None:
        for worker in self._workers.values():
            worker.kill()
        for pipe in list(self._workers):
            self._reap(pipe)

    def _send(self, job: _Job) -> None:
        # Whatever killed one worker may have killed the idle ones too.
        idle = [] if job.again else [pipe for pipe in self._workers if pipe not in self._busy]
        pipe = idle[0] if idle else self._launch()
        self._busy[pipe] = job
        # If the worker is dead, `collect` will find out.
        with suppress(OSError):
            pipe.send(job.task)

    def _launch(self) -> Connection:
        # A fork starts with the kernels loaded, but is safe only on Linux with no other thread.
        forks = sys.platform == "linux" and threading.active_count() == 1
        context = multiprocessing.get_context("fork" if forks else "spawn")
        try:
            ours, theirs = context.Pipe()
            worker = context.Process(target=_serve, args=(theirs,), daemon=True)  # type: ignore[attr-defined]
            with nullcontext() if forks else _without_main():
                worker.start()
        except OSError as error:
            raise TablegameError(f"Can't start a worker: {error.strerror}. Lower --jobs.") from None
        theirs.close()
        self._workers[ours] = worker
        return ours

    def _reap(self, pipe: Connection) -> int:
        """The worker's exit status, or minus the signal that ended it."""
        worker = self._workers.pop(pipe)
        worker.join(1)
        worker.kill()
        worker.join()
        code = worker.exitcode or 0
        worker.close()
        pipe.close()
        return code


@contextmanager
def _without_main() -> Iterator[None]:
    """A spawned worker would first run the user's script again, though it needs nothing of it."""
    with _starting:
        main = sys.modules["__main__"]
        sys.modules["__main__"] = stand_in = ModuleType("__main__")
        # Another thread may look something up there meanwhile.
        vars(stand_in).update(vars(main), __spec__=None, __file__=None)
        try:
            yield
        finally:
            sys.modules["__main__"] = main


def _serve(pipe: Connection) -> None:
    # Ctrl-C reaches every process of the terminal; the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(perform(pipe.recv()))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
