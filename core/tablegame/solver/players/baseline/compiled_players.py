"""Runs the random and greedy players in the kernels."""

import ctypes
import sys
from collections import Counter
from collections.abc import Sequence, Set

from tablegame.analysis.obstacles import need, offer
from tablegame.engine.referee import Referee
from tablegame.form.conditions import Goal
from tablegame.ruleset.rulebook import Deal
from tablegame.solver.heuristics.encoding import set_costs
from tablegame.solver.heuristics.heuristic import Heuristic, Weights
from tablegame.solver.native.runtime.arrays import byte_row, int_row, long_row, read, row, zeroes
from tablegame.solver.native.runtime.calls import (
    STATUSES,
    NeedsEngineError,
    run,
)
from tablegame.solver.native.structs import layout
from tablegame.solver.native.structs.players import Handful, Holding, Match, Outcome, Route, Tally
from tablegame.solver.native.structs.search import MoveList
from tablegame.solver.native.tables.encoding import encode, goals, load
from tablegame.solver.native.tables.piece_bytes import UntabulableError
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.players.baseline.python_players import CHOICES
from tablegame.solver.pruning.plainness import (
    need_of_zones,
    need_plain_game,
    need_plain_rules,
    only_move,
)
from tablegame.solver.results import Playout
from tablegame.table.position import Position, unflagged

_SLICE = 20_000


def _tally(tables: Tables) -> Tally:
    """For the quicker random player of a game of swaps. Raises ObstacleError for any other."""
    table, codes = tables.book.table, tables.piece_bytes.codes
    swap = only_move(tables, "swap", "swaps two pieces")
    need_plain_game(tables)
    need_plain_rules(swap)
    need_of_zones(tables, range(len(table.zones)), lambda zone: not zone.takes, "refuses pieces")
    few = len(codes) <= 63 and all(code == unflagged(code) for code in codes)
    need(few, "pieces turn, or over 63 of them differ", "pieces")
    partners = [0] * 64
    for piece, other in swap.tests.allowed:
        partners[piece] |= (other not in (piece, layout.NONE)) << other
    routes = swap.ends
    touching = [[n for n, ends in enumerate(routes) if z in ends] for z in range(len(table.zones))]
    return Tally(
        used=True,
        partners=long_row(partners),
        routes=row(Route, (Route(*ends) for ends in routes)),
        holdings=row(Holding, (Holding(0, len(t), int_row(t)) for t in touching)),
    )


class Players:
    def __init__(self, referee: Referee, tables: Tables, heuristic: Heuristic) -> None:
        self._referee, self._tables = referee, tables
        book = tables.book
        tally = offer("counted swaps", lambda: _tally(tables)).value or Tally()
        self._match = Match(salt=CHOICES, tally=tally, most_score=sys.maxsize)
        try:
            handfuls = self._handfuls()
        except UntabulableError:
            handfuls = []
        match = self._match
        match.deals = bool(handfuls)  # If the kernels can't deal, the engine does, and they play.
        match.handful_count, match.handfuls = len(handfuls), row(Handful, handfuls)
        match.first_counters = long_row(counter.start for counter in book.table.counters)
        match.shuffles, match.piece_count = book.shuffles, len(book.table.full_set)
        match.full_set = byte_row(tables.piece_bytes.of[code] for code in book.table.full_set)
        self.game = encode(tables, heuristic.aims.wishes)
        set_costs(self.game, tables.piece_bytes, heuristic, Weights(), blind=True)

    def play(
        self,
        greedy: bool,
        seeds: Sequence[int],
        max_moves: int,
        last_resorts: Set[int] = frozenset(),
    ) -> list[Playout]:
        self._match.last_resorts = sum(1 << kind for kind in last_resorts)
        if self._match.deals:
            self.game.trouble = False
            return self._run(greedy, seeds, max_moves)
        games = []
        for seed in seeds:
            load(self.game, self._tables.piece_bytes, self._referee.deal(seed))
            games += self._run(greedy, [seed], max_moves)
        return games

    def greedy_line(
        self, position: Position, seed: int, max_moves: int, last_resorts: Set[int]
    ) -> tuple[Playout, list[int]]:
        match, deals = self._match, self._match.deals
        load(self.game, self._tables.piece_bytes, position)
        match.line = MoveList(zeroes(ctypes.c_int64, max_moves), room=max_moves)
        match.deals, match.last_resorts = False, sum(1 << kind for kind in last_resorts)
        try:
            (game,) = self._run(True, [seed], max_moves)
            return game, read(match.line.moves, game.length)
        finally:
            match.deals, match.line = deals, MoveList()

    def _run(self, greedy: bool, seeds: Sequence[int], max_moves: int) -> list[Playout]:
        match = self._match
        match.greedy, match.max_moves = greedy, min(max_moves, 1 << 62)
        match.game_count, match.played = len(seeds), 0
        match.outcomes = memory = zeroes(Outcome, len(seeds))
        outcomes = [memory[n] for n in range(len(seeds))]
        for outcome, seed in zip(outcomes, seeds, strict=True):
            outcome.seed = seed
        while match.played < len(seeds):
            run("play_some", self.game, match, _SLICE)
            if self.game.trouble:
                raise NeedsEngineError
        return [
            Playout.of(STATUSES[o.status], o.score, o.length, o.lowest * greedy) for o in outcomes
        ]

    def _handfuls(self) -> list[Handful]:
        book = self._tables.book
        if book.shuffle or book.start or book.scramble or not all(s.plain for s in book.setup):
            return []
        if any(abs(counter.start) >= layout.UNLIMITED // 2 for counter in book.table.counters):
            return []
        handfuls: list[Handful] = []
        for step in book.setup:
            if step.redraw_if and any(handful.zone in step.slots for handful in handfuls):
                return []
            counts = Counter(step.slots).items() if step.redraw_if else [(z, 1) for z in step.slots]
            handfuls += [self._handful(step, zone, count) for zone, count in counts]
        return handfuls

    def _handful(self, step: Deal, zone: int, count: int) -> Handful:
        tables, table = self._tables, self._tables.book.table
        place = table.zones[zone]
        down = step.lays_down(place)
        filters = step.filters(place)
        wanted = [
            all(table.pieces[code] in some for some in filters) for code in tables.piece_bytes.codes
        ]
        checks = [tables.goal(Goal(goal.rule, ((zone,),))) for goal in step.redraw_if]
        return Handful(zone, count, layout.DOWN * down, byte_row(wanted), goals(tables, checks))
