from multiprocessing import Pipe
from multiprocessing.connection import wait

from tablegame.simulation import processes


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
