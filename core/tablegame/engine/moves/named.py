"""Moves that are typed by name: alone, as in `draw`, or with one zone, as in `press b2`."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from tablegame.engine.effects import deal_refusal, filler
from tablegame.engine.moves.movers import Grip, Mover, Pulse
from tablegame.form import effects as fx
from tablegame.form.asking import NO_SCOPE
from tablegame.form.where import Scope
from tablegame.table.messages import say
from tablegame.table.position import DOWN, NOTHING, Move, Position


class NamedMover(Mover):
    def offered(self, position: Position, pulse: Pulse) -> Iterator[Move]:
        rules = self.kind.rules
        if self._starts(position) and not (rules and self.checker.refusal(rules, position)):
            return iter((self._move,))
        return iter(())

    def legal(self, position: Position, pulse: Pulse) -> dict[str, Move]:
        if self.kind.conditions or self._vets:
            return super().legal(position, pulse)
        return {self._move.text: self._move} if self._starts(position) else {}

    def attempt(self, position: Position) -> Move | str:
        """The move, or why it is refused."""
        draw = self.kind.draw
        return (
            (draw and deal_refusal(draw, self.table, position, NO_SCOPE))
            or self.checker.refusal(self.kind.conditions, position)
            or self.vetted(position, self._move)
        )

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        place, typed = self.table.zones[source.zone], f"`{self.kind.name}`"
        return say("To draw from {place}, type {typed}.", place=place, typed=typed)

    def scope(self, position: Position, move: Move) -> Scope:
        return NO_SCOPE

    @cached_property
    def _move(self) -> Move:
        kind = self.kind
        return self._spell(kind.name, (*kind.sources, NOTHING)[0], (*kind.targets, NOTHING)[0])

    def _effects_checked(self) -> int:
        first = self.kind.effects[0] if self.kind.effects else None
        return bool(self.kind.draw or (isinstance(first, fx.Fill | fx.Flip) and first.once))

    @cached_property
    def _starts(self) -> Callable[[Position], bool]:
        """Tells whether the first effect has what it needs. Most automatic steps stop here."""
        match self.kind.effects:
            case (fx.Flip(once=True) as flip, *_):
                return partial(self._can_flip, flip.where.zones)
            case (fx.Fill(once=True) as fill, *_):
                return partial(self._can_fill, fill)
        return partial(self._can_deal, self.kind.draw) if self.kind.draw else lambda position: True

    def _can_flip(self, zones: tuple[int, ...], position: Position) -> bool:
        piles = position.piles
        for zone in zones:
            if (pile := piles[zone]) and pile[-1] & DOWN and not self.table.covered(zone, position):
                return True
        return False

    def _can_fill(self, fill: fx.Fill, position: Position) -> bool:
        piles, sources = position.piles, fill.source.zones
        for zone in fill.to.zones:
            if not piles[zone] and filler(zone, sources, self.table, piles) is not None:
                return True
        return False

    def _can_deal(self, draw: fx.DealOut, position: Position) -> bool:
        # A draw has a shortcut only if its target takes anything.
        if self.shortcut and position.piles[draw.source.zones[0]]:
            return True
        return not deal_refusal(draw, self.table, position, NO_SCOPE)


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
            places = self.table.some(self.kind.sources, self.table.ranges(self.kind.sources))
            return say("{move} works only on {places}.", move=f"`{self.kind.name}`", places=places)
        move = self._allowed(position, zone)
        return move if isinstance(move, str) else self.vetted(position, move)

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        return f"Type `{self.kind.name} {self.names[source.zone]}`."

    def scope(self, position: Position, move: Move) -> Scope:
        return self.checker.at(move.source, position, Scope(move.source))._replace(each=NOTHING)

    def _effects_checked(self) -> int:
        return 0

    def _allowed(self, position: Position, zone: int) -> Move | str:
        if reason := self.table.cover_refusal(zone, position):
            return reason
        move = self._spell(f"{self.kind.name} {self.names[zone]}", zone, NOTHING)
        return self._unmet(position, move) or move
