"""Runs the random and greedy players in the kernels."""

import sys
from collections import Counter
from collections.abc import Sequence, Set

from tablegame.engine.referee import Referee
from tablegame.form.conditions import Goal
from tablegame.ruleset.rulebook import Deal
from tablegame.solver.heuristics.encoding import set_costs
from tablegame.solver.heuristics.heuristic import Heuristic, Weights
from tablegame.solver.native.runtime.arrays import byte_row, int_row, long_row, row, zeroes
from tablegame.solver.native.runtime.jobs import STATUSES, Job, NeedsEngineError
from tablegame.solver.native.runtime.library import Run
from tablegame.solver.native.structs import layout, tasks
from tablegame.solver.native.tables.encoding import encode, goals, load
from tablegame.solver.native.tables.piece_bytes import UntabulableError
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.players.baseline.python_players import CHOICES
from tablegame.solver.results import Playout
from tablegame.table.position import Position, unflagged

_SLICE = 20_000


def _tally(tables: Tables) -> tasks.Tally:
    table, codes = tables.book.table, tables.piece_bytes.codes
    if [kind.action for kind in tables.kinds] != ["swap"] or len(codes) > 63:
        return tasks.Tally()
    (swap,) = tables.kinds
    choosy = any(zone.takes for zone in table.zones) or any(
        code != unflagged(code) for code in codes
    )
    if choosy or not (tables.unconditional and swap.tests.plain):
        return tasks.Tally()
    partners = [0] * 64
    for piece, other in swap.tests.allowed:
        partners[piece] |= (other not in (piece, layout.NONE)) << other
    routes = swap.ends
    touching = [[n for n, ends in enumerate(routes) if z in ends] for z in range(len(table.zones))]
    return tasks.Tally(
        used=True,
        partners=long_row(partners),
        routes=row(tasks.Route, (tasks.Route(*ends) for ends in routes)),
        holdings=row(tasks.Holding, (tasks.Holding(0, len(t), int_row(t)) for t in touching)),
    )


class Players:
    def __init__(self, run: Run, referee: Referee, tables: Tables, heuristic: Heuristic) -> None:
        self._referee, self._tables = referee, tables
        book = tables.book
        self._match = tasks.Match(salt=CHOICES, tally=_tally(tables), most_score=sys.maxsize)
        try:
            handfuls = self._handfuls()
        except UntabulableError:
            handfuls = []
        self._deals = bool(handfuls)
        """Whether the kernels can deal. If not the engine does, and they play."""
        match = self._match
        match.handful_count, match.handfuls = len(handfuls), row(tasks.Handful, handfuls)
        match.first_counters = long_row(counter.start for counter in book.table.counters)
        match.shuffles, match.piece_count = book.shuffles, len(book.table.full_set)
        match.full_set = byte_row(tables.piece_bytes.of[code] for code in book.table.full_set)
        self.game = encode(tables, heuristic.wishes)
        set_costs(self.game, tables.piece_bytes, heuristic, Weights(), blind=True)
        self.job = Job(run, game=self.game, match=match)

    def play(
        self,
        greedy: bool,
        seeds: Sequence[int],
        max_moves: int,
        last_resorts: Set[int] = frozenset(),
    ) -> list[Playout]:
        self._match.last_resorts = sum(1 << kind for kind in last_resorts)
        if not self._deals:
            deal = self._referee.deal
            return [self._play_from(greedy, deal(seed), seed, max_moves) for seed in seeds]
        self._match.deals, self.game.trouble = True, False
        return self._run(greedy, seeds, max_moves)

    def _play_from(self, greedy: bool, position: Position, seed: int, max_moves: int) -> Playout:
        self._match.deals = False
        load(self.game, self._tables.piece_bytes, position)
        return self._run(greedy, [seed], max_moves)[0]

    def _run(self, greedy: bool, seeds: Sequence[int], max_moves: int) -> list[Playout]:
        match = self._match
        match.greedy, match.max_moves = greedy, min(max_moves, 1 << 62)
        match.game_count, match.played = len(seeds), 0
        match.outcomes = memory = zeroes(tasks.Outcome, len(seeds))
        outcomes = [memory[n] for n in range(len(seeds))]
        for outcome, seed in zip(outcomes, seeds, strict=True):
            outcome.seed = seed
        while match.played < len(seeds):
            self.job.do(tasks.PLAY, _SLICE)
            if self.game.trouble:
                raise NeedsEngineError
        return [
            Playout(STATUSES[o.status], o.score, o.length, bool(o.gave_up), o.lowest * greedy)
            for o in outcomes
        ]

    def _handfuls(self) -> list[tasks.Handful]:
        book = self._tables.book
        if (
            book.shuffle
            or book.start
            or book.scramble
            or not all(step.plain for step in book.setup)
        ):
            return []
        if any(abs(counter.start) >= layout.UNLIMITED // 2 for counter in book.table.counters):
            return []
        handfuls: list[tasks.Handful] = []
        for step in book.setup:
            if step.redraw_if and any(handful.zone in step.slots for handful in handfuls):
                return []
            counts = Counter(step.slots).items() if step.redraw_if else [(z, 1) for z in step.slots]
            handfuls += [self._handful(step, zone, count) for zone, count in counts]
        return handfuls

    def _handful(self, step: Deal, zone: int, count: int) -> tasks.Handful:
        tables, table = self._tables, self._tables.book.table
        place = table.zones[zone]
        down = step.lays_down(place)
        filters = step.filters(place)
        wanted = [
            all(table.pieces[code] in some for some in filters) for code in tables.piece_bytes.codes
        ]
        checks = [tables.goal(Goal(goal.rule, ((zone,),))) for goal in step.redraw_if]
        return tasks.Handful(
            zone, count, layout.DOWN * down, byte_row(wanted), goals(tables, checks)
        )
