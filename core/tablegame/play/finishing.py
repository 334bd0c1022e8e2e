"""Finds the moves that end a game which is as good as won, without peeking."""

import random
from collections.abc import Callable, Sequence
from operator import itemgetter

from tablegame.analysis.facts import facts
from tablegame.engine.record import Record
from tablegame.form.effects import DealOut
from tablegame.form.footprint import footprint_of_conditions
from tablegame.table.position import DOWN, Move, Position

Chooser = Callable[[Sequence[Move]], Move]

_RANDOM_ORDERS = 4
_MOST_CHOICES = 40
"""With more ways to put a piece away than this, the game is still one of choosing."""


def finishing_moves(record: Record) -> list[str]:
    """Empty unless only putting pieces away is left, and every order that is tried wins."""
    if record.standing.status != "playing" or record.unknowns:
        return []
    finisher, chance = _Finisher(record), random.Random(0)
    if not finisher.may_try(record.position):
        return []
    (only, move), *more = record.standing.legal.items()
    if (
        not (more or record.book.shuffles)
        and record.referee.standing(record.referee.after(record.position, move)).status == "won"
    ):
        return [only]
    line = finisher.line(itemgetter(0))
    others: list[Chooser] = [itemgetter(-1), *[chance.choice] * _RANDOM_ORDERS]
    if line and (finisher.in_one_order() or all(map(finisher.line, others))):
        return line
    return []


class _Finisher:
    def __init__(self, record: Record) -> None:
        self._record, self._referee, known = record, record.referee, facts(record.book)
        self._book = book = known.book
        flows = [flow for kind in book.all_kinds for flow in book.footprints[kind].flows]
        left = {zone for flow in flows for zone in flow.sources}
        homes = known.roles.foundations
        self._movers = [
            mover
            for mover, kind in zip(record.referee.movers, book.moves, strict=True)
            if kind.puts and not book.footprints[kind].chance
            if all(z in homes or z not in left for p in kind.puts.values() for z in p.to.zones)
        ]
        self._homes = homes
        goals = (*book.finish, *book.win, *book.lose)
        read = footprint_of_conditions(goals, book.table)
        self._secret = (read.depths | read.tops | left) - homes
        """Where a face-down piece might decide how the game ends."""
        self._draw, self._stock = self._endless_draw()

    def in_one_order(self) -> bool:
        """Whether the order of putting pieces away is proved not to matter."""
        safety = facts(self._book).safety.value
        return bool(safety and safety.in_one_order and self._book.holds_from(self._record.position))

    def _endless_draw(self) -> tuple[int | None, set[int]]:
        """A draw that goes round one by one reaches every piece, whatever their order."""
        for number, kind in enumerate(self._book.moves):
            for deal in () if kind.conditions else kind.effects:
                if not (isinstance(deal, DealOut) and deal.recycle and deal.count == 1):
                    continue
                if (
                    deal.recycle.limit is None
                    and self.in_one_order()
                    and facts(self._book).autoplay.value
                ):
                    return number, set(deal.source.zones)
        return None, set()

    def may_try(self, position: Position) -> bool:
        hidden = (code & DOWN for z in self._secret - self._stock for code in position.piles[z])
        steps = self._record.book.automatic
        by_chance = any(self._record.book.footprints[step].chance for step in steps)
        return not by_chance and not any(hidden)

    def line(self, choose: Chooser) -> list[str]:
        """The moves to a win; empty if this order does not get there."""
        referee, position = self._referee, self._record.position
        line: list[str] = []
        idle = 0
        most = len(referee.table.full_set)
        while not referee.is_over(position) and len(line) < most * most:
            moves = self._putting_away(position)
            idle = 0 if moves else idle + 1
            if not moves and self._draw is not None and idle <= most:
                moves = list(referee.movers[self._draw].moves(position))
            if not 0 < len(moves) <= _MOST_CHOICES:
                return []
            move = choose(moves)
            line.append(move.text)
            position = referee.after(position, move)
        return line if referee.standing(position).status == "won" else []

    def _putting_away(self, position: Position) -> list[Move]:
        book = self._record.book
        if book.lose or book.dead_ends or any(kind.barred_by for kind in book.moves):
            kinds = {mover.number for mover in self._movers}
            moves = [m for m in self._referee.standing(position).legal.values() if m.kind in kinds]
        else:
            moves = [move for mover in self._movers for move in mover.moves(position)]
        return [move for move in moves if move.source not in self._homes]
