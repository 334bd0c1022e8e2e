"""A small game to measure, and ways to make its workers misbehave."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import read_draft

PUTT = Path(__file__).with_name("putt.yaml")

_TRAPS = '''
import os, random, time
from pathlib import Path
from tablegame import hookimpl

FOLDER = Path(__file__).parent

def trapped(pieces, seed):
    """Shuffles, but first springs any trap that is set for the seed."""
    def trap(name):
        return FOLDER / f"{name}-{seed}"
    if trap("raise").exists():
        raise ValueError("bad luck")
    if trap("die-once").exists():
        trap("die-once").unlink()
        os._exit(3)
    if trap("die").exists():
        os._exit(3)
    if trap("wait").exists():
        (FOLDER / f"waiting-{os.getpid()}").touch()
        while trap("wait").exists():
            time.sleep(0.01)
    return random.Random(seed).sample(list(pieces), len(pieces))

@hookimpl
def tablegame_shuffles():
    return [trapped]
'''


def book(path=PUTT, **options):
    return read_draft(path, Registry()).build(options)


def with_traps(folder):
    """Write a plugin and a ruleset that uses it. The plugin is found if `folder` is on the path."""
    info = folder / "traps-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: traps\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[tablegame]\ntraps = traps\n")
    (folder / "traps.py").write_text(_TRAPS)
    path = folder / "trapped.yaml"
    path.write_text(f"extends: {json.dumps(str(PUTT))}\nplugins: [traps]\nshuffle: trapped\n")
    return path


@contextmanager
def started(*arguments, folder=None, module="tablegame", **settings):
    """A command in a process group of its own, which is gone afterwards."""
    paths = [folder, os.environ.get("PYTHONPATH")]
    process = subprocess.Popen(
        [sys.executable, "-m", module, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, filter(None, paths)))},
        text=True,
        start_new_session=True,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings},
    )
    with process:
        try:
            yield process
        finally:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, 9)


def ended(process):
    """The exit status, the JSON lines and the messages."""
    out, messages = process.communicate(timeout=300)
    assert "Traceback" not in messages, messages
    return process.returncode, [json.loads(line) for line in out.splitlines()], messages


def run(*arguments, folder=None):
    with started(*arguments, "--json", folder=folder) as process:
        return ended(process)


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def waiting(folder):
    """The id of a process that is held in a `wait` trap."""
    return int(until(lambda: next(folder.glob("waiting-*"), None)).name.split("-")[1])


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def timeless(lines):
    return [{key: value for key, value in line.items() if key != "seconds"} for line in lines]
