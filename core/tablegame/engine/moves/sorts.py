"""Which mover serves a kind of move."""

from tablegame.engine.conditions import Checker
from tablegame.engine.moves.choosing import ChoosingMover
from tablegame.engine.moves.jumps import JumpMover
from tablegame.engine.moves.meetings import MeetingMover
from tablegame.engine.moves.movers import Mover
from tablegame.engine.moves.named import NamedMover, ZoneMover
from tablegame.engine.moves.onto import OntoMover
from tablegame.form.moves import Choice, MoveKind
from tablegame.table.table import Table

_MOVERS: dict[Choice, type[Mover]] = {
    "name": NamedMover,
    "zone": ZoneMover,
    "onto": OntoMover,
    "meet": MeetingMover,
    "choose": ChoosingMover,
}


def mover_of(table: Table, checker: Checker, kind: MoveKind, number: int) -> Mover:
    return (JumpMover if kind.over else _MOVERS[kind.choice])(table, checker, kind, number)
