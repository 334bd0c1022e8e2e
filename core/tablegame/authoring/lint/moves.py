"""Finds the moves, steps, rules and directions that can never apply."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

from tablegame.authoring.lint.goals import contradiction
from tablegame.authoring.lint.reach import MOST_PAIRS, ReachInPlay
from tablegame.engine.moves.movers import Mover
from tablegame.engine.referee import Referee
from tablegame.form import effects as fx
from tablegame.form.conditions import InRange
from tablegame.form.footprint import places
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, NOTHING, OWN
from tablegame.table.zones import DIRECTIONS
from tablegame.text import listed, quote


def never_applying(referee: Referee, reach: ReachInPlay) -> Iterator[str]:
    book = referee.book
    names = [f"the move {quote(kind.name)}" for kind in book.moves]
    steps = book.document.get("automatic", ())
    names += [f"automatic step {number + 1}" for number in range(len(steps))]
    written = [*book.document["moves"].values(), *steps]
    # The normal form may put a step of its own first.
    movers = (*referee.movers, *referee.steps[len(referee.steps) - len(steps) :])
    for name, mover, keys in zip(names, movers, written, strict=True):
        problem = _nothing_to_move(mover, reach) or _counter_stuck(mover, book)
        if not problem and (both := contradiction(mover.kind.conditions, book)):
            problem = f"is never legal: it {both}"
        if mover.kind.choice in ("onto", "meet") and mover.kind.sources and mover.kind.targets:
            problem = (
                problem
                or _no_route(mover)
                or _no_room_to_compare(mover)
                or _no_pair(mover, reach)
                or _idle_directions(mover, keys)
            )
        if problem := problem or _no_such_place(mover):
            yield f"{name} {problem}"


def _nothing_to_move(mover: Mover, reach: ReachInPlay) -> str:
    kind, table = mover.kind, mover.table
    first = kind.effects[0] if kind.effects else None
    if isinstance(first, fx.Flip) and first.once:
        zones = first.where.zones
        if zones and not any(DOWN in reach.faces[zone] for zone in zones):
            return f"is never made: no piece ever lies face down on {first.where.words}."
        return ""
    needed = [kind.sources, kind.targets][: {"onto": 1, "meet": 2}.get(kind.choice, 0)]
    if isinstance(first, fx.Fill | fx.DealOut) and kind.changes_surely:
        needed.append(first.source.zones)
    for zones in filter(None, needed):
        places = listed(table.names(zones), "or")
        if not any(reach.pieces[zone] for zone in zones):
            return f"is never made: no piece ever gets to {places}."
        if kind.choice != "name" and not reach.showing(zones):
            return (
                f"is never made: the pieces on {places} lie face down, and `from` takes only a "
                "face-up one. Use {fill: ZONE, from: ZONE}, or a `turn_up` step."
            )
    return ""


def _counter_stuck(mover: Mover, book: Rulebook) -> str:
    for each in mover.kind.conditions:
        if not isinstance(each, InRange) or each.counter < OWN:
            continue
        counter = book.table.counters[each.counter]
        if each.counter not in book.footprint.counters_written and not each.holds(counter.start):
            return f"is never legal: no effect changes {counter.name} from {counter.start}."
        if not each.holds(counter.kept(each.least if each.least is not None else each.most or 0)):
            return f"is never legal: {counter.name} can't be {each.span}. See its `min` and `max`."
    return ""


def _no_route(mover: Mover) -> str:
    if any(mover.routes.values()):
        return ""
    ends = product(mover.kind.sources, mover.kind.targets)
    reason = next((mover.judge.route_refusal(*pair) for pair in ends if pair[0] != pair[1]), None)
    return f"is never legal. {reason or 'It needs two different zones.'}"


def _no_room_to_compare(mover: Mover) -> str:
    kind, zones = mover.kind, mover.table.zones
    if kind.over or not kind.lands_first or any(zones[each].holds != 1 for each in kind.targets):
        return ""
    for rule in kind.rules:
        if {"other", "base"} & set(rule.part.reads) - rule.part.optional:
            return (
                f"never uses its rule {quote(rule.part.name)}: "
                f"{listed(mover.table.names(kind.targets))} has `holds: 1`, so no piece lands on "
                "another. Raise `holds`, or add `captures_to`."
            )
    return ""


def _no_pair(mover: Mover, reach: ReachInPlay) -> str:
    kind, table, judge = mover.kind, mover.table, reach.judges[mover.kind]
    codes = sorted(table.piece_codes.values())
    if len(codes) ** 2 > MOST_PAIRS:
        return ""
    pairs = [(a, b) for a, b in product(codes, repeat=2) if a != b or table.full_set.count(a) != 1]
    if not pairs or not all(judge.refusal(*pair) for pair in pairs):
        return _no_piece(mover, reach)
    onto_empty = kind.choice == "onto" and not kind.over
    onto_empty = onto_empty and not all(judge.refusal(code, NOTHING) for code in codes)
    compares = ("other" in r.part.reads and "other" not in r.part.optional for r in judge.rules)
    if onto_empty and not any(compares):
        return ""
    how = "can never land on another piece" if onto_empty else "is never legal"
    advice = ""
    if onto_empty and any(rule.part.reads == ("piece",) for rule in judge.rules):
        advice = " `only` limits every piece moved; for a pile's first piece, use `starts-with`."
    return f"{how}. For one: {judge.refusal(*pairs[0])}{advice}"


def _no_piece(mover: Mover, reach: ReachInPlay) -> str:
    """The rules suit some pieces, but none that gets to a source."""
    kind, judge = mover.kind, reach.judges[mover.kind]
    pieces = sorted(reach.showing(kind.sources))
    others = [NOTHING, *mover.table.piece_codes.values()]
    if pieces and all(judge.refusal(piece, other) for piece in pieces for other in others):
        places = listed(mover.table.names(kind.sources), "or")
        return f"suits no piece that gets to {places}. For one: {judge.refusal(pieces[0], NOTHING)}"
    taken = (mover.table.misfit(z, (), (piece,)) is None for z in kind.targets for piece in pieces)
    if pieces and kind.lands and not any(taken):
        return f"is never legal. {mover.table.misfit(kind.targets[0], (), (pieces[0],))}"
    return ""


def _idle_directions(mover: Mover, keys: Mapping[str, Any]) -> str:
    asked = list(
        keys.get("directions", "nesw" if "jump" in keys and not keys.get("staggered") else ())
    )
    asked += [way for rule in mover.kind.rules for way in rule.arguments.get("directions", ())]
    zones, taken = mover.table.zones, set()
    for source, targets in mover.routes.items() if asked else ():
        for across, down in filter(None, (zones[source].offset(zones[each]) for each in targets)):
            taken.add(((across > 0) - (across < 0), (down > 0) - (down < 0)))
    # A board of one row is plainly not meant for the default directions that cross it.
    flat = "directions" not in keys and "jump" in keys and _is_a_line(mover)
    idle = [way for way in asked if way in DIRECTIONS and DIRECTIONS[way] not in taken]
    if not idle or flat:
        return ""
    return (
        f"never goes {listed(dict.fromkeys(idle), 'or')}: no places lie next to each other that "
        "way. Where a gap follows each place of a row, give a jump `staggered: true`."
    )


def _is_a_line(mover: Mover) -> bool:
    zones = [mover.table.zones[zone] for zone in mover.kind.sources]
    return 1 in (len({zone.row for zone in zones}), len({zone.column for zone in zones}))


def _no_such_place(mover: Mover) -> str:
    for place in places(mover.kind.conditions, mover.kind.effects):
        if place.table and not place.zones:
            return f"speaks of {place.words}, and there never is one."
    return ""
