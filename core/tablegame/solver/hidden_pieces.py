"""What a player can know of a game, and the ways in which the rest might lie."""

from collections.abc import Callable, Iterator
from itertools import count

from tablegame.engine.record import Record
from tablegame.engine.shuffle import SplitMix64
from tablegame.table.position import DOWN, Pile, Position, unflagged

View = tuple[tuple[Pile, ...], int]


def view(position: Position) -> View:
    """A position as it looks, whatever the score."""
    piles = tuple(tuple([DOWN if c & DOWN else c for c in pile]) for pile in position.piles)
    return piles, position.redeals


def history(record: Record) -> list[Position]:
    return [record.deal, *(turn.position for turn in record.turns)]


def unknown_places(record: Record) -> list[tuple[int, int]]:
    """The zone and height of each face-down piece, but for a pile turned over in plain sight."""
    remembered: set[int] = set()
    for before, (move, _, after) in zip(history(record), record.turns, strict=False):
        remembered -= {z for z in remembered if len(after.piles[z]) > len(before.piles[z])}
        recycled = record.book.moves[move.kind].verb == "draw" and not before.piles[move.source]
        if recycled and not any(code & DOWN for code in before.piles[move.target]):
            remembered.add(move.source)
    return [
        (zone, at)
        for zone, pile in enumerate(record.position.piles)
        for at, code in enumerate(pile)
        if code & DOWN and zone not in remembered
    ]


def guesses(record: Record, may_lie: Callable[[int], set[int]]) -> Iterator[Position]:
    """Positions that look like the real one. Which they are depends only on what can be known."""
    position, table = record.position, record.book.table
    places = sorted(unknown_places(record), key=lambda place: len(may_lie(place[0])))
    unknown = sorted(unflagged(position.piles[zone][at]) for zone, at in places)
    for seed in count():
        pool, piles = list(unknown), list(map(list, position.piles))
        SplitMix64(seed).shuffle(pool)
        for zone, at in places:
            fitting = next((n for n, code in enumerate(pool) if code in may_lie(zone)), 0)
            piles[zone][at] = pool.pop(fitting) | DOWN
        yield position._replace(piles=tuple(map(table.arranged, range(len(piles)), piles)))
