"""Workers on a Dask cluster. Dask itself runs a lost worker's tasks again."""

import logging
import pickle
import threading
import time
import warnings
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import Any

import distributed
from distributed.versions import VersionMismatchWarning

from tablegame.errors import TablegameError
from tablegame.hooks.parts import describe
from tablegame.simulation.workers.portable import Notify
from tablegame.simulation.workers.work import Reply, Task, perform
from tablegame.text import quote

PATIENCE = 10.0
"""Seconds that the scheduler may take to answer."""
WORKERLESS = 60.0
"""Seconds that a cluster may have no workers."""
_ROLL_CALL = 1.0
_SAME = "The scheduler and every worker need the same Python, Dask and tablegame as this machine."


def perform_packed(task: bytes) -> Reply:
    """Dask would search a task's every deal for futures, so it is given only bytes."""
    return perform(pickle.loads(task))


def _within(seconds: float, call: Callable[[], Any]) -> Any:
    """Dask's own timeouts do not cover a peer that takes the connection and then says nothing."""
    result: Future[Any] = Future()

    def attempt() -> None:
        try:
            result.set_result(call())
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return result.result(seconds)


class Cluster:
    pace = 0.5

    def __init__(self, address: str, notify: Notify) -> None:
        self._name, self._notify = f"the cluster at {quote(address)}", notify
        self._futures: dict[int, Any] = {}
        self._news = threading.Event()
        self._workers: dict[str, int] = {}
        self._called = self._staffed = time.monotonic()
        # Dask logs a traceback for each fault that is put into words here.
        for name in ("distributed", "distributed.client", "tornado.application", "asyncio"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._connect(address)
        self._call_roll(first=True)

    @property
    def slots(self) -> int:
        # With one task waiting behind each that runs, no worker idles during a round trip.
        return max(1, 2 * sum(self._workers.values()))

    def start(self, key: int, task: Task) -> None:
        try:
            future = self._client.submit(perform_packed, pickle.dumps(task), pure=False)
        except Exception:
            raise self._lost() from None
        future.add_done_callback(lambda future: self._news.set())
        self._futures[key] = future

    def collect(self, timeout: float) -> list[tuple[int, Reply]]:
        self._news.wait(timeout)
        self._news.clear()
        if time.monotonic() - self._called > _ROLL_CALL:
            self._call_roll()
        replies = []
        for key in [key for key, future in self._futures.items() if future.done()]:
            if (reply := self._reply(self._futures[key])) is None:
                break
            del self._futures[key]
            replies.append((key, reply))
        return replies

    def close(self) -> None:
        self._futures.clear()
        with suppress(Exception):
            _within(2, self._client.close)

    def _connect(self, address: str) -> None:
        # Made in two steps, since one that fails to start must be closed, or it holds up the exit.
        self._client: Any = distributed.Client.__new__(distributed.Client)
        begin: Any = distributed.Client.__init__
        start = partial(begin, self._client, address, timeout=PATIENCE, set_as_default=False)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", VersionMismatchWarning)
            try:
                _within(PATIENCE, start)
            except (OSError, ValueError) as error:
                cause = "nothing answers" if isinstance(error, OSError) else describe(error)
                raise TablegameError(
                    f"Can't reach {self._name}: {cause}. Give the address that `dask scheduler` "
                    "prints, as in tcp://HOST:8786."
                ) from None
            except Exception as error:
                self.close()
                raise TablegameError(
                    f"Can't work with {self._name}: {describe(error)}\n{_SAME} "
                    f"Here, Dask is {version('distributed')}."
                ) from None
        # Versions that differ often work together, so Dask's table of them waits for a failure.
        self._mismatch = "".join(
            f"\n{each.message}" for each in caught if each.category is VersionMismatchWarning
        )

    def _reply(self, future: Any) -> Reply | None:
        try:
            reply: Reply = future.result(timeout=PATIENCE)
        except TimeoutError:
            # Its worker was lost between finishing and handing over, so it is being run again.
            return None
        except (CancelledError, OSError, distributed.client.ClosedClientError):
            raise self._lost() from None
        except distributed.KilledWorker:
            advice = "If memory ran out, lower --memory; else suspect a plugin."
            return Reply([], 0, f"Several workers have died on the same deals. {advice}")
        except Exception as error:
            advice = _SAME + self._mismatch
            return Reply([], 0, f"The cluster could not do the work: {describe(error)}\n{advice}")
        return reply

    def _call_roll(self, *, first: bool = False) -> None:
        try:
            workers = _within(PATIENCE, self._client.nthreads)
        except Exception:
            self.close()
            raise self._lost() from None
        self._called = time.monotonic()
        for gone in self._workers.keys() - workers.keys():
            self._notify(f"The worker at {gone} is gone. Others take over its deals.")
        if workers:
            self._staffed = self._called
        elif self._called - self._staffed > WORKERLESS:
            raise TablegameError(
                f"There is no worker in {self._name}. Start some with `dask worker ADDRESS`."
            )
        elif self._workers or first:
            self._notify(f"Waiting up to {WORKERLESS:.0f} s for a worker to join {self._name}.")
        self._workers = workers

    def _lost(self) -> TablegameError:
        advice = self._mismatch and f" {_SAME}{self._mismatch}"
        return TablegameError(f"Lost touch with {self._name}. Check its scheduler.{advice}")
