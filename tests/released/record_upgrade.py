"""Uses three earlier checkouts in turn, in one home, and keeps all that they store. From `tests/`:

    python -m released.record_upgrade FIRST/python SECOND/python THIRD/python

Those are the Pythons in which da0c4e2, f44d25f and version 0.2.0 are installed.
"""

import json
import os
import shutil
import subprocess
import sys

from released.tracing import HERE, located

UPGRADE = HERE / "upgrade"
OLDEST = [["golf"], ["klondike", "--set=draw=1"], ["freecell"], ["my-cells.yaml"]]
GAMES = [
    *OLDEST,
    *(["scoundrel"], ["braid"], ["klondike", "--set=redeals=1"], ["my-vegas.yaml"]),
    *(["my-golf.yaml"], ["my-golf.yaml", "--set=wrap=true"]),
]
TUNED = {1: ["yukon", "my-cells.yaml"], 2: ["klondike", "my-vegas.yaml"]}
_TUNE = """
import sys, tablegame
from tablegame.solver import tuning
book = tablegame.load(sys.argv[1])._referee.book
tuning._keep(tuning.path_for(book), tuning.Style(step=250))
"""
"""The last step of `tune`, which itself keeps a style only if that happens to gain."""


def simulation(game, sheet, games=3):
    flags = ["--games", str(games), "--player=random", "--max-moves=40", "--jobs=1", "--csv", sheet]
    return ["simulate", located(game[0]), *game[1:], *flags]


def record(program, release):
    def run(*arguments, typed="", head=("-m", "tablegame")):
        environment = os.environ | {"TABLEGAME_HOME": str(UPGRADE / "home")}
        done = subprocess.run(
            [program, *head, *arguments],
            input=typed,
            env=environment,
            capture_output=True,
            text=True,
        )
        assert not done.returncode, done.stderr
        return done.stdout

    for number, (name, *options) in enumerate(GAMES if release else OLDEST):
        game = ["run", located(name), *options, "--seed=3"]
        run(*game, "--plain", typed=json.loads(run(*game, "--json"))["legal"][0])
        run(*simulation([name, *options], UPGRADE / f"{release}-{number}.csv"))
    for name in TUNED.get(release, ()):
        run(located(name), head=("-c", _TUNE))


if __name__ == "__main__":
    shutil.rmtree(UPGRADE, ignore_errors=True)
    UPGRADE.mkdir()
    for release, program in enumerate(sys.argv[1:]):
        record(program, release)
    shutil.rmtree(UPGRADE / "home" / "locks")
