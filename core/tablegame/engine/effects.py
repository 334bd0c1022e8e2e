"""Carries out a move's effects, and notes the events."""

from collections.abc import Callable
from typing import Any

from tablegame.engine.conditions import Checker
from tablegame.engine.deal.shuffle import SEEDS, rolled, shuffled
from tablegame.form import effects as fx
from tablegame.form.where import Scope
from tablegame.table.counters import LARGEST
from tablegame.table.events import Changed, Counted, Event, Flipped, Moved, Shuffled
from tablegame.table.messages import say
from tablegame.table.position import DOWN, REDEALS, Pile, Position, unflagged
from tablegame.table.table import Table


class RefusedError(Exception):
    """An effect can't be made. The text says why, in a player's words."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class Change:
    """A position that is being changed. If an effect fails, this is simply dropped."""

    __slots__ = ("_checker", "_table", "chance", "counters", "events", "held", "piles")

    def __init__(
        self, table: Table, checker: Checker, position: Position, events: list[Event] | None
    ) -> None:
        self._table, self._checker, self.events = table, checker, events
        self.piles, self.counters, self.chance = list(position[0]), position[1], position[2]
        self.held: dict[str, tuple[int, Pile]] = {}
        """The chosen pieces that have been picked up, each with the zone that it left."""

    @property
    def position(self) -> Position:
        return Position(tuple(self.piles), self.counters, self.chance)

    def make(self, effects: fx.Effects, scope: Scope) -> None:
        for effect in effects:
            _MAKERS[type(effect)](self, effect, scope)

    def _put(self, effect: fx.Put, scope: Scope) -> None:
        self._land([self.held[effect.which]], effect, scope)

    def _transfer(self, effect: fx.Transfer, scope: Scope) -> None:
        zones = [zone for zone in effect.source.of(scope) if self.piles[zone]]
        if zones:
            self._land(
                [(zone, self._lift(zone, effect.count, effect.from_bottom)) for zone in zones],
                effect,
                scope,
            )

    def _deal(self, effect: fx.DealOut, scope: Scope) -> None:
        table, piles = self._table, self.piles
        reason = deal_refusal(effect, table, self.position, scope)
        if reason and effect.needed:
            raise RefusedError(reason)
        if reason:
            return
        (source,), targets = effect.source.of(scope), effect.to.of(scope)
        if effect.recycle and not piles[source]:
            self._lay(targets[0], source, self._lift(targets[0], None)[::-1])
            if effect.recycle.limit is not None:
                # Uncounted where unlimited, so that a position comes round again as itself.
                self._set(REDEALS, self.counters[REDEALS] + 1)
            if not effect.recycle.and_deal:
                return
        share = effect.count if effect.by_pile else 1
        for _ in range(1 if effect.by_pile else min(effect.count, len(piles[source]))):
            for target in targets:
                packet = piles[source][-share:]
                if packet and target != source and not table.misfit(target, piles[target], packet):
                    self._lay(source, target, self._lift(source, share))

    def _fill(self, effect: fx.Fill, scope: Scope) -> None:
        filled = False
        for target in effect.to.of(scope):
            source = filler(target, effect.source.of(scope), self._table, self.piles)
            if source is not None:
                self._lay(source, target, self._lift(source, 1))
                filled = True
                if effect.once:
                    break
        if effect.once and not filled:
            raise RefusedError("There is nothing to fill.")

    def _flip(self, effect: fx.Flip, scope: Scope) -> None:
        for zone in effect.where.of(scope):
            pile = self.piles[zone]
            old = pile if effect.whole else pile[-1:]
            new = tuple([_FACES[effect.face](code) for code in old])
            if new == old or (effect.once and any(self.piles[c] for c in self._table.covers[zone])):
                continue
            self.piles[zone] = self._table.arranged(zone, pile[: -len(old)] + new)
            self._note(Flipped(zone, new))
            if effect.once:
                return
        if effect.once:
            raise RefusedError("There is nothing to turn.")

    def _become(self, effect: fx.Become, scope: Scope) -> None:
        for zone in effect.where.of(scope):
            pile = self.piles[zone]
            if pile and unflagged(pile[-1]) in effect.into:
                was, faces = unflagged(pile[-1]), effect.faces
                piece = effect.into[was]
                if faces:
                    piece = faces[(effect.start(was) + self._roll(len(faces))) % len(faces)]
                piece += pile[-1] - was
                if misfit := self._table.misfit(zone, pile[:-1], (piece,)):
                    raise RefusedError(misfit)
                self.piles[zone] = self._table.arranged(zone, (*pile[:-1], piece))
                self._note(Changed(zone, piece, pile[-1]))

    def _roll(self, sides: int) -> int:
        chance, self.chance = self.chance, (self.chance + 1) % SEEDS
        return rolled(sides, chance)

    def _count(self, effect: fx.Count, scope: Scope) -> None:
        amount, old = effect.amount, self.counters[effect.counter]
        if not isinstance(amount, int):
            amount = self._checker.amount(amount, self.position, scope)
        new = {"set": amount, "gain": old + amount, "lose": old - amount}[effect.how]
        self._set(effect.counter, new)

    def _close_up(self, effect: fx.CloseUp, scope: Scope) -> None:
        zones = effect.where.of(scope)
        for target, source in zip(zones, [z for z in zones if self.piles[z]], strict=False):
            if target != source:
                if misfit := self._table.misfit(target, (), self.piles[source]):
                    raise RefusedError(misfit)
                # A pile that only slides along keeps its faces.
                pile = self._lift(source, None)
                self.piles[target] = self._table.arranged(target, pile)
                self._note(Moved(source, target, pile, 0, not any(c & DOWN for c in pile)))

    def _shuffle(self, effect: fx.Shuffle, scope: Scope) -> None:
        zones, piles = effect.where.of(scope), self.piles
        mixed = iter(
            shuffled([code & ~DOWN for zone in zones for code in piles[zone]], self.chance)
        )
        for zone in zones:
            piles[zone] = self._table.arranged(zone, [next(mixed) | c & DOWN for c in piles[zone]])
        self.chance = (self.chance + 1) % SEEDS
        self._note(Shuffled(zones))

    def _if(self, effect: fx.If, scope: Scope) -> None:
        fails = self._checker.refusal(effect.conditions, self.position, scope)
        self.make(effect.otherwise if fails else effect.then, scope)

    def _each(self, effect: fx.Each, scope: Scope) -> None:
        for zone in effect.where.of(scope):
            self.make(effect.effects, self._checker.at(zone, self.position, scope))

    def _lift(self, zone: int, count: int | None, from_bottom: bool = False) -> Pile:
        pile = self.piles[zone]
        if from_bottom and count:
            self.piles[zone] = pile[count:]
            return pile[:count]
        at = 0 if count is None else max(0, len(pile) - count)
        self.piles[zone] = pile[:at]
        return pile[at:]

    def _land(
        self, parts: list[tuple[int, Pile]], effect: fx.Put | fx.Transfer, scope: Scope
    ) -> None:
        """Lay a packet, whose parts come from several zones, on the first target with room."""
        packet = parts[0][1] if len(parts) == 1 else tuple(c for _, pile in parts for c in pile)
        reason = "There is no such place."
        for target in effect.to.of(scope):
            pile = self.piles[target]
            if misfit := self._table.misfit(target, pile, packet):
                reason = misfit
                continue
            at = len(pile)
            if effect.at != "top":
                at = (
                    0
                    if effect.at == "bottom"
                    else next((n for n, c in enumerate(pile) if c & DOWN), at)
                )
            for source, pieces in parts:
                self._lay(source, target, pieces, at)
                at += len(pieces)
            return
        raise RefusedError(reason)

    def _lay(self, source: int, target: int, pieces: Pile, at: int | None = None) -> None:
        zone, pile = self._table.zones[target], self.piles[target]
        at = len(pile) if at is None else at
        laid = tuple([c | DOWN for c in pieces] if zone.face_down else [c & ~DOWN for c in pieces])
        pile = pile[:at] + laid + pile[at:]
        self.piles[target] = pile if zone.ordered else self._table.arranged(target, pile)
        if self.events is not None:
            self.events.append(Moved(source, target, laid, at, not any([c & DOWN for c in pieces])))  # noqa: C419

    def _set(self, number: int, value: int) -> None:
        counter, counters = self._table.counters[number], self.counters
        value = counter.kept(value)
        if abs(value) > LARGEST:
            raise RefusedError(f"That would take {counter.label} past the limit of {LARGEST:,}.")
        if value != counters[number]:
            self.counters = (*counters[:number], value, *counters[number + 1 :])
            self._note(Counted(number, value - counters[number]))

    def _note(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)


_FACES: dict[str, Callable[[int], int]] = {
    "up": (~DOWN).__and__,
    "down": DOWN.__or__,
    "over": DOWN.__xor__,
}
_MAKERS: dict[type[fx.Effect], Callable[[Change, Any, Scope], None]] = {
    fx.Put: Change._put,
    fx.Transfer: Change._transfer,
    fx.DealOut: Change._deal,
    fx.Fill: Change._fill,
    fx.Flip: Change._flip,
    fx.Become: Change._become,
    fx.Count: Change._count,
    fx.CloseUp: Change._close_up,
    fx.Shuffle: Change._shuffle,
    fx.If: Change._if,
    fx.Each: Change._each,
}


def deal_refusal(deal: fx.DealOut, table: Table, position: Position, scope: Scope) -> str | None:
    """Why nothing can be dealt or recycled."""
    sources, targets, piles = deal.source.of(scope), deal.to.of(scope), position.piles
    if not sources:
        return "There is no such place."
    source, recycle = sources[0], deal.recycle
    place = table.zones[source]
    if piles[source]:
        packet = piles[source][-deal.count if deal.by_pile else -1 :]
        for target in targets:
            if target != source and not table.misfit(target, piles[target], packet):
                return None
        return say("There is no room for a piece from {place}.", place=place)
    if not (recycle and targets and piles[targets[0]]):
        return say("{place} is empty.", place=place)
    if recycle.limit is not None and position.redeals >= recycle.limit:
        return say("{place} is empty, and no redeal is left.", place=place)
    return table.misfit(source, (), piles[targets[0]])


def filler(
    target: int, sources: tuple[int, ...], table: Table, piles: list[Pile] | tuple[Pile, ...]
) -> int | None:
    """The zone that would fill a target, if that is empty."""
    for source in () if piles[target] else sources:
        if piles[source] and not table.misfit(target, (), piles[source][-1:]):
            return source
    return None


def can_fail(effect: fx.Effect, table: Table) -> bool:
    """False only where it is sure to succeed in any position."""
    match effect:
        case fx.Put() | fx.Transfer():
            first = table.zones[effect.to.zones[0]] if effect.to.zones else None
            roomy = first is not None and first.holds is None and first.takes is None
            return not (roomy and effect.to.anchor == "fixed")
        case fx.DealOut():
            return effect.needed
        case fx.Fill() | fx.Flip():
            return effect.once
        case fx.Shuffle() | fx.If() | fx.Each():
            return False
    return True
