"""Plays and searches in determinisations, and counts the work that this takes.

A unit of work is about a microsecond's worth. Only the count decides how far the planner thinks, so
it plays alike on every machine.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import lru_cache
from itertools import islice

from tablegame.analysis.obstacles import ObstacleError
from tablegame.analysis.verdict import entered
from tablegame.solver.native.runtime.calls import NeedsEngineError
from tablegame.solver.native.structs.players import PATIENCE
from tablegame.solver.native.tables.foresight import Foresight
from tablegame.solver.players.baseline.python_players import play_greedy
from tablegame.solver.results import Limits, Line, Sample
from tablegame.solver.solving import Solver
from tablegame.table.position import Move, Position, Spot

Way = tuple[str, ...]
"""Moves that go as far as the next thing to be learned, at most."""

_LISTING, _MOVE, _ESTIMATE = 100, 15, 40
_SAMPLE, _SEARCH = 150, 4000
"""To set one up; and for a search, to replay its line."""
_COMPILED_STEP, _ENGINE_STEP = 3, 300
"""A position searched."""
_EFFORTS = 14
"""How many moves that greedy weighs are one unit."""
_NARROWEST, _WIDEST, _USUAL_LOOK, _LONGEST_LOOK = 12, 150, 180, 1500
"""The scout's beam; and the positions that it meets for each of its width."""
_MOST_WORLDS = 400
"""On the Python engine."""


class Imagination:
    def __init__(self, solver: Solver, limits: Limits, work: int, shunned: Set[int]) -> None:
        self._solver, self._referee, self._limits = solver, solver.referee, limits
        self._foresight = Foresight(solver.referee)
        # Every way is followed from the same world, and a wide game's moves are slow to list.
        self._standing = lru_cache(2)(solver.referee.standing)
        self._step = _COMPILED_STEP if solver.may_lie() else _ENGINE_STEP
        self._breadth = 0
        """How many moves the last position had, which is what a move of a game costs."""
        self._efforts = _EFFORTS // (7 if solver.referee.book.score.groups else 1)
        moves = enumerate(solver.referee.book.moves)
        self.burying = {number for number, kind in moves if kind.draw and len(kind.targets) > 1}
        """The kinds of move that deal onto several piles."""
        self.last_resorts, self.work_left = shunned, work

    def may_go_on(self, until: int) -> bool:
        return self.work_left > until and not self._limits.reached()

    def legal(self, position: Position) -> Mapping[str, Move]:
        legal = self._standing(position).legal
        self._breadth = len(legal)
        self.work_left -= _LISTING + 2 * len(legal)
        return legal

    def after(self, position: Position, move: Move) -> Position:
        self.work_left -= _MOVE
        return self._referee.after(position, move)

    def along(self, position: Position, way: Way) -> Position | None:
        """None if a move is not legal, as it may not be in another determinisation."""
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

    def greedy_line(self, position: Position) -> Line | None:
        return self._solver.greedy_line(position, self._limits)

    def strategic_way(self, world: Position, unknown: Set[int], work: int) -> Way | None:
        """The way that the game's strategy chooses, if it does. It is empty in a lost game.

        None too in a lost one that has points to play on for.
        """
        path = self._solver.path_for(world)
        if not (path and (strategy := (path.simpler or path).strategy)):
            return None
        limits = self._limits._replace(states=min(work, self.work_left))
        with suppress(ObstacleError, NeedsEngineError):
            start, spelled = entered(strategy.tables.book, world) if path.simpler else (world, str)
            if found := strategy.plan(start, unknown, limits):
                way, work = found
                self.work_left -= _SEARCH + work if work else _LISTING
                return tuple(map(spelled, way)) if way or not path.tables.scoring.sought else None
        return None

    def scouted_ways(
        self, world: Position, unknown: Set[int], practice: int, work: int, most: int
    ) -> Iterator[Way]:
        """The best first. There are none in a game that the scout is no good at."""
        path, points = self._solver.path_for(world), self._referee.book.score.in_points
        if not (path and (self.burying or points)):
            return
        with suppress(NeedsEngineError):
            if scout := path.scout(practice, self._limits.share(0.3), learns=not self.burying):
                general = any(table.action == "general" for table in path.tables.moves)
                halves = 2 * _COMPILED_STEP if general else 1
                width = max(_NARROWEST, min(2 * work // halves // _USUAL_LOOK, _WIDEST))
                scout.prepare(width, unknown, self.last_resorts)
                ways = scout.ways(world, self._limits._replace(states=width * _LONGEST_LOOK), most)
                self.work_left -= scout.look.states * halves // 2
                for moves in ways:
                    yield tuple(
                        path.best_first.ground.lines.checked(world, moves, self._limits).moves
                    )

    def samples(
        self,
        ways: Sequence[Way],
        worlds: Iterator[Position],
        unknown: Sequence[Spot],
        work: int,
        most_score: int = sys.maxsize,
    ) -> list[list[Sample]]:
        """For each way, how greedy fares after it in each of the same determinisations.

        A game may be given up once it is past `most_score`.
        """
        world, until = next(worlds), self.work_left - work
        if path := self._solver.path_for(world):
            with suppress(NeedsEngineError):
                moves = [path.sampler.encoded(self._route(world, way)) for way in ways]
                limits = self._limits._replace(
                    states=max(1, self.work_left - until) * self._efforts
                )
                games, effort = path.sampler.samples(
                    world, unknown, moves, most_score, self.last_resorts, limits
                )
                self.work_left -= _SAMPLE + effort // self._efforts + len(ways) * len(games[0])
                return games
        rows = []
        for seed, world in enumerate(islice(worlds, _MOST_WORLDS)):
            starts = (self.along(world, way) for way in ways if self.may_go_on(until))
            row = [self._played_on(start, seed) for start in starts if start]
            rows += [row] * (len(row) == len(ways))
            if not self.may_go_on(until):
                break
        return [[row[n] for row in rows] for n in range(len(ways))]

    def _route(self, position: Position, way: Way) -> list[tuple[Position, Move]]:
        route = []
        for text in way:
            if (move := self.legal(position).get(text)) is None:
                raise NeedsEngineError  # It is not legal in every determinisation.
            route.append((position, move))
            position = self.after(position, move)
        return route

    def _played_on(self, position: Position, seed: int) -> Sample:
        step = _LISTING + self._breadth * (_MOVE + _ESTIMATE)
        most, estimate = min(2 * PATIENCE, self.work_left // step), self._solver.blind_estimate
        game = play_greedy(self._referee, estimate, position, seed, most, self.last_resorts, [])
        self.work_left -= _SAMPLE + step * game.length
        return game.status, game.score, game.lowest
