"""Has the kernels try the planner's ways out."""

import ctypes
from collections import defaultdict
from collections.abc import Sequence, Set

from tablegame.engine.referee import Referee
from tablegame.solver.native.runtime.arrays import blank_row, byte_row, long_row, read, row
from tablegame.solver.native.runtime.jobs import STATUSES, Job, NeedsEngineError
from tablegame.solver.native.runtime.library import Run
from tablegame.solver.native.structs import tasks
from tablegame.solver.native.structs.layout import Game
from tablegame.solver.native.structs.tasks import PATIENCE
from tablegame.solver.native.tables.encoding import load
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.results import Limits, Trial
from tablegame.solver.search.replay import meant
from tablegame.table.position import Move, Position, Spot

Route = Sequence[tuple[Position, Move]]
"""Each move of a way, after the position that it is made in."""

_MOST_GAMES, _SLICE = 4096, 100_000


class Tryouts:
    def __init__(self, run: Run, referee: Referee, tables: Tables, blind: Game) -> None:
        self._book, self._bytes, self._game = referee.book, tables.piece_bytes, blind
        outcomes = blank_row(tasks.Outcome, _MOST_GAMES)
        self._numbers = memoryview(outcomes).cast("B").cast("q")
        self._match = tasks.Match(greedy=True, outcomes=outcomes, max_moves=2 * PATIENCE)
        store = blank_row(ctypes.c_uint8, tasks.MOST_STORED + 8 * self._game.counter_count)
        search = tasks.Search(nodes=blank_row(tasks.Node, 1), store=store)
        self._tryouts = tasks.Tryouts()
        parts = {"match": self._match, "search": search, "tryouts": self._tryouts}
        self._job = Job(run, game=self._game, **parts)

    def encoded(self, route: Route) -> list[int]:
        moves = []
        for position, move in route:
            load(self._game, self._bytes, position)
            self._job.do(tasks.STAND)
            listed = read(self._game.moves, self._game.move_count)
            same = (m for m in listed if m & 255 == move.kind)
            found = next((m for m in same if meant(self._book, position, m)(move)), None)
            if found is None or self._game.trouble:
                raise NeedsEngineError
            moves.append(found)
        return moves

    def trials(
        self,
        world: Position,
        unknown: Sequence[Spot],
        ways: Sequence[Sequence[int]],
        most_score: int,
        last_resorts: Set[int],
        limits: Limits,
    ) -> tuple[list[list[Trial]], int]:
        """For each way, a game in each guess; and the effort, which `limits.states` is for."""
        match, tryouts = self._match, self._tryouts
        pools = defaultdict(list)
        for zone, at in unknown:
            pools[frozenset(self._bytes.lying[zone])].append((zone, at))
        tryouts.pool_count, tryouts.way_count = len(pools), len(ways)
        tryouts.pools = row(
            tasks.Pool,
            (tasks.Pool(len(p), *map(byte_row, zip(*p, strict=True))) for p in pools.values()),
        )
        tryouts.ways = row(tasks.Trail, (tasks.Trail(long_row(w), length=len(w)) for w in ways))
        tryouts.dice = hash(world.piles)
        match.effort, match.played, match.most_score = 0, 0, most_score
        match.last_resorts = sum(1 << kind for kind in last_resorts)
        match.game_count = _MOST_GAMES if unknown or world.chance else _MOST_GAMES // 16
        load(self._game, self._bytes, world)
        while match.played + len(ways) <= match.game_count and not limits.reached(match.effort):
            self._job.do(tasks.TRY_OUT, min(match.effort + _SLICE, limits.most_states))
            if self._game.trouble:
                raise NeedsEngineError
        size = ctypes.sizeof(tasks.Outcome) // 8
        statuses, scores, lowests = (
            self._numbers[vars(tasks.Outcome)[name].offset // 8 : match.played * size : size]
            for name in ("status", "score", "lowest")
        )
        games = list(zip([STATUSES[each] for each in statuses], scores, lowests, strict=True))
        return [games[n :: len(ways)] for n in range(len(ways))], match.effort
