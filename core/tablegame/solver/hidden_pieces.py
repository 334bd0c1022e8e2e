"""What a player can know of a game, and the ways in which the rest might lie."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count

from tablegame.engine.record import Record
from tablegame.engine.shuffle import SplitMix64
from tablegame.form.footprint import footprint_of_conditions
from tablegame.table.events import Flipped, Moved, Shuffled
from tablegame.table.position import DOWN, REDEALS, Pile, Position, unflagged

View = tuple[tuple[Pile, ...], tuple[int, ...]]


def view(position: Position) -> View:
    """A position as it looks, whatever the score."""
    piles = tuple(tuple([DOWN if c & DOWN else c for c in pile]) for pile in position.piles)
    return piles, position.counters[REDEALS:]


def history(record: Record) -> list[Position]:
    return [record.deal, *(turn.position for turn in record.turns)]


def unknown_places(record: Record) -> list[tuple[int, int]]:
    """The zone and height of each face-down piece, but for piles laid down in plain sight."""
    unknown = _concealing(record.deal, range(len(record.deal.piles)))
    for step in (step for turn in record.turns for step in turn.steps):
        # What a step shows and hides again was never seen at rest.
        fresh: set[int] = set()
        for event in step.events:
            match event:
                case Moved(source, target, seen=seen):
                    if source in fresh or (source in unknown and not seen):
                        fresh.add(target)
                case Flipped(zone) if zone in unknown:
                    fresh.add(zone)
                case Shuffled(zones):
                    fresh.update(zones)
        unknown = _concealing(step.position, unknown | fresh)
    return [
        (zone, at)
        for zone, pile in enumerate(record.position.piles)
        for at, code in enumerate(pile)
        if code & DOWN and zone in unknown
    ]


def is_open(record: Record) -> bool:
    """Whether a player knows all that can bear on the game, so that a search is no peeking."""
    book = record.book
    ends = footprint_of_conditions((*book.finish, *book.win, *book.lose), book.table)
    read = {z for each in (ends, *book.footprints.values()) for z in each.tops | each.depths}
    return not book.shuffles and read.isdisjoint(zone for zone, _ in unknown_places(record))


def _concealing(position: Position, zones: Iterable[int]) -> set[int]:
    return {zone for zone in zones if any(code & DOWN for code in position.piles[zone])}


def guesses(record: Record, may_lie: Callable[[int], set[int]]) -> Iterator[Position]:
    """Positions that look like the real one. Which they are depends only on what can be known."""
    position, table = record.position, record.book.table
    places = sorted(unknown_places(record), key=lambda place: len(may_lie(place[0])))
    unknown = sorted(unflagged(position.piles[zone][at]) for zone, at in places)
    for seed in count():
        pool, piles = list(unknown), list(map(list, position.piles))
        dice = SplitMix64(seed)
        dice.shuffle(pool)
        for zone, at in places:
            fitting = next((n for n, code in enumerate(pool) if code in may_lie(zone)), 0)
            piles[zone][at] = pool.pop(fitting) | DOWN
        arranged = tuple(map(table.arranged, range(len(piles)), piles))
        yield Position(arranged, position.counters, dice.next() if position.chance else 0)
