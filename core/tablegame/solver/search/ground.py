"""What all the searches of one ruleset share. None of it needs the compiled kernels."""

from functools import cached_property

from tablegame.analysis.obstacles import offer
from tablegame.engine.referee import Referee
from tablegame.solver.heuristics.heuristic import Heuristic
from tablegame.solver.heuristics.presets import guesses_order
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning import symmetry
from tablegame.solver.pruning.foundation_pruning import FoundationPruning
from tablegame.solver.pruning.score_bound import ScoreBounder
from tablegame.solver.search.lines import Lines


class Ground:
    def __init__(self, referee: Referee, tables: Tables, heuristic: Heuristic) -> None:
        self.referee, self.tables, self.heuristic = referee, tables, heuristic
        self.dominances = offer("dominances", lambda: FoundationPruning(tables))
        self.score_bound = offer("a bound on the score", lambda: ScoreBounder(referee, tables))
        self.pruning, self.score_bounder = self.dominances.value, self.score_bound.value
        self.guesses_order = guesses_order(tables, heuristic)

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.referee, self.tables)

    @cached_property
    def twins(self) -> list[int]:
        return symmetry.find_twins(self.tables)
