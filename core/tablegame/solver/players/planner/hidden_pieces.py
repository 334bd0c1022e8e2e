"""What a player can know of a game, and determinisations: ways in which the rest might lie."""

from collections.abc import Callable, Iterable, Iterator
from itertools import count

from tablegame.engine.deal.shuffle import SplitMix64
from tablegame.engine.notation.sight import face_up_zones
from tablegame.engine.record import Record
from tablegame.table.events import Flipped, Moved, Shuffled, Step
from tablegame.table.position import DOWN, REDEALS, Pile, Position, Spot, unflagged

View = tuple[tuple[Pile, ...], tuple[int, ...]]


def view(position: Position) -> View:
    """A position as it looks, whatever the score."""
    piles = tuple(tuple([DOWN if c & DOWN else c for c in pile]) for pile in position.piles)
    return piles, position.counters[REDEALS:]


def history(record: Record) -> list[Position]:
    return [record.deal, *(turn.position for turn in record.turns)]


class Recall:
    """What a player remembers of a game. It keeps up with new moves, but not with an undo."""

    def __init__(self, record: Record) -> None:
        self._record, self._turns = record, 0
        self._unknown = _concealing(record.deal, range(len(record.deal.piles)))
        self._face_up = face_up_zones(record.book) if record.unknowns else frozenset()
        """Where a board's unknown piece is only buried, and can be played once it is uncovered."""

    def unknown_zones(self) -> set[int]:
        """Those with a face-down piece, but for piles laid down in plain sight."""
        for turn in self._record.turns[self._turns :]:
            for step in turn.steps:
                self._unknown = _still_unknown(self._unknown, step)
        self._turns = len(self._record.turns)
        return self._unknown

    def unknown_places(self) -> list[Spot]:
        """Those whose pieces lie face down."""
        return [place for place in self._unseen() if place[0] not in self._face_up]

    def _unseen(self) -> list[Spot]:
        piles, zones = self._record.position.piles, sorted(self.unknown_zones())
        return [(z, at) for z in zones for at, code in enumerate(piles[z]) if code & DOWN]

    def is_open(self) -> bool:
        """Whether a player knows all that can bear on the game, so that a search is no peeking."""
        read = self._record.book.footprint
        return not read.chance and self.unknown_zones().isdisjoint(read.tops | read.depths)

    def determinisations(
        self, may_lie: Callable[[int], set[int]], first: int = 0
    ) -> Iterator[Position]:
        """Positions that look like the real one. Which they are depends only on what is known."""
        position, table = self._record.position, self._record.book.table
        places = sorted(self._unseen(), key=lambda place: len(may_lie(place[0])))
        unknown = sorted(unflagged(position.piles[zone][at]) for zone, at in places)
        zones = {zone: may_lie(zone) for zone, _ in places}
        for seed in count(first):
            pool, piles = list(unknown), {zone: list(position.piles[zone]) for zone in zones}
            dice = SplitMix64(seed)
            dice.shuffle(pool)
            for zone, at in places:
                fitting = 0
                if pool[0] not in (fits := zones[zone]):
                    fitting = next((n for n, code in enumerate(pool) if code in fits), 0)
                piles[zone][at] = pool.pop(fitting) | (0 if zone in self._face_up else DOWN)
            arranged = tuple(
                table.arranged(zone, piles[zone]) if zone in piles else pile
                for zone, pile in enumerate(position.piles)
            )
            yield Position(arranged, position.counters, dice.next() if position.chance else 0)


def _still_unknown(unknown: set[int], step: Step) -> set[int]:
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
    return _concealing(step.position, unknown | fresh)


def _concealing(position: Position, zones: Iterable[int]) -> set[int]:
    return {zone for zone in zones if any(code & DOWN for code in position.piles[zone])}
