"""Makes the commonest moves directly, where nobody wants their events.

Each gives the piles that `effects.Change` would, which is several times slower.
"""

from collections.abc import Callable

from tablegame.engine.effects import can_fail
from tablegame.form import effects as fx
from tablegame.form.moves import MoveKind
from tablegame.table.position import DOWN, TURNED, Move, Pile
from tablegame.table.table import Table

Piles = tuple[Pile, ...]
Shortcut = Callable[[Piles, Move], Piles | None]
"""For a legal move. It gives None to leave that one to the effects."""


def shortcut(kind: MoveKind, table: Table) -> Shortcut | None:
    zones = [table.zones[zone] for zone in (*kind.sources, *kind.targets)]
    match kind.effects:
        case (fx.Put(at="top"),) if kind.lands and kind.choice == "onto":
            return _carry if all(z.ordered and not z.face_down for z in zones) else None
        case (fx.Put(at="top"), fx.Transfer(count=1, at="top") as capture) if kind.lands:
            ends = [table.zones[zone] for zone in (*capture.source.zones, *capture.to.zones)]
            plain = all(zone.ordered and not zone.face_down for zone in (*zones, *ends))
            return _jump(kind, capture, table) if plain and kind.choice == "onto" else None
        case (fx.Put(at="top"), fx.Put(at="top")) if kind.exchanges and kind.choice == "meet":
            return None if any(z.ordered or z.face_down for z in zones) else _exchange
        case (fx.DealOut() as deal,):
            return _draw(deal, table)
    return None


def _carry(piles: Piles, move: Move) -> Piles:
    _, _, source, target, piece, _, length, turn = move
    after, pile = list(piles), piles[source]
    after[source] = pile[:-length]
    after[target] += (piece ^ TURNED,) if turn else pile[-length:]
    return tuple(after)


def _jump(kind: MoveKind, capture: fx.Transfer, table: Table) -> Shortcut | None:
    if not kind.over or capture.source.table != kind.over.table or can_fail(capture, table):
        return None
    jumped, box = kind.over.table, capture.to.zones[0]

    def jump(piles: Piles, move: Move) -> Piles:
        after, (over,) = list(_carry(piles, move)), jumped[move.source, move.target]
        taken, after[over] = after[over][-1:], after[over][:-1]
        after[box] += taken
        return tuple(after)

    return jump


def _exchange(piles: Piles, move: Move) -> Piles | None:
    _, _, source, target, piece, other, _, turn = move
    if turn or (piles[source][0] | piles[target][0]) & DOWN:
        return None
    after = list(piles)
    for zone, leaving, coming in ((source, piece, other), (target, other, piece)):
        pile = list(piles[zone])
        pile[pile.index(leaving)] = coming
        pile.sort()
        after[zone] = tuple(pile)
    return tuple(after)


def _draw(deal: fx.DealOut, table: Table) -> Shortcut | None:
    ends = (deal.source, deal.to)
    if deal.by_pile or any(end.anchor != "fixed" or len(end.zones) != 1 for end in ends):
        return None
    (source,), (target,), count = deal.source.zones, deal.to.zones, deal.count
    zone = table.zones[target]
    plain = zone.ordered and not zone.face_down and zone.holds is None and zone.takes is None
    if source == target or not plain:
        return None

    def draw(piles: Piles, move: Move) -> Piles | None:
        if not (pile := piles[source]):
            return None
        after = list(piles)
        after[source] = pile[:-count]
        after[target] += tuple([code & ~DOWN for code in pile[: -count - 1 : -1]])
        return tuple(after)

    return draw
