"""Plays one game. It thinks only about determinisations, which depend only on what is known."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Set
from itertools import islice
from threading import Event

from tablegame.analysis.facts import facts
from tablegame.engine.record import Record
from tablegame.solver.native.structs.players import PATIENCE
from tablegame.solver.players.planner.hidden_pieces import Recall, View, history, view
from tablegame.solver.players.planner.imagination import Imagination, Way
from tablegame.solver.players.planner.ways import looked_ahead, voted
from tablegame.solver.players.planner.weighing import weighed
from tablegame.solver.results import Limits, Playout
from tablegame.solver.search import learning
from tablegame.solver.solving import Solver
from tablegame.table.position import Position

Fatal = Callable[[Position, Position, Set[int]], bool]
"""Whether going from one position to another is sure to lose, given the unknown zones."""

WORK_A_SECOND = 600_000
"""What a second of its limit buys. No clock is read, so a slower machine only takes longer."""
_LONGEST = 1e9
_MOST_WAYS = 6
_LOOKING = 40_000
"""The most work for one look ahead."""
_WORLDS_A_TURN = 1000
_HOPING = 50_000
"""The work spent in search of any progress, where nothing is left to be seen."""


class Planner:
    """It keeps up with the record's new moves, but not with an undo."""

    def __init__(
        self,
        solver: Solver,
        record: Record,
        limits: Limits,
        work: int,
        last_resorts: Set[int] = frozenset(),
        practice: int = learning.WORK,
    ) -> None:
        self._practice = practice
        self._record, self._recall, self._stop = record, Recall(record), limits.stop
        self._mind = Imagination(solver, limits, work, last_resorts)
        self._scoring = facts(record.book).scoring
        anything = set(record.book.table.full_set)
        self._may_lie = solver.may_lie(dealt=True) or (lambda zone: anything)
        self._estimate = solver.blind_estimate
        # A solver that sees what a deal will bury is far too ready to make it.
        self._votes = not (self._scoring.sought or self._mind.burying)
        self._visited: set[View] = set()
        self._ahead: deque[str] = deque()
        self._lowest, self._stalled, self._seen = self._estimate(record.deal), 0, 0

    def move(self) -> str | None:
        """The next, once the last has been played. None if the game is over, or is given up."""
        legal = self._record.standing.legal
        if not legal or (self._stop and self._stop.is_set()):
            return None
        if not self._ahead or self._ahead[0] not in legal:
            self._ahead = deque(self._move_on())
        return self._ahead.popleft() if self._ahead else None

    def advice(self, is_fatal: Fatal) -> Way:
        """One way, for all of the work; none if nothing seems to come of it."""
        self._catch_up()
        way = self._chosen(self._mind.work_left - _HOPING, is_fatal)
        if not way or self._recall.unknown_zones() or self._record.book.shuffles:
            return way
        (games,) = self._mind.samples([way], self._worlds(), (), _HOPING)
        hopeful = (status != "lost" or lowest < self._lowest for status, _, lowest in games)
        return way if not games or any(hopeful) else ()

    def determinisation(self) -> Position:
        return next(self._worlds())

    def _worlds(self) -> Iterator[Position]:
        return self._recall.determinisations(
            self._may_lie, _WORLDS_A_TURN * len(self._record.turns)
        )

    def _catch_up(self) -> None:
        for position in history(self._record)[self._seen :]:
            self._visited.add(view(position))
            cost = self._estimate(position)
            self._stalled = 0 if cost < self._lowest else self._stalled + 1
            self._lowest, self._seen = min(cost, self._lowest), self._seen + 1

    def _move_on(self) -> Way:
        self._catch_up()
        mind, recall = self._mind, self._recall
        if recall.is_open() and self._stalled <= PATIENCE:
            world = self.determinisation()
            line = mind.searched(world, mind.work_left * 2 // 3, first_win=False)
            if line is None and self._record.book.score.in_points:
                line = mind.greedy_line(world)  # However little work there is.
            end = line and mind.along(world, tuple(line.moves))
            fresh = end and view(end) not in self._visited
            if line and fresh and line.moves[0] in self._record.standing.legal:
                return tuple(line.moves)
        # The more there is still to see, the more choices are to come.
        return self._chosen(mind.work_left // (3 + len(recall.unknown_places()) * 2 // 3))

    def _chosen(self, work: int, is_fatal: Fatal | None = None) -> Way:
        mind, recall, visited = self._mind, self._recall, self._visited
        legal, unknown = self._record.standing.legal, recall.unknown_zones()
        if self._stalled > PATIENCE:
            return ()
        if len(legal) == 1 and unknown and not self._stalled:
            return tuple(legal)
        worlds, until = self._worlds(), mind.work_left - work
        world = next(worlds)
        if (way := mind.strategic_way(world, unknown, work)) is not None:
            return way

        def is_sound(way: Way) -> bool:
            end = is_fatal and mind.along(world, way)
            return way[0] in legal and not (is_fatal and end and is_fatal(world, end, unknown))

        if not recall.is_open():
            scouted = mind.scouted_ways(world, unknown, self._practice, work, _MOST_WAYS)
            if way := next(filter(is_sound, scouted), ()):
                return way
        favourite: Way = ()
        if self._votes and not recall.is_open():
            favourite = voted(mind, worlds, unknown, visited, until + work // 2)
        looking = max(until, mind.work_left - min(work // 3, _LOOKING))
        found = dict.fromkeys([favourite, *looked_ahead(mind, world, unknown, visited, looking)])
        ways = [way for way in found if way and way[0] in legal]
        if is_fatal:
            ways = list(islice(filter(is_sound, ways[: 4 * _MOST_WAYS]), _MOST_WAYS)) or ways
        del ways[_MOST_WAYS:]
        if not ways:
            # A rule that reads a face-down piece may allow what no determinisation does.
            return () if mind.legal(world).keys() == legal.keys() else (next(iter(legal)),)
        return weighed(mind, ways, worlds, recall.unknown_places(), self._scoring, until)


def plan_game(
    solver: Solver,
    seed: int,
    *,
    seconds: float,
    memory: int,
    max_moves: int,
    stop: Event | None = None,
    line: list[str] | None = None,
) -> Playout:
    """Its moves are added to `line`, if that is given."""
    solver.prepare()
    record = Record.dealt(solver.referee, seed)
    limits, work = (
        Limits(math.inf, memory, stop, seed=seed),
        int(min(seconds, _LONGEST) * WORK_A_SECOND),
    )
    planner = Planner(solver, record, limits, work, solver.last_resorts)
    while len(record.turns) < max_moves and (move := planner.move()):
        record.play(move)
    if line is not None:
        line += record.moves
    return Playout.of(record.standing.status, record.position.score, len(record.turns))
