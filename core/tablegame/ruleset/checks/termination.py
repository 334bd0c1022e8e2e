"""Proves that the automatic steps always come to an end.

A step is made only if it changes something. Pieces flow between zones one way only, so steps that
are sure to move a piece run out, whatever else they do. Between two of those, each other change
also goes one way: pieces turn only up or only down, change along no circle, and sink only beneath
face-down ones; and each counter only rises, only falls, or is set to one value.

With phases, that is shown for each circle of phases that the steps can lead round. The steps that
are sure to leave the circle don't count, since none leads back. Nor does one that comes `after` a
move, which is made once.
"""

from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise, product

from tablegame.form import effects as fx
from tablegame.form.asking import routes_of
from tablegame.form.footprint import footprint
from tablegame.form.moves import MoveKind
from tablegame.form.where import Scope, Where
from tablegame.table.table import Table

_LONGEST_COUNT = 10_000
_ELSEWHERE = "Make one of them just once, with `after: MOVES`, or let it end its `phase`."


def endless(steps: Sequence[MoveKind], table: Table) -> str | None:
    """Why the steps might never end."""
    steps = [step for step in steps if not step.once]
    counter = next((n for n, each in enumerate(table.counters) if each.values), None)
    if counter is None:
        return _endless(steps, table, None)
    names = table.counters[counter].values
    changes = {step: _phase_changes(step, counter, len(names)) for step in steps}
    leads = {(phase, phase) for phase in range(len(names))}.union(*changes.values())
    for between, start, end in product(range(len(names)), repeat=3):
        if (start, between) in leads and (between, end) in leads:
            leads.add((start, end))
    rounds = {
        frozenset(b for a, b in leads if a == p and (b, a) in leads) for p in range(len(names))
    }
    for phases in sorted(rounds, key=min):
        inside = [step for step in steps if any({*pair} <= phases for pair in changes[step])]
        idle = (pair for s in inside if not _moves_a_piece(s) for pair in changes[s])
        if circle := _circle(pair for pair in idle if pair[0] != pair[1] and {*pair} <= phases):
            path = " to ".join(names[phase] for phase in circle)
            return (
                f"these steps could go round the phases for ever: {path}. Let a move come between."
            )
        if problem := _endless(inside, table, counter):
            return f"in the {names[min(phases)]} phase, {problem}"
    return None


def _phase_changes(step: MoveKind, counter: int, count: int) -> set[tuple[int, int]]:
    """Each phase in which it may be made, with one that it may leave the game in."""

    def after(effects: fx.Effects, phases: set[int]) -> set[int]:
        for each in effects:
            if isinstance(each, fx.Count) and each.counter == counter:
                assert isinstance(each.amount, int)
                phases = {each.amount}
            elif isinstance(each, fx.If | fx.Chance):
                ways = (each.then, each.otherwise) if isinstance(each, fx.If) else each.outcomes
                phases = set[int]().union(*(after(way, phases) for way in ways))
            else:
                phases = phases | after(fx.inner(each), phases)
        return phases

    return {(a, b) for a in step.phases or range(count) for b in after(step.effects, {a})}


def _endless(steps: Sequence[MoveKind], table: Table, phase: int | None) -> str | None:
    if circle := _circle(pair for step in steps for pair in _flows(step, table)):
        names = " to ".join(table.zones[zone].name for zone in circle)
        return f"these steps could pass a piece round for ever: {names}. {_ELSEWHERE}"
    unsure = [step for step in steps if not _moves_a_piece(step)]
    effects = list(fx.nested(effect for step in unsure for effect in step.effects))
    if any(footprint(step, table).chance for step in unsure):
        return f"these steps could shuffle or roll for ever. {_ELSEWHERE}"
    faces = {effect.face for effect in effects if isinstance(effect, fx.Flip)}
    if len(faces) > 1 or "over" in faces:
        return f"these steps could turn a piece up and down for ever. {_ELSEWHERE}"
    # If pieces can't move for ever, steps that always turn a piece end too.
    unsure = [step for step in unsure if not _turns_a_piece(step)]
    effects = list(fx.nested(effect for step in unsure for effect in step.effects))
    if circle := _circle(
        pair for e in effects if isinstance(e, fx.Become) for pair in e.into.items()
    ):
        names = " to ".join(table.pieces[code].id for code in circle)
        return f"these steps could change a piece for ever: {names}. Let them lead one way."
    counts = [effect for effect in effects if isinstance(effect, fx.Count)]
    for number in {count.counter for count in counts} - {phase}:
        if not _settles([count for count in counts if count.counter == number], table):
            return (
                f"these steps could change {table.counters[number].name} for ever. Let them only "
                f"set it to one value, or only count toward a `min` or `max` within "
                f"{_LONGEST_COUNT:,} of its start. Or do that in a move's `also`."
            )
    return None


def _circle(pairs: Iterable[tuple[int, int]]) -> list[int]:
    graph: TopologicalSorter[int] = TopologicalSorter()
    for first, second in pairs:
        graph.add(second, first)
    try:
        graph.prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def _moves_a_piece(step: MoveKind) -> bool:
    return step.lands or any(
        (isinstance(effect, fx.Fill) and effect.once)
        or (isinstance(effect, fx.DealOut) and effect.needed)
        for effect in step.effects
    )


def _turns_a_piece(step: MoveKind) -> bool:
    return any(isinstance(effect, fx.Flip) and effect.once for effect in step.effects)


def _settles(counts: list[fx.Count], table: Table) -> bool:
    counter = table.counters[counts[0].counter]
    amounts = [count.amount for count in counts if isinstance(count.amount, int)]
    hows = {count.how for count in counts}
    if len(amounts) < len(counts) or len(hows) > 1:
        return False
    if hows == {"set"}:
        return len(set(amounts)) == 1
    bound = counter.most if hows == {"gain"} else counter.least
    return min(amounts) >= 0 and bound is not None and abs(bound - counter.start) <= _LONGEST_COUNT


def _flows(step: MoveKind, table: Table) -> Iterator[tuple[int, int]]:
    """Each zone that a piece may leave, with one that it may go to."""
    routes = [Scope(s, t) for s, targets in routes_of(step, table).items() for t in targets]
    return _flows_in(step.effects, routes if step.choice != "name" else [Scope()])


def _flows_in(effects: fx.Effects, scopes: list[Scope]) -> Iterator[tuple[int, int]]:
    for effect in effects:
        match effect:
            case fx.If() | fx.Repeat() | fx.Chance() | fx.Alter():
                yield from _flows_in(fx.inner(effect), scopes)
            case fx.EachPiece():
                inner = {s._replace(each=zone) for s in scopes for zone in effect.selection.zones}
                yield from _flows_in(effect.effects, sorted(inner))
            case fx.Swap():
                for one, other in _pairs(effect.one, effect.other, scopes):
                    yield from ((one, other), (other, one))
            case fx.Take():
                yield from _pairs(effect.selection.where, effect.to, scopes)
            case fx.Each():
                inner = {s._replace(each=zone) for s in scopes for zone in effect.where.of(s)}
                yield from _flows_in(effect.effects, sorted(inner))
            case fx.Put():
                yield from ((s.source, zone) for s in scopes for zone in effect.to.of(s))
            case fx.CloseUp():
                yield from (pair for s in scopes for pair in pairwise(effect.where.of(s)[::-1]))
            case fx.Shuffle():
                for zones in {effect.where.of(scope) for scope in scopes}:
                    yield from pairwise(zones + zones[:1] if len(zones) > 1 else ())
            case fx.Transfer() | fx.DealOut() | fx.Fill():
                # In its own pile, a piece goes nowhere, unless it goes from one end to the other.
                rotates = isinstance(effect, fx.Transfer) and (
                    effect.at == "bottom" or effect.from_bottom
                )
                for source, target in _pairs(effect.source, effect.to, scopes):
                    yield from [(source, target)] if rotates or source != target else []
                    if isinstance(effect, fx.DealOut) and effect.recycle:
                        yield target, source


def _pairs(source: Where, to: Where, scopes: list[Scope]) -> Iterator[tuple[int, int]]:
    for sources, targets in dict.fromkeys((source.of(scope), to.of(scope)) for scope in scopes):
        yield from product(sources, targets)
