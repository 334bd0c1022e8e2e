"""Plays and searches in guesses at the game, and counts the work that this takes.

A unit of work is about a microsecond's worth. Only the count decides how far the planner thinks, so
it plays alike on every machine that is quick enough to keep ahead of the clock.
"""

from collections.abc import Mapping, Set

from tablegame.solver.analysis.shape import OtherShapeError
from tablegame.solver.kernels.tasks import PATIENCE
from tablegame.solver.planning.turning_up import best_turn_up
from tablegame.solver.players.python_players import play_greedy
from tablegame.solver.results import Limits, Line, Playout
from tablegame.solver.runtime.jobs import NeedsEngineError
from tablegame.solver.search.set_search import SetSearch
from tablegame.solver.solving import Solver
from tablegame.solver.tabulate.foresight import Foresight
from tablegame.table.position import Move, Position

Way = tuple[str, ...]
"""Moves that go as far as the next thing to be learned, at most."""
Trial = tuple[Playout, int]
"""An imagined game, and the lowest cost that it reached."""

_LISTING, _MOVE, _ESTIMATE = 100, 15, 40
_TRIAL, _SEARCH = 150, 4000
"""To set one up; and for a search, to replay its line."""
_COMPILED_STEP, _ENGINE_STEP = 3, 300
"""A position searched."""
_SET_STEPS = 8
"""How many positions of a game of sets are one unit."""


class Imagination:
    def __init__(self, solver: Solver, limits: Limits, work: int) -> None:
        self._solver, self._referee, self._limits = solver, solver.referee, limits
        self._foresight = Foresight(solver.referee)
        self._step = _COMPILED_STEP if solver.may_lie() else _ENGINE_STEP
        self._breadth = 0
        """How many moves the last position had, which is what a move of a game costs."""
        self.work_left = work

    def may_go_on(self, until: int) -> bool:
        return self.work_left > until and not self._limits.reached()

    def legal(self, position: Position) -> Mapping[str, Move]:
        legal = self._referee.standing(position).legal
        self._breadth = len(legal)
        self.work_left -= _LISTING + 2 * len(legal)
        return legal

    def after(self, position: Position, move: Move) -> Position:
        self.work_left -= _MOVE
        return self._referee.after(position, move)

    def along(self, position: Position, way: Way) -> Position | None:
        """None if a move is not legal, as it may not be in another guess."""
        for text in way:
            if (move := self.legal(position).get(text)) is None:
                return None
            position = self.after(position, move)
        return position

    def cost(self, position: Position) -> int:
        self.work_left -= _ESTIMATE
        return self._solver.blind_estimate(position)

    def foreseen(self, position: Position, move: Move) -> Position | None:
        """After as much of a move as shows nothing; None for a draw."""
        self.work_left -= _MOVE
        return self._foresight.after(position, move)

    def searched(self, position: Position, work: int, *, first_win: bool) -> Line | None:
        """The best line found for about so much work, unless that loses."""
        states = (min(work, self.work_left) - _SEARCH) // self._step
        if states < 1 or self._limits.reached():
            return None
        limits = self._limits._replace(states=states, first_win=first_win, closest=True)
        line, _, states, _ = self._solver.search(position, limits)
        self.work_left -= _SEARCH + states * self._step
        return line if line and line.moves and line.status != "lost" else None

    def turning_up(self, world: Position, unknown: Set[int], work: int) -> Way | None:
        """The next way in a game of sets, which is empty if it is lost. None in any other game."""
        path = self._solver.may_lie() and self._solver.compiled_path()  # It must not wait.
        if not (path and isinstance(search := path.specialist, SetSearch)):
            return None
        if not path.tables.piece_bytes.cover(world):
            return None
        sets = search.main.sets
        if sets.drawing >= 0 and self._referee.book.moves[sets.drawing].sources[0] in unknown:
            # Where the stock goes round for ever, it costs nothing to see all of it first.
            draws = (text for text, move in self.legal(world).items() if move.kind == sets.drawing)
            return tuple(draws) if sets.cycles else None
        limits = self._limits._replace(states=min(work, self.work_left) * _SET_STEPS)
        try:
            way, states = best_turn_up(search, world, limits)
        except (OtherShapeError, NeedsEngineError):
            return None
        self.work_left -= _SEARCH + states // _SET_STEPS
        return tuple(way)

    def played_on(self, position: Position, seed: int) -> Trial:
        """By the greedy player, who does not see what was guessed."""
        solver, step, most = self._solver, 2 + self._breadth // 2, 2 * PATIENCE
        trial = solver.play_on(position, seed, most)
        if trial is None:
            step = _LISTING + self._breadth * (_MOVE + _ESTIMATE)
            most = min(most, self.work_left // step)
            trial = play_greedy(self._referee, solver.blind_estimate, position, seed, most)
        self.work_left -= _TRIAL + step * trial[0].length
        return trial
