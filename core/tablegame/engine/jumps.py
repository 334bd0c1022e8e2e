"""The verb `jump`: a piece leaps a neighbour into an empty place, and may capture it."""

from collections.abc import Hashable, Iterator
from functools import cached_property

from tablegame.engine.movers import Grip, Mover
from tablegame.table.position import DOWN, Move, Position
from tablegame.table.zones import DIRECTIONS
from tablegame.text import listed


class Jump(Mover):
    @cached_property
    def between(self) -> dict[tuple[int, int], int]:
        """For each source and target a jump apart, the zone between them."""
        zones = self.table.zones
        at = {(zones[n].kind, zones[n].column, zones[n].row): n for n in self.kind.sources}
        found = {}
        for (kind, column, row), source in at.items():
            assert column is not None
            assert row is not None
            for across, down in self.kind.directions:
                over = at.get((kind, column + across, row + down))
                target = at.get((kind, column + 2 * across, row + 2 * down))
                if over is not None and target is not None:
                    found[source, target] = over
        return found

    @cached_property
    def lines(self) -> dict[tuple[int, int], int]:
        """Those that no rule bars for good."""
        refusal = self.judge.route_refusal
        return {ends: over for ends, over in self.between.items() if not refusal(*ends)}

    def offered(self, position: Position) -> Iterator[Move]:
        context, piles = self.judge.context.of(position), position.piles
        for source, target in self.lines:
            if piles[source] and not piles[target]:
                move = self._attempt(position, context, source, target)
                if not isinstance(move, str):
                    yield move

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        if (source.zone, target.zone) not in self.between:
            start, end = self.names[source.zone], self.names[target.zone]
            offset = self.table.zones[source.zone].offset(self.table.zones[target.zone])
            barred = {(2 * x, 2 * y) for x, y in {*DIRECTIONS.values()} - {*self.kind.directions}}
            if offset in barred:
                return f"A jump goes only to the {listed(self.kind.compass, 'or')}."
            return f"{start} to {end} is no jump: go straight over one neighbour."
        return self._attempt(position, self.judge.context.of(position), source.zone, target.zone)

    def apply(self, position: Position, move: Move) -> Position:
        piles, box = list(position.piles), self.kind.captures_to
        piles[move.target] = self.table.laid(move.target, (), piles[move.source])
        piles[move.source] = ()
        if box is not None:
            piles[box], piles[move.over] = self.table.laid(box, piles[box], piles[move.over]), ()
        return Position(tuple(piles), position.score, position.redeals)

    def _attempt(
        self, position: Position, context: Hashable, source: int, target: int
    ) -> Move | str:
        piles, names, box = position.piles, self.names, self.kind.captures_to
        over = self.between[source, target]
        if not piles[source]:
            return f"{names[source]} is empty."
        if not piles[over]:
            return f"There is nothing on {names[over]} to jump over."
        (piece,), (other,) = piles[source], piles[over]
        if (piece | other) & DOWN:
            return "A face-down piece can neither jump nor be jumped."
        verdict = (
            self.table.misfit(target, piles[target], (piece,))
            or (box is not None and self.table.misfit(box, piles[box], (other,)))
            or self.judge.verdict(position, context, source, target, (piece,), other)
        )
        if isinstance(verdict, str):
            return verdict
        return Move(
            f"{names[source]} {names[target]}", self.number, source, target, piece, over=over
        )
