"""A game as the page sees it. Every piece comes from a Scene, so none that is face down shows."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tablegame.engine.record import Record
from tablegame.hooks.faces import Face
from tablegame.play.controller import Controller
from tablegame.play.deals.guide import has_guide
from tablegame.play.handling import has_choices
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.play.selecting import Selection, is_due, offer_of
from tablegame.play.sheet import goal_line
from tablegame.play.view.figures import drawn, panel_boxes
from tablegame.play.view.scene import (
    Board,
    Scene,
    Seen,
    Spot,
    moves_whole,
    piece_name,
    piece_text,
    scene_of,
)
from tablegame.play.words import status
from tablegame.play.words.endings import ending
from tablegame.play.words.places import Place, places_of, spoken
from tablegame.play.words.wording import option_words
from tablegame.ruleset.read.options import Option
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Move
from tablegame.text import one_line
from tablegame.web.games.aid_views import aids_view
from tablegame.web.games.open_game import OpenGame

Json = dict[str, Any]


def view(opened: OpenGame, *, changed: bool = False) -> Json:
    """For a game that the page has just `changed`, with how the pieces got where they are."""
    game, session = opened.controller, opened.session
    record, book = session.record, session.record.book
    scene, picker = scene_of(record), Picker(record)
    frames, end = game.frames() if changed else [], ending(record)
    says = game.says() if changed else game.narrator.latest()
    guidance = game.guidance
    return {
        "key": opened.key,
        "revision": opened.revision,
        "game": opened.game,
        "name": one_line(book.name),
        "summary": one_line(goal_line(book)),
        "changed": option_words(book.changed),
        "seed": None if record.seed is None else str(record.seed),
        "shuffled": opened.shuffled,
        "options": options(book.options),
        "values": {name: _exact(value) for name, value in book.values.items()},
        "score": status.score_line(record),
        "counters": status.counters(record),
        "scoreIsMoves": not book.score.in_points and record.position.score == len(record.turns),
        "seconds": session.seconds,
        "status": record.standing.status,
        "ending": str(end or ""),
        "result": end and end._asdict(),
        "says": " ".join(filter(None, (says, session.news()))),
        "made": len(record.turns),
        "undone": len(record.undone),
        "line": len(game.line),
        "canFinish": game.can_finish,
        "hasGuide": has_guide(book),
        "guide": guidance
        and {"says": guidance.says, "move": guidance.move and ends(picker, guidance.move)},
        **_layout(scene, book),
        "piles": _piles(scene),
        "frames": [_differing(scene_of(record, each.position), scene) for each in frames[:-1]],
        # For each frame and then the piles: pairs of where a piece lies, and where it lay before.
        "origins": [list(frame.origins.items()) for frame in frames],
        **_choices(scene, picker, game),
        **aids_view(record, scene, picker),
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
    found = {"from": next(iter(starts), None), "to": next(iter(targets), None), "text": move.text}
    return found | {"picks": picker.selector.picks_of(move)} if move.chosen else found


def selection_view(selection: Selection) -> Json:
    return selection._asdict() | {"offers": [offer._asdict() for offer in selection.offers]}


def _layout(scene: Scene, book: Rulebook) -> Json:
    dealt = Counter(zone for step in book.setup for zone in step.slots)
    whole, places, ring = moves_whole(book), places_of(book), scene.ring
    return {
        "zones": [
            _zone(spot, places[spot.number], whole=spot.number in whole)
            | {"usual": spot.zone.holds or dealt[spot.number]}
            for spot in scene.spots
        ],
        "rows": [[spot and spot.number for spot in row] for row in scene.rows],
        "ring": ring
        and {
            "zones": [spot.number for spot in ring.spots],
            "centre": ring.centre and ring.centre.number,
        },
        "boards": [
            {
                "zones": [spot.number for spot in board.spots],
                "overlaps": _overlaps(board, book),
                "lettered": places[board.spots[0].number].lettered,
                "folds": board.spots[0].number in book.display.folded,
                "rowWorths": list(board.row_worths.items()),
                "columnWorths": list(board.column_worths.items()),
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


def _zone(spot: Spot, place: Place, *, whole: bool) -> Json:
    zone = spot.zone
    return {
        "name": one_line(zone.name),
        "called": one_line(place.called),
        "spoken": one_line(spoken(place, zone)),
        "label": one_line(place.label),
        "lettered": place.lettered,
        "hemmedIn": spot.hemmed_in,
        "kind": one_line(zone.kind),
        "show": spot.show if zone.ordered or spot.show == "none" else "loose",
        "whole": whole,
        "column": zone.column,
        "row": zone.row,
        "orientation": zone.orientation,
        "footing": zone.footing and zone.footing._asdict(),
        "holds": zone.holds,
        "done": spot.done,
        "wants": spot.wants,
    }


def _piles(scene: Scene) -> list[list[Json | None]]:
    return [[_piece(seen) for seen in spot.pieces] for spot in scene.spots]


def _differing(frame: Scene, last: Scene) -> list[list[Json | None] | None]:
    """A pile that already lies as it will in the end is left out."""
    return [
        None if spot.pieces == end.pieces else [_piece(seen) for seen in spot.pieces]
        for spot, end in zip(frame.spots, last.spots, strict=True)
    ]


def _piece(seen: Seen) -> Json | None:
    piece, face = seen
    if face is None:
        return None
    facts = [f"{name} {value}" for name, value in piece.attributes.items() if value != piece.id]
    looks = piece_name(seen)
    name = ", ".join([looks, *facts * (not face.name), *["turned"] * piece.turned])
    names = {"id": piece.id, "name": one_line(name), "looks": looks}
    names |= {"text": text} if (text := piece_text(seen)) else {}
    return names | {"turned": piece.turned, "face": _face(face, piece.turned)}


@lru_cache(4096)
def _face(face: Face, turned: bool) -> Json:
    panels = [[box._asdict() for box in row] for row in panel_boxes(face.panels)]
    figure = drawn(face, turned=turned)
    return {"shape": face.shape, "size": face.size, "panels": panels, "figure": figure}


def _choosing(record: Record, picker: Picker) -> Json | None:
    """For a game that has named choices or phases."""
    book, selector = record.book, picker.selector
    if not has_choices(book):
        return None
    zones = {pick.zone for pick in picker.selectable}
    piles = [(zone, record.position.piles[zone]) for zone in sorted(zones)]
    taps = [Pick(zone, at) for zone, pile in piles for at in (None, *range(len(pile)))]
    # The page's toolbar would fill up with the moves of other phases.
    named = [
        offer_of(kind, kind.name)._replace(legal=kind.name in record.standing.legal)
        for kind in book.moves
        if kind.choice == "name" and is_due(record, kind)
    ]
    idle = selector.selection()
    return {
        # For each tap that selects, what it selects.
        "taps": [[pick, selector.meant(pick)] for pick in taps if picker.selects(pick)],
        "starts": selector.starts,
        "prompt": status.prompt(record),
        "held": [[held, _by_name(picker, held, book)] for held in picker.movable],
        "idle": selection_view(idle._replace(offers=(*idle.offers, *named))),
    }


def _by_name(picker: Picker, held: Pick, book: Rulebook) -> list[Json]:
    """What a phase lets a piece do is seldom plain from where it would go, so that gets buttons."""
    moves = [m for m in dict.fromkeys(picker.targets(held).values()) if book.moves[m.kind].phases]
    kinds = Counter(move.kind for move in moves)
    return [offer_of(book.moves[m.kind], m.text)._asdict() for m in moves if kinds[m.kind] == 1]


def _choices(scene: Scene, picker: Picker, game: Controller) -> Json:
    record = game.record

    def grip(zone: int, at: int) -> int | None:
        found = picker.grip(Pick(zone, at))
        return found.at if found else None

    return {
        # For each piece, the one that pointing at it picks up.
        "grips": [[grip(s.number, at) for at in range(len(s.pieces))] for s in scene.spots],
        "routes": [
            {"from": held, "to": list(picker.targets(held)), "obvious": bool(picker.obvious(held))}
            | {"atOnce": bool(picker.at_once(held))}
            for held in picker.movable
        ],
        "taps": [
            {
                "zone": zone,
                "asks": picker.asks(zone),
                "moves": [[move.text, record.book.moves[move.kind].name] for move in moves],
            }
            for zone, moves in picker.taps.items()
        ],
        "choosing": _choosing(record, picker),
        "draws": [
            {"name": kind.name, "help": one_line(kind.help), "zone": (*kind.sources, None)[0]}
            | {"legal": kind.name in record.standing.legal}
            for kind in record.book.moves
            if kind.choice == "name"
        ],
    }
