"""Standard output on a full disk, closed, or with nobody reading."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from kit import load, wander
from tablegame.cli import main

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full"),
]
COMMANDS = [
    *("", "--help", "--version", "list --help", "list", "list --json", "rules golf", "stats"),
    *("run golf", "run golf --json", "resume game.json", "serve --port 0 --no-browser"),
    *("solve golf --seed 1", "simulate golf --games 2 --json", "validate golf", "schema"),
    *("new ruleset mine", "plugins", "export freecell --seed 1 --format fc-solve"),
    *("hint golf --seed 1", "tune freecell --time-limit 0.2"),
    *("print golf --out golf.html", "publish golf --out site --time-limit 0"),
]


@pytest.fixture
def run(tmp_path):
    wander(load("golf").deal(1), 1).save(tmp_path / "game.json")

    def run(command, redirection="", **settings):
        line = f'exec "{sys.executable}" -m tablegame {command} {redirection} </dev/null'
        ended = subprocess.run(
            line,
            shell=True,
            cwd=tmp_path,
            stderr=subprocess.PIPE,
            text=True,
            timeout=120,
            **settings,
        )
        assert "Traceback" not in ended.stderr
        assert "Exception ignored" not in ended.stderr
        return ended.returncode, ended.stderr

    return run


def test_every_command_is_tried():
    assert set(main.list_commands(None)) <= {each.partition(" ")[0] for each in COMMANDS}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_disk_gets_a_message(run, command):
    status, messages = run(command, ">/dev/full")
    assert status == 1
    assert messages.endswith("can't be written: No space left on device. Send it elsewhere.\n")


def test_a_full_disk_gets_a_message_when_nothing_is_buffered(run):
    status, messages = run("list", ">/dev/full", env=os.environ | {"PYTHONUNBUFFERED": "1"})
    assert (status, "No space left" in messages) == (1, True)


def test_with_no_room_for_the_message_either_the_status_tells(run):
    assert run("list", ">/dev/full 2>&1") == (1, "")


@pytest.mark.parametrize("command", ["list", "run golf --json"])
def test_output_that_nobody_reads_is_no_fault(run, command):
    assert run(command, ">&-") == (0, "")
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert run(command, stdout=pipe) == (0, "")
