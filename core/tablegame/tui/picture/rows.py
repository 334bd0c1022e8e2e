"""Lays out rows of piles, with cards as large as the window allows."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from tablegame.drawing.piles import SPREAD, fans_for, shares, short_name
from tablegame.hooks.faces import Face
from tablegame.scene.scene import Spot
from tablegame.tui.picture import cards, palette
from tablegame.tui.picture.canvas import Ink, length
from tablegame.tui.picture.piles import CardSize, paint_pile
from tablegame.tui.picture.sheet import Sheet

Row = Sequence[Spot | None]

_HEIGHTS = (13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3)
_ASPECT = 1.45
"""Columns for each line of a card, as a character is about twice as tall as it is wide."""
_ROOMY = 9
"""A width that holds a pile's name, and two covered cards side by side."""
_WIDEST = 20
_LEAST_FAN = 3
_LONG_FAN = 12


class Stock(NamedTuple):
    """What the layout allows for. It hardly changes in play, so the cards keep their size."""

    faces: frozenset[Face]
    depths: Sequence[int]
    """For each zone, how many covered cards its fan usually shows."""


class Rows:
    def __init__(self, rows: Sequence[Row], stock: Stock, room: Size) -> None:
        self._stock = stock
        least = [cards.least_size(face) for face in stock.faces] or [(5, 3)]
        narrowest = min(max(width for width, _ in least), _WIDEST)
        shortest = min(max(height for _, height in least), _HEIGHTS[0])
        across = max(1, room.width // (narrowest + 1))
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
                count = max(len(spot.pieces), self._stock.depths[spot.number] - 1)
                fans = fans_for(spot, count, across - len(wide) - len(row[at:]))
            wide += [spot] * fans
        return wide

    def _card_size(self, widest: int, lines: int, narrowest: int, shortest: int) -> CardSize:
        panelled = any(face.panels for face in self._stock.faces)
        # Panels come in twos, and a pip needs a middle line and column.
        heights = [h for h in _HEIGHTS if h > shortest and (h % 2 != panelled or h == 4)]
        depth = sum(self._depth(row) + 1 for row in self._rows)
        fitting = (
            height
            for height in heights
            if depth + height * len(self._rows) <= lines and height * _ASPECT <= widest + 1.5
        )
        height = next(fitting, shortest)
        width = max(round(height * _ASPECT), _ROOMY, narrowest)
        width = min(width + (width % 2 == panelled), widest)
        return CardSize(max(narrowest, width - (width % 2 == panelled)), height, shortest)

    def _depth(self, row: Row) -> int:
        deepest = max(
            0 if self._sideways(row, at) else self._stock.depths[spot.number] // row.count(spot)
            for at, spot in enumerate(row)
            if spot
        )
        return min(deepest, _LONG_FAN)

    def _sideways(self, row: Row, at: int) -> bool:
        spot = row[at]
        if spot is None or spot.show != "spread" or not spot.zone.ordered:
            return False
        return list(row[at + 1 : at + 2]) == [None] and not any(f.panels for f in self._stock.faces)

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

    def paint(self, sheet: Sheet, left: int, top: int) -> None:
        card, pitch = self._card, self._pitch
        left += (pitch - card.width + 1) // 2
        for row, lines in zip(self._rows, self._heights, strict=True):
            indent = (self._columns - len(row)) * pitch // 2 if all(row) else 0
            for at, spot in enumerate(row):
                if spot:
                    room = Region(left + indent + at * pitch, top, card.width, lines)
                    sheet.surround(spot, room)
                    nth = at - row.index(spot)
                    if not nth:
                        self._name(sheet, spot, room)
                    width = card.width + pitch * self._sideways(row, at)
                    box = Region(room.x, top + 1, width, lines - 1)
                    for share in shares(len(spot.pieces), row.count(spot))[nth : nth + 1]:
                        paint_pile(sheet, spot, box, card, share)
            top += lines

    def _name(self, sheet: Sheet, spot: Spot, room: Region) -> None:
        longest = self._longest[spot.zone.kind]
        sign = "✓" if spot.done else "•" if spot.number in sheet.marks.traces.left else ""
        # Piles of one kind are all shortened alike.
        width = min(self._pitch - 1, room.width + 2) - 1
        width += length(longest) == width + 1
        name = short_name(spot.zone.name, width - length(longest) + length(spot.zone.name))
        ink = Ink(palette.GOLD, bold=True) if spot.done else Ink(palette.FELT_TEXT)
        box = room.grow((0, 1, 0, 1))
        start = box.x + max(0, box.width - length(name)) // 2
        sheet.put(sheet.put(start, room.y, name, ink), room.y, sign, ink)
