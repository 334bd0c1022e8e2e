"""Moves in plain words. Nobody types a move on the page, so none is spelt as it is typed."""

from tablegame.engine.record import Record
from tablegame.play import narration as story
from tablegame.play.scene import Seen, scene_of
from tablegame.table.events import Step
from tablegame.table.position import NOTHING, Move
from tablegame.text import one_line

_PAST = {
    **{"moving": "Moved", "swapping": "Swapped", "matching": "Matched"},
    **{"jumping": "Jumped", "drawing": "Drew", "recycling": "Recycled", "playing": "Played"},
}


def latest(record: Record) -> str:
    """The last move, what followed by itself, and what it means for a win."""
    if not record.turns:
        return ""
    before = record.copy()
    turn = before.turns.pop()
    verb, rest = _words(turn.move, before)
    # Only as it happens, since the score goes on saying it.
    warning = "" if story.out_of_reach(before) else story.out_of_reach(record)
    parts = (f"{_PAST[verb]} {rest}.", _followed(turn.steps, record), warning)
    return one_line(" ".join(filter(None, parts)))


def undid(move: Move, record: Record) -> str:
    """For a move that has just been taken back."""
    return one_line(f"Undid {' '.join(_words(move, record))}.")


def advised(says: str, move: Move | None, record: Record) -> str:
    """The solver's hint, with its move reworded."""
    if move is None:
        return says
    return one_line(says.replace(f"Try {move.text}", f"Try {' '.join(_words(move, record))}", 1))


def _words(move: Move, record: Record) -> tuple[str, str]:
    """A verb and the rest, for a move that could be made now."""
    kind, table, piles = record.book.moves[move.kind], record.book.table, record.position.piles
    source, target = table.zones[move.source], table.zones[move.target]
    if move.piece == NOTHING and not kind.draw:
        return "playing", move.text
    if kind.draw:
        if not piles[move.source]:
            return "recycling", source.name
        return "drawing", f"from {source}"
    if kind.over:
        (over,) = kind.over.table[move.source, move.target]
        return "jumping", f"from {source} over {table.zones[over]} to {target}"
    spots = scene_of(record).spots

    def name(zone: int, code: int) -> str:
        return _name(spots[zone].pieces[piles[zone].index(code)])

    piece = name(move.source, move.piece)
    if kind.choice == "meet":
        verb = "swapping" if kind.exchanges else "matching"
        return verb, f"{piece} on {source} with {name(move.target, move.other)} on {target}"
    more = f" and {move.length - 1} more" * (move.length > 1)
    return "moving", f"{piece}{more} from {source} to {target}" + ", turned 180°" * move.turn


def _followed(steps: tuple[Step, ...], record: Record) -> str:
    spots = scene_of(record).spots if steps[1:] else ()
    names = {seen.piece.id: _name(seen) for spot in spots for seen in spot.pieces}
    return story.followed(steps, record.book.table, names)


def _name(seen: Seen) -> str:
    return story.looks(seen) if seen.face else story.FACE_DOWN
