"""`--cluster`, on real schedulers and workers that listen only on this machine's loopback."""

import json
import os
import re
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import distributed
import pytest

from commandline import refusal, states
from simulation.course import PUTT, ended, run, started, timeless, until, waiting, with_traps
from tablegame.simulation.workers import cluster

pytestmark = pytest.mark.cluster

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@contextmanager
def scheduler(folder):
    file = folder / "scheduler.json"
    arguments = ("scheduler", *LOOPBACK, "--port", 0, "--scheduler-file", file)
    with started(*arguments, module="dask", **QUIET) as process:
        until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        yield json.loads(file.read_text())["address"], process


def worker(address, folder):
    arguments = ("worker", address, *LOOPBACK, "--no-nanny", "--nthreads", 2)
    scratch = ("--local-directory", folder)
    return started(*arguments, *scratch, module="dask", folder=folder, cwd=folder, **QUIET)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with scheduler(tmp_path_factory.mktemp("scheduler")) as (address, _):
        yield address


def test_a_cluster_gives_the_same_answers(address, tmp_path):
    deals = tmp_path / "deals.jsonl"
    dealt = (states("run", PUTT, "--seed", seed, "--reveal")[0] for seed in range(8))
    deals.write_text("".join(json.dumps(each) + "\n" for each in dealt))
    simulate = ("simulate", PUTT, "--vary", "wide=2,3", "--games", 500)
    with worker(address, tmp_path):
        report = (*simulate[:-1], 60, "--report")
        for command in (simulate, report, ("solve", PUTT, "--deals", deals)):
            status, lines, _ = run(*command, "--cluster", address)
            assert (status, timeless(lines)) == (0, timeless(states(*command, "--jobs", 1)))


def test_a_run_survives_the_loss_of_a_worker(address, tmp_path):
    command = ("simulate", with_traps(tmp_path), "--games", 300)
    _, wanted, _ = run(*command, "--jobs", 1, folder=tmp_path)
    (trap := tmp_path / "wait-150").touch()
    with ExitStack() as stack:
        ours = [stack.enter_context(worker(address, tmp_path)) for _ in range(2)]
        client = started(*command, "--cluster", address, "--json", folder=tmp_path)
        process = stack.enter_context(client)
        held = waiting(tmp_path)
        (victim,) = (each for each in ours if each.pid == held)
        victim.kill()
        victim.wait()
        trap.unlink()
        status, lines, messages = ended(process)
    assert (status, timeless(lines)) == (0, timeless(wanted)), messages


def test_a_worker_without_the_plugin_says_what_to_install(address, tmp_path):
    (bare := tmp_path / "bare").mkdir()
    command = ("simulate", with_traps(tmp_path), "--games", 5, "--cluster", address)
    with worker(address, bare):
        status, lines, messages = run(*command, folder=tmp_path)
    assert (status, lines) == (1, [])
    assert re.search(r"traps 1\.0 \(code \w+\) there", messages)


def test_the_loss_of_the_scheduler_ends_the_run(tmp_path):
    (tmp_path / "wait-150").touch()
    command = ("simulate", with_traps(tmp_path), "--games", 300, "--json")
    with (
        scheduler(tmp_path) as (address, ours),
        worker(address, tmp_path),
        started(*command, "--cluster", address, folder=tmp_path) as process,
    ):
        waiting(tmp_path)
        os.kill(ours.pid, signal.SIGKILL)
        status, lines, messages = ended(process)
    assert status == 1
    assert [line for line in lines if line["complete"] or line["games"] >= 150] == []
    assert "Lost touch with the cluster" in messages


def test_a_cluster_with_no_workers_is_given_up(address, monkeypatch):
    monkeypatch.setattr(cluster, "WORKERLESS", 0.5)
    assert "dask worker" in refusal("simulate", PUTT, "--games", 5, "--cluster", address)


@pytest.mark.parametrize("listens", [False, True], ids=["closed", "silent"])
def test_an_unreachable_cluster_is_reported(monkeypatch, listens):
    monkeypatch.setattr(cluster, "PATIENCE", 0.5)
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        if listens:
            reserved.listen()
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        message = refusal("simulate", PUTT, "--games", 5, "--cluster", address)
    assert message.startswith(f'Can\'t reach the cluster at "{address}": nothing answers.')


def test_a_scheduler_of_another_version_is_not_blamed_on_the_address(address, monkeypatch):
    def as_an_old_scheduler_answers(self, *arguments, **settings):
        raise TypeError("Scheduler.identity() got an unexpected keyword argument 'n_workers'")

    monkeypatch.setattr(distributed.Client, "_update_scheduler_info", as_an_old_scheduler_answers)
    message = refusal("simulate", PUTT, "--games", 5, "--cluster", address)
    assert "need the same Python, Dask and tablegame" in message
    assert f"Dask is {distributed.__version__}." in message
    assert "address" not in message


@pytest.mark.filterwarnings("ignore:Mismatched versions")
def test_versions_that_differ_are_listed_only_if_the_work_fails(address, tmp_path):
    (info := tmp_path / "toolz-0.1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: toolz\nVersion: 0.1\n")
    command = ("simulate", PUTT, "--games", 5, "--cluster", address)
    with worker(address, tmp_path), distributed.Client(address) as client:
        client.wait_for_workers(1)
        status, _, messages = run(*command)
        assert (status, "toolz" in messages) == (0, False)
        client.run(exec, "import tablegame.simulation.workers.cluster as c; del c.perform", {})
        status, _, messages = run(*command)
    assert status == 1
    assert "need the same Python, Dask and tablegame" in messages
    assert re.search(r"toolz .* 0\.1", messages)
