"""Makes the commonest moves directly, where nobody wants their events.

Each gives the piles that `effects.Change` would, which is several times slower.
"""

from collections.abc import Callable
from dataclasses import replace

from tablegame.form.moves import MoveKind
from tablegame.form.shapes import Shape, shape_of
from tablegame.table.position import DOWN, TURNED, Move, Pile
from tablegame.table.table import Table
from tablegame.table.zones import Zone

Piles = tuple[Pile, ...]
Shortcut = Callable[[Piles, Move], Piles | None]
"""For a legal move. It gives None to leave that one to the effects."""


def shortcut(kind: MoveKind, table: Table) -> Shortcut | None:
    # What made the move legal has no bearing on what it does.
    shape = shape_of(replace(kind, conditions=(), whole=False), table)
    zones = [table.zones[zone] for zone in (*shape.sources, *shape.targets)]
    piles = all(zone.ordered and not zone.face_down for zone in zones)
    match shape.action:
        case "shift" if piles:
            return _carry
        case "jump" if piles:
            return _carry if shape.box is None else _jump(kind, shape.box, table)
        case "swap" if not any(zone.ordered or zone.face_down for zone in zones):
            return _exchange
        case "draw":
            return _draw(shape, table)
    return None


def _carry(piles: Piles, move: Move) -> Piles:
    _, _, source, target, piece, _, length, turn, _, _ = move
    after, pile = list(piles), piles[source]
    after[source] = pile[:-length]
    after[target] += (piece ^ TURNED,) if turn else pile[-length:]
    return tuple(after)


def _jump(kind: MoveKind, box: int, table: Table) -> Shortcut | None:
    if not (kind.over and _takes_all(table.zones[box])):
        return None
    jumped = kind.over.table

    def jump(piles: Piles, move: Move) -> Piles:
        after, (over,) = list(_carry(piles, move)), jumped[move.source, move.target]
        taken, after[over] = after[over][-1:], after[over][:-1]
        after[box] += taken
        return tuple(after)

    return jump


def _exchange(piles: Piles, move: Move) -> Piles | None:
    _, _, source, target, piece, other, _, turn, _, _ = move
    if turn or (piles[source][0] | piles[target][0]) & DOWN:
        return None
    after = list(piles)
    for zone, leaving, coming in ((source, piece, other), (target, other, piece)):
        pile = list(piles[zone])
        pile[pile.index(leaving)] = coming
        pile.sort()
        after[zone] = tuple(pile)
    return tuple(after)


def _takes_all(zone: Zone) -> bool:
    return zone.ordered and not zone.face_down and zone.holds is None and zone.takes is None


def _draw(shape: Shape, table: Table) -> Shortcut | None:
    (source,), (target, *more), count = shape.sources, shape.targets, shape.share
    if more or not _takes_all(table.zones[target]):
        return None

    def draw(piles: Piles, move: Move) -> Piles | None:
        if not (pile := piles[source]):
            return None
        after = list(piles)
        after[source] = pile[:-count]
        after[target] += tuple([code & ~DOWN for code in pile[: -count - 1 : -1]])
        return tuple(after)

    return draw
