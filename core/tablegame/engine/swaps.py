"""The verb `swap`: two different pieces change places."""

from collections.abc import Hashable, Iterator

from tablegame.engine.movers import Grip, Mover, without
from tablegame.ruleset.rulebook import MoveKind
from tablegame.table.position import Move, Pile, Position
from tablegame.table.table import Table


class Swap(Mover):
    def __init__(self, table: Table, kind: MoveKind, number: int) -> None:
        super().__init__(table, kind, number)
        # A swap changes two zones, so the moves along most routes stay as they were.
        self._last: dict[tuple[int, int], tuple[tuple[Hashable, Pile, Pile], list[Move]]] = {}

    def moves(self, position: Position) -> Iterator[Move]:
        context, piles = self.judge.context.of(position), position.piles
        for source, targets in self.routes.items():
            for target in targets:
                state = (context, piles[source], piles[target])
                last = self._last.get((source, target))
                if last is None or last[0] != state:
                    others = self.within_reach(target, piles[target])
                    attempts = [
                        self._attempt(position, context, source, target, piece, other)
                        for piece in self.within_reach(source, piles[source])
                        for other in others
                    ]
                    last = state, [move for move in attempts if not isinstance(move, str)]
                    self._last[source, target] = last
                yield from last[1]

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        chosen = []
        for grip in (source, target):
            pile = position.piles[grip.zone]
            if not (choices := self.choices(grip, pile)):
                return self.out_of_reach(grip, pile)
            chosen.append(choices[0])
        context = self.judge.context.of(position)
        return self._attempt(position, context, source.zone, target.zone, *chosen)

    def apply(self, position: Position, move: Move) -> Position:
        piles = list(position.piles)
        for zone, leaves, comes in (
            (move.source, move.piece, move.other),
            (move.target, move.other, move.piece),
        ):
            piles[zone] = self.table.laid(zone, without(piles[zone], leaves), (comes,))
        return Position(tuple(piles), position.score, position.redeals)

    def _attempt(
        self,
        position: Position,
        context: Hashable,
        source: int,
        target: int,
        piece: int,
        other: int,
    ) -> Move | str:
        if piece >> 2 == other >> 2:
            return "Swapping two identical pieces changes nothing, so it is no move."
        verdict = self.judge.verdict(position, context, source, target, (piece,), other)
        if isinstance(verdict, str):
            return verdict
        table, names = self.table, self.names
        for zone, comes in ((source, other), (target, piece)):
            if table.zones[zone].takes and (misfit := table.misfit(zone, (), (comes,))):
                return misfit
        text = f"{names[source]}:{table.pieces[piece].id} {names[target]}:{table.pieces[other].id}"
        return Move(text, self.number, source, target, piece, other)
