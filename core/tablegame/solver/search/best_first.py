"""Sets up and runs the complete best-first search, which suits every game."""

import ctypes
from contextlib import suppress
from typing import NamedTuple

from tablegame.engine.referee import Referee
from tablegame.form.effects import DealOut
from tablegame.solver.analysis import symmetry
from tablegame.solver.analysis.foundation_pruning import FoundationPruning
from tablegame.solver.analysis.heuristic import SEARCHING, Heuristic, Weights
from tablegame.solver.analysis.heuristic_encoding import set_costs
from tablegame.solver.analysis.home_order import guess_home_order
from tablegame.solver.analysis.score_bound import ScoreBounder
from tablegame.solver.analysis.shape import OtherShapeError
from tablegame.solver.kernels import layout, tasks
from tablegame.solver.results import Finding, Limits, Line
from tablegame.solver.runtime.arrays import byte_row, zeroes
from tablegame.solver.runtime.jobs import Job, NeedsEngineError
from tablegame.solver.runtime.library import Run
from tablegame.solver.search.replay import Replay, meant
from tablegame.solver.tabulate.encoding import encode, load
from tablegame.solver.tabulate.programs import BOUNDLESS, bounded
from tablegame.solver.tabulate.tables import Tables
from tablegame.table.position import Position, index_of

_SLICE = 2000
_MOST_ORDERED = 128
POINTS_TOLD_APART = 0x7FFF
"""In the table of positions, scores further than this from the first are all alike."""
_CONSOLATION = 40_000
"""Positions expanded in search of a good way to `finished`, where no win was found."""


class Style(NamedTuple):
    """How the search orders its work. It affects speed alone."""

    weights: Weights = SEARCHING
    greed: int = 10
    """Of 16 positions, how many are the cheapest of all, not of the level whose turn it is."""
    growth: int = 0
    """By what percentage a level's turn grows in each round."""
    step: int = 16
    """The cost of 16 moves."""
    buried: int = 0
    """The cost of a piece on top of one that could go home."""
    late: int = 0
    """The cost of each point of score that a pile needs before it can be clear."""


OPEN = Style(buried=2, step=20)
CONCEALED = Style(Weights(9, 12, 10, 6, 8, 6, 16), greed=12, step=2, buried=2)
LINKING = Style(Weights(4, 12, 0, 12, 8, 4, 4), greed=4)
"""As in Spider, where a piece may land on more pieces than it can then move with."""
GUESSED_ORDER = Style(Weights(5, 0, 12, 1, 4, 0, 5), step=1)
SCORING = Style(Weights(8, 4, 3, 2, 4, 2, 6), greed=0, growth=30, late=1)
POINTS = Style(Weights(8, 4, 3, 2, 4, 2, 8, prospect=2), greed=2, step=0)


class BestFirstSearch:
    def __init__(self, run: Run, referee: Referee, tables: Tables, heuristic: Heuristic) -> None:
        self._run, self._referee, self._tables, self._heuristic = run, referee, tables, heuristic
        self._game = encode(tables, heuristic.wishes)
        flows = [flow for footprint in tables.book.footprints.values() for flow in footprint.flows]
        boxes = {z for flow in flows for z in flow.targets} - {z for f in flows for z in f.sources}
        self._gauges = sorted(heuristic.homes | boxes)
        dealt = {z for flow in flows if isinstance(flow.effect, DealOut) for z in flow.sources}
        self._drains = sorted(dealt - {zone for flow in flows for zone in flow.targets})
        alone = tables.unconditional and not self._game.homonyms
        self._judged_alone = [alone and each.action in ("shift", "draw") for each in tables.moves]
        self._twins = symmetry.find_twins(tables)
        symmetry.set_sinks(self._game, tables)
        symmetry.set_likeness(self._game, tables)
        self._foundation_pruning = self._score_bounder = None
        with suppress(OtherShapeError):
            self._foundation_pruning = FoundationPruning(tables)
        with suppress(OtherShapeError):
            self._score_bounder = ScoreBounder(referee, tables)
        unordered = len(heuristic.homes) > 1 and heuristic.stacks and not any(heuristic.order)
        small = len(tables.book.table.full_set) <= _MOST_ORDERED
        self._guesses_order = unordered and small and not tables.scoring.sought
        concealed = any(step.action == "turn_up" for step in tables.steps)
        style = CONCEALED if concealed else GUESSED_ORDER if self._guesses_order else OPEN
        if concealed and heuristic.links is not None:
            style = LINKING
        if tables.scoring.sought:
            style = SCORING if tables.scoring.rises else POINTS
        self.restyle(style)

    def restyle(self, style: Style) -> None:
        self.style = style
        set_costs(self._game, self._tables.piece_bytes, self._heuristic, style.weights, blind=False)

    def search(self, position: Position, limits: Limits) -> Finding:
        limit, _, sought, *_ = self._tables.scoring
        if not (sought and limit is not None and self._tables.book.finish):
            return self._with_twins(position, limits, self._game.limit)
        # Bounded by the limit, the search for a win can end in a proof.
        found = self._with_twins(position, limits.share(0.95), self._game.limit)
        if limits.wins_only or (found.line and found.line.status == "won"):
            return found
        beyond = self._explore(position, limits, layout.UNLIMITED, _CONSOLATION)
        return Finding(beyond.line or found.line, found.complete, found.states + beyond.states)

    def within(self, position: Position, limits: Limits, score: int) -> Finding:
        """Search the lines that keep to a score, which must be a count of moves."""
        return self._with_twins(position, limits._replace(first_win=True), score, counting=True)

    def _with_twins(
        self, position: Position, limits: Limits, bound: int, *, counting: bool = False
    ) -> Finding:
        symmetry.set_twins(self._game, self._twins)
        found = self._explore(position, limits, bound, counting=counting)
        if not (found.complete and self._game.order_mattered):
            return found
        won = found.line is not None and found.line.status == "won"
        if won and not (limits.proves and found.bound is not None):
            return found._replace(bound=None)
        symmetry.set_twins(self._game, list(range(len(self._twins))))
        again = self._explore(position, limits, bound, counting=counting)
        return found._replace(bound=None).joined(again, self._tables.scoring.sign) if won else again

    def _explore(
        self,
        position: Position,
        limits: Limits,
        bound: int,
        most: int = 0,
        *,
        counting: bool = False,
    ) -> Finding:
        search = self._prepare(position, limits, counting)
        search.bound = bound
        job = Job(self._run, game=self._game, search=search)
        job.start_table()
        job.do(tasks.BEGIN)
        outcome, amount = tasks.GOING, limits.slice(_SLICE)
        while outcome == tasks.GOING and not limits.reached(search.node_count):
            if most and search.expanded >= (most if search.best else 10 * most):
                break
            outcome = job.search(tasks.BEST_FIRST, amount, limits, limits.memory * 2 // 5)
        if self._game.trouble:
            raise NeedsEngineError
        last = search.best or (search.closest if limits.closest else 0)
        line = self._line(position, search, last) if last else None
        if line and search.best and line.status != ("won" if search.won else "finished"):
            raise NeedsEngineError
        complete = outcome == tasks.ENDED and not search.dropped
        best = line.score if line and complete and _no_better_win(search) else None
        return Finding(line, complete, search.node_count - 1, best)

    def _prepare(self, position: Position, limits: Limits, counting: bool) -> tasks.Search:
        game, style, scoring = self._game, self.style, self._tables.scoring
        load(game, self._tables.piece_bytes, position)
        room = min(max(limits.memory * 3 // 10, 1 << 12), (1 << 31) - 1)
        gauges, drains = self._gauges, self._drains
        search = tasks.Search(
            nodes=zeroes(tasks.Node, room // ctypes.sizeof(tasks.Node)),
            node_room=room // ctypes.sizeof(tasks.Node),
            store=zeroes(ctypes.c_uint8, room),
            store_room=room,
            heads=zeroes(ctypes.c_int32, tasks.LEVELS * tasks.RANKS),
            by_score=counting or (scoring.sought and scoring.rises),
            by_points=not scoring.rises,
            reopens=limits.reopens,
            sign=scoring.sign,
            perfect=bounded(scoring.perfect, BOUNDLESS),
            score_read=scoring.read,
            first_win=limits.first_win,
            gauge_count=len(gauges),
            gauges=byte_row(gauges),
            drain_count=len(drains),
            drains=byte_row(drains),
            first_level=sum(len(position.piles[zone]) for zone in drains),
            quota=16,
            greed=style.greed,
            growth=style.growth,
            step_cost=style.step,
        )
        if self._guesses_order:
            rounds = guess_home_order(self._referee, self._heuristic.homes, position)
            for byte, code in self._tables.piece_bytes.code.items():
                game.order[byte] = rounds.get(index_of(code), 0)
        game.talon, game.whole_runs = -1, False
        for zone in range(game.zone_count):
            game.piles[zone].home = False
        # These shortcuts keep some win, but not always the shortest.
        if self._foundation_pruning and not counting:
            with suppress(OtherShapeError):
                search.shortcuts, search.buried_cost = (
                    self._foundation_pruning.shortcuts(game),
                    style.buried,
                )
        if self._score_bounder:
            search.score_bound, search.late_cost = (
                self._score_bounder.score_bound(position),
                style.late,
            )
        return search

    def _line(self, position: Position, search: tasks.Search, index: int) -> Line:
        moves = []
        while (node := search.nodes[index]).parent:
            draws = node.move >> layout.DRAWS & 255
            moves += [node.move, *[self._game.talon] * draws]
            index = node.parent
        replay = Replay(self._referee, position)
        for move in reversed(moves):
            self._follow(replay, move & (1 << layout.DRAWS) - 1)
            if move >> layout.THEN_HOME:
                source, shortcuts = move >> layout.FROM & 255, search.shortcuts
                pile = replay.position.piles[source]
                home = shortcuts.home_of[self._tables.piece_bytes.of[pile[-1]]]
                ends = source << layout.FROM | home << layout.TO
                self._follow(replay, shortcuts.homing | ends | len(pile) - 1 << layout.AT)
        return replay.line

    def _follow(self, replay: Replay, move: int) -> None:
        kind, source, target, at, *_ = move.to_bytes(6, "little")
        if self._judged_alone[kind]:
            legal = replay.follow_alone(kind, source, target, at)
        else:
            legal = replay.follow(meant(self._referee.book, replay.position, move))
        if not legal:
            raise NeedsEngineError


def _no_better_win(search: tasks.Search) -> bool:
    """For a search that has ended, and dropped nothing that could win."""
    if not search.won or search.first_win:
        return False
    if not search.by_points or search.score_read:
        return bool(search.by_score or search.by_points)
    size, field = ctypes.sizeof(tasks.Node), vars(tasks.Node)["score"]
    nodes = (ctypes.c_char * (size * search.node_count)).from_address(
        ctypes.addressof(search.nodes[0])
    )
    scores = memoryview(nodes).cast("B").cast("i")[field.offset // 4 :: size // 4]
    return bool(search.reopens) and max(map(abs, scores)) < POINTS_TOLD_APART
