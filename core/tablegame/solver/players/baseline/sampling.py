"""Has the kernels play greedy's games after each of the planner's ways."""

import ctypes
from collections import defaultdict
from collections.abc import Sequence, Set

from tablegame.engine.referee import Status
from tablegame.solver.native.runtime.arrays import blank_row, byte_row, long_row, read, row
from tablegame.solver.native.runtime.calls import (
    STATUSES,
    NeedsEngineError,
    run,
)
from tablegame.solver.native.structs.layout import Game
from tablegame.solver.native.structs.players import PATIENCE, Match, Outcome, Pool, Sampling
from tablegame.solver.native.structs.search import MOST_STORED, MoveList, Node, Search
from tablegame.solver.native.tables.encoding import load
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.results import Limits, Sample
from tablegame.solver.search.replay import meant
from tablegame.table.position import Move, Position, Spot

Route = Sequence[tuple[Position, Move]]
"""Each move of a way, after the position that it is made in."""

_MOST_GAMES, _SLICE = 4096, 100_000
_ENDINGS: tuple[Status, ...] = ("lost", *STATUSES[1:])
"""A game that is left unfinished is lost."""


class Sampler:
    def __init__(self, tables: Tables, blind: Game) -> None:
        self._book, self._bytes, self._game = tables.book, tables.piece_bytes, blind
        outcomes = blank_row(Outcome, _MOST_GAMES)
        self._numbers = memoryview(outcomes).cast("B").cast("q")
        self._match = Match(greedy=True, outcomes=outcomes, max_moves=2 * PATIENCE)
        store = blank_row(ctypes.c_uint8, MOST_STORED + 8 * self._game.counter_count)
        self._search = Search(nodes=blank_row(Node, 1), store=store)
        self._tryouts = Sampling()

    def encoded(self, route: Route) -> list[int]:
        moves = []
        for position, move in route:
            load(self._game, self._bytes, position)
            run("standing", self._game)
            listed = read(self._game.moves, self._game.move_count)
            same = (m for m in listed if m & 255 == move.kind)
            found = next((m for m in same if meant(self._book, position, m)(move)), None)
            if found is None or self._game.trouble:
                raise NeedsEngineError
            moves.append(found)
        return moves

    def samples(
        self,
        world: Position,
        unknown: Sequence[Spot],
        ways: Sequence[Sequence[int]],
        most_score: int,
        last_resorts: Set[int],
        limits: Limits,
    ) -> tuple[list[list[Sample]], int]:
        """For each way, a game in each determinisation; and the effort, up to `limits.states`."""
        match, sampling = self._match, self._tryouts
        pools = defaultdict(list)
        for zone, at in unknown:
            pools[frozenset(self._bytes.lying[zone])].append((zone, at))
        sampling.pool_count, sampling.way_count = len(pools), len(ways)
        sampling.pools = row(
            Pool,
            (Pool(len(p), *map(byte_row, zip(*p, strict=True))) for p in pools.values()),
        )
        sampling.ways = row(MoveList, (MoveList(long_row(w), length=len(w)) for w in ways))
        sampling.dice = hash(world.piles)
        match.effort, match.played, match.most_score = 0, 0, most_score
        match.last_resorts = sum(1 << kind for kind in last_resorts)
        match.game_count = _MOST_GAMES if unknown or world.chance else _MOST_GAMES // 16
        load(self._game, self._bytes, world)
        while match.played + len(ways) <= match.game_count and not limits.reached(match.effort):
            effort = min(match.effort + _SLICE, limits.most_states)
            run("sample_ways", self._game, match, self._search, sampling, effort)
            if self._game.trouble:
                raise NeedsEngineError
        size = ctypes.sizeof(Outcome) // 8
        statuses, scores, lowests = (
            self._numbers[vars(Outcome)[name].offset // 8 : match.played * size : size]
            for name in ("status", "score", "lowest")
        )
        games = list(zip([_ENDINGS[each] for each in statuses], scores, lowests, strict=True))
        return [games[n :: len(ways)] for n in range(len(ways))], match.effort
