"""What a player can know of a game, and determinisations: ways in which the rest might lie."""

from collections.abc import Callable, Iterator
from itertools import count

from tablegame.engine.deal.shuffle import SplitMix64
from tablegame.engine.notation.sight import face_up_zones
from tablegame.engine.record import Record
from tablegame.table.events import Changed, Moved, Shuffled, Step
from tablegame.table.position import DOWN, REDEALS, Pile, Position, Spot, unflagged
from tablegame.table.table import Table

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
        self._unknown = [[bool(code & DOWN) for code in pile] for pile in record.deal.piles]
        """For each place in each pile."""
        self._face_up = face_up_zones(record.book) if record.unknowns else frozenset()
        """Where a board's unknown piece is only buried, and can be played once it is uncovered."""

    def unknown_zones(self) -> set[int]:
        """Those with a face-down piece that was not laid down in plain sight."""
        for turn in self._record.turns[self._turns :]:
            for step in turn.steps:
                self._unknown = _still_unknown(self._unknown, step, self._record.book.table)
        self._turns = len(self._record.turns)
        return {zone for zone, pile in enumerate(self._unknown) if any(pile)}

    def unknown_places(self) -> list[Spot]:
        """Those whose pieces lie face down."""
        return [place for place in self._unseen() if place[0] not in self._face_up]

    def _unseen(self) -> list[Spot]:
        zones = sorted(self.unknown_zones())
        return [(z, at) for z in zones for at, unknown in enumerate(self._unknown[z]) if unknown]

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


def _still_unknown(before: list[list[bool]], step: Step, table: Table) -> list[list[bool]]:
    """What a step shows and hides again was never seen at rest, so it stays unknown."""
    unknown = [{at for at, each in enumerate(pile) if each} for pile in before]
    mixed: set[int] = set()
    """The zones in which there is no telling which piece is where."""
    for event in step.events:
        match event:
            case Moved(source, target, pieces, at, _, origin, random):
                lost = random or source in mixed
                loose = bool(unknown[source]) and not table.zones[source].ordered
                # A piece that is put lay face up, and so above any that is unknown.
                flags = [_lift(unknown, source, height) for height in origin] or [False] * len(
                    pieces
                )
                flags = [flag or ((lost or loose) and bool(origin)) for flag in flags]
                if random or loose:
                    mixed.add(source)
                above = {height + len(pieces) * (height >= at) for height in unknown[target]}
                unknown[target] = above | {at + n for n, flag in enumerate(flags) if flag}
            case Changed(zone, piece, _, at) if piece & DOWN and step.position.chance:
                unknown[zone].add(at)
            case Shuffled(zones):
                mixed.update(zones)
    mixed.update(z for z, some in enumerate(unknown) if some and not table.zones[z].ordered)
    return [
        [
            bool(code & DOWN) and (zone in mixed or at in unknown[zone])
            for at, code in enumerate(pile)
        ]
        for zone, pile in enumerate(step.position.piles)
    ]


def _lift(unknown: list[set[int]], zone: int, height: int) -> bool:
    was = height in unknown[zone]
    unknown[zone] = {at - (at > height) for at in unknown[zone] if at != height}
    return was
