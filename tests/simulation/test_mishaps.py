"""Workers that die, plugins that raise, and people who press Ctrl-C, in real processes."""

import os
import signal

import psutil
import pytest

from commandline import in_terminal
from simulation.course import (
    PUTT,
    ended,
    is_gone,
    run,
    started,
    timeless,
    until,
    waiting,
    with_traps,
)

pytestmark = pytest.mark.slow


@pytest.fixture
def solving(tmp_path):
    return ("simulate", with_traps(tmp_path), "--games", 20, "--player", "solver", "--jobs", 2)


def test_a_dead_workers_deals_are_played_by_another(tmp_path, solving):
    _, wanted, _ = run(*solving, "--jobs", 1, folder=tmp_path)
    (tmp_path / "die-once-9").touch()
    status, lines, messages = run(*solving, folder=tmp_path)
    assert (status, timeless(lines)) == (0, timeless(wanted))
    assert "A worker quit with status 3. Another takes over" in messages


def test_a_deal_that_kills_every_worker_ends_the_run(tmp_path, solving):
    (tmp_path / "die-9").touch()
    status, (line,), messages = run(*solving, folder=tmp_path)
    assert (status, line["complete"]) == (1, False)
    assert line["games"] < 9
    assert "the second to die on the same deals" in messages


@pytest.mark.parametrize("player", ["solver", "random"])
def test_a_plugins_exception_names_its_seed_and_keeps_the_games_before(tmp_path, solving, player):
    (tmp_path / "raise-9").touch()
    status, (line,), messages = run(*solving, "--player", player, folder=tmp_path)
    assert (status, line["games"], line["complete"]) == (1, 8, False)
    assert "trapped, seed 9: " in messages
    assert "bad luck" in messages


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_is_known_and_the_file_carries_on(tmp_path, jobs):
    file = tmp_path / "games.csv"
    command = ("simulate", PUTT, "--jobs", jobs)
    with started(*command, "--games", 10**9, "--csv", file, "--json") as process:
        until(lambda: file.exists() and file.stat().st_size > 5000)
        workers = until(lambda: jobs == 1 or psutil.Process(process.pid).children())
        os.killpg(process.pid, signal.SIGINT)
        status, (line,), messages = ended(process)
    games = line["games"]
    assert (status, line["complete"]) == (130, False)
    assert f"Stopped after {games:,} of 1,000,000,000 games" in messages
    assert len(file.read_text().splitlines()) == 1 + games
    assert jobs == 1 or all(is_gone(worker.pid) for worker in workers)
    _, resumed, _ = run(*command, "--games", games + 10, "--csv", file)
    _, unbroken, _ = run(*command, "--games", games + 10)
    assert timeless(resumed) == timeless(unbroken)


def test_workers_do_not_outlive_a_command_that_is_killed(tmp_path, solving):
    (tmp_path / "wait-9").touch()
    with started(*solving, folder=tmp_path) as process:
        waiting(tmp_path)
        workers = psutil.Process(process.pid).children()
        process.kill()
        until(lambda: all(is_gone(worker.pid) for worker in workers))
    assert len(workers) == 2


def test_a_terminal_shows_the_time_left_and_then_the_table():
    with in_terminal("simulate", PUTT, "--games", 10**9, "--jobs", 1) as terminal:
        terminal.expect(r"[\d,]+ of 1,000,000,000 games, [\d,]+ won, [\d:]+ left", timeout=300)
        terminal.sendintr()
        terminal.expect("Stopped after")
        terminal.expect("win rate")
        terminal.read()
    assert terminal.exitstatus == 130


def test_ctrl_c_ends_a_lone_search_with_its_best_line_so_far():
    command = ("solve", "poker-squares", "--seed", 1, "--time-limit", 9999, "--json")
    with in_terminal(*command) as terminal:
        terminal.expect("Working", timeout=300)
        terminal.sendintr()
        terminal.expect('"verdict": "(winnable|unknown)"')
        terminal.expect("Stopped early")
        terminal.read()
    assert terminal.exitstatus == 130
