"""A table as a still picture, for the print and for notebooks. It shows only what a Scene does."""

from collections.abc import Callable
from math import ceil

from tablegame.play.view.figures import (
    Box,
    Figure,
    drawn,
    figure,
    rectangle,
    size_of,
    triangle,
    words,
)
from tablegame.play.view.scene import Board, Scene, Seen, Spot
from tablegame.printing.geometry import Gauge, plan_of
from tablegame.text import one_line

_GAP, _LABEL = 16, 26
_NARROWEST = 84
"""Of a place outside a board, so that its name fits."""
_IN_A_LINE = 8
"""Of pieces that lie in no order."""

Offsets = dict[int, tuple[float, float]]
"""Of the pieces that are drawn, by their places in a pile."""


def table_picture(
    scene: Scene, gauge: Gauge, called: Callable[[Spot], str] = lambda spot: spot.zone.name
) -> tuple[Figure, float, float]:
    """With its width and height."""
    parts, width, top = list[Figure](), 0.0, float(_GAP)
    blocks = [_board(board, gauge) for board in scene.boards]
    for part, w, h in (*blocks, *(_row(row, gauge, called) for row in scene.rows)):
        parts.append(_at(_GAP, top, part))
        width, top = max(width, w), top + h + _GAP
    return figure("g", "picture", *parts), width + 2 * _GAP, top


def has_numbers(scene: Scene) -> bool:
    """Whether the picture has a number beside any pile."""
    stacks = (spot for board in scene.boards for spot in board.spots if spot.zone.ordered)
    piles = (spot for row in scene.rows for spot in row if spot)
    return any(_height(spot) > 1 for spot in stacks) or any(spot.pieces[1:] for spot in piles)


def _height(spot: Spot) -> int:
    footing, count = spot.zone.footing, len(spot.pieces)
    return footing.level + count if footing and count else count


def place(box: Box, gauge: Gauge, *, round: bool) -> Figure:
    """Where pieces may lie."""
    if round and box.w == box.h:
        return figure("circle", "spot", cx=box.x, cy=box.y, r=box.w / 2 - 2)
    return rectangle(box, "spot", rx=3 / gauge.millimetres() / (1 + gauge.tiles))


def _at(x: float, y: float, *parts: Figure | None, more: str = "") -> Figure:
    return figure("g", "", *parts, transform=f"translate({x:g} {y:g}){more}")


def _piece(seen: Seen, gauge: Gauge) -> Figure:
    if seen.face:
        return drawn(seen.face, turned=seen.piece.turned)
    if gauge.shape == "disc":
        return figure("circle", "reverse", r=28)
    if gauge.shape == "pyramid":
        return figure("path", "reverse", d=triangle(size_of("pyramid", 2)))
    return rectangle(gauge.box, "reverse", rx=8)


def _board(board: Board, gauge: Gauge) -> tuple[Figure, float, float]:
    plan, grounds, levels = plan_of(board, gauge), list[Figure | None](), []
    for spot, box in zip(board.spots, plan.boxes, strict=True):
        zone, count = spot.zone, len(spot.pieces)
        grounds.append(place(box, gauge, round=gauge.shape == "disc"))
        if not count:
            grounds.append(words(one_line(zone.name), box.x, box.y, 20, box.w - 8, "faint"))
            continue
        if not zone.ordered:
            levels.append((0, _at(box.x, box.y, *_side_by_side(spot, box, gauge))))
            continue
        level = _height(spot) if zone.footing else 0
        lying = " rotate(90)" * (zone.orientation == "horizontal" and gauge.shape == "card")
        top = _at(0, 0, _piece(spot.pieces[-1], gauge), more=lying)
        height = _badge(_height(spot), box) if _height(spot) > 1 else None
        levels.append((level, _at(box.x, box.y, top, height)))
    pieces = (each for _, each in sorted(levels, key=lambda pair: pair[0]))
    return figure("g", "", *grounds, *pieces), *plan.size


def _badge(number: int, box: Box) -> Figure:
    ring, text = figure("circle", "ring", r=14), words(str(number), 0, 0, 18, 24)
    return _at(box.w / 2 - 16, 16 - box.h / 2, ring, text)


def _side_by_side(spot: Spot, box: Box, gauge: Gauge) -> list[Figure]:
    """Along the place's longer side."""
    last, upright = len(spot.pieces) - 1, box.h > box.w
    room = (box.h - gauge.box.h if upright else box.w - gauge.box.w) - 8
    sway = max(0, box.w - gauge.box.w - 20) / 2 * bool(last)
    found = []
    for at, seen in enumerate(spot.pieces):
        along = (at / last - 0.5) * max(room, 0) if last else 0
        x, y = (sway * (-1) ** at, along) if upright else (along, 0)
        found.append(_at(x, y, _piece(seen, gauge)))
    return found


def _row(
    row: tuple[Spot | None, ...], gauge: Gauge, called: Callable[[Spot], str]
) -> tuple[Figure, float, float]:
    _, _, w, h = gauge.box
    wide, left, height, parts = max(w, _NARROWEST), 0.0, h, []
    for spot in row:
        offsets = _offsets(spot, gauge) if spot else {}
        across, down = (max((at[n] for at in offsets.values()), default=0) for n in (0, 1))
        if spot:
            count = len(spot.pieces)
            label = one_line(called(spot)) + f" ({count})" * (count > 1)
            parts.append(
                _at(
                    left + wide / 2,
                    _LABEL + h / 2,
                    words(label, 0, -h / 2 - _LABEL / 2, 17, wide + 2 * _GAP, "label"),
                    place(gauge.box, gauge, round=gauge.shape == "disc"),
                    words(spot.wants, 0, 0, 40, w - 10, "faint"),
                    *(_at(*xy, _piece(spot.pieces[at], gauge)) for at, xy in offsets.items()),
                )
            )
        left, height = left + wide + across + _GAP, max(height, h + down)
    return figure("g", "", *parts), left - _GAP, _LABEL + height


def _offsets(spot: Spot, gauge: Gauge) -> Offsets:
    count, (_, _, w, h) = len(spot.pieces), gauge.box
    if not count:
        return {}
    if not spot.zone.ordered and any(seen.face for seen in spot.pieces):
        across = max(_IN_A_LINE, ceil(count**0.5))
        return {at: (at % across * (w + 4), at // across * (h + 4)) for at in range(count)}
    if spot.show == "spread":
        return {at: (n * w * 0.45, 0) for n, at in enumerate(range(count)[-3:])}
    if spot.show not in ("fan", "ends"):
        return {count - 1: (0, 0)}
    offsets: Offsets = {}
    down = 0.0
    for at in range(count) if spot.show == "fan" else sorted({0, count - 1}):
        offsets[at] = (0, down)
        down += h * (0.24 if spot.pieces[at].face else 0.08)
    return offsets
