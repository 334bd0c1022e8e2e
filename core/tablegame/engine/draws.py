"""The verb `draw`: pieces are turned from one pile onto others, and perhaps recycled."""

from collections.abc import Iterator

from tablegame.engine.asking import ask
from tablegame.engine.movers import Grip, Mover
from tablegame.table.position import Move, Pile, Position


class Draw(Mover):
    def offered(self, position: Position) -> Iterator[Move]:
        move = self.attempt(position)
        if not isinstance(move, str):
            yield move

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        return f"To draw from {self.names[source.zone]}, type `{self.kind.name}`."

    def attempt(self, position: Position) -> Move | str:
        kind, piles = self.kind, position.piles
        (source,) = kind.sources
        name = self.names[source]
        if piles[source]:
            if not any(self._room(target, piles[target]) for target in kind.targets):
                return f"There is no room for a piece from {name}."
        elif not (kind.recycle and kind.targets and piles[kind.targets[0]]):
            return f"{name} is empty."
        elif kind.redeals is not None and position.redeals >= kind.redeals:
            return f"{name} is empty, and no redeal is left."
        elif misfit := self.table.misfit(source, (), piles[kind.targets[0]]):
            return misfit
        for rule in kind.rules:
            if reason := ask(rule, self.table, position, {}):
                return reason
        return Move(kind.name, self.number, source, kind.targets[0])

    def apply(self, position: Position, move: Move) -> Position:
        kind, table, piles = self.kind, self.table, list(position.piles)
        source, redeals = move.source, position.redeals
        draws = bool(piles[source]) or kind.recycle == "and-draw"
        if not piles[source]:
            piles[source], piles[move.target] = table.laid(source, (), piles[move.target][::-1]), ()
            # Uncounted where unlimited, so that a position comes round again as itself.
            redeals += kind.redeals is not None
        for _ in range(min(kind.count, len(piles[source])) if draws else 0):
            for target in kind.targets:
                if piles[source] and self._room(target, piles[target]):
                    piles[target] = table.laid(target, piles[target], piles[source][-1:])
                    piles[source] = piles[source][:-1]
        return Position(tuple(piles), position.score, redeals)

    def _room(self, zone: int, pile: Pile) -> bool:
        return len(pile) != self.table.zones[zone].holds
