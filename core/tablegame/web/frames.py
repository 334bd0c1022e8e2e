"""The positions that a move passes through, so that each automatic step can be animated."""

from tablegame.engine.record import Record

_MOST = 12
"""Later steps are shown all at once."""


def frames(record: Record) -> list[Record]:
    """The game after its last move, before each of the steps that followed."""
    turn, found = record.turns[-1], []
    for step in turn.steps[:-1][:_MOST]:
        found.append(record.copy())
        found[-1].turns[-1] = turn._replace(position=step.position)
    return found
