"""Moves that are used up in the end, such as a shuffle. Some proofs hold only from then on."""

from tablegame.analysis.building import limits
from tablegame.solver.native.runtime.arrays import row
from tablegame.solver.native.structs.pruning import Ration, Rations
from tablegame.solver.native.tables.programs import BOUNDLESS, bounded
from tablegame.solver.native.tables.tables import KindTable, Tables


def lasting(tables: Tables) -> list[KindTable]:
    """The other moves, and the steps."""
    rationed = _rationed(tables)
    return [table for table in tables.kinds if not any(table is each for each in rationed)]


def rations(tables: Tables) -> Rations:
    firsts = [limits(tables.book, table.kind)[0] for table in _rationed(tables)]
    found = [
        Ration(each.counter, bounded(each.least, -BOUNDLESS), bounded(each.most, BOUNDLESS))
        for each in firsts
    ]
    return Rations(len(found), row(Ration, found))


def _rationed(tables: Tables) -> list[KindTable]:
    named = (table for table in tables.moves if table.kind.choice == "name")
    return [table for table in named if limits(tables.book, table.kind)]
