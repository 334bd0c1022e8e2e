"""The positions that a move passes through, so that each automatic step can be animated."""

from tablegame.engine.movers import without
from tablegame.engine.record import Record
from tablegame.table.position import Position, Step
from tablegame.table.table import Table

_MOST = 12
"""Later steps are shown all at once."""


def frames(record: Record) -> list[Record]:
    """The game after its last move, before each of the steps that followed."""
    turn = record.turns[-1]
    position = record.referee.movers[turn.move.kind].apply(record.previous, turn.move)
    found = []
    for step in turn.steps[:_MOST]:
        found.append(record.copy())
        found[-1].turns[-1] = turn._replace(position=position)
        position = _after(step, position, record.book.table)
    return found


def _after(step: Step, position: Position, table: Table) -> Position:
    piles = list(position.piles)
    pile = piles[step.source][: len(piles[step.source]) - len(step.above)]
    lying = next(code for code in reversed(pile) if code >> 2 == step.piece >> 2)
    piles[step.source] = without(pile, lying)
    piles[step.target] = table.arranged(step.target, (*piles[step.target], step.piece, *step.above))
    return position._replace(piles=tuple(piles))
