"""Ways to run the `tablegame` command from a test."""

import json
import os
import sys

import pexpect
from click.testing import CliRunner

from tablegame.cli import main


def tablegame(*arguments, typed=()):
    """Run in this process. A traceback fails the test."""
    text = typed if isinstance(typed, bytes) else "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(main, list(map(str, arguments)), text, catch_exceptions=False)


def states(*arguments, typed=()):
    result = tablegame(*arguments, "--json", typed=typed)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def refusal(*arguments, status=1):
    result = tablegame(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    return result.stderr


def in_terminal(*arguments, **environment):
    """Run in a real 80 by 24 terminal."""
    settings = {"TERM": "xterm", "NO_COLOR": "", "PYTHONUTF8": "1", **environment}
    return pexpect.spawn(
        sys.executable,
        ["-m", "tablegame", *map(str, arguments)],
        env=os.environ | settings,
        dimensions=(24, 80),
        encoding="utf-8",
        timeout=60,
    )
