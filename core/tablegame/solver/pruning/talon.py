"""Going through a stock as part of one move, in any game whose other moves don't mind the draws.

The talon is a stock and the waste that it is drawn to. Let no rule, step or goal look at it, but
for turning up the stock, and let nothing enter it. A move that takes no piece from it can then
change places with a draw just before it. So in any winning line the draws can wait until a piece
of the talon is played, and a search makes them only on the way to that.

Where the talon goes round for ever, all the places at which a whole pass stops are one position,
since draws lead from each to the others. Where it does not, a position with fewer redeals used can
do all that one with more can. So can one that is less far drawn, if pieces are drawn one by one.
A search drops a position if it has met such a better one.
"""

from tablegame.analysis.normal_goals import Placement
from tablegame.analysis.obstacles import need
from tablegame.form import effects as fx
from tablegame.form.footprint import footprint_of_conditions
from tablegame.form.moves import MoveKind
from tablegame.solver.native.structs.layout import Game
from tablegame.solver.native.structs.search import Search
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning.plainness import need_of_move
from tablegame.table.position import DOWN, REDEALS, Position

_MOST_REDEALS = 200
"""With the height of the waste, they must fit where the table of positions keeps a score."""


class Talon:
    """Raises ObstacleError unless the proof holds."""

    def __init__(self, tables: Tables) -> None:
        self._book = book = tables.book
        draws = [t for t in tables.moves if t.action == "draw" and len(t.shape.targets) == 1]
        dealing = [kind for kind in book.moves if kind.draw]
        need(dealing, "no move draws from a stock", "moves")
        need_of_move(dealing[0], draws, "is not a plain draw to one waste")
        kind, shape, *_ = draws[0]
        self.number = tables.moves.index(draws[0])
        self.stock, self.waste = shape.sources[0], shape.targets[0]
        self._zones = {self.stock, self.waste}
        self.cycles = bool(shape.recycle) and shape.redeals is None
        self.one_by_one = shape.share == 1
        skips = bool(shape.recycle and shape.recycle.and_deal)
        self._timed = self.one_by_one and not skips
        need_of_move(kind, not kind.conditions, "is not always allowed")
        need_of_move(kind, (shape.redeals or 0) <= _MOST_REDEALS, "counts too many redeals")
        self._check_game(tables)
        turned = {z for t in tables.steps if t.action == "turn_up" for z in t.shape.targets}
        # A redeal that draws at once never shows the stock's first piece again.
        self._open = {self.waste} | (set() if skips else turned & {self.stock})
        self._playing = [n for n, k in enumerate(book.moves) if k is not kind and self._plays(k)]

    def fold(self, game: Game, search: Search, position: Position) -> None:
        """Raises ObstacleError if play could not have led to the position."""
        hidden = any(code & DOWN for code in position.piles[self.waste])
        need(not hidden, "the waste is not all face up")
        game.talon, game.talon_timed = self.number, self._timed and not self.cycles
        search.talon_kinds = sum(1 << number for number in self._playing)

    def _check_game(self, tables: Tables) -> None:
        book, table = self._book, self._book.table
        need(
            not (tables.scoring.sought or tables.scoring.read),
            "the score matters, and not only the win",
            "score",
        )
        need(not book.finish, "the game can finish without a win", "finish")
        need(not (book.lose or book.dead_ends), "the game can be lost with moves left", "lose")
        asked = any(footprint.lists_moves for footprint in tables.general)
        need(not asked, "a rule asks whether a move is left", "moves")
        for kind in book.moves:
            need_of_move(kind, not kind.barred_by, "can be barred by another")
        for number in sorted(self._zones):
            zone, covers = table.zones[number], table.covers
            need(zone.ordered and zone.holds is None, f"{zone} is not a pile without a limit", zone)
            apart = not covers[number] and not any(number in each for each in covers)
            need(apart, f"{zone} covers a place, or is covered", zone)
        waste = table.zones[self.waste]
        need(not waste.face_down, f"{waste} hides its pieces", waste)
        for goal in book.win:
            if isinstance(goal, Placement):
                blind = len({goal.astray.get(zone, frozenset()) for zone in self._zones}) == 1
            else:
                read = footprint_of_conditions([goal], table)
                blind = self._zones.isdisjoint(read.reads) and REDEALS not in read.counters_read
            need(blind, "the goal tells the stock from the waste", "win")
        for step in tables.steps:
            each = book.footprints[step.kind]
            apart = self._zones.isdisjoint(each.reads)
            apart &= REDEALS not in each.counters_read | each.counters_written
            # An earlier step could have its say between a move and the turning up.
            need_of_move(step.kind, apart or step.action == "turn_up", "depends on the draws")

    def _plays(self, kind: MoveKind) -> bool:
        """Whether it can take a piece from the talon. It must have nothing else to do with it."""
        book = self._book
        whole = book.footprints[kind]
        counts = REDEALS in whole.counters_read | whole.counters_written
        need_of_move(kind, not counts, "minds the redeals")
        if self._zones.isdisjoint(whole.reads):
            return False
        tests = (*kind.conditions, *kind.run_rules)
        read = footprint_of_conditions(tests, book.table).reads
        ends = {*kind.sources, *kind.targets} & self._zones
        plain = kind.choice in ("onto", "meet") and not kind.over and ends <= self._open
        plain = plain and self.stock not in kind.runs
        plain = plain and (kind.choice == "meet" or self._zones.isdisjoint(kind.targets))
        plain = plain and self._zones.isdisjoint(read) and all(map(self._spares, kind.effects))
        need_of_move(kind, plain, "reads or changes the piles of the draw, besides taking a piece")
        return True

    def _spares(self, effect: fx.Effect) -> bool:
        if isinstance(effect, fx.Put):
            return self._zones.isdisjoint(effect.to.zones)
        return isinstance(effect, fx.Count) and isinstance(effect.amount, int)
