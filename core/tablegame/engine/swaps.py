"""The verb `swap`: two different pieces change places."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import Literal

from tablegame.engine.memory import Memory
from tablegame.engine.movers import Meeting, without
from tablegame.ruleset.rulebook import MoveKind
from tablegame.table.position import Move, Position
from tablegame.table.table import Table


class Swap(Meeting):
    def __init__(self, table: Table, kind: MoveKind, number: int) -> None:
        super().__init__(table, kind, number)
        self._swaps: Memory[Move | Literal[False]] = Memory()
        self._last: dict[tuple[int, int], tuple[Hashable, list[Move]]] = {}

    def offered(self, position: Position) -> Iterator[Move]:
        context, piles = self.judge.context.of(position), position.piles
        found: list[Move] = []
        for route in self._pairs:
            # A swap changes two zones, so the moves along most routes stay as they were.
            state = (context, piles[route[0]], piles[route[1]])
            last = self._last.get(route)
            if last is None or last[0] != state:
                last = self._last[route] = state, self._along(position, context, *route)
            found += last[1]
        return iter(found)

    @cached_property
    def _pairs(self) -> list[tuple[int, int]]:
        return [(source, target) for source, targets in self.routes.items() for target in targets]

    def _along(self, position: Position, context: Hashable, source: int, target: int) -> list[Move]:
        piles, swaps = position.piles, self._swaps
        beneath = self.judge.reads_pile and self.judge.beneath(piles[target])
        others = self.within_reach(target, piles[target])
        found = []
        for piece in self.within_reach(source, piles[source]):
            for other in others:
                key = (context, source, target, piece, other, beneath)
                move = swaps.get(key)
                if move is None:
                    attempt = self._attempt(position, context, source, target, piece, other)
                    move = swaps.keep(key, not isinstance(attempt, str) and attempt)
                if move:
                    found.append(move)
        return found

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
