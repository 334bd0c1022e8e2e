"""Holds work on the Python engine to its limits, even within a position that has many moves."""

from collections.abc import Iterator

from tablegame.engine.referee import Referee, Standing
from tablegame.solver.results import Limits
from tablegame.table.position import Move, Position

_MOVE_BYTES = 300
_MOVES_BETWEEN_CHECKS = 256


class OverBudgetError(Exception):
    """Time or memory ran out, or the work was stopped."""


class Budget:
    def __init__(self, limits: Limits) -> None:
        self._limits, self._bytes_left, self._listed = limits, limits.memory, 0

    def spend(self, size: int = 0) -> None:
        """Count so many bytes as kept, and raise OverBudgetError if a limit is passed."""
        self._bytes_left -= size
        if self._listed * _MOVE_BYTES > self._bytes_left or self._limits.reached():
            raise OverBudgetError

    def standing(self, referee: Referee, position: Position) -> Standing:
        """Its moves count as kept until the next call."""
        self._listed = 0
        self.spend()
        return referee.standing(position, self._guard)

    def _guard(self, moves: Iterator[Move]) -> Iterator[Move]:
        for move in moves:
            self._listed += 1
            if self._listed % _MOVES_BETWEEN_CHECKS == 0:
                self.spend()
            yield move
