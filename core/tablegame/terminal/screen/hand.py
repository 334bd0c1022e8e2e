"""The cursor, and the piece that the player has picked up."""

from collections.abc import Mapping

from tablegame.engine.record import Record
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.table.position import NOTHING, Move
from tablegame.terminal.drawing.picture import Picture
from tablegame.terminal.screen import arrows


class Hand:
    def __init__(self, record: Record) -> None:
        self._record, self._zones = record, record.book.table.zones
        self.picker = Picker(record)
        self.held: Pick | None = None
        self.targets: Mapping[Pick, Move] = {}
        """The places that are lit."""
        self.ready: Move | None = None
        """A move that has no place on the table, which the next Enter plays."""
        self.offered = False
        """The piece was picked up for the player."""
        self.selection = self.picker.selector.selection()
        shown = (n for n in range(len(self._zones)) if n not in record.book.unshown)
        first = [*self._starts(), Pick(next(shown, 0))][0]
        self.cursor = self._plain(first)
        self.shown = False
        """The cursor stays out of sight for as long as the mouse is used."""

    def renew(self) -> None:
        """The position has changed."""
        self.picker = Picker(self._record)
        self.put_down()
        self.point(self.cursor)
        if self.cursor not in self._stops():
            self.point(Pick(self.cursor.zone))

    def point(self, pick: Pick) -> None:
        self.cursor = self._plain(pick)

    def pick_up(self, pick: Pick) -> None:
        self.held, self.targets, self.ready = pick, self.picker.targets(pick), None
        self.offered, self.selection = False, self.picker.selector.selection()

    def put_down(self) -> None:
        self.held, self.targets, self.ready = None, {}, None
        self.selection = self.picker.selector.selection()

    def offer(self, move: Move) -> None:
        """Make ready a move, so that Enter plays it."""
        starts, ends = self.picker.ends(move)
        self.put_down()
        if not starts:
            self.ready, selector = move, self.picker.selector
            self.selection = selector.selection(selector.picks_of(move))
            return
        tapped = move.piece == NOTHING
        self.held = None if tapped else starts[0]
        self.targets = {starts[0] if tapped else ends[0]: move}
        self.point(next(iter(self.targets)))
        self.shown = self.offered = True

    def holds(self, pick: Pick) -> bool:
        return self.held is not None and self._plain(self.held) == self._plain(pick)

    def lit(self, pick: Pick) -> Move | None:
        """The move for which a place is lit."""
        ends = self.targets.items()
        return next((move for end, move in ends if self._plain(end) == self._plain(pick)), None)

    def cycle(self, step: int) -> None:
        """Go to the next lit place or, with nothing in hand, to the next piece that can move."""
        selection = self.selection
        picks = (
            [*self.targets, *selection.joinable, *selection.picks]
            if self.held or selection.picks
            else self._starts()
        )
        ring = sorted({self._plain(pick) for pick in picks}, key=_order)[::step]
        here = _order(self.cursor)
        later = [p for p in ring if (_order(p) > here if step > 0 else _order(p) < here)]
        self.cursor = next(iter(later or ring), self.cursor)

    def step(self, direction: str, picture: Picture) -> None:
        start = self.cursor if self.cursor in picture.anchors else Pick(self.cursor.zone)
        stops = [stop for stop in self._stops() if stop in picture.anchors]
        self.cursor = arrows.neighbour(start, direction, stops, picture.anchors)

    def _starts(self) -> list[Pick]:
        picker = self.picker
        return [*picker.movable, *map(Pick, picker.taps), *picker.selector.starts]

    def steering(self, direction: str, *, shifted: bool = False) -> str:
        """The move that an arrow key makes. Shift swaps between steering and pointing."""
        free = shifted != bool(self.selection.picks or not self._starts())
        return next(
            (o.text for o in self.selection.offers if free and o.direction == direction), ""
        )

    def _stops(self) -> list[Pick]:
        runs = [*([] if self.held else self.picker.movable), *self.picker.selectable]
        piles = self._record.position.piles
        loose = [
            Pick(number, at)
            for number, zone in enumerate(self._zones)
            for at in ([None] if zone.ordered or not piles[number] else range(len(piles[number])))
            if number not in self._record.book.unshown
        ]
        return list(dict.fromkeys(map(self._plain, [*loose, *runs])))

    def _plain(self, pick: Pick) -> Pick:
        """One spelling for each place: a pile stands for its top piece, and a heap never does."""
        top = len(self._record.position.piles[pick.zone]) - 1
        at = top if pick.at is None else min(pick.at, top)
        if top < 0 or (self._zones[pick.zone].ordered and at == top):
            return Pick(pick.zone)
        return Pick(pick.zone, at)


def _order(pick: Pick) -> tuple[int, float]:
    return pick.zone, float("inf") if pick.at is None else pick.at
