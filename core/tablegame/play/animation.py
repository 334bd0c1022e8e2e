"""What the last move left behind, for a front end to point out."""

from collections import Counter
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.play.narration import shifts
from tablegame.play.pointing import Pick
from tablegame.table.events import Moved
from tablegame.table.position import DOWN, NOTHING, Pile


class Traces(NamedTuple):
    moved: frozenset[Pick] = frozenset()
    """Where the pieces that the player moved lie now."""
    followed: frozenset[Pick] = frozenset()
    """The pieces that then moved or turned up by themselves."""
    left: frozenset[int] = frozenset()
    """The zones that the move took pieces from."""


def traces_of(record: Record) -> Traces:
    if not record.turns:
        return Traces()
    move, steps, now = record.turns[-1]
    before = record.previous
    followed: set[Pick] = set()
    for event in reversed(shifts(steps[1:])):
        zone = event.target if isinstance(event, Moved) else event.zone
        pile = _blanked(now.piles[zone])
        for piece in _blanked(event.pieces):
            lying = {Pick(zone, at) for at, code in enumerate(pile) if code == piece}
            followed.update(sorted(lying - followed)[-1:])
    moved = {
        Pick(number, at)
        for number, zone in enumerate(record.book.table.zones)
        for at in _arrivals(before.piles[number], now.piles[number], ordered=zone.ordered)
    }
    over = record.book.moves[move.kind].over
    left = frozenset(
        {move.source, *(over.table[move.source, move.target] if over else ())} - {NOTHING}
    )
    return Traces(frozenset(moved - followed), frozenset(followed), left)


def _blanked(pile: Pile) -> list[int]:
    """Face-down pieces all look alike, or a trace could tell one from another."""
    return [NOTHING if code & DOWN else code >> 2 for code in pile]


def _arrivals(before: Pile, now: Pile, *, ordered: bool) -> list[int]:
    old, new = _blanked(before), _blanked(now)
    if ordered:
        kept = next((at for at, code in enumerate(new) if old[at : at + 1] != [code]), len(new))
        return list(range(kept, len(new)))
    stayed, arrivals = Counter(old), []
    for at, code in enumerate(new):
        stayed[code] -= 1
        if stayed[code] < 0:
            arrivals.append(at)
    return arrivals
