"""Recognizes the plain shapes of move, which have kernels and shortcuts of their own.

A shape goes by structure alone, whichever verb wrote it. With anything extra, a move has none.
"""

from typing import Literal, NamedTuple

from tablegame.form import effects as fx
from tablegame.form.moves import MoveKind
from tablegame.form.where import Where
from tablegame.table.table import Table

Action = Literal["shift", "swap", "jump", "draw", "fill", "turn_up", "general"]


class Shape(NamedTuple):
    action: Action
    sources: tuple[int, ...]
    targets: tuple[int, ...]
    box: int | None = None
    """Where a jump puts what it captures."""
    share: int = 1
    """How many pieces a draw gives each target."""
    recycle: fx.Recycle | None = None

    @staticmethod
    def general(kind: MoveKind) -> "Shape":
        return Shape("general", kind.sources, kind.targets)

    @property
    def redeals(self) -> int | None:
        return self.recycle.limit if self.recycle else None


def shape_of(kind: MoveKind, table: Table) -> Shape:
    found = None
    if not (kind.compound or kind.whole or kind.with_cover):
        match kind.choice:
            case "name":
                found = _named(kind, table)
            case "onto":
                found = _jump(kind, table) if kind.over else _shift(kind)
            case "meet":
                found = _meeting(kind)
    return found or Shape.general(kind)


def _named(kind: MoveKind, table: Table) -> Shape | None:
    match kind.effects:
        case (fx.DealOut(needed=True, by_pile=False) as deal,) if kind.name:
            sources, targets = deal.source.zones, deal.to.zones
            picky = any(table.zones[zone].takes for zone in (*sources, *targets))
            if targets and not picky and sources[0] not in targets and isinstance(deal.count, int):
                return Shape("draw", sources, targets, share=deal.count, recycle=deal.recycle)
        case (fx.Fill(once=True) as fill,) if not kind.conditions:
            return Shape("fill", fill.source.zones, fill.to.zones)
        case (fx.Flip(once=True, face="up", whole=False) as flip,) if not kind.conditions:
            return Shape("turn_up", (), flip.where.zones)
    return None


def _shift(kind: MoveKind) -> Shape | None:
    match kind.effects:
        case (fx.Put(at="top"),) if kind.lands:
            return Shape("shift", kind.sources, kind.targets)
    return None


def _jump(kind: MoveKind, table: Table) -> Shape | None:
    assert kind.over
    board = {*kind.sources, *kind.targets, *kind.over.zones}
    if kind.runs or kind.may_turn or any(table.zones[zone].holds != 1 for zone in board):
        return None
    if not kind.lands or any(set(ends) & set(over) for ends, over in kind.over.table.items()):  # type: ignore[arg-type]
        return None
    match kind.effects:
        case (fx.Put(at="top"),):
            return Shape("jump", kind.sources, kind.targets)
        case (fx.Put(at="top"), fx.Transfer(at="top", count=1, from_bottom=False) as capture):
            box = _box(capture.to, board)
            if box is not None and capture.source.table == kind.over.table:
                return Shape("jump", kind.sources, kind.targets, box)
    return None


def _meeting(kind: MoveKind) -> Shape | None:
    ends = kind.sources, kind.targets
    match kind.effects:
        case (fx.Put(at="top"), fx.Put(at="top")) if kind.exchanges:
            return Shape("swap", *ends)
    return None


def _box(where: Where, board: set[int]) -> int | None:
    """The one zone that is named, if it lies apart from the board."""
    apart = where.anchor == "fixed" and len(where.zones) == 1 and where.zones[0] not in board
    return where.zones[0] if apart else None
