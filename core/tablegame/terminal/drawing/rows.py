"""Lays out rows of piles, with cards as large as the window allows."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from tablegame.hooks.faces import Face
from tablegame.play.view.scene import SPREAD, Spot
from tablegame.terminal.drawing import cards, palette
from tablegame.terminal.drawing.canvas import Ink, cut, length
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.picture import Picture
from tablegame.terminal.drawing.piles import CardSize, paint_pile

Row = Sequence[Spot | None]

_HEIGHTS = (13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3)
_ASPECT = 1.45
"""Columns for each line of a card, as a character is about twice as tall as it is wide."""
_ROOMY = 9
"""A width that holds a pile's name, and two covered cards side by side."""
_WIDEST = 20
_LEAST_FAN = 3
_LONG_FAN = 12
_LOOSE_FAN = 5


class Allowance(NamedTuple):
    """What the layout allows for. It hardly changes in play, so the cards keep their size."""

    faces: frozenset[Face]
    depths: Sequence[int]
    """For each zone, how many covered cards its fan usually shows."""
    small: bool
    """The pieces are as small as is legible, however large the room."""
    tallest: int | None = None
    """The most lines for a card."""


class Rows:
    def __init__(self, rows: Sequence[Row], allowance: Allowance, room: Size) -> None:
        self._allowance = allowance
        least = [cards.least_size(face) for face in allowance.faces] or [(5, 3)]
        narrowest = min(max(width for width, _ in least), _WIDEST)
        shortest = min(max(height for _, height in least), _HEIGHTS[0])
        self._across = across = max(1, room.width // (narrowest + 1))
        self.wrapped = any(len(row) > across for row in rows)
        self._rows = [row[at : at + across] for row in rows for at in range(0, len(row), across)]
        self._rows = [self._widened(row, across) for row in self._rows if any(row)]
        zones = sorted(
            (spot.zone for row in rows for spot in row if spot), key=lambda z: len(z.name)
        )
        self._longest = {zone.kind: zone.name for zone in zones}
        self._columns = max(map(len, self._rows), default=1)
        pitch = max(narrowest + 1, room.width // self._columns)
        self._card = self._card_size(pitch - 1, room.height, narrowest, shortest)
        self._pitch = min(pitch, self._card.width + max(2, self._card.width // 4))
        self._heights = self._share(room.height)
        self.size = Size(self._columns * self._pitch, sum(self._heights))

    def _widened(self, row: Row, across: int) -> Row:
        """A zone stands in the row once for each of its fans."""
        wide: list[Spot | None] = []
        for at, spot in enumerate(row):
            fans = 1
            if spot:
                count = max(len(spot.pieces), self._allowance.depths[spot.number] - 1)
                fans = _fans_for(spot, count, across - len(wide) - len(row[at:]), len(row) == 1)
            wide += [spot] * fans
        return wide

    def _card_size(self, widest: int, lines: int, narrowest: int, shortest: int) -> CardSize:
        panelled = any(face.panels for face in self._allowance.faces)
        # Panels come in twos, and a pip needs a middle line and column.
        heights = [h for h in _HEIGHTS if h > shortest and (h % 2 != panelled or h == 4)]
        tallest = self._allowance.tallest or _HEIGHTS[0]
        depth = sum(self._depth(row) + 1 for row in self._rows)
        fitting = (
            height
            for height in heights
            if depth + height * len(self._rows) <= lines and height * _ASPECT <= widest + 1.5
            if height <= tallest
        )
        height = shortest if self._allowance.small else next(fitting, shortest)
        width = max(round(height * _ASPECT), _ROOMY, narrowest)
        width = min(width + (width % 2 == panelled), widest)
        return CardSize(max(narrowest, width - (width % 2 == panelled)), height, shortest)

    def _depth(self, row: Row) -> int:
        deepest = max(
            0
            if self._sideways(row, at) or self._is_hand(row)
            else self._allowance.depths[spot.number] // row.count(spot)
            for at, spot in enumerate(row)
            if spot
        )
        return min(deepest, _LONG_FAN)

    def _is_hand(self, row: Row) -> bool:
        """Whether all that its one zone can hold has room side by side."""
        first = row[0]
        if not first or first.zone.ordered or any(each is not first for each in row):
            return False
        return (first.zone.holds or self._across + 1) <= self._across

    def _sideways(self, row: Row, at: int) -> bool:
        spot = row[at]
        if spot is None or spot.show != "spread" or not spot.zone.ordered:
            return False
        return list(row[at + 1 : at + 2]) == [None] and not any(
            f.panels for f in self._allowance.faces
        )

    def _share(self, lines: int) -> list[int]:
        """Each row's lines: a name, a card and a fan. Rows with long fans get what is spare."""
        depths = [self._depth(row) for row in self._rows]
        heights = [1 + self._card.height + min(depth, _LEAST_FAN) for depth in depths]
        fans = [at for at, depth in enumerate(depths) if depth >= SPREAD]
        spare = lines - sum(heights)
        if spare - sum(max(0, depth - _LEAST_FAN) for depth in depths) >= len(heights) + 2:
            heights, spare = [height + 1 for height in heights], spare - len(heights)
        for at in fans if spare > 0 else ():
            heights[at] += spare // len(fans)
        return heights

    def paint(self, picture: Picture, left: int, top: int) -> None:
        card, pitch = self._card, self._pitch
        left += (pitch - card.width + 1) // 2
        for row, lines in zip(self._rows, self._heights, strict=True):
            indent = (self._columns - len(row)) * pitch // 2 if all(row) else 0
            for at, spot in enumerate(row):
                if spot:
                    room = Region(left + indent + at * pitch, top, card.width, lines)
                    picture.surround(spot, room)
                    nth = at - row.index(spot)
                    if picture.marks.places:
                        self._label(picture, row, at, room)
                    elif not nth:
                        self._name(picture, spot, room, alone=len(row) == 1)
                    width = card.width + pitch * self._sideways(row, at)
                    box = Region(room.x, top + 1, width, lines - 1)
                    for share in _shares(len(spot.pieces), row.count(spot))[nth : nth + 1]:
                        paint_pile(picture, spot, box, card, share)
            top += lines

    def _label(self, picture: Picture, row: Row, at: int, room: Region) -> None:
        """Neighbours with one label have it once, over them all."""
        labels = [spot and picture.marks.places[spot.number].label for spot in row]
        spot, label = row[at], labels[at] or ""
        assert spot
        last = spot not in row[at + 1 :]
        if last and (spot.done or spot.number in picture.marks.highlights.left):
            ink = Ink(palette.GOLD, bold=True) if spot.done else Ink(palette.FELT_TEXT)
            picture.put(room.right - 1, room.y, "✓" if spot.done else "•", ink)
        if labels[at + 1 : at + 2] != [label]:
            more = len(list(takewhile(label.__eq__, (each or "" for each in labels[at::-1])))) - 1
            width = more * self._pitch + room.width
            label = cut(label, self.size.width if len(row) == 1 else (more + 1) * self._pitch - 1)
            start = room.right - width + (width - length(label)) // 2
            picture.put(max(0, start), room.y, label, Ink(palette.FELT_TEXT))

    def _name(self, picture: Picture, spot: Spot, room: Region, *, alone: bool) -> None:
        longest = self._longest[spot.zone.kind]
        sign = "✓" if spot.done else "•" if spot.number in picture.marks.highlights.left else ""
        # Piles of one kind are all shortened alike.
        width = min(self._pitch - 1, room.width + 2) - 1
        width = self.size.width - 1 if alone else width + (length(longest) == width + 1)
        name = _short_name(spot.zone.name, width - length(longest) + length(spot.zone.name))
        ink = Ink(palette.GOLD, bold=True) if spot.done else Ink(palette.FELT_TEXT)
        start = max(0, room.x + (room.width - length(name)) // 2)
        picture.put(picture.put(start, room.y, name, ink), room.y, sign, ink)


def _fans_for(spot: Spot, count: int, spare: int, alone: bool) -> int:
    """Any piece of an unordered zone can be taken, so many of them spread over spare columns."""
    hidden = spot.show in ("top", "ends") or not any(seen.face for seen in spot.pieces)
    if alone and not (spot.zone.ordered or hidden) and len(spot.pieces) <= 1 + spare:
        return len(spot.pieces)
    if spot.zone.ordered or hidden:
        return 1
    return max(1, min(-(-count // _LOOSE_FAN), 1 + spare))


def _shares(count: int, fans: int) -> list[range]:
    """The pieces in each fan. There is always a first, which may be empty."""
    each = max(1, -(-count // fans))
    return [range(at, min(at + each, count)) for at in range(0, max(1, count), each)]


def _short_name(name: str, room: int) -> str:
    """A zone's name or, where that is too long, a short form that players can type too."""
    stem = name.rstrip("0123456789")
    forms = [stem[:kept] + name[len(stem) :] for kept in (len(stem), 5, 3, 1)]
    return next((form for form in forms if length(form) <= room), forms[-1])
