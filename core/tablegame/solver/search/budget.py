"""Holds work on the Python engine to its limits, even within a position that has many moves."""

from tablegame.engine.referee import Referee, Standing
from tablegame.solver.results import Limits
from tablegame.table.position import Position

_MOVE_BYTES = 450
_PULSES_BETWEEN_CHECKS, _MOVES_A_PULSE = 32, 8


class OverBudgetError(Exception):
    """Time or memory ran out, or the work was stopped."""


class Budget:
    def __init__(self, limits: Limits) -> None:
        self._limits, self._bytes_left, self._listed = limits, limits.memory, 0
        self._unchecked = 0

    def spend(self, size: int = 0) -> None:
        """Count so many bytes as kept, and raise OverBudgetError if a limit is passed."""
        self._bytes_left -= size
        if self._listed * _MOVE_BYTES > self._bytes_left or self._limits.reached():
            raise OverBudgetError

    def standing(self, referee: Referee, position: Position) -> Standing:
        """Its moves count as kept until the next call."""
        self._listed = 0
        self.spend()
        return referee.standing(position, self._pulse)

    def _pulse(self, found: int) -> None:
        self._listed += found
        self._unchecked += 1 + found // _MOVES_A_PULSE
        if self._unchecked >= _PULSES_BETWEEN_CHECKS:
            self._unchecked = 0
            self.spend()
