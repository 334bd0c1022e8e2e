"""The steps that make themselves after the deal and after each move."""

from collections.abc import Sequence

from tablegame.engine.moves.movers import Mover
from tablegame.table.events import Event, Step
from tablegame.table.position import Move, Position


def settle(movers: Sequence[Mover], position: Position, steps: list[Step] | None) -> Position:
    """Make the first step that applies, until none does. Loading proved that this ends."""
    while True:
        for mover in movers:
            if move := next(mover.moves(position), None):
                break
        else:
            return position
        position = made(mover, position, move, steps)


def made(mover: Mover, position: Position, move: Move, steps: list[Step] | None) -> Position:
    """The position after one move or step alone, which is added to `steps` if they are wanted."""
    if steps is None:
        if mover.shortcut and (piles := mover.shortcut(position.piles, move)):
            return Position(piles, position.counters, position.chance)
        return mover.apply(position, move)
    events: list[Event] = []
    after = mover.apply(position, move, events)
    steps.append(Step(tuple(events), after))
    return after
