"""The table as a player sees it. Nothing in a Scene can give away a hidden piece."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.errors import PluginError
from tablegame.form.asking import NOWHERE, amount, arguments
from tablegame.form.conditions import Goal, Rule
from tablegame.hooks.faces import SHADES, Face
from tablegame.hooks.generic import plain
from tablegame.hooks.registry import CORE
from tablegame.play.view.vacancies import hemmed_in, welcome
from tablegame.ruleset.rulebook import Rulebook, Show
from tablegame.table.pieces import HIDDEN, Piece
from tablegame.table.position import DOWN, NOTHING, Pile, Position
from tablegame.table.zones import Zone
from tablegame.text import one_line

SPREAD = 3
"""How many pieces show of an ordered spread."""
_FACE_TEXT = 32
_BODY = 200
_MOST_COMPARED = 32
_SIGN = re.compile(r"\d+|[a-z]+|.")


class Seen(NamedTuple):
    piece: Piece
    face: Face | None
    """None while it lies face down."""


@dataclass(frozen=True)
class Spot:
    """A zone and what lies there, bottom first."""

    number: int
    zone: Zone
    show: Show
    pieces: tuple[Seen, ...]
    done: bool
    """It meets every goal that is set for each zone of its kind."""
    wants: str
    """Of an empty zone that takes only some pieces, what their faces share, such as a rank."""
    hemmed_in: bool = False
    """It is a stack whose top piece is not free."""


class Worth(NamedTuple):
    """What a row or a column scores."""

    points: int
    name: str
    """Such as "two pairs", if the score has names."""


class Ring(NamedTuple):
    spots: tuple[Spot, ...]
    """Clockwise, the last at the top."""
    centre: Spot | None


@dataclass(frozen=True)
class Board:
    """The zones of one grid."""

    spots: tuple[Spot, ...]
    columns: int
    rows: int
    done_rows: frozenset[int]
    done_columns: frozenset[int]
    row_worths: Mapping[int, Worth]
    column_worths: Mapping[int, Worth]

    @property
    def prefix(self) -> str:
        """What the zones' names have before the column's letter."""
        first = self.spots[0].zone
        return first.name[: -len(f"a{(first.row or 0) + 1}")]


@dataclass(frozen=True)
class Scene:
    boards: tuple[Board, ...]
    rows: tuple[tuple[Spot | None, ...], ...]
    """The zones outside grids, which lie below the boards. None is a gap."""
    spots: tuple[Spot, ...]
    """Every zone, by number."""
    ring: Ring | None
    """Its zones are in `rows` too, for a front end that can't draw a circle."""


def scene_of(record: Record, position: Position | None = None) -> Scene:
    """Of the game as it is, or of a position on the way there, which is too brief for aids."""
    aided = position is None
    book, position = record.book, position or record.position
    met, shows = _goals_met(record, position), _shows(book)
    opened = _searched(record) if aided else set()
    spots = tuple(
        Spot(
            number,
            zone,
            "fan" if number in opened else shows[zone.kind],
            tuple(seen_in(book, position, code) for code in _in_sight(record, position, number)),
            bool(pile) and met.get((number,), False),
            _wants(record, position, number)
            if aided and not pile and number not in book.unshown
            else "",
            bool(aided and pile and zone.footing) and hemmed_in(record.referee, position, number),
        )
        for number, (zone, pile) in enumerate(zip(book.table.zones, position.piles, strict=True))
    )
    return _laid_out(book, spots, met, _worths(book, position))


def _searched(record: Record) -> set[int]:
    """The piles in which a player can now choose a piece that would be out of sight."""
    zones, piles, shows = record.book.table.zones, record.position.piles, record.book.shows
    picks = {p for move in record.standing.legal.values() for some in move.chosen for p in some}
    return {
        zone
        for zone, at, code in picks
        if code != NOTHING and zones[zone].ordered
        if at < len(piles[zone]) - (SPREAD if shows[zones[zone].kind] == "spread" else 1)
    }


def _in_sight(record: Record, position: Position, number: int) -> Pile:
    """A pile, with its top face up if the ruleset lets it peep out and a quarter of it does."""
    table, pile = record.book.table, position.piles[number]
    if number in record.book.unshown:
        return ()
    if not (number in record.book.display.peeping and pile and pile[-1] & DOWN) or record.unknowns:
        return pile

    def quarters(zone: int) -> set[tuple[int, int]]:
        x, y, _ = table.zones[zone].footing or (0, 0, 0)
        return {(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)}

    covers = table.covered(number, position)
    peeps = covers and quarters(number).difference(*map(quarters, covers))
    return (*pile[:-1], pile[-1] & ~DOWN) if peeps else pile


def _worths(book: Rulebook, position: Position) -> dict[tuple[int, ...], Worth]:
    """For each group of zones that is scored."""
    worths: dict[tuple[int, ...], Worth] = {}
    for goal in book.score.groups:
        for group in goal.groups:
            codes = sorted(c for zone in group for c in position.piles[zone] if not c & DOWN)
            given = {"pieces": tuple(book.table.pieces[code] for code in codes)}
            points, (more, name) = (
                amount(goal.rule, book.table, NOWHERE, given),
                worths.get(group, (0, "")),
            )
            name = name or one_line(str(getattr(points, "name", "")))[:_FACE_TEXT]
            worths[group] = Worth(points + more, name)
    return worths


def scene_or_names(record: Record) -> tuple[Scene, str]:
    """The scene; or, if a plugin fails, one of bare names and what went wrong."""
    try:
        return scene_of(record), ""
    except PluginError as error:
        book, shows, spots = record.book, _shows(record.book), list[Spot]()
        for number, zone in enumerate(book.table.zones):
            pieces = map(
                book.table.shown, record.position.piles[number] * (number not in book.unshown)
            )
            seen = tuple(Seen(each, None if each.face_down else Face(each.id)) for each in pieces)
            spots.append(Spot(number, zone, shows[zone.kind], seen, done=False, wants=""))
        return _laid_out(book, tuple(spots), {}, {}), str(error)


def piece_name(seen: Seen) -> str:
    """What a player would call a piece."""
    piece, face = seen
    if face is None:
        return "a face-down piece"
    if face.name:
        return one_line(face.name[:_FACE_TEXT])
    return face.text if face.text and not face.panels else piece.id


def piece_text(seen: Seen) -> str:
    """What its card says, after its name. Empty if it says nothing."""
    return f"{piece_name(seen)}: {one_line(seen.face.body)}" if seen.face and seen.face.body else ""


def moves_whole(book: Rulebook) -> set[int]:
    """The zones from which nothing but the whole pile is ever picked up."""
    kinds = [kind for kind in book.moves if kind.choice in ("onto", "meet")]
    whole, parts = ({z for k in kinds if k.whole == it for z in k.sources} for it in (True, False))
    return whole - parts


def _shows(book: Rulebook) -> dict[str, Show]:
    """A pile from which runs are taken has to show them."""
    runs = {zone for kind in book.moves for zone in kind.runs} - moves_whole(book)
    return {**book.shows, **{book.table.zones[zone].kind: "fan" for zone in runs}}


def _laid_out(
    book: Rulebook,
    spots: tuple[Spot, ...],
    met: dict[tuple[int, ...], bool],
    worths: dict[tuple[int, ...], Worth],
) -> Scene:
    """`met` tells which groups of zones meet their goals."""
    grids: dict[str, list[Spot]] = {}
    for spot in spots:
        if spot.zone.row is not None and spot.show != "none":
            grids.setdefault(spot.zone.kind, []).append(spot)
    ring, centre = book.display.ring, book.display.centre
    middle = None if centre is None else spots[centre]
    return Scene(
        tuple(_board(grid, met, worths) for grid in grids.values()),
        tuple(tuple(None if n is None else spots[n] for n in row) for row in book.layout),
        spots,
        Ring(tuple(spots[n] for n in ring), middle) if ring else None,
    )


def _goals_met(record: Record, position: Position) -> dict[tuple[int, ...], bool]:
    """For each group of zones that has goals of its own, whether it meets them all."""
    met: dict[tuple[int, ...], bool] = {}
    goals = [each for each in (*record.book.finish, *record.book.win) if isinstance(each, Goal)]
    for judge in map(record.referee.checker.goal, goals):
        for group in judge.goal.groups if judge.goal.scope else ():
            # A goal sees face-down pieces, so its answer would tell of them.
            shown = (record.book.table.shown(c) for zone in group for c in position.piles[zone])
            met[group] = (
                met.get(group, True) and HIDDEN not in shown and judge.met_in(position, group)
            )
    return met


def _board(
    spots: list[Spot], met: dict[tuple[int, ...], bool], worths: dict[tuple[int, ...], Worth]
) -> Board:
    rows: dict[int, tuple[int, ...]] = {}
    columns: dict[int, tuple[int, ...]] = {}
    for spot in spots:
        row, column = spot.zone.row or 0, spot.zone.column or 0
        rows[row] = (*rows.get(row, ()), spot.number)
        columns[column] = (*columns.get(column, ()), spot.number)
    done_rows, done_columns = (
        frozenset(at for at, group in lines.items() if len(group) > 1 and met.get(group))
        for lines in (rows, columns)
    )
    by_row, by_column = (
        {at: worths[group] for at, group in lines.items() if len(group) > 1 and group in worths}
        for lines in (rows, columns)
    )
    size = max(columns) + 1, max(rows) + 1
    return Board(tuple(spots), *size, done_rows, done_columns, by_row, by_column)


def _wants(record: Record, position: Position, number: int) -> str:
    book, shared = record.book, ""
    if len(book.table.piece_codes) > 1:
        # A rule may fail on a piece that no move would ever bring it.
        with suppress(PluginError):
            shared = _shared(book, position, welcome(record.referee, position, number))
    if shared and shared == _shared(book, position, book.table.piece_codes.values()):
        shared = ""  # What all the pieces have in common tells nothing.
    return shared or takes_text(book, position, book.table.zones[number])


def takes_text(book: Rulebook, position: Position, zone: Zone) -> str:
    """What the faces share of all that a zone can ever hold."""
    if zone.takes is None or len(zone.takes.ids) > _MOST_COMPARED:
        return ""
    return _shared(book, position, (book.table.piece_codes[id.lower()] for id in zone.takes.ids))


def _shared(book: Rulebook, position: Position, codes: Iterable[int]) -> str:
    shared: list[str] | None = None
    for code in (each for each in codes if not book.table.pieces[each].stands_for):
        face = seen_in(book, position, code).face
        signs = ([face.sign] if face.title else _SIGN.findall(face.text)) if face else []
        shared = signs if shared is None else [each for each in shared if each in signs]
        if not shared:
            break
    return "".join(shared or ()).strip()


def bare_position(book: Rulebook) -> Position:
    """With nothing on the table, so that each face looks as it does in the box."""
    table = book.table
    return Position(((),) * len(table.zones), tuple(counter.start for counter in table.counters))


def seen_in(book: Rulebook, position: Position, code: int) -> Seen:
    piece = book.table.shown(code)
    if piece is HIDDEN:
        return Seen(piece, None)
    kept = _fixed_looks(book)
    if code in kept:
        return kept[code]
    rule = book.faces[piece.kind]
    try:
        inputs = arguments(rule, book.table, position, {"piece": piece}) or {}
        face = plain(piece) if _is_stranger(piece, rule) else rule.part.function(**inputs)
    except (Exception, SystemExit) as error:
        raise rule.part.failure(error) from error
    if not isinstance(face, Face):
        raise rule.part.failure(f"returned {type(face).__name__}, not a Face")
    panels = tuple(
        tuple(replace(panel, text=one_line(panel.text[:_FACE_TEXT])) for panel in row)
        for row in face.panels
    )
    face = replace(
        face,
        text=one_line(face.text[:_FACE_TEXT]),
        panels=panels,
        name=piece.look.get("name", face.name) if "name" not in piece.attributes else face.name,
        title=one_line(face.title[:_FACE_TEXT]),
        body="\n".join(
            map(one_line, (face.body or piece.look.get("text", ""))[:_BODY].splitlines())
        ),
        sign=one_line(face.sign[:_FACE_TEXT]),
        shade=face.shade or (_shade(book, piece) if face.shape == "tile" else 0),
    )
    seen = Seen(piece, face)
    if not rule.watches and set(rule.part.reads) <= {"piece"}:
        kept[code] = seen
    return seen


def _is_stranger(piece: Piece, face: Rule) -> bool:
    """A joker has none of the attributes that a plugin's face draws."""
    return piece.is_joker and (face.part.plugin != CORE or face.part.name == "pyramid")


def _shade(book: Rulebook, piece: Piece) -> int:
    table = book.table
    kin = [id for id, code in table.piece_codes.items() if table.pieces[code].kind == piece.kind]
    return kin.index(piece.id.lower()) % SHADES


@lru_cache(8)
def _fixed_looks(book: Rulebook) -> dict[int, Seen]:
    """By code: the pieces seen so far whose faces do not depend on the position."""
    return {}
