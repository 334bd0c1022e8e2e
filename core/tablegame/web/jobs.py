"""Long work, which reports its progress and can be stopped. Each host runs it in its own way."""

import threading
from collections.abc import Callable

from tablegame.errors import TablegameError
from tablegame.web.games.views import Json
from tablegame.web.refusal import RefusalError

Report = Callable[[Json], None]
Job = Callable[[threading.Event, Report], Json]
"""Given a signal to stop and a way to report progress, it returns its result."""


def last_line(job: Job, stop: threading.Event, post: Report) -> Json:
    """Do the work, and post lines of progress. The page gets the returned line after those."""
    try:
        return {"result": job(stop, lambda progress: post({"progress": progress}))}
    except (TablegameError, RefusalError) as error:
        return {"error": str(error)}
