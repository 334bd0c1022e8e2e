"""The build of the kernels that checks every index."""

import subprocess
import sys

import pytest

from tablegame.solver.native.structs.fields import CHECKED

PROGRAM = """
import tablegame
from tablegame.solver.solving import Solver
solver = Solver(tablegame.load("golf")._referee)
solver.prepare()
players = solver._path.players
players.game.{}
players.play(False, [1], 10)
"""


@pytest.mark.skipif(not CHECKED, reason="only with TABLEGAME_CHECK_BOUNDS=1")
@pytest.mark.parametrize("damage", ["zone_count += 1", "kinds[0].context.input = 999"])
def test_an_index_outside_its_array_ends_the_process(damage):
    command = [sys.executable, "-c", PROGRAM.format(damage)]
    ended = subprocess.run(command, capture_output=True, text=True)
    assert ended.returncode != 0
    assert "is outside Row(" in ended.stdout
