"""The public Python API: a stable cover over the private folders.

The solver and the terminal's drawing are imported only when they are used.
"""

from tablegame.api.arguments import StrPath
from tablegame.api.game import Game
from tablegame.api.loading import Ruleset, load, resume, rulesets
from tablegame.api.simulating import simulate, study
from tablegame.api.values import Position, Report, Row, Solution, View
from tablegame.table.spelled import Move

__all__ = [
    "Game",
    "Move",
    "Position",
    "Report",
    "Row",
    "Ruleset",
    "Solution",
    "StrPath",
    "View",
    "load",
    "resume",
    "rulesets",
    "simulate",
    "study",
]
