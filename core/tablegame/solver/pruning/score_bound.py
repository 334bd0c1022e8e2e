"""A lower bound on the score, for games in which only a draw scores and its piece says what moves.

The draws come in a known order, so each piece can move only at certain scores, or *times*. Suppose
that a piece which can move always has somewhere to go, and that nothing is ever put on a pile.
Each pile then empties as early as it possibly can, and so takes each piece of the deck as early as
it possibly can. No real line clears the piles and the deck sooner than that.

Call a piece *freed* once it has made a move, other than into a *cell*: a zone that holds one piece,
and takes it at any time. Until then it lies in its pile or in a cell. So a piece is uncovered only
when those above it that are not freed would all fit in the cells. And each pile keeps a pile or a
cell filled until all its pieces are freed, as does each piece that is dealt. The deck must wait
while those fill them all. Where runs move, all but a pile's lowest piece count as freed from the
start. So do the pieces in any other zone.
"""

from contextlib import suppress

from tablegame.analysis.normal_goals import Placement
from tablegame.analysis.obstacles import ObstacleError, need, offer
from tablegame.engine.referee import Referee
from tablegame.form.asking import face_up
from tablegame.form.conditions import Watch
from tablegame.hooks.inputs import Role
from tablegame.solver.native.runtime.arrays import byte_row
from tablegame.solver.native.structs.layout import DOWN, NONE
from tablegame.solver.native.structs.pruning import HORIZON, ScoreBound
from tablegame.solver.native.tables.tables import KindTable, Tables
from tablegame.solver.pruning.crowding import Crowder
from tablegame.solver.pruning.plainness import (
    need_of_move,
    need_of_zones,
)
from tablegame.table import spelled
from tablegame.table.position import Move, Position, unflagged


class ScoreBounder:
    """Raises ObstacleError unless every condition of the proof holds."""

    def __init__(self, referee: Referee, tables: Tables) -> None:
        self._tables = tables
        scoring = [n for n, table in enumerate(tables.moves) if table.kind.scores]
        counted = tables.scoring.sought and tables.scoring.rises and len(scoring) == 1
        need(counted, "the score is not a count of one kind of move", "score")
        self._draw = referee.movers[scoring[0]]
        drawing = tables.moves[scoring[0]]
        draw = self._shape = drawing.shape
        plain = draw.action == "draw" and len(draw.targets) == 1 and draw.redeals is None
        need_of_move(drawing.kind, plain, "draws to several piles, or counts its redeals")
        others = [table for table in tables.kinds if table is not drawing]
        for kind, shape, *_ in others:
            apart = {*shape.sources, *shape.targets}.isdisjoint({*draw.sources, *draw.targets})
            need_of_move(kind, apart, "changes what the draws will show")
            simple = shape.action in ("shift", "fill", "turn_up")
            need_of_move(kind, simple, "does more than move or turn up pieces")
        shifts = [table for table in others if table.action == "shift"]
        self._sources = {zone for table in shifts for zone in table.kind.sources}
        need(self._sources, "no move takes a piece from a pile", "moves")
        self._deck, filled = None, set[int]()
        for kind, fill, *_ in (table for table in others if table.action == "fill"):
            one_deck = self._deck is None and len(fill.sources) == 1
            self._deck, filled = fill.sources[0], set(fill.targets)
            apart = self._deck not in self._sources and filled <= self._sources
            need(one_deck and apart, "the piles are not all filled from one deck", kind)
        for kind, *_ in shifts:
            need_of_move(kind, self._deck not in kind.targets, "puts pieces on the deck")
        self._watch = Watch(Role.TOP, draw.targets)
        small = {z for z in self._sources - filled if tables.book.table.zones[z].holds == 1}
        untimed = (table for table in shifts if table.tests.context != self._watch)
        parking = [table for table in untimed if small.issuperset(table.kind.targets)]
        self._shifts = [table for table in shifts if table not in parking]
        self._cells = {zone for table in parking for zone in table.kind.targets}
        self._piles = sorted((filled or self._sources) | self._cells)
        self._zones = self._piles + ([] if self._deck is None else [self._deck])
        need_of_zones(tables, self._zones, lambda zone: zone.ordered, "has no top piece")
        self.crowder = offer("a bound from crowded piles", self._crowder)

    def _crowder(self) -> Crowder:
        need(not self._cells, "pieces can wait in a cell", "zones")
        for kind, *_ in self._shifts:
            need_of_move(kind, not kind.runs, "moves runs")
            filled = set(self._piles).issuperset(kind.sources)
            need_of_move(kind, filled, "takes pieces from a pile that the deck does not fill")
        return Crowder(self._tables, self._shifts, self._zones, self._watch)

    def score_bound(self, position: Position) -> ScoreBound:
        piece_bytes = self._tables.piece_bytes
        rows = [bytes([HORIZON]) * DOWN]
        mobile: dict[int, set[int]] = {}
        tops = self._tops(position)
        for time, top in reversed(list(enumerate(tops))):
            if top not in mobile:
                mobile[top] = set[int]().union(*(self._mobile(kind, top) for kind in self._shifts))
            rows.append(bytes(time if p in mobile[top] else rows[-1][p] for p in range(DOWN)))
        score_bound = ScoreBound(used=True, leaves=byte_row(b"".join(rows[::-1])))
        score_bound.has_deck, score_bound.deck = self._deck is not None, self._deck or 0
        score_bound.pile_count, score_bound.piles = len(self._piles), byte_row(self._piles)
        score_bound.cell_count = len(self._cells)
        runs = {zone for table in self._shifts for zone in table.kind.runs}
        score_bound.carried = byte_row(zone in runs for zone in self._piles)
        goal = (self._tables.book.finish or self._tables.book.win)[0]
        astray = goal.astray if isinstance(goal, Placement) else {}
        for byte, code in enumerate(piece_bytes.codes):
            leaves = (unflagged(code) in astray.get(zone, ()) for zone in self._zones)
            score_bound.must_leave[byte] = all(leaves)
        if crowder := self.crowder.value:
            must_leave = (byte for byte in range(DOWN) if score_bound.must_leave[byte])
            with suppress(ObstacleError):  # A loaded position may have face-down pieces.
                score_bound.crowding = crowder.crowding(position, tops, must_leave)
        return score_bound

    def _tops(self, position: Position) -> list[int]:
        """The piece that the draws show at each time. If they run out, the last stays."""
        draw, tops = self._draw, []
        move = Move(spelled.Move(), draw.number, draw.kind.sources[0], draw.kind.targets[0])
        for _ in range(HORIZON):
            pile = position.piles[move.target]
            tops.append(self._tables.piece_bytes.of.get(face_up(pile[-1]), NONE) if pile else NONE)
            if position.piles[move.source] or (pile and self._shape.recycle):
                position = draw.apply(position, move)
        return tops

    def _mobile(self, table: KindTable, top: int) -> set[int]:
        timed = table.tests.context == self._watch
        pieces = {piece for seen, piece, _ in table.tests.pairs.cells if not timed or seen == top}
        return pieces | {self._tables.piece_bytes.turned[piece] for piece in pieces}
