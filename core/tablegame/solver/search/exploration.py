"""One best-first search, in one style. It can be put aside and taken up again."""

import ctypes
from contextlib import suppress
from functools import partial

from tablegame.analysis.obstacles import ObstacleError
from tablegame.solver.heuristics.style import Style, set_spending, set_style
from tablegame.solver.native.runtime.arrays import fill, zeroes
from tablegame.solver.native.runtime.calls import NeedsEngineError, TranspositionTable, run
from tablegame.solver.native.structs.layout import Game
from tablegame.solver.native.structs.pruning import Deadlock, Dominances, Pairing
from tablegame.solver.native.structs.search import (
    ENDED,
    GOING,
    LEVELS,
    OUTLINES,
    RANKS,
    Node,
    Search,
)
from tablegame.solver.native.tables.encoding import load
from tablegame.solver.native.tables.programs import BOUNDLESS, bounded
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning import symmetry
from tablegame.solver.pruning.alike import set_alike
from tablegame.solver.pruning.sinks import set_sinks
from tablegame.solver.pruning.used_up import rations
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.ground import Ground
from tablegame.table.position import Position

_SLICE = 2000
_KEPT_NODES = 20_000
"""A search with fewer keeps its memory for the next, since fresh pages cost more than it did."""
_JITTER = 8
"""So much chance in their costs sets apart the searches that run side by side."""
_TABLE = 1 << 13
POINTS_TOLD_APART = 0x7FFF
"""In the table of positions, scores further than this from the first are all alike."""


class Exploration:
    def __init__(self, ground: Ground, style: Style) -> None:
        self.ground, tables, scoring = ground, ground.tables, ground.tables.scoring
        self.game = ground.game()
        self.search = Search(by_points=not scoring.rises, sign=scoring.sign)
        self.search.perfect = bounded(scoring.perfect, BOUNDLESS)
        self.search.score_read = scoring.read
        set_sinks(self.game, ground.sinks)
        if firsts := ground.turning.value or ground.alike.value:
            set_alike(self.game, firsts)
        _put_off_trials(self.game, tables)
        self.search.rations = rations(tables)
        self.search.pairing = ground.pairing.value or Pairing()
        self.search.deadlock = ground.deadlock.value or Deadlock()
        if ground.pruning:
            ground.pruning.mark_piles(self.game)
        self.search.outlines = zeroes(ctypes.c_uint8, OUTLINES)
        self._table = TranspositionTable()
        self._twins: list[int] = []
        self.outcome, self._memory = ENDED, 0
        self.restyle(style)

    def restyle(self, style: Style) -> None:
        self.style = style
        set_style(self.game, self.search, self.ground.tables, self.ground.heuristic, style)

    @property
    def states(self) -> int:
        return self.search.node_count - 1

    @property
    def closing(self) -> bool:
        """Whether few of its positions still wait, as on the way to a proof of loss."""
        return 4 * self.search.expanded > 3 * self.states

    def begin(
        self, position: Position, limits: Limits, twins: list[int], bound: int, *, counting: bool
    ) -> None:
        """With `counting`, dominances are off: they keep some win, but not the shortest."""
        ground, game, search = self.ground, self.game, self.search
        self._start, scoring = position, ground.tables.scoring
        load(game, ground.tables.piece_bytes, position)
        if twins != self._twins:
            symmetry.set_twins(game, twins)
            self._twins = twins
        self._take_memory(limits.memory)
        search.by_score = counting or (scoring.sought and scoring.rises)
        search.reopens, search.first_win, search.bound = limits.reopens, limits.first_win, bound
        search.dice, search.jitter = limits.member, _JITTER * bool(limits.member)
        set_spending(search, ground.heuristic.spending, self.style, position)
        game.talon, game.whole_runs, dominances = -1, False, _NO_DOMINANCES
        if ground.pruning and not counting:
            with suppress(ObstacleError):  # A loaded position may be one that no play leads to.
                dominances = ground.pruning.dominances(game, position)
        if ground.talon.value and not counting:
            with suppress(ObstacleError):
                ground.talon.value.fold(game, search, position)
        search.dominances = dominances
        if ground.score_bounder:
            search.score_bound = ground.score_bounder.score_bound(position)
        run("begin", game, search, self._table.struct)
        self.outcome = GOING

    def advance(self, limits: Limits, states: int) -> None:
        """Until it has ended, or has about so many positions."""
        amount = max(1, min(limits.slice(_SLICE), (states - self.states) // 32))
        while self.outcome == GOING and self.states < states and not limits.reached():
            outcome = run("run_best_first", self.game, self.search, self._table.struct, amount)
            self.outcome = self._table.tend(outcome, limits, self._memory * 2 // 5)
        if self.game.trouble:
            raise NeedsEngineError

    def finding(self, limits: Limits) -> Finding:
        """It can't be advanced after this."""
        search, line = self.search, None
        if last := search.best or (search.closest if limits.closest else 0):
            line = self.ground.lines.traced(self._start, partial(self._trace, last), limits)
        if line and search.best and line.status != ("won" if search.won else "finished"):
            raise NeedsEngineError
        complete = self.outcome == ENDED and not search.dropped
        best = line.score if line and complete and _no_better_win(search) else None
        return Finding(line, complete, self.states, best)

    @property
    def decided(self) -> bool:
        return self.outcome == ENDED

    def closest(self) -> Position:
        """The position that cost least. It can't be advanced after this."""
        return self.ground.lines.end_of(self._start, partial(self._trace, self.search.closest))

    def _trace(self, node: int) -> None:
        run("trace", self.game, self.search, self.ground.lines.found, node)

    def release(self) -> None:
        if self.search.node_count > _KEPT_NODES:
            self._take_memory(0)
            self.search.node_count = 0

    def _take_memory(self, memory: int) -> None:
        search = self.search
        self._table.start(_TABLE if memory >> 22 else _TABLE // 2)
        if memory != self._memory or not search.node_room:
            self._memory, room = memory, min(max(memory * 3 // 10, 1 << 12), (1 << 31) - 1)
            search.node_room, search.store_room = room // ctypes.sizeof(Node), room
            search.nodes = zeroes(Node, search.node_room)
            search.store = zeroes(ctypes.c_uint8, room)
            search.heads, search.level_count = zeroes(ctypes.c_int32, LEVELS * RANKS), 0
            fill(search.waiting, [0] * LEVELS)


_NO_DOMINANCES = Dominances()


def _put_off_trials(game: Game, tables: Tables) -> None:
    """A search makes each move anyway, so that can show whether it is legal.

    One that changes nothing is dropped, as a position met before, unless the score tells.
    That won't do where one move depends on whether another is legal.
    """
    asked = any(footprint.lists_moves for footprint in tables.general)
    if not (asked or game.barring or game.homonyms or game.dead_end_count):
        plain = tables.scoring.rises and not tables.scoring.read
        for kind in (game.kinds[number] for number in range(game.kind_count)):
            kind.tried &= not (plain or kind.may_idle)


def _no_better_win(search: Search) -> bool:
    """For a search that has ended, and dropped nothing that could win."""
    if not search.won or search.first_win:
        return False
    if not search.by_points or search.score_read:
        return bool(search.by_score or search.by_points)
    size, field = ctypes.sizeof(Node), vars(Node)["score"]
    nodes = (ctypes.c_char * (size * search.node_count)).from_address(
        ctypes.addressof(search.nodes[0])
    )
    scores = memoryview(nodes).cast("B").cast("i")[field.offset // 4 :: size // 4]
    return bool(search.reopens) and max(map(abs, scores)) < POINTS_TOLD_APART
