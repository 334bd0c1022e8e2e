"""Moves in which a piece is chosen at each end, as in a swap or a pair."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property, reduce
from itertools import chain, compress, groupby
from operator import attrgetter, ior, is_not
from typing import Literal, NamedTuple

from tablegame.engine.conditions import Checker
from tablegame.engine.moves.movers import Grip, Mover, Pulse, no_pulse
from tablegame.form.moves import MoveKind
from tablegame.table.position import Move, Pile, Position, unflagged
from tablegame.table.table import Table

_MOST_KEPT = 40_000
_FEW = 16
"""Pieces in a zone, among which one route's meetings are listed without a pulse."""


class _Listing(NamedTuple):
    context: Hashable
    piles: tuple[Pile, ...]
    reach: list[Pile]
    """For each zone."""
    along: list[dict[str, Move]]
    """For each way."""


class MeetingMover(Mover):
    def __init__(self, table: Table, checker: Checker, kind: MoveKind, number: int) -> None:
        super().__init__(table, checker, kind, number)
        self._meetings: dict[Hashable, dict[int, dict[int, Move | Literal[False]]]] = {}
        """For a way in a context, by the two pieces."""
        self._kept = 0
        self._last: _Listing | None = None

    @cached_property
    def _ways(self) -> list[tuple[int, int]]:
        return [(source, target) for source, targets in self.routes.items() for target in targets]

    @cached_property
    def _touching(self) -> list[list[int]]:
        """For each zone, the ways on which the moves depend on its pile."""
        found: list[list[int]] = [[] for _ in self.names]
        for number, way in enumerate(self._ways):
            for end in way:
                for zone in (end, *self.table.covers[end]):
                    found[zone].append(number)
        return found

    def offered(self, position: Position, pulse: Pulse) -> Iterator[Move]:
        moves = chain.from_iterable(map(dict.values, self._listing(position, pulse)))
        return moves if self.kind.exchanges else self._by_piece(moves)

    def legal(self, position: Position, pulse: Pulse) -> dict[str, Move]:
        if self._vets or not self.kind.exchanges:
            return super().legal(position, pulse)
        return reduce(ior, self._listing(position, pulse), {})

    def _listing(self, position: Position, pulse: Pulse) -> list[dict[str, Move]]:
        context, piles, last = self.judge.context.of(position), position.piles, self._last
        ways, stale = self._ways, set[int]()
        if last is None or last.context != context:
            changed: Iterable[int] = range(len(piles))
            reach, along = list(piles), [dict[str, Move]()] * len(ways)
        else:
            # A move changes few zones, so the moves along most ways stay as they were.
            changed = compress(range(len(piles)), map(is_not, piles, last.piles))
            reach, along = last.reach.copy(), last.along.copy()
        for zone in changed:
            reach[zone] = self.within_reach(zone, piles[zone])
            stale.update(self._touching[zone])
        if pulse is not no_pulse:
            pulse(sum(len(moves) for number, moves in enumerate(along) if number not in stale))
        for number in stale:
            along[number] = self._along(position, context, ways[number], reach, pulse)
        self._last = _Listing(context, piles, reach, along)
        return along

    def _by_piece(self, moves: Iterator[Move]) -> Iterator[Move]:
        """The order is part of what a seeded player does: by source, piece, and then target."""
        for _, group in groupby(moves, attrgetter("source")):
            yield from sorted(group, key=attrgetter("piece"))

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        chosen = []
        for grip in (source, target):
            pile = position.piles[grip.zone]
            if not (choices := self.choices(grip, pile)):
                return self.out_of_reach(grip, pile)
            chosen.append(choices[0])
        context = self.judge.context.of(position)
        move = self._attempt(position, context, source.zone, target.zone, *chosen)
        if isinstance(move, str):
            tried = self._spell("", source.zone, target.zone, chosen[0], chosen[1])
            return self.first_refusal(position, tried, move)
        return self.vetted(position, move)

    def _effects_checked(self) -> int:
        """Each piece of an exchange makes room for the other."""
        kind = self.kind
        picky = any(self.table.zones[zone].takes for zone in (*kind.sources, *kind.targets))
        return 2 * (kind.exchanges and not picky and set(kind.effects[:2]) == {*kind.puts.values()})

    def _along(
        self,
        position: Position,
        context: Hashable,
        way: tuple[int, int],
        reach: list[Pile],
        pulse: Pulse,
    ) -> dict[str, Move]:
        source, target = way
        if not (reach[source] and reach[target]):
            return {}
        if self.coverable and self.is_covered(position, way):
            return {}
        beneath = self.judge.reads_pile and self.judge.beneath(position.piles[target])
        if self._kept > _MOST_KEPT:
            self._meetings, self._kept = {}, 0
        rows = self._meetings.get(key := (way, context, beneath))
        if rows is None:
            rows = self._meetings[key] = defaultdict(dict)
            self._kept += 1
        found: dict[str, Move] = {}
        others, told = reach[target], 0
        for piece in reach[source]:
            row = rows[piece]
            for other in others:
                move = row.get(other)
                if move is None:
                    attempt = self._attempt(position, context, source, target, piece, other)
                    move = not isinstance(attempt, str) and attempt
                    if self._kept <= _MOST_KEPT:
                        row[other] = move
                        self._kept += 1
                if move:
                    found.setdefault(move[0], move)
            if len(others) > _FEW:
                pulse(len(found) - told)
                told = len(found)
        pulse(len(found) - told)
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
        if self.kind.exchanges and unflagged(piece) == unflagged(other):
            return "Swapping two identical pieces changes nothing, so it is no move."
        verdict = self.judge.verdict(position, context, source, target, (piece,), other)
        if isinstance(verdict, str):
            return verdict
        text = f"{self._end(source, piece)} {self._end(target, other)}"
        return self._spell(text, source, target, piece, other)

    def _end(self, zone: int, code: int) -> str:
        if self.table.zones[zone].ordered and not self.kind.exchanges:
            return self.names[zone]
        return f"{self.names[zone]}:{self.table.pieces[code].id}"
