"""Draws the zones outside grids, in the rows of the ruleset's layout."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from tablegame.drawing import pieces
from tablegame.drawing.spans import Block, Line, Span, beside, columns, fitted, joined, width
from tablegame.scene.scene import Scene, Seen, Spot

SPREAD = 3
"""How many cards show of an ordered spread."""
_SLIP = 3
_LOOSE_FAN = 5


class _Size(NamedTuple):
    inside: int
    lines: int
    """0 where no card has panels, so that each takes a single line."""


def draw_piles(scene: Scene, room: int, depth: int) -> Block:
    """Draw within `room` columns. A fan shows at most `depth` covered pieces."""
    if not scene.rows:
        return []
    spots = [spot for row in scene.rows for spot in row if spot]
    size = _size(spots)
    bodies = {spot.number: _body(spot, size, depth) for spot in spots}
    least = max((width(line) for body in bodies.values() for line in body), default=0) + 1
    wanted = max((columns(spot.zone.name) + 2 * spot.done for spot in spots), default=0) + 1
    pitch = max(least, min(wanted, room // max(map(len, scene.rows))))
    across = max(1, room // pitch)
    drawn: Block = []
    for row in scene.rows:
        blocks: list[Block] = []
        spare = across - len(row)
        for spot in row:
            if spot is None:
                blocks.append([])
                continue
            fans = fans_for(spot, len(spot.pieces), spare)
            spare -= fans - 1
            first, *rest = [bodies[spot.number]] if fans == 1 else _fanned(spot, fans, size, depth)
            blocks += [[_label(spot, pitch - 1), *first], *([[], *body] for body in rest)]
        for start in range(0, len(blocks), across):
            drawn += [[]] if drawn and not size.lines else []
            drawn += beside(blocks[start : start + across], pitch)
    return drawn


def fans_for(spot: Spot, count: int, spare: int) -> int:
    """Any piece of an unordered zone can be taken, so many of them spread over spare columns."""
    hidden = spot.show in ("top", "ends") or not any(seen.face for seen in spot.pieces)
    if spot.zone.ordered or hidden:
        return 1
    return max(1, min(-(-count // _LOOSE_FAN), 1 + spare))


def shares(count: int, fans: int) -> list[range]:
    """The pieces in each fan. There is always a first, which may be empty."""
    each = max(1, -(-count // fans))
    return [range(at, min(at + each, count)) for at in range(0, max(1, count), each)]


def short_name(name: str, room: int) -> str:
    """A zone's name or, where that is too long, a short form that players can type too."""
    stem = name.rstrip("0123456789")
    forms = [stem[:length] + name[len(stem) :] for length in (len(stem), 5, 3, 1)]
    return next((form for form in forms if columns(form) <= room), forms[-1])


def _size(spots: Sequence[Spot]) -> _Size:
    faces = [seen.face for spot in spots for seen in spot.pieces if seen.face]
    if cards := [pieces.card_size(face) for face in faces if face.panels]:
        return _Size(max(each[0] for each in cards), max(each[1] for each in cards))
    return _Size(max([_SLIP, *(width(pieces.token(face)) for face in faces)]), 0)


def _label(spot: Spot, room: int) -> Line:
    mark = " ✓" if spot.done else ""
    return [Span(short_name(spot.zone.name, room - len(mark)) + mark)]


def _fanned(spot: Spot, fans: int, size: _Size, depth: int) -> list[Block]:
    parts = (spot.pieces[part.start : part.stop] for part in shares(len(spot.pieces), fans))
    return [_body(replace(spot, pieces=part), size, depth) for part in parts]


def _body(spot: Spot, size: _Size, depth: int) -> Block:
    if not spot.pieces:
        wants = fitted([Span(spot.wants, weight="faint")], size.inside, centre=True)
        return pieces.outline(*size) if size.lines else [pieces.slip(wants, size.inside)]
    *under, top = spot.pieces
    if top.face is None and (spot.show == "top" or not any(seen.face for seen in under)):
        count = len(spot.pieces)
        return pieces.card_back(count, *size) if size.lines else [_edge(_backs(count), size)]
    covered = [_edge(label, size) for label in _covered(spot, under, depth)]
    if not size.lines:
        return [*covered, _edge(pieces.token(top.face), size), *_count(spot)]
    whole = pieces.card(top.face, *size) if top.face else pieces.card_back(1, *size)
    if spot.show == "ends" and under:
        whole[0] = pieces.card_edge(pieces.token(under[0].face), size.inside)
        whole[-1] = [Span("└" + f" +{len(under)} ".center(size.inside, "─") + "┘")]
        return whole
    return covered + whole


def _covered(spot: Spot, under: list[Seen], depth: int) -> list[Line]:
    if spot.show == "top":
        return []
    if spot.show == "ends":
        return [pieces.token(seen.face) for seen in under[:1]]
    if spot.show == "spread" and spot.zone.ordered:
        under = under[1 - SPREAD :]
    labels: list[Line] = []
    for hidden, group in groupby(under, lambda seen: seen.face is None):
        run = list(group)
        labels += [_backs(len(run))] if hidden else [pieces.token(seen.face) for seen in run]
    if len(labels) > depth:
        kept = labels[len(labels) - depth + 1 :]
        return [[Span(f"+{len(labels) - len(kept)}", weight="faint")], *kept]
    return labels


def _count(spot: Spot) -> Block:
    """How many lie in a heap of pieces that are not cards, and so say nothing of those below."""
    face = spot.pieces[-1].face
    if spot.show == "top" and face and face.shape != "card":
        return [[Span(f"×{len(spot.pieces)}")]]
    return []


def _backs(count: int) -> Line:
    return joined([[Span(pieces.BACK, weight="faint")], [Span(str(count))]], " " * (count < 10))


def _edge(label: Line, size: _Size) -> Line:
    return pieces.card_edge(label, size.inside) if size.lines else pieces.slip(label, size.inside)
