"""A board at real size, over as many pages as it takes."""

from math import ceil

from tablegame.play.view.figures import Box, Figure, figure, words
from tablegame.play.view.scene import Board
from tablegame.printing.geometry import Gauge, plan_of
from tablegame.printing.leaves import ROOM, cut_marks, leaf
from tablegame.printing.table_picture import place
from tablegame.table.zones import Zone
from tablegame.text import one_line

_WIDEST = 182
"""A mat has no cut but its edge, so it can come closer to the caption than pieces do."""


def mat(name: str, board: Board, gauge: Gauge) -> list[Figure]:
    plan, scale = plan_of(board, gauge), gauge.millimetres()
    (columns, width), (rows, height) = (
        _split(length * scale, pitch * scale, room)
        for length, pitch, room in zip(plan.size, plan.pitch, (_WIDEST, ROOM[1]), strict=True)
    )
    # What rests on other stacks has no place on the mat itself.
    spots = zip((spot.zone for spot in board.spots), plan.boxes, strict=True)
    places = [(zone, box) for zone, box in spots if not (zone.footing and zone.footing.level)]
    w, h, pages = width / scale, height / scale, []
    for row in range(rows):
        for column in range(columns):
            x, y = column * w, row * h
            seen = (
                _place(zone, box, gauge)
                for zone, box in places
                if abs(box.x - x - w / 2) < (w + box.w) / 2
                and abs(box.y - y - h / 2) < (h + box.h) / 2
            )
            part = figure(
                "svg", "mat", *seen, width=width, height=height, viewBox=f"{x:g} {y:g} {w:g} {h:g}"
            )
            caption = f"{name}: mat"
            if rows * columns > 1:
                caption += (
                    f", row {row + 1} of {rows}, column {column + 1} of {columns}. Trim and join."
                )
            pages.append(leaf(caption, (width, height), part, cut_marks(1, 1, (width, height))))
    return pages


def _split(length: float, pitch: float, room: float) -> tuple[int, float]:
    """How many pages, and how much on each. Joins miss the places if that takes no more."""
    count = ceil(length / room)
    whole = ceil(round(length / pitch / count, 6)) * pitch
    return count, whole if count > 1 and whole <= room else length / count


def _place(zone: Zone, box: Box, gauge: Gauge) -> Figure:
    size = min(box.w / 3, 8 / gauge.millimetres())
    # The foot of a place may lie under the next row.
    y = box.y - box.h / 4 * bool(zone.covered_by and not zone.footing)
    label = f"{zone.holds} high" if zone.footing else one_line(zone.name)
    outline = place(box, gauge, round=gauge.shape == "disc")
    return figure("g", "", outline, words(label, box.x, y, size, box.w - 10, "faint"))
