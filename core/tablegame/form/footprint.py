"""What a move can read and change, worked out from its form. No other code should guess at it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, assert_never

from tablegame.form import effects as fx
from tablegame.form.conditions import (
    Against,
    Among,
    Condition,
    Every,
    Goal,
    InRange,
    NoMove,
    Rule,
    within,
)
from tablegame.form.moves import MoveKind
from tablegame.form.selections import Selection
from tablegame.form.where import Where
from tablegame.hooks.inputs import Role
from tablegame.table.position import REDEALS, SCORE
from tablegame.table.table import Table


class Flow(NamedTuple):
    """Pieces may go from any of some zones to any of some others."""

    sources: tuple[int, ...]
    targets: tuple[int, ...]
    effect: fx.Effect
    takes: Literal["face-up", "any"]
    """Which pieces: a chosen one lies face up."""


@dataclass
class Footprint:
    """Each part errs on the side of too much."""

    reads: set[int] = field(default_factory=set)
    """Zones, the written ones included."""
    writes: set[int] = field(default_factory=set)
    tops: set[int] = field(default_factory=set)
    """Of the zones read, those whose top piece may matter."""
    depths: set[int] = field(default_factory=set)
    """Those in which any piece may matter. Of a zone in neither set, only the height can."""
    exposes: set[int] = field(default_factory=set)
    """Zones whose face-down pieces its effects may move, turn or change."""
    counters_read: set[int] = field(default_factory=set)
    counters_written: set[int] = field(default_factory=set)
    """By effects; `MoveKind.scores` is not counted."""
    flows: list[Flow] = field(default_factory=list)
    effects: set[type[fx.Effect]] = field(default_factory=set)
    """Each sort that it uses. A shortcut is off unless its proof covers them all."""
    chance: bool = False
    """Whether it shuffles, rolls or picks at random."""
    lists_moves: bool = False
    """Whether it asks if some moves are legal."""
    selections: list[Selection] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    """Every function that it asks, those for amounts included."""


def footprint(kind: MoveKind, table: Table) -> Footprint:
    found = footprint_of_conditions((*kind.conditions, *kind.run_rules), table)
    asked = len(found.rules)
    if kind.choice != "name":
        found.reads.update(kind.sources, kind.targets, kind.over.zones if kind.over else ())
        found.reads.update(c for zone in (*kind.sources, *kind.targets) for c in table.covers[zone])
    for choice in kind.choices:
        found.reads.update(choice.zones, *(table.covers[zone] for zone in choice.zones))
        found.depths.update(choice.zones)
        if choice.selection:
            _add_selection(found, choice.selection, table)
    for effect in fx.nested(kind.effects):
        found.effects.add(type(effect))
        _add_effect(found, effect, kind, table)
    found.writes.update(zone for flow in found.flows for zone in (*flow.sources, *flow.targets))
    found.reads |= found.writes
    found.exposes.update(z for flow in found.flows if flow.takes == "any" for z in flow.sources)
    found.depths.update(zone for flow in found.flows for zone in flow.sources)
    if kind.choice != "name":
        inputs = {name for rule in found.rules for name in rule.part.reads}
        found.depths.update(kind.sources, kind.targets if "base" in inputs else ())
        found.tops.update(kind.over.zones if kind.over else ())
        # An effect's rule may find an `other` of its own, which errs on the side of too much.
        meets = kind.reads_other or any("other" in r.part.reads for r in found.rules[asked:])
        found.tops.update(kind.targets if meets or kind.choice == "meet" else ())
        found.depths.update(zone for zone in found.tops if not table.zones[zone].ordered)
    return found


def combined(footprints: Iterable[Footprint]) -> Footprint:
    whole = vars(found := Footprint())
    for name, part in (item for each in footprints for item in vars(each).items()):
        whole[name] = whole[name] + part if isinstance(part, list) else whole[name] | part
    return found


def upstream(zones: Iterable[int], flows: Iterable[Flow]) -> set[int]:
    """Some zones, and all from which a piece can come to them."""
    found, left = set(zones), list(flows)
    while feeding := [flow for flow in left if not found.isdisjoint(flow.targets)]:
        left = [flow for flow in left if found.isdisjoint(flow.targets)]
        found.update(zone for flow in feeding for zone in flow.sources)
    return found


def footprint_of_conditions(conditions: Iterable[Condition], table: Table) -> Footprint:
    found = Footprint()
    _add_conditions(found, conditions, table)
    return found


def places(conditions: Iterable[Condition], effects: fx.Effects) -> Iterator[Where]:
    """Each mention of some zones, but for those of a rule that are named outright."""
    tests = list(conditions)
    for effect in fx.nested(effects):
        yield from (each for each in vars(effect).values() if isinstance(each, Where))
        tests += _asked(effect)
        if isinstance(effect, fx.Take | fx.Alter | fx.EachPiece):
            yield effect.selection.where
    for each in within(tests):
        if isinstance(each, Against | Every):
            yield each.where
        elif isinstance(each, Among):
            yield each.selection.where
        elif isinstance(each, Rule):
            yield from (watch.where for watch in each.watches.values() if watch.where)
            yield from (w.survey.selection.where for w in each.watches.values() if w.survey)


def _asked(effect: fx.Effect) -> list[Condition]:
    """Its own conditions and amounts."""
    if isinstance(effect, fx.If | fx.Require):
        return list(effect.conditions)
    amounts = [each for each in vars(effect).values() if isinstance(each, Rule)]
    return [*amounts, *(effect.until if isinstance(effect, fx.Repeat) else ())]


def _add_selection(found: Footprint, selection: Selection, table: Table) -> None:
    found.selections.append(selection)
    found.reads.update(selection.zones)
    found.depths.update(selection.zones)
    found.exposes.update(selection.zones if selection.searches and selection.filters else ())
    found.chance |= selection.random
    _add_conditions(found, selection.functions(), table)
    if selection.other:
        _add_selection(found, selection.other, table)


def _add_conditions(found: Footprint, conditions: Iterable[Condition], table: Table) -> None:
    for each in within(conditions):
        match each:
            case Rule():
                found.rules.append(each)
                for watch in each.watches.values():
                    found.reads.update(watch.zones)
                    if watch.survey:
                        _add_selection(found, watch.survey.selection, table)
                    elif not watch.counts:
                        (found.tops if watch.role is Role.TOP else found.depths).update(watch.zones)
                    found.counters_read.update(() if watch.counter is None else (watch.counter,))
                if "score" in each.part.reads:
                    found.counters_read.add(SCORE)
                if "position" in each.part.reads:
                    found.reads.update(range(len(table.zones)))
                    found.depths.update(range(len(table.zones)))
            case Goal():
                zones = [zone for group in each.groups for zone in group]
                found.reads.update(zones)
                if each.reads_pieces:
                    found.depths.update(zones)
            case Against() | Every():
                found.reads.update(each.where.zones)
                deep = isinstance(each, Against) and each.which != "top"
                (found.depths if deep else found.tops).update(each.where.zones)
            case NoMove():
                asked = combined(footprint(kind, table) for kind in each.kinds.values())
                found.lists_moves = True
                found.reads |= asked.reads
                found.depths |= asked.reads
                found.counters_read |= asked.counters_read | asked.counters_written
                found.rules += asked.rules
            case Among():
                _add_selection(found, each.selection, table)
            case InRange():
                found.counters_read.add(each.counter)


def _add_effect(found: Footprint, effect: fx.Effect, kind: MoveKind, table: Table) -> None:
    _add_conditions(found, _asked(effect), table)
    if isinstance(effect, fx.Take | fx.Alter | fx.EachPiece):
        _add_selection(found, effect.selection, table)
    if isinstance(effect, fx.Put | fx.Transfer) and effect.at == "under-face-down":
        found.depths.update(effect.to.zones)
    if isinstance(effect, fx.Transfer) and effect.from_bottom:
        found.depths.update(effect.source.zones)
    if isinstance(effect, fx.Flip | fx.Become):
        found.exposes.update(effect.where.zones)
        found.depths.update(effect.where.zones)
    match effect:
        case fx.Put():
            sources = kind.sources if effect.which == "piece" else kind.targets
            found.flows.append(Flow(sources, effect.to.zones, effect, "face-up"))
        case fx.Transfer() | fx.Fill():
            found.flows.append(Flow(effect.source.zones, effect.to.zones, effect, "any"))
        case fx.Take():
            # Chosen pieces lay face up, but an earlier effect may have turned them.
            shown = effect.selection.chosen is not None and effect is kind.effects[0]
            ends = effect.selection.zones, effect.to.zones
            found.flows.append(Flow(*ends, effect, "face-up" if shown else "any"))
            found.depths.update(effect.to.zones if effect.at != "top" or effect.depth else ())
            found.chance |= effect.random
        case fx.DealOut():
            found.flows.append(Flow(effect.source.zones, effect.to.zones, effect, "any"))
            if effect.recycle:
                found.flows.append(Flow(effect.to.zones, effect.source.zones, effect, "any"))
            if effect.recycle and effect.recycle.limit is not None:
                found.counters_read.add(REDEALS)
                found.counters_written.add(REDEALS)
        case fx.CloseUp() | fx.Shuffle():
            found.chance |= isinstance(effect, fx.Shuffle)
            found.flows.append(Flow(effect.where.zones, effect.where.zones, effect, "any"))
        case fx.Flip():
            found.writes.update(effect.where.zones)
            zones = effect.where.zones if effect.once else ()
            found.reads.update(cover for zone in zones for cover in table.covers[zone])
        case fx.Become():
            found.chance |= bool(effect.faces)
            found.writes.update(effect.where.zones)
        case fx.Count():
            found.counters_written.add(effect.counter)
        case fx.Swap():
            found.flows.append(Flow(effect.one.zones, effect.other.zones, effect, "any"))
            found.flows.append(Flow(effect.other.zones, effect.one.zones, effect, "any"))
        case fx.Chance():
            found.chance = True
        case fx.If() | fx.Alter() | fx.EachPiece() | fx.Repeat() | fx.Require():
            pass
        case fx.Each():
            found.reads.update(effect.where.zones)
            found.tops.update(effect.where.zones)
        case _:
            assert_never(effect)
