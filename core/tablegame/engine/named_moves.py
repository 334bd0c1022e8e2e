"""Moves that are typed by name: alone, as in `draw`, or with one zone, as in `press b2`."""

from collections.abc import Iterator

from tablegame.engine.effects import deal_refusal, filler
from tablegame.engine.movers import Grip, Mover, Pulse
from tablegame.form import effects as fx
from tablegame.form.asking import NO_SCOPE
from tablegame.form.where import Scope
from tablegame.table.position import DOWN, NOTHING, Move, Position
from tablegame.text import listed


class NamedMover(Mover):
    def offered(self, position: Position, pulse: Pulse) -> Iterator[Move]:
        if self._starts(position) and not self.checker.refusal(self.kind.rules, position):
            yield self._move

    def attempt(self, position: Position) -> Move | str:
        """The move, or why it is refused."""
        draw = self.kind.draw
        return (
            (draw and deal_refusal(draw, self.table, position, NO_SCOPE))
            or self.checker.refusal(self.kind.conditions, position)
            or self.vetted(position, self._move)
        )

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        return f"To draw from {self.names[source.zone]}, type `{self.kind.name}`."

    def scope(self, position: Position, move: Move) -> Scope:
        return NO_SCOPE

    @property
    def _move(self) -> Move:
        kind = self.kind
        return Move(
            kind.name, self.number, (*kind.sources, NOTHING)[0], (*kind.targets, NOTHING)[0]
        )

    def _effects_checked(self) -> int:
        first = self.kind.effects[0] if self.kind.effects else None
        return bool(self.kind.draw or (isinstance(first, fx.Fill | fx.Flip) and first.once))

    def _starts(self, position: Position) -> bool:
        """Whether the first effect has what it needs. Most automatic steps stop here."""
        table, piles = self.table, position.piles
        match self.kind.effects:
            case (fx.Flip(once=True) as flip, *_):
                return any(
                    piles[zone] and piles[zone][-1] & DOWN and not table.covered(zone, position)
                    for zone in flip.where.zones
                )
            case (fx.Fill(once=True) as fill, *_):
                empty = [zone for zone in fill.to.zones if not piles[zone]]
                return any(filler(z, fill.source.zones, table, piles) is not None for z in empty)
        draw = self.kind.draw
        return not (draw and deal_refusal(draw, table, position, NO_SCOPE))


class ZoneMover(Mover):
    def offered(self, position: Position, pulse: Pulse) -> Iterator[Move]:
        for zone in self.kind.sources:
            pulse(0)
            move = self._allowed(position, zone)
            if not isinstance(move, str):
                yield move

    def attempt(self, position: Position, zone: int) -> Move | str:
        """The move on one zone, or why it is refused."""
        if zone not in self.kind.sources:
            places = listed(self.table.names(self.kind.sources), "or")
            return f"You can {self.kind.name} only on {places}."
        move = self._allowed(position, zone)
        return move if isinstance(move, str) else self.vetted(position, move)

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        return f"Type `{self.kind.name} {self.names[source.zone]}`."

    def scope(self, position: Position, move: Move) -> Scope:
        return self.checker.at(move.source, position, Scope(move.source))._replace(each=NOTHING)

    def _effects_checked(self) -> int:
        return 0

    def _allowed(self, position: Position, zone: int) -> Move | str:
        if covers := self.table.covered(zone, position):
            return (
                f"{self.names[zone]} is covered by {listed(self.names[each] for each in covers)}."
            )
        move = Move(f"{self.kind.name} {self.names[zone]}", self.number, zone, NOTHING)
        return self._unmet(position, move) or move
