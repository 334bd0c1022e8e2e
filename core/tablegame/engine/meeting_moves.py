"""Moves in which a piece is chosen at each end, as in a swap or a pair."""

from collections.abc import Hashable, Iterator
from typing import Literal

from tablegame.engine.conditions import Checker
from tablegame.engine.movers import Grip, Mover, Pulse
from tablegame.form.moves import MoveKind
from tablegame.memory import Memory
from tablegame.table.position import Move, Position, unflagged
from tablegame.table.table import Table

_FEW = 16
"""Pieces in a zone, among which one route's meetings are listed without a pulse."""


class MeetingMover(Mover):
    def __init__(self, table: Table, checker: Checker, kind: MoveKind, number: int) -> None:
        super().__init__(table, checker, kind, number)
        self._meetings: Memory[Move | Literal[False]] = Memory()
        self._last: dict[tuple[int, int], tuple[Hashable, list[Move]]] = {}

    def offered(self, position: Position, pulse: Pulse) -> Iterator[Move]:
        context, piles, known = self.judge.context.of(position), position.piles, self._last
        found: list[Move] = []
        for source, targets in self.uncovered(position).items():
            pile, start = piles[source], len(found)
            for target in targets if pile else ():
                # A move changes few zones, so the moves along most routes stay as they were.
                state, last = (context, pile, piles[target]), known.get((source, target))
                if last is None or last[0] != state:
                    last = known[source, target] = (
                        state,
                        self._along(position, context, source, target, pulse),
                    )
                found += last[1]
            pulse(len(found) - start)
            if not self.kind.exchanges and not self.table.zones[source].ordered:
                # The order is part of what a seeded player does: by piece, then by target.
                found[start:] = sorted(found[start:], key=lambda move: move.piece)
        return iter(found)

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        chosen = []
        for grip in (source, target):
            pile = position.piles[grip.zone]
            if not (choices := self.choices(grip, pile)):
                return self.out_of_reach(grip, pile)
            chosen.append(choices[0])
        context = self.judge.context.of(position)
        move = self._attempt(position, context, source.zone, target.zone, *chosen)
        return move if isinstance(move, str) else self.vetted(position, move)

    def _effects_checked(self) -> int:
        """Each piece of an exchange makes room for the other."""
        kind = self.kind
        picky = any(self.table.zones[zone].takes for zone in (*kind.sources, *kind.targets))
        return 2 * (kind.exchanges and not picky and set(kind.effects[:2]) == {*kind.puts.values()})

    def _along(
        self, position: Position, context: Hashable, source: int, target: int, pulse: Pulse
    ) -> list[Move]:
        piles, meetings = position.piles, self._meetings
        beneath = self.judge.reads_pile and self.judge.beneath(piles[target])
        others = self.within_reach(target, piles[target])
        found: list[Move] = []
        for piece in self.within_reach(source, piles[source]):
            start = len(found)
            for other in others:
                key = (context, source, target, piece, other, beneath)
                move = meetings.get(key)
                if move is None:
                    attempt = self._attempt(position, context, source, target, piece, other)
                    move = meetings.keep(key, not isinstance(attempt, str) and attempt)
                if move:
                    found.append(move)
            if len(others) > _FEW:
                pulse(len(found) - start)
        return found

    def _attempt(
        self,
        position: Position,
        context: Hashable,
        source: int,
        target: int,
        piece: int,
        other: int,
    ) -> Move | str:
        table, exchanges = self.table, self.kind.exchanges
        if exchanges and unflagged(piece) == unflagged(other):
            return "Swapping two identical pieces changes nothing, so it is no move."
        verdict = self.judge.verdict(position, context, source, target, (piece,), other)
        if isinstance(verdict, str):
            return verdict
        ends = [
            self.names[zone]
            + f":{table.pieces[code]}" * (exchanges or not table.zones[zone].ordered)
            for zone, code in ((source, piece), (target, other))
        ]
        return Move(" ".join(ends), self.number, source, target, piece, other)
