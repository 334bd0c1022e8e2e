"""Moves that each turn up what they uncover come to one automatic step: the normal form."""

from dataclasses import replace
from typing import NamedTuple

from tablegame.form import effects as fx
from tablegame.form.moves import MoveKind
from tablegame.form.where import Where
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, Position

_KEEPING_FACES = frozenset({fx.Put, fx.Transfer, fx.DealOut, fx.Fill, fx.Count, fx.If, fx.Each})


class Showing(NamedTuple):
    """What lies face up after any deal, and after any move from there."""

    tops: frozenset[int] = frozenset()
    piles: frozenset[int] = frozenset()

    def holds_in(self, position: Position) -> bool:
        seen = [position.piles[z][-1:] for z in self.tops] + [position.piles[z] for z in self.piles]
        return not any(code & DOWN for pile in seen for code in pile)


def by_a_step(book: Rulebook) -> tuple[tuple[MoveKind, ...], tuple[MoveKind, ...], Showing]:
    """The moves and the automatic steps, which are the same game wherever `Showing` holds."""
    zones, same = book.table.zones, (book.moves, book.automatic, Showing())
    turned = {kind: where for kind in book.moves if (where := _turned_last(kind))}
    named = frozenset(zone for where in turned.values() for zone in where.zones)
    tops = frozenset(
        zone for step in book.setup for zone in step.zones & named if step.lays_down(zones[zone])
    )
    if not tops or book.start or any(zones[zone].face_down for zone in named):
        return same
    for zone in tops:
        last = [step for step in book.setup if zone in step.zones][-1]
        shows = last.plain and not last.lays_down(zones[zone])
        if not (shows and zones[zone].ordered) or book.table.covers[zone]:
            return same
    for kind in book.all_kinds:
        where = turned.get(kind)
        if not _KEEPING_FACES.issuperset(
            map(type, fx.nested(kind.effects[: -1 if where else None]))
        ):
            return same
        for flow in book.footprints[kind].flows:
            chosen = flow.effect is kind.puts.get("piece") and where and where.is_the("source")
            fixed = where.zones if where and where.anchor == "fixed" else ()
            if not chosen and tops.intersection(flow.sources).difference(fixed):
                return same
    first, kinds = next(iter(turned)), {zones[zone].kind for zone in tops}
    alike = tuple(zone for zone in sorted(named) if zones[zone].kind in kinds)
    flip = fx.Flip(Where(alike, turned[first].words), "up", once=True)
    step = MoveKind(name="", choice="name", effects=(flip,), place=first.place)
    moves = (replace(k, effects=k.effects[:-1]) if k in turned else k for k in book.moves)
    return tuple(moves), (step, *book.automatic), Showing(tops, named - tops)


def _turned_last(kind: MoveKind) -> Where | None:
    match kind.effects:
        case [_, *_, fx.Flip(where, "up", False, False)] if kind.changes_surely:
            return where
    return None
