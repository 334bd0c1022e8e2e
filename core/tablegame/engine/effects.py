"""Carries out a move's effects, and notes the events."""

from collections.abc import Callable, Sequence
from itertools import accumulate, groupby
from typing import Any

from tablegame.engine.conditions import Checker, looping
from tablegame.engine.deal.shuffle import SEEDS, rolled, shuffled
from tablegame.form import effects as fx
from tablegame.form.asking import value_of
from tablegame.form.conditions import Amount
from tablegame.form.selections import Selection
from tablegame.form.where import Handle, Scope
from tablegame.table.counters import LARGEST
from tablegame.table.events import Changed, Counted, Event, Flipped, Met, Moved, Shuffled
from tablegame.table.messages import say
from tablegame.table.position import DOWN, REDEALS, Pile, Position, unflagged
from tablegame.table.table import Table

_NOWHERE = "There is nowhere for it to go."


class RefusedError(Exception):
    """An effect can't be made. The text says why, in a player's words."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


class Change:
    """A position that is being changed. If an effect fails, this is simply dropped."""

    __slots__ = ("_checker", "_table", "chance", "counters", "events", "handles", "held", "piles")

    def __init__(
        self, table: Table, checker: Checker, position: Position, events: list[Event | Met] | None
    ) -> None:
        self._table, self._checker, self.events = table, checker, events
        self.piles, self.counters, self.chance = list(position[0]), position[1], position[2]
        self.held: dict[str, tuple[int, Pile]] = {}
        """The chosen pieces that have been picked up, each with the zone that it left."""
        self.handles: Sequence[Handle] = ()
        """The pieces that a later effect may act on, wherever they have come to by then."""

    @property
    def position(self) -> Position:
        return Position(tuple(self.piles), self.counters, self.chance)

    def make(self, effects: fx.Effects, scope: Scope) -> None:
        for effect in effects:
            _MAKERS[type(effect)](self, effect, scope)

    def _put(self, effect: fx.Put, scope: Scope) -> None:
        self._land([(*self.held[effect.which], ())], effect, scope)

    def _transfer(self, effect: fx.Transfer, scope: Scope) -> None:
        zones = [zone for zone in effect.source.of(scope) if self.piles[zone]]
        if zones:
            self._land(
                [(zone, *self._lift(zone, effect.count, effect.from_bottom)) for zone in zones],
                effect,
                scope,
            )

    def _take(self, effect: fx.Take, scope: Scope) -> None:
        found = self._select(effect.selection, scope)
        depth = max(0, self._value(effect.depth, scope))
        if not found:
            return
        others = {*self.handles, *found}
        lifted = [self._pick_up(handle, others) for handle in found]
        packet = tuple([code for _, _, code in lifted])
        target = self._target(effect, packet, scope)
        pile, zone = self.piles[target], self._table.zones[target]
        at = max(0, _height(effect.at, pile) - depth)
        flag = DOWN * (zone.face_down if effect.face is None else effect.face == "down")
        laid = tuple([code & ~DOWN | flag for code in packet])
        self.piles[target] = self._table.arranged(target, pile[:at] + laid + pile[at:])
        _shift(others, target, at, len(laid))
        for n, handle in enumerate(found):
            handle.now = target, at + n, laid[n]
        if self.events is not None:
            self.events += _arrivals(lifted, target, laid, at, effect.selection.random)

    def _pick_up(self, handle: Handle, others: set[Handle]) -> tuple[int, int, int]:
        zone, at, code = self._found(handle)
        self.piles[zone] = self.piles[zone][:at] + self.piles[zone][at + 1 :]
        _shift(others, zone, at + 1, -1)
        return zone, at, code

    def _found(self, handle: Handle) -> tuple[int, int, int]:
        """Of like pieces in its zone, it is the one nearest to where it was last."""
        zone, was, code = handle.now
        alike = [at for at, each in enumerate(self.piles[zone]) if each == code]
        if not alike:
            raise RefusedError("An earlier effect of that move takes the chosen piece away.")
        return zone, min(alike, key=lambda at: abs(at - was)), code

    def _target(self, effect: fx.Take, packet: Pile, scope: Scope) -> int:
        fitting, reason = [], _NOWHERE
        for target in effect.to.of(scope):
            if effect.onto_empty and self.piles[target]:
                zones = self._table.some(effect.to.of(scope))
                reason = say("That needs {places:a} to be empty.", places=zones)
            elif misfit := self._table.misfit(target, self.piles[target], packet):
                reason = misfit
            else:
                fitting.append(target)
        if not fitting:
            raise RefusedError(reason)
        return fitting[self._roll(len(fitting)) if effect.random else 0]

    def _alter(self, effect: fx.Alter, scope: Scope) -> None:
        found, how = self._select(effect.selection, scope), effect.effect
        if isinstance(how, fx.Shuffle):
            codes = shuffled([handle.now[2] & ~DOWN for handle in found], self.chance)
            self.chance = (self.chance + 1) % SEEDS
            self._note(Shuffled(tuple(dict.fromkeys(handle.now[0] for handle in found))))
        for n, handle in enumerate(found):
            zone, at, was = self._found(handle)
            if isinstance(how, fx.Shuffle):
                code = codes[n] | was & DOWN
            else:
                code = _FACES[how.face](was) if isinstance(how, fx.Flip) else self._into(how, was)
            self._replace(zone, at, code)
            handle.now = zone, at, code
            if isinstance(how, fx.Flip) and code != was:
                self._note(Flipped(zone, (code,), at))
            elif isinstance(how, fx.Become) and unflagged(was) in how.into:
                self._note(Changed(zone, code, was, at))

    def _replace(self, zone: int, at: int, code: int) -> None:
        pile = self.piles[zone]
        if misfit := self._table.misfit(zone, (), (code,)):
            raise RefusedError(misfit)
        self.piles[zone] = self._table.arranged(zone, (*pile[:at], code, *pile[at + 1 :]))

    def _select(self, selection: Selection, scope: Scope) -> list[Handle]:
        return selection.of(self._table, self.position, scope, self._roll)

    def _value(self, amount: Amount, scope: Scope) -> int:
        if isinstance(amount, int):
            return amount
        return value_of(amount, self._table, self.position, scope)

    def _deal(self, effect: fx.DealOut, scope: Scope) -> None:
        table, piles = self._table, self.piles
        reason = deal_refusal(effect, table, self.position, scope)
        if reason and effect.needed:
            raise RefusedError(reason)
        if reason:
            return
        (source,), targets = effect.source.of(scope), effect.to.of(scope)
        count = self._value(effect.count, scope)
        if effect.recycle and not piles[source]:
            waste = self._lift(targets[0], None)[0][::-1]
            self._lay(targets[0], source, waste, range(len(waste))[::-1])
            if effect.recycle.limit is not None:
                # Uncounted where unlimited, so that a position comes round again as itself.
                self._set(REDEALS, self.counters[REDEALS] + 1)
            if not effect.recycle.and_deal:
                return
        share = count if effect.by_pile else 1
        for _ in range(1 if effect.by_pile else min(count, len(piles[source]))):
            for target in targets:
                packet = piles[source][-share:]
                if packet and target != source and not table.misfit(target, piles[target], packet):
                    self._lay(source, target, *self._lift(source, share))

    def _fill(self, effect: fx.Fill, scope: Scope) -> None:
        filled = False
        for target in effect.to.of(scope):
            source = filler(target, effect.source.of(scope), self._table, self.piles)
            if source is not None:
                self._lay(source, target, *self._lift(source, 1))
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
            self._note(Flipped(zone, new, len(pile) - len(new)))
            if effect.once:
                return
        if effect.once:
            raise RefusedError("There is nothing to turn.")

    def _become(self, effect: fx.Become, scope: Scope) -> None:
        for zone in effect.where.of(scope):
            pile = self.piles[zone]
            if pile and unflagged(pile[-1]) in effect.into:
                piece = self._into(effect, pile[-1])
                self._replace(zone, len(pile) - 1, piece)
                self._note(Changed(zone, piece, pile[-1], len(pile) - 1))

    def _into(self, effect: fx.Become, code: int) -> int:
        was, faces = unflagged(code), effect.faces
        if faces and was in effect.into:
            return faces[(effect.start(was) + self._roll(len(faces))) % len(faces)] + code - was
        return effect.into.get(was, was) + code - was

    def _roll(self, sides: int) -> int:
        chance, self.chance = self.chance, (self.chance + 1) % SEEDS
        return rolled(sides, chance)

    def _count(self, effect: fx.Count, scope: Scope) -> None:
        amount, old = self._value(effect.amount, scope), self.counters[effect.counter]
        new = {"set": amount, "gain": old + amount, "lose": old - amount}[effect.how]
        self._set(effect.counter, new)

    def _close_up(self, effect: fx.CloseUp, scope: Scope) -> None:
        zones = effect.where.of(scope)
        for target, source in zip(zones, [z for z in zones if self.piles[z]], strict=False):
            if target != source:
                if misfit := self._table.misfit(target, (), self.piles[source]):
                    raise RefusedError(misfit)
                # A pile that only slides along keeps its faces.
                pile, origin = self._lift(source, None)
                self.piles[target] = self._table.arranged(target, pile)
                seen = not any(code & DOWN for code in pile)
                self._note(Moved(source, target, pile, 0, seen, origin))

    def _swap(self, effect: fx.Swap, scope: Scope) -> None:
        ends, piles = (*effect.one.of(scope), *effect.other.of(scope)), self.piles
        if len(ends) < 2:
            raise RefusedError("There is no such place.")
        one, other = ends
        going, coming = piles[one], piles[other]
        for zone, pile in ((other, going), (one, coming)):
            if misfit := self._table.misfit(zone, (), pile):
                raise RefusedError(misfit)
            piles[zone] = self._table.arranged(zone, pile)
        for source, target, pile, at in ((one, other, going, 0), (other, one, coming, len(going))):
            if pile and one != other:
                seen = not any(code & DOWN for code in pile)
                self._note(Moved(source, target, pile, 0, seen, (at,) * len(pile)))

    def _require(self, effect: fx.Require, scope: Scope) -> None:
        if reason := self._checker.refusal(effect.conditions, self.position, scope):
            raise RefusedError(reason)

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
        if self.events is not None and not fails:
            self.events.append(Met(effect))
        self.make(effect.otherwise if fails else effect.then, scope)

    def _each(self, effect: fx.Each, scope: Scope) -> None:
        for zone in effect.where.of(scope):
            self.make(effect.effects, self._checker.at(zone, self.position, scope))

    def _each_piece(self, effect: fx.EachPiece, scope: Scope) -> None:
        found, outer = self._select(effect.selection, scope), self.handles
        self.handles = (*outer, *found)
        for handle in found:
            self.make(effect.effects, looping(scope, handle))
        self.handles = outer

    def _repeat(self, effect: fx.Repeat, scope: Scope) -> None:
        times = self._value(effect.times, scope)
        if times > effect.most:
            raise RefusedError(
                f"That would repeat {times:,} times, and the limit is {effect.most}."
            )
        for _ in range(times):
            if effect.until and not self._checker.refusal(effect.until, self.position, scope):
                return
            self.make(effect.effects, scope)

    def _chance(self, effect: fx.Chance, scope: Scope) -> None:
        lot = self._roll(sum(effect.weights))
        self.make(effect.outcomes[sum(lot >= end for end in accumulate(effect.weights))], scope)

    def _lift(
        self, zone: int, count: int | None, from_bottom: bool = False
    ) -> tuple[Pile, Sequence[int]]:
        """The pieces, and their `origin` as an event has it."""
        pile = self.piles[zone]
        if from_bottom and count:
            at, lifted, self.piles[zone] = 0, pile[:count], pile[count:]
        else:
            at = 0 if count is None else max(0, len(pile) - count)
            lifted, self.piles[zone] = pile[at:], pile[:at]
        return lifted, (at,) * len(lifted)

    def _land(
        self,
        parts: list[tuple[int, Pile, Sequence[int]]],
        effect: fx.Put | fx.Transfer,
        scope: Scope,
    ) -> None:
        """Lay a packet, whose parts come from several zones, on the first target with room."""
        packet = parts[0][1] if len(parts) == 1 else tuple(c for part in parts for c in part[1])
        reason = _NOWHERE
        for target in effect.to.of(scope):
            pile = self.piles[target]
            if misfit := self._table.misfit(target, pile, packet):
                reason = misfit
                continue
            at = _height(effect.at, pile)
            for source, pieces, origin in parts:
                self._lay(source, target, pieces, origin, at)
                at += len(pieces)
            return
        raise RefusedError(reason)

    def _lay(
        self, source: int, target: int, pieces: Pile, origin: Sequence[int], at: int | None = None
    ) -> None:
        zone, pile = self._table.zones[target], self.piles[target]
        at = len(pile) if at is None else at
        laid = tuple([c | DOWN for c in pieces] if zone.face_down else [c & ~DOWN for c in pieces])
        pile = pile[:at] + laid + pile[at:]
        self.piles[target] = pile if zone.ordered else self._table.arranged(target, pile)
        if self.events is not None:
            seen = not any([c & DOWN for c in pieces])  # noqa: C419
            self.events.append(Moved(source, target, laid, at, seen, origin))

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


def _height(at: fx.At, pile: Pile) -> int:
    if at == "under-face-down":
        return next((n for n, code in enumerate(pile) if code & DOWN), len(pile))
    return len(pile) if at == "top" else 0


def _shift(handles: set[Handle], zone: int, lowest: int, by: int) -> None:
    for handle in handles:
        where, at, code = handle.now
        if where == zone and at >= lowest:
            handle.now = zone, at + by, code


def _arrivals(
    lifted: list[tuple[int, int, int]], target: int, laid: Pile, at: int, random: bool
) -> list[Moved]:
    """One for each stretch from one zone. The target's own go first, so that all stay in place."""
    numbers = sorted(range(len(laid)), key=lambda n: lifted[n][0] != target)
    stretches = list(
        accumulate(n == 0 or lifted[n][0] != lifted[n - 1][0] for n in range(len(laid)))
    )
    found = []
    for _, group in groupby(numbers, lambda n: lifted[n][0] != target and stretches[n]):
        some = list(group)
        source, origin = lifted[some[0]][0], [lifted[n][1] for n in some]
        seen = not (random or any(lifted[n][2] & DOWN for n in some))
        start = at if source == target else at + some[0]
        found.append(
            Moved(source, target, tuple([laid[n] for n in some]), start, seen, origin, random)
        )
    return found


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
    fx.Swap: Change._swap,
    fx.Require: Change._require,
    fx.Take: Change._take,
    fx.Alter: Change._alter,
    fx.EachPiece: Change._each_piece,
    fx.Repeat: Change._repeat,
    fx.Chance: Change._chance,
}


def deal_refusal(deal: fx.DealOut, table: Table, position: Position, scope: Scope) -> str | None:
    """Why nothing can be dealt or recycled."""
    sources, targets, piles = deal.source.of(scope), deal.to.of(scope), position.piles
    if not sources:
        return "There is no such place."
    source, recycle = sources[0], deal.recycle
    place, count = table.zones[source], value_of(deal.count, table, position, scope)
    if count < 1:
        return say("Nothing can be dealt from {place} now.", place=place)
    if piles[source]:
        packet = piles[source][-count if deal.by_pile else -1 :]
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
        case fx.Shuffle() | fx.If() | fx.Each() | fx.EachPiece() | fx.Chance():
            return False
    return True
