"""Searches for particular kinds of game, each whole in one folder: their table and interface."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence, Set
from functools import partial
from importlib import import_module
from typing import ClassVar

from tablegame.analysis.obstacles import Offer, offer
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.table.position import Position

STRATEGIES = {
    "heaps": "DepthFirstSearch",
    "swaps": "BeamSearch",
    "whole_runs": "SetSearch",
    "points": "PointsSearch",
}
"""Each folder, and the class in its `strategy.py`. A game gets the first that suits it."""


class Strategy(ABC):
    """Its constructor calls no kernel, and raises ObstacleError for a game that it does not suit.

    Each method may raise that too, for a position that it does not suit.
    """

    name: ClassVar[str]
    varies: ClassVar[bool] = False
    """By `Limits.member`. If not, the other cores run best-first search."""

    def __init__(self, best_first: BestFirstSearch) -> None:
        self.best_first, self.ground = best_first, best_first.ground
        self.referee, self.tables = self.ground.referee, self.ground.tables

    @abstractmethod
    def search(self, position: Position, limits: Limits) -> Finding:
        """If it finds neither a line nor a proof, best-first search gets what is left."""

    def offers(self, position: Position) -> Sequence[Offer[object]]:
        """Its own prunings and bounds, for a search from that position. It calls no kernel."""
        return ()

    def plan(
        self, world: Position, unknown: Set[int], limits: Limits
    ) -> tuple[Sequence[str], int] | None:
        """For the planner, if it can do better: the next moves, and the work that they took.

        `world` is a determinisation of the `unknown` zones, and `limits.states` the most work.
        No moves means that the game is lost.
        """
        return None


def strategies(best_first: BestFirstSearch) -> Iterator[Offer[Strategy]]:
    for folder, name in STRATEGIES.items():
        strategy = getattr(import_module(f"{__package__}.{folder}.strategy"), name)
        yield offer(strategy.name, partial(strategy, best_first))
