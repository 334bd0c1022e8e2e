"""The steps that make themselves after the deal and after each move."""

from tablegame.engine.shifts import Shift
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, NOTHING, Move, Position, Step


class Automaton:
    def __init__(self, book: Rulebook) -> None:
        self._table = book.table
        self._steps = [(step.action, Shift(book.table, step.move, 0)) for step in book.automatic]

    def settle(self, position: Position) -> tuple[Position, tuple[Step, ...]]:
        """Make the first step that applies, until none does. Loading proved that this ends."""
        steps = []
        while found := self._next(position):
            position, step = found
            steps.append(step)
        return position, tuple(steps)

    def _next(self, position: Position) -> tuple[Position, Step] | None:
        for action, shift in self._steps:
            if action == "turn_up":
                if found := self._turn_up(position, shift.kind.targets):
                    return found
                continue
            move = (
                next(shift.moves(position), None)
                if action == "from"
                else self._fill(position, shift)
            )
            if move:
                after = shift.apply(position, move)
                face = DOWN if self._table.zones[move.target].face_down else 0
                pile = position.piles[move.source]
                above = tuple(code | face for code in pile[len(pile) - move.length + 1 :])
                return after, Step(move.source, move.target, move.piece & ~DOWN | face, above)
        return None

    def _turn_up(self, position: Position, zones: tuple[int, ...]) -> tuple[Position, Step] | None:
        for zone in zones:
            pile = position.piles[zone]
            if pile and pile[-1] & DOWN and not self._table.covered(zone, position):
                piece, piles = pile[-1] & ~DOWN, list(position.piles)
                piles[zone] = self._table.arranged(zone, (*pile[:-1], piece))
                return position._replace(piles=tuple(piles)), Step(zone, zone, piece)
        return None

    def _fill(self, position: Position, shift: Shift) -> Move | None:
        piles = position.piles
        for target in shift.kind.targets:
            for source in () if piles[target] else shift.kind.sources:
                if piles[source] and not self._table.misfit(target, (), piles[source][-1:]):
                    return Move("", NOTHING, source, target, piles[source][-1])
        return None
