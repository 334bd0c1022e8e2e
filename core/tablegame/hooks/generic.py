"""The rules and faces that suit any game. They load like a plugin's, under the name "core"."""

from collections.abc import Callable
from typing import Annotated, Any

from tablegame.hooks.faces import COLORS, Color, Face
from tablegame.hooks.inputs import Attribute, Bottom, EmptyCount, NumberAttribute, PieceCount, Top
from tablegame.hooks.scores import SCORES
from tablegame.hooks.specs import hookimpl
from tablegame.hooks.symbols import SYMBOLS, Symbol
from tablegame.hooks.verbs import VERBS
from tablegame.table.pieces import Piece, Pieces
from tablegame.table.zones import DIRECTIONS, Direction, Zone, Zones
from tablegame.text import listed

Number = Annotated[int, "How many.", {"minimum": 0}]


def same(piece: Piece, other: Piece, *, attribute: Attribute) -> str | None:
    """{piece|The piece} has the same {attribute} as {other|the other}.

    Not: {piece|The piece} differs in {attribute} from {other|the other}.
    """
    if piece[attribute] != other[attribute]:
        return f"{piece} and {other} must have the same {attribute}."
    return None


def different(piece: Piece, other: Piece, *, attribute: Attribute) -> str | None:
    """{piece|The piece} differs in {attribute} from {other|the other}."""
    if piece[attribute] == other[attribute]:
        return f"{piece} and {other} must differ in {attribute}."
    return None


def smaller(piece: Piece, other: Piece, *, attribute: NumberAttribute) -> str | None:
    """{piece|The piece} has a smaller {attribute} than {other|the other}."""
    if piece[attribute] >= other[attribute]:
        return f"{piece} must have a smaller {attribute} than {other}."
    return None


def larger(piece: Piece, other: Piece, *, attribute: NumberAttribute) -> str | None:
    """{piece|The piece} has a larger {attribute} than {other|the other}."""
    if piece[attribute] <= other[attribute]:
        return f"{piece} must have a larger {attribute} than {other}."
    return None


def not_larger(piece: Piece, other: Piece, *, attribute: NumberAttribute) -> str | None:
    """{piece|The piece} has no larger {attribute} than {other|the other}."""
    if piece[attribute] > other[attribute]:
        return f"{piece} must not have a larger {attribute} than {other}."
    return None


def adds_up(
    piece: Piece,
    other: Piece,
    *,
    total: Annotated[int, "The sum."],
    attribute: NumberAttribute = "rank",
) -> str | None:
    """{piece|The piece} and {other|the other} add up to {total} in {attribute}."""
    if piece[attribute] + other[attribute] != total:
        return f"{piece} and {other} don't add up to {total}."
    return None


def only(piece: Piece, *, pieces: Pieces) -> str | None:
    """{piece|The piece} is {pieces:is}.

    Not: {piece|The piece} is not {pieces:is}.
    """
    return None if piece in pieces else f"That is only for {pieces}, and {piece} is not one."


def onto(other: Piece, *, pieces: Pieces) -> str | None:
    """{other|The piece that it meets} is {pieces:is}."""
    return None if other in pieces else f"The piece that it meets must be {pieces}, not {other}."


def starts_with(piece: Piece, other: Piece | None, *, pieces: Pieces) -> str | None:
    """An empty pile takes only {pieces}."""
    if other is None and piece not in pieces:
        return f"An empty pile there takes only {pieces}."
    return None


def starts_like(
    piece: Piece, other: Piece | None, zone: Bottom, *, attribute: Attribute = "rank"
) -> str | None:
    """An empty pile takes only a piece with the {attribute} that {zone} started with."""
    if other is None and zone and piece[attribute] != zone[attribute]:
        return f"An empty pile there takes only the {attribute} of {zone}."
    return None


def not_onto_empty(other: Piece | None) -> str | None:
    """Nothing goes onto an empty pile."""
    return "Nothing goes onto an empty pile." if other is None else None


def onto_empty(other: Piece | None) -> str | None:
    """It goes onto an empty pile.

    Not: It goes onto a pile that is not empty.
    """
    return None if other is None else "It can go only onto an empty pile."


def adjacent(
    source: Zone,
    target: Zone,
    *,
    diagonal: Annotated[bool, "Whether corners count as touching."] = False,
) -> str | None:
    """The two places are next to each other in a row or a column{diagonal?, or diagonally}."""
    across, down = map(abs, source.offset(target) or (0, 0))
    if across + down == 1 or (diagonal and across == down == 1):
        return None
    return f"{source} is not next to {target}{'' if diagonal else ' along a row or column'}."


def toward(
    source: Zone,
    target: Zone,
    *,
    directions: Annotated[list[Direction], "Compass directions; n is up."],
    distance: Annotated[int | None, "How many places away. Default: any.", {"minimum": 1}] = None,
) -> str | None:
    """It goes straight {directions:ways}, even over other pieces, by a distance of
    {distance|any number of places}."""
    across, down = source.offset(target) or (0, 0)
    far = max(abs(across), abs(down))
    ways = [(x * far, y * far) for x, y in map(DIRECTIONS.__getitem__, directions)]
    if far and (across, down) in ways and distance in (None, far):
        return None
    steps = "" if distance is None else f"{distance} "
    return f"{target} is not {steps}to the {listed(directions, 'or')} of {source}."


def leap(
    source: Zone,
    target: Zone,
    *,
    steps: Annotated[
        list[int], "Places along each side; a knight's are [1, 2].", {"minItems": 2, "maxItems": 2}
    ],
) -> str | None:
    """It leaps {steps} places at right angles, in any direction."""
    offset = source.offset(target)
    if offset and sorted(map(abs, offset)) == sorted(map(abs, steps)):
        return None
    return f"{source} to {target} is no leap of {listed(steps)} places."


def in_order(
    piece: Piece,
    zone: Zone,
    *,
    attribute: NumberAttribute,
    columns: Annotated[int, "The width of the grid.", {"minimum": 1}],
) -> str | None:
    """The pieces on the grid count up in {attribute} from 1, row by row."""
    if zone.row is None or piece[attribute] == zone.row * columns + (zone.column or 0) + 1:
        return None
    return f"{piece} is out of order."


def founded_on(piece: Piece, base: Piece | None, *, pieces: Pieces) -> str | None:
    """The pile's first piece, which on an empty pile is this one, is {pieces}."""
    return None if (base or piece) in pieces else f"That pile must start with {pieces}."


def leaves(source: Zone, *, zones: Zones) -> str | None:
    """It comes from {zones:a}.

    Not: It does not come from {zones:any}.
    """
    return None if source in zones else f"That is only for a piece from {zones}."


def enters(target: Zone, *, zones: Zones) -> str | None:
    """It goes to {zones:a}.

    Not: It does not go to {zones:any}.
    """
    return None if target in zones else f"It can go only to {zones}."


def numbered(piece: Piece, target: Zone, *, attribute: NumberAttribute) -> str | None:
    """It goes to the place whose number is its {attribute}."""
    if piece[attribute] != target.number:
        return f"{piece} goes to place number {piece[attribute]}, not to {target}."
    return None


def face_up(piece: Piece | None) -> str | None:
    """{piece|The piece} lies face up."""
    if piece is None:
        return "No piece shows there."
    return "A piece lies face down." if piece.face_down else None


def all_in(piece: Piece, zone: Zone, *, zones: Zones, pieces: Pieces | None = None) -> str | None:
    """Every {pieces:one|piece} lies in {zones}."""
    if zone not in zones and (pieces is None or piece in pieces):
        return f"{piece} is not in {zones}."
    return None


def empty(zones: PieceCount) -> str | None:
    """No piece is left in {zones:any}.

    Not: There is a piece in {zones:a}.
    """
    return "The pieces in {zones} must be cleared away first." if zones else None


def filled(zones: EmptyCount) -> str | None:
    """There is a piece in {zones:each}.

    Not: There is no piece in {zones:a}.
    """
    return "A piece is missing from {zones}." if zones else None


def vacant(zones: EmptyCount, *, at_least: Number) -> str | None:
    """Of {zones}, {at_least} or more places are empty."""
    return None if zones >= at_least else f"That needs more empty places: {at_least}, not {zones}."


def topped_by(zone: Top, *, pieces: Pieces) -> str | None:
    """The top piece of {zone} is {pieces:is}.

    Not: No {pieces:one} shows on top of {zone}.
    """
    return None if zone and zone in pieces else f"That waits until {pieces} is on top."


def total(zones: PieceCount, *, exactly: Number) -> str | None:
    """The number of pieces in {zones} is exactly {exactly}.

    Not: The number of pieces in {zones} is not {exactly}.
    """
    return None if zones == exactly else f"That needs {exactly} pieces there, not {zones}."


def taller(zones: PieceCount, than: PieceCount) -> str | None:
    """More pieces lie on {zones} than on {than}."""
    return None if zones > than else f"That needs more pieces there than {than}, not {zones}."


def exactly(count: int, *, number: Number) -> str | None:
    """{count|The number of pieces} is exactly {number}."""
    return None if count == number else f"That needs {number} pieces, not {count}."


def at_most(count: int, *, number: Number) -> str | None:
    """{count|The number of pieces} is at most {number}."""
    return None if count <= number else f"That allows at most {number} pieces, not {count}."


def score_at_most(score: int, *, limit: Number) -> str | None:
    """The score is {limit} or less."""
    return None if score <= limit else f"The score is over {limit}."


def score_at_least(score: int, *, limit: Number) -> str | None:
    """The score is {limit} or more."""
    return None if score >= limit else f"The score is under {limit}."


def unshuffled(pieces: list[Piece]) -> list[Piece]:
    """The pieces in the order in which the ruleset lists them, for every seed."""
    return pieces


def plain(piece: Piece) -> Face:
    """A card with the piece's `name`, `symbol` and `text`, or else its id, in its `color`. Pieces
    with no `face` look like this."""
    look, (sign, motif) = piece.look, _symbol(piece)
    name, body = look.get("name", ""), look.get("text", "")
    title = name[:1].upper() + name[1:] or piece.id * bool(sign or body)
    if sign and (number := name.removeprefix(f"{_color(piece)} ")).isdigit():
        title = number
    if name and "text" not in look:
        # The id would have told these, and the name has taken its place.
        facts = ((k, v) for k, v in piece.attributes.items() if k not in (*look, "colour"))
        body = "\n".join(f"{k} {v}" for k, v in facts if str(v).lower() not in name.lower().split())
    return Face(piece.id, _color(piece), motif=motif, name=name, title=title, body=body, sign=sign)


def tile(
    piece: Piece, *, attribute: Annotated[str | None, "Default: the first that it has."] = None
) -> Face:
    """A square tile with its `symbol` or an attribute's value, in its `color` or else in a shade of
    its own."""
    name = attribute or next(iter(piece.attributes), None)
    sign, motif = _symbol(piece)
    text = sign or (piece.labels.get(name, str(piece[name])) if name else piece.id)
    return Face(text, _color(piece), "tile", motif=motif)


def disc(piece: Piece) -> Face:
    """A round peg or counter, in its `color` if it has one."""
    return Face(
        piece.id if piece.attributes else "", _color(piece), "disc", motif=_symbol(piece)[1]
    )


def pyramid(piece: Piece) -> Face:
    """A pyramid whose `size` is 1, 2 or 3, in its `color` if it has one."""
    if piece.attributes.get("size") not in (1, 2, 3):
        raise ValueError("a pyramid needs a size of 1, 2 or 3")
    color, size = _color(piece), ("small", "medium", "large")[piece["size"] - 1]
    # Where pyramids differ in more than these two, only the id tells them apart.
    name = f"{size} {color}" if color and len(piece.attributes) == 2 else ""
    return Face(piece.id, color, "pyramid", piece["size"], name=name)


def _color(piece: Piece) -> Color | None:
    given = {**piece.attributes, **piece.look}
    wanted = given.get("color", given.get("colour"))
    return next((color for color in COLORS if color == wanted), None)


def _symbol(piece: Piece) -> Symbol:
    name = piece.look.get("symbol", "")
    return SYMBOLS.get(name.lower(), Symbol(name, ""))


@hookimpl
def tablegame_rules() -> list[Callable[..., Any]]:
    return [
        *(same, different, smaller, larger, not_larger, adds_up, only, onto),
        *(starts_with, starts_like, not_onto_empty, onto_empty, adjacent, toward, leap, in_order),
        *(all_in, empty, filled, vacant, topped_by, total, exactly, at_most),
        *(score_at_most, score_at_least, founded_on, leaves, enters, numbered, face_up, taller),
    ]


@hookimpl
def tablegame_moves() -> list[Callable[..., Any]]:
    return list(VERBS)


@hookimpl
def tablegame_scores() -> list[Callable[..., Any]]:
    return list(SCORES)


@hookimpl
def tablegame_faces() -> list[Callable[..., Face]]:
    return [plain, disc, pyramid, tile]


@hookimpl
def tablegame_shuffles() -> list[Callable[..., list[Piece]]]:
    return [unshuffled]
