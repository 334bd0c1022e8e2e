import subprocess
import sys
from multiprocessing import Pipe
from multiprocessing.connection import wait

import pytest

from tablegame.simulation.workers import processes


def test_more_workers_than_windows_can_wait_on_at_once_are_all_heard(monkeypatch):
    def as_on_windows(pipes, timeout):
        assert len(pipes) <= 63
        return wait(pipes, timeout)

    pipes = [Pipe() for _ in range(125)]
    ours = (ends[0] for ends in pipes)
    monkeypatch.setattr(processes, "wait", as_on_windows)
    monkeypatch.setattr(processes.Processes, "_launch", lambda self: next(ours))
    workers = processes.Processes(len(pipes), print)
    for key, (_, theirs) in enumerate(pipes):
        workers.start(key, f"task {key}")
        theirs.send(theirs.recv())
    assert workers.collect(0) == [(key, f"task {key}") for key in range(len(pipes))]


# With a second thread, workers are spawned, as they always are on macOS and Windows.
UNGUARDED = """
import threading, tablegame
print("started")
threading.Thread(target=threading.Event().wait, daemon=True).start()
counts = [tablegame.simulate("golf", games=6, player="solver", jobs=n).won for n in (2, 1)]
print(*counts)
"""


@pytest.mark.compile
@pytest.mark.parametrize("arguments", [["script.py"], ["-m", "script"]])
def test_a_script_needs_no_main_guard_and_is_run_only_once(tmp_path, arguments):
    (tmp_path / "script.py").write_text(UNGUARDED)
    ended = subprocess.run(
        [sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "started\n1 1\n", "")
