"""Sorts a turn's events by what they are to the player."""

from collections.abc import Iterator
from typing import Literal

from tablegame.engine.record import Turn
from tablegame.form.effects import CloseUp, nested
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.events import Changed, Event, Moved, Shuffled
from tablegame.table.position import DOWN, NOTHING

Role = Literal["chosen", "followed", "slid"]
"""What the player chose to do; what came of that; a pile that only closed a gap."""


def roles(turn: Turn, book: Rulebook) -> list[list[tuple[Event, Role]]]:
    """For each step, the events that a player may know of."""
    effects = nested(effect for kind in book.all_kinds for effect in kind.effects)
    closing = [each.where.zones for each in effects if isinstance(each, CloseUp)]
    taken = list(_taken_from(turn, book))

    def role(event: Event, *, first: bool) -> Role:
        if isinstance(event, Moved):
            if first and event.source in taken:
                taken.remove(event.source)
                return "chosen"
            if event.at == 0 and any({event.source, event.target} <= {*z} for z in closing):
                return "slid"
        tapped = first and turn.move.piece == NOTHING
        return "chosen" if tapped and not isinstance(event, Shuffled) else "followed"

    return [
        [(event, role(event, first=not number)) for event in step.events if not _secret(event)]
        for number, step in enumerate(turn.steps)
    ]


def _taken_from(turn: Turn, book: Rulebook) -> Iterator[int]:
    """The zones of the pieces that the player chose, or jumped over."""
    move = turn.move
    kind = book.moves[move.kind]
    if "piece" in kind.puts:
        yield move.source
    if "other" in kind.puts:
        yield move.target
    if kind.over:
        yield from kind.over.table[move.source, move.target]


def _secret(event: Event) -> bool:
    """That a face-down piece changed would tell which it is."""
    return isinstance(event, Changed) and bool(event.piece & DOWN)
