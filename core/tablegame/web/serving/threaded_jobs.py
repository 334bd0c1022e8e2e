"""Long work, done in a thread and reported line by line. It stops when the page stops listening."""

import asyncio
import json
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from starlette.requests import Request

from tablegame.web.games.views import Json
from tablegame.web.jobs import Job, last_line
from tablegame.web.refusal import RefusalError

MOST_JOBS = 4
_CHECK_SECONDS = 0.1


class ThreadedJobs:
    def __init__(self, closing: Callable[[], bool]) -> None:
        self._closing = closing
        self._wanted: set[threading.Event] = set()

    def start(self, job: Job, request: Request) -> AsyncIterator[str]:
        if len(self._wanted) >= MOST_JOBS:
            raise RefusalError(429, f"{MOST_JOBS} searches are running already. Cancel one.")
        return self._lines(job, request)

    async def _lines(self, job: Job, request: Request) -> AsyncIterator[str]:
        loop, stop = asyncio.get_running_loop(), threading.Event()
        reports: asyncio.Queue[Json] = asyncio.Queue()

        def post(report: Json) -> None:
            # The loop is closed if the server has stopped.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(reports.put_nowait, report)

        def work() -> None:
            last: Json = {"error": "This failed. The server's terminal says why."}
            try:
                last = last_line(job, stop, post)
            finally:
                post(last)

        self._wanted.add(stop)
        try:
            threading.Thread(target=work, daemon=True).start()
            while not self._closing() and not await request.is_disconnected():
                with suppress(TimeoutError):
                    report = await asyncio.wait_for(reports.get(), _CHECK_SECONDS)
                    yield json.dumps(report) + "\n"
                    if "progress" not in report:
                        return
        finally:
            stop.set()
            self._wanted.discard(stop)
