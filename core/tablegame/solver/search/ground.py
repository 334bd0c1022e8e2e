"""What all the searches of one ruleset share. None of it needs the compiled kernels."""

from functools import cached_property

from tablegame.analysis.normal_form import NormalForm
from tablegame.analysis.obstacles import Offer, offer
from tablegame.analysis.relaxing import anywhere
from tablegame.engine.referee import Referee
from tablegame.solver.heuristics.encoding import set_costs
from tablegame.solver.heuristics.heuristic import Heuristic, Weights
from tablegame.solver.native.structs.layout import Game
from tablegame.solver.native.structs.pruning import Collecting
from tablegame.solver.native.tables.encoding import encode
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning import symmetry
from tablegame.solver.pruning.alike import alike, unturned
from tablegame.solver.pruning.collecting import collecting
from tablegame.solver.pruning.deadlock import deadlock
from tablegame.solver.pruning.foundation_pruning import FoundationPruning
from tablegame.solver.pruning.matching import Matching
from tablegame.solver.pruning.pairing import pairing
from tablegame.solver.pruning.score_bound import ScoreBounder
from tablegame.solver.pruning.sinks import Sink, Sinks
from tablegame.solver.pruning.talon import Talon
from tablegame.solver.search.lines import Lines


class Ground:
    def __init__(self, referee: Referee, tables: Tables, heuristic: Heuristic) -> None:
        self.referee, self.tables, self.heuristic = referee, tables, heuristic
        self.talon = talon = offer("going through the stock is one move", lambda: Talon(tables))
        self.dominances = offer("dominances", lambda: FoundationPruning(tables, talon.value))
        self.score_bound = offer("a bound on the score", lambda: ScoreBounder(referee, tables))
        self.pairing = offer("a piece with no partner is seen early", lambda: pairing(tables))
        self.deadlock = offer("a deadlock is seen early", lambda: deadlock(tables))
        self.pruning, self.score_bounder = self.dominances.value, self.score_bound.value
        self._first_game: Game | None = None

    def game(self, weights: Weights | None = None) -> Game:
        """A new one, for one search. All share what Python has answered."""
        game = encode(self.tables, self.heuristic.aims.wishes)
        self._first_game = self._first_game or game
        game.program.oracle = self._first_game.program.oracle
        if weights:
            set_costs(game, self.tables.piece_bytes, self.heuristic, weights, blind=False)
        return game

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.referee, self.tables)

    @cached_property
    def matching(self) -> Offer[Matching]:
        name = "a loss is sought in each family of partners alone"
        return offer(name, lambda: Matching(self.tables, self.pairing.get()))

    @cached_property
    def collecting(self) -> Offer[Collecting]:
        return offer("a piece that can never be put away is seen", lambda: collecting(self.tables))

    @cached_property
    def anywhere(self) -> Offer[NormalForm]:
        name = "a loss is sought where any place takes any piece"
        return offer(name, lambda: anywhere(self.tables.book))

    @cached_property
    def alike(self) -> Offer[list[int]]:
        return offer("pieces that no rule tells apart count as one", lambda: alike(self.tables))

    @cached_property
    def turning(self) -> Offer[list[int]]:
        return offer("which way a piece is turned is forgotten", lambda: unturned(self.tables))

    @cached_property
    def sinks(self) -> dict[int, Sink]:
        return Sinks(self.tables).found

    @cached_property
    def twins(self) -> list[int]:
        return symmetry.find_twins(self.tables)
