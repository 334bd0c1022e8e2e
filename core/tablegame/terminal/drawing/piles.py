"""Paints one pile of cards. A fan closes up as it grows, and hides a card only as a last resort."""

from typing import NamedTuple

from tablegame.play.picks import Pick
from tablegame.play.view.scene import SPREAD, Spot
from tablegame.terminal.drawing import cards, palette, shapes
from tablegame.terminal.drawing.canvas import Ink
from tablegame.terminal.drawing.geometry import Region
from tablegame.terminal.drawing.marks import PLAIN
from tablegame.terminal.drawing.picture import Picture

_OPEN_FAN = 7
"""With this many lines for a card and as many for its fan, a covered card shows two."""


class CardSize(NamedTuple):
    width: int
    height: int
    least_height: int


def covered(spot: Spot) -> list[int]:
    """The pieces that show under the top one."""
    under = list(range(len(spot.pieces) - 1))
    if spot.show == "top" or not any(seen.face for seen in spot.pieces):
        return []
    if spot.show == "ends":
        return under[:1]
    return under[1 - SPREAD :] if spot.show == "spread" and spot.zone.ordered else under


def paint_pile(
    picture: Picture, spot: Spot, room: Region, size: CardSize, share: range | None = None
) -> None:
    """A room that is wider than a card lets a spread lie sideways. `share` is one of its fans."""
    box = Region(room.x, room.y, size.width, size.height)
    x, y = box.center
    share = share or range(len(spot.pieces))
    under = [at for at in covered(spot) if at in share[:-1]]
    if room.width > size.width and under:
        step = min((room.width - size.width) // len(under), max(4, size.width // 3))
        for at in under:
            cards.paint_card(picture, box, spot.pieces[at].face, picture.marks.of(spot, at))
            picture.place(Pick(spot.number, at), box, (x, y - 0.01))
            box = box.translate((step, 0))
    elif under:
        box = _fan(picture, spot, under, room, size)
    if not spot.pieces:
        cards.paint_outline(picture, box, spot.wants, picture.marks.of(spot, None))
        picture.place(Pick(spot.number), box, (x, y))
        return
    top = share[-1]
    face, mark = spot.pieces[top].face, picture.marks.of(spot, top)
    if face is None:
        count = 0 if under or spot.zone.holds == 1 else len(share)
        cards.paint_back(picture, box, mark, count=count)
    else:
        cards.paint_card(picture, box, face, mark)
        _count(picture, spot, box, len(share) - len(under))
    picture.place(Pick(spot.number), box, (x, y))
    picture.place(Pick(spot.number, top), box, (x, y))


def _count(picture: Picture, spot: Spot, box: Region, stacked: int) -> None:
    """How many lie there, where the cards' own corners leave room and do not say so."""
    face = spot.pieces[-1].face
    if stacked > 1 and face and (face.panels or face.shape != "card"):
        edge = Region(box.x + 1, box.bottom - 1, box.width - 2, 1)
        picture.centre(edge, edge.y, f"×{stacked}", Ink(palette.BLACK))


def _fan(picture: Picture, spot: Spot, under: list[int], room: Region, size: CardSize) -> Region:
    """Paint the covered cards, and return the box that is left for the top one."""
    faces = [seen.face for seen in spot.pieces]
    lines = [[at] for at in under]
    if picture.plain or len(lines) + size.height > room.height:
        lines = _backs_together(spot, under)
    height = max(size.least_height, min(size.height, room.height - len(lines)))
    most = max(1, room.height - height)
    lines = _packed(spot, lines, most, size.width)
    opened = sum(1 + bool(faces[line[0]]) for line in lines) + height <= room.height
    opened &= min(size.height, room.height - size.height) >= _OPEN_FAN and spot.show != "ends"
    opened &= not any(face and face.panels for face in faces)
    box = Region(room.x, room.y, size.width, height)
    x, y = Region(room.x, room.y, size.width, size.height).center
    if len(lines) > most:
        folded, lines = lines[: len(lines) - most + 1], lines[len(lines) - most + 1 :]
        picture.frame(box, PLAIN, 1)
        picture.put(box.x + 1, box.y, f"+{sum(map(len, folded))}", Ink(palette.BLACK))
        picture.folds.append((box._replace(height=1), spot.number))
        box = box.translate((0, 1))
    for line in lines:
        first, shown = line[0], 1 + (opened and bool(faces[line[0]]))
        mark = picture.marks.of(spot, first)
        if faces[first] is None:
            cards.paint_back(picture, box, mark, shown, count=len(line) * (len(line) > 1))
        else:
            cards.paint_card(picture, box, faces[first], mark, shown)
        skip = 0
        for nth, at in enumerate(line if faces[first] else line[:1]):
            label = shapes.token_width(faces[at])
            part = Region(box.x + skip, box.y, box.width - skip, shown)
            if nth:
                mark = picture.marks.of(spot, at)
                picture.fill(part._replace(width=label), mark.paper)
                shapes.paint_token(picture, part._replace(width=label), faces[at], stark=mark.loud)
            if nth < len(line) - 1 and faces[first]:
                part = part._replace(width=label + 1 + (not nth))
            picture.place(Pick(spot.number, at), part, (x, y - (len(faces) - at) / 1000))
            skip += label + 1 + (not nth)
        box = box.translate((0, shown))
    return box


def _backs_together(spot: Spot, under: list[int]) -> list[list[int]]:
    lines: list[list[int]] = []
    for at in under:
        if lines and not spot.pieces[at].face and not spot.pieces[at - 1].face:
            lines[-1].append(at)
        else:
            lines.append([at])
    return lines


def _packed(spot: Spot, lines: list[list[int]], most: int, width: int) -> list[list[int]]:
    """Put the deepest face-up cards side by side, until the fan has no more than `most` lines."""
    packed: list[list[int]] = []
    excess = len(lines) - most
    for line in lines:
        last = packed[-1] if packed else []
        faces = [spot.pieces[at].face for at in last + line]
        fits = sum(shapes.token_width(face) + 1 for face in faces) <= width
        if excess > 0 and last and fits and all(faces):
            last += line
            excess -= 1
        else:
            packed.append(list(line))
    return packed
