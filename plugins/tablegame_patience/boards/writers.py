"""The formats that `export` writes."""

from collections.abc import Sequence

from tablegame import Piece, PositionError, Zone
from tablegame_patience.boards.laying import (
    Piles,
    grid_rows,
    has_playing_cards,
    is_patience,
    of_kind,
)
from tablegame_patience.boards.words import UNKNOWN
from tablegame_patience.cards import RANKS

_KINDS = ("tableau", "cell", "foundation", "stock", "waste", "hole", "done")
_HEADINGS = {"stock": "Talon:", "waste": "Waste:", "discard": "Discard:"}


def fc_solve(zones: Sequence[Zone], piles: Piles) -> str:
    """A line for each pile. A stock or a hole is written as in the formats that extend this."""
    if not is_patience(zones, piles):
        raise PositionError("fc-solve's format is for games with playing cards and a tableau.")
    for zone in zones:
        second = zone.kind in _KINDS[3:] and zone is not of_kind(zones, zone.kind)[0]
        crowded = zone.kind == "cell" and len(piles[zone.name]) > 1
        if piles[zone.name] and (zone.kind not in _KINDS or second or crowded):
            raise PositionError(f"fc-solve's format has no place for the cards on {zone}.")
        if not all(_keeps_its_face(piece, zone) for piece in piles[zone.name]):
            raise PositionError(f"fc-solve's format can't say how the cards on {zone} lie.")
    held = {kind: [piles[zone.name] for zone in of_kind(zones, kind)] for kind in _KINDS}
    lines = []
    if held["foundation"] or any(held["done"]):
        # A finished run lies from its king to its ace.
        done = [pile[::-1][at : at + 13] for pile in held["done"] for at in range(0, len(pile), 13)]
        lines.append(["Foundations:", *_foundations([*held["foundation"], *done])])
    if held["cell"]:
        cells = " ".join(_card(cell[0]) if cell else "-" for cell in held["cell"])
        # The number of cells is the reader's to say, and fc-solve refuses more than it has.
        lines.append(["Freecells:", *cells.rstrip("- ").split()])
    # The solver for games with a hole refuses a bare "Talon:".
    talon = [*held["stock"], *held["waste"]]
    if any(talon) or (talon and not held["hole"]):
        stock, waste = (
            [_id(piece) for pile in held[kind] for piece in reversed(pile)]
            for kind in ("stock", "waste")
        )
        lines.append(["Talon:", *([*waste, "==>", *stock, "<=="] if waste else stock)])
    if held["hole"]:
        lines.append(["Foundations:", *([_id(piece) for piece in held["hole"][0][-1:]] or "-")])
    # The solver for games with a hole reads no colons.
    colon = [] if held["hole"] else [":"]
    lines += [[*colon, *map(_card, pile)] for pile in held["tableau"]]
    return "".join(" ".join(line) + "\n" for line in lines)


def grid(zones: Sequence[Zone], piles: Piles) -> str:
    """A line for each row of a grid of single cards, such as a pyramid."""
    rows = grid_rows(zones)
    if not rows or not has_playing_cards(piles):
        raise PositionError("the grid format is for games with playing cards on a grid.")
    lines = []
    for zone in (zone for zone in zones if zone.row is None):
        pile = piles[zone.name]
        if zone.kind in _HEADINGS and zone is of_kind(zones, zone.kind)[0]:
            if pile or zone.kind == "waste":
                cards = pile[::-1] if zone.kind == "stock" else pile
                lines.append([_HEADINGS[zone.kind], *map(_id, cards)])
        elif pile:
            raise PositionError(f"the grid format has no place for the cards on {zone}.")
    lines += [[_card(piles[z.name][0]) if piles[z.name] else "--" for z in row] for row in rows]
    return "".join(" ".join(line) + "\n" for line in lines)


def _keeps_its_face(piece: Piece, zone: Zone) -> bool:
    """The format marks no face outside the tableau and the cells."""
    if zone.kind in ("tableau", "cell") or piece.id == UNKNOWN:
        return not piece.turned
    return not piece.turned and piece.face_down == (zone.kind == "stock")


def _foundations(piles: Sequence[Sequence[Piece]]) -> list[str]:
    tops = []
    for pile in filter(None, piles):
        suit = pile[0].id[-1]
        if [piece.id for piece in pile] != [rank + suit for rank in RANKS[: len(pile)]]:
            raise PositionError("fc-solve's format needs foundations built by suit from the ace.")
        tops.append(f"{suit}-{RANKS[len(pile) - 1]}")
    tops += [f"{suit}-0" for suit in "HCDS" if not any(top[0] == suit for top in tops)]
    return sorted(tops, key=lambda top: "HCDS".index(top[0]))


def _id(piece: Piece) -> str:
    return "??" if piece.id == UNKNOWN else piece.id


def _card(piece: Piece) -> str:
    return f"<{_id(piece)}>" if piece.face_down else piece.id
