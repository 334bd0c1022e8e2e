"""A game as the page sees it. Every piece comes from a Scene, so none that is face down shows."""

from collections.abc import Iterable, Mapping
from typing import Any

from tablegame.engine.record import Record
from tablegame.hooks.faces import Face, Panel
from tablegame.play import narration as story
from tablegame.play.pointing import Pick, Picker
from tablegame.play.scene import Board, Scene, Seen, Spot, scene_of
from tablegame.ruleset.options import Option
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Move
from tablegame.text import one_line
from tablegame.web import telling
from tablegame.web.open_game import OpenGame

Json = dict[str, Any]


def view(seat: OpenGame, *, says: str = "", frames: Iterable[Record] = ()) -> Json:
    session = seat.session
    record, book = session.record, session.record.book
    scene, picker = scene_of(record), Picker(record)
    return {
        "key": seat.key,
        "revision": seat.revision,
        "game": seat.game,
        "name": one_line(book.name),
        "summary": one_line(book.summary),
        "seed": None if record.seed is None else str(record.seed),
        "shuffled": seat.shuffled,
        "options": options(book.options),
        "values": {name: _exact(value) for name, value in book.values.items()},
        "score": story.score_line(record),
        "scoreIsMoves": record.position.score == len(record.turns),
        "seconds": session.seconds,
        "status": record.standing.status,
        "ending": story.ending(record),
        "says": " ".join(filter(None, (says or telling.latest(record), session.news()))),
        "made": len(record.turns),
        "undone": len(record.undone),
        "line": len(seat.line),
        **_layout(scene, book),
        "piles": _piles(scene),
        "frames": [_piles(scene_of(frame)) for frame in frames],
        **_choices(scene, picker, record),
    }


def options(declared: Mapping[str, Option]) -> list[Json]:
    return [
        {"name": option.name, "default": _exact(option.default), "help": one_line(option.help)}
        | {"choices": list(map(_exact, option.choices))}
        | {"least": _exact(option.least), "most": _exact(option.most)}
        for option in declared.values()
    ]


def _exact(value: object) -> object:
    """A number that JavaScript would round travels as text."""
    return str(value) if isinstance(value, int) and abs(value) >= 2**53 else value


def ends(picker: Picker, move: Move) -> Json:
    starts, targets = picker.ends(move)
    return {"from": starts[0], "to": targets[0]}


def _layout(scene: Scene, book: Rulebook) -> Json:
    runs = {zone for kind in book.moves for zone in kind.runs}
    return {
        "zones": [_zone(spot, fans=spot.number in runs) for spot in scene.spots],
        "rows": [[spot and spot.number for spot in row] for row in scene.rows],
        "boards": [
            {
                "zones": [spot.number for spot in board.spots],
                "overlaps": _overlaps(board, book),
                "doneRows": sorted(board.done_rows),
                "doneColumns": sorted(board.done_columns),
            }
            for board in scene.boards
        ],
    }


def _overlaps(board: Board, book: Rulebook) -> bool:
    """Whether its rows lie over one another, like tiles on a roof."""
    zones, covers = book.table.zones, book.table.covers
    offsets = [spot.zone.offset(zones[n]) for spot in board.spots for n in covers[spot.number]]
    return bool(offsets) and all(offset and offset[1] == 1 for offset in offsets)


def _zone(spot: Spot, *, fans: bool) -> Json:
    zone = spot.zone
    return {
        "name": one_line(zone.name),
        "kind": one_line(zone.kind),
        # Every piece that can be picked up must be in sight.
        "show": "loose" if not zone.ordered else "fan" if fans else spot.show,
        "column": zone.column,
        "row": zone.row,
        "orientation": zone.orientation,
        "holds": zone.holds,
        "done": spot.done,
        "wants": spot.wants,
    }


def _piles(scene: Scene) -> list[list[Json | None]]:
    return [[_piece(seen) for seen in spot.pieces] for spot in scene.spots]


def _piece(seen: Seen) -> Json | None:
    piece, face = seen
    if face is None:
        return None
    facts = [f"{name} {value}" for name, value in piece.attributes.items() if value != piece.id]
    name = ", ".join([piece.id, *facts, *(["turned"] if piece.turned else [])])
    names = {"id": piece.id, "name": one_line(name), "looks": story.looks(seen)}
    return names | {"turned": piece.turned, "face": _face(face)}


def _face(face: Face) -> Json:
    panels = [[_paint(each) | {"marked": bool(each.marked)} for each in row] for row in face.panels]
    return _paint(face) | {"shape": face.shape, "size": face.size, "panels": panels}


def _paint(part: Face | Panel) -> Json:
    return {"text": part.text, "color": part.color, "motif": part.motif}


def _choices(scene: Scene, picker: Picker, record: Record) -> Json:
    def grip(zone: int, at: int) -> int | None:
        found = picker.tap(Pick(zone, at))
        return found.at if isinstance(found, Pick) else None

    return {
        # For each piece, the one that pointing at it picks up.
        "grips": [[grip(s.number, at) for at in range(len(s.pieces))] for s in scene.spots],
        "routes": [
            {"from": held, "to": list(picker.targets(held)), "obvious": bool(picker.obvious(held))}
            for held in picker.movable
        ],
        "draws": [
            {"name": kind.name, "help": one_line(kind.help), "zone": kind.sources[0]}
            | {"legal": kind.name in record.standing.legal}
            for kind in record.book.moves
            if kind.choice == "name"
        ],
    }
