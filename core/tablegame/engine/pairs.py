"""The verb `pair`: two pieces are matched, and captured."""

from collections.abc import Hashable, Iterator

from tablegame.engine.movers import Meeting, without
from tablegame.table.position import Move, Position


class Pair(Meeting):
    def offered(self, position: Position) -> Iterator[Move]:
        context, piles = self.judge.context.of(position), position.piles
        for source, targets in self.routes.items():
            for piece in self.within_reach(source, piles[source]):
                for target in targets:
                    for other in self.within_reach(target, piles[target]):
                        move = self._attempt(position, context, source, target, piece, other)
                        if not isinstance(move, str):
                            yield move

    def apply(self, position: Position, move: Move) -> Position:
        piles, box = list(position.piles), self.kind.captures_to
        assert box is not None
        ends = [(move.source, move.piece), (move.target, move.other)]
        for zone, code in ends[:1] if self.kind.keeps_other else ends:
            piles[zone] = without(piles[zone], code)
            piles[box] = self.table.laid(box, piles[box], (code,))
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
        table, box = self.table, self.kind.captures_to
        assert box is not None
        verdict = self.judge.verdict(position, context, source, target, (piece,), other)
        captured = (piece,) if self.kind.keeps_other else (piece, other)
        if isinstance(refusal := verdict or table.misfit(box, position.piles[box], captured), str):
            return refusal
        ends = (
            self.names[zone] + ("" if table.zones[zone].ordered else f":{table.pieces[code]}")
            for zone, code in ((source, piece), (target, other))
        )
        return Move(" ".join(ends), self.number, source, target, piece, other)
