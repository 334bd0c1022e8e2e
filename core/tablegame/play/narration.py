"""The game so far, in a player's words."""

from collections.abc import Mapping

from tablegame.engine.record import Record, Turn
from tablegame.errors import PluginError
from tablegame.play.scene import Seen, scene_of
from tablegame.play.seeds import shown_seed
from tablegame.table.events import Flipped, Moved, Step
from tablegame.table.pieces import HIDDEN
from tablegame.table.position import NOTHING, Move
from tablegame.table.table import Table
from tablegame.text import listed, one_line, spell

_ENDINGS = {
    "won": "You won!",
    "finished": "Finished, but not won.",
    "lost": "You lost.",
}
_MOST_STEPS = 3
FACE_DOWN = "a face-down piece"


def score_line(record: Record) -> str:
    """The score, the most that it may be in a win, and whether it is past that for good."""
    return _score(record) + " (no win now, but you can finish)" * bool(out_of_reach(record))


def out_of_reach(record: Record) -> str:
    """Empty, unless the game goes on with a score that can never again be that of a win."""
    limit = record.book.score_limit
    # A score only ever rises.
    if limit is None or record.position.score <= limit or record.standing.status != "playing":
        return ""
    return f"Over the limit of {limit}: a win is out of reach, but you can still finish."


def heading(record: Record) -> list[str]:
    """What it takes to pass the deal on, and the score."""
    book = record.book
    changed = [f"{name}={spell(value)}" for name, value in book.changed.items()]
    seed = [] if shown_seed(record) is None else [f"seed {record.seed}"]
    return [one_line(each) for each in (book.name, *changed, *seed, _score(record))]


def told(turn: Turn, table: Table) -> str:
    """A move, and what followed by itself."""
    text = turn.move.text + (", turned 180°" if turn.move.turn else "")
    return f"{text}. {followed(turn.steps, table, {})}".strip()


def followed(steps: tuple[Step, ...], table: Table, names: Mapping[str, str]) -> str:
    """What happened by itself. `names` are said in place of the pieces' ids."""
    events = [_event(event, table, names) for event in shifts(steps[1:])]
    return f"Then {listed(events, most=_MOST_STEPS)}." if events else ""


def latest(record: Record) -> str:
    """The last move, and what it means for a win."""
    return f"{told(record.turns[-1], record.book.table)} {out_of_reach(record)}".strip()


def undid(turn: Turn, record: Record) -> str:
    """For a turn that has just been taken back."""
    return f"Undid {pictured(turn.move, record)}. {out_of_reach(record)}".strip()


def advised(says: str, move: str | None, record: Record) -> str:
    """A hint, with the pieces of its move."""
    legal = record.standing.legal.get(move or "")
    return says.replace(legal.text, pictured(legal, record), 1) if legal else says


def looks(seen: Seen) -> str:
    """What a player would call a piece that lies face up."""
    piece, face = seen
    return face.text if face and face.text and not face.panels else piece.id


def pictured(move: Move, record: Record) -> str:
    """A move that could be made now, with its pieces as they look if that says any more."""
    table = record.book.table
    if move.piece == NOTHING or len(table.piece_codes) == 1:
        return move.text
    try:
        spots = scene_of(record).spots
    except PluginError:
        return move.text

    def name(zone: int, code: int) -> str:
        return looks(spots[zone].pieces[record.position.piles[zone].index(code)])

    there = spots[move.target]
    names, link = [name(move.source, move.piece)], " onto "
    if move.other != NOTHING:
        names, link = [*names, name(move.target, move.other)], " with "
    elif there.zone.ordered and there.pieces and there.pieces[-1].face:
        names.append(looks(there.pieces[-1]))
    if all(f":{each}" in move.text for each in names):
        return move.text
    names[0] += f" and {move.length - 1} more" * (move.length > 1)
    return f"{move.text} ({link.join(names)})"


def ending(record: Record) -> str:
    """How the game ended; empty while it goes on."""
    standing = record.standing
    if standing.status == "playing":
        return ""
    cause = standing.cause
    if standing.status == "finished":
        cause = "A win also needs this: " + " ".join(record.referee.missed(record.position))
    score = f"Final score, in {record.book.score.name}: {record.position.score}."
    verdict = "The solver won this game." if solver_won(record) else _ENDINGS[standing.status]
    return one_line(" ".join(filter(None, (verdict, score, cause))))


def solver_won(record: Record) -> bool:
    return record.standing.status == "won" and record.notes.solver


def _score(record: Record) -> str:
    limit = record.book.score_limit
    most = "" if limit is None else f" of {limit}"
    return f"{one_line(record.book.score.name)}: {record.position.score}{most}"


def shifts(steps: tuple[Step, ...]) -> list[Moved | Flipped]:
    return [event for step in steps for event in step.events if isinstance(event, Moved | Flipped)]


def _event(event: Moved | Flipped, table: Table, names: Mapping[str, str]) -> str:
    piece = table.shown(event.pieces[0])
    name = FACE_DOWN if piece is HIDDEN else names.get(piece.id, piece.id)
    name += f" and {len(event.pieces) - 1} more" * (len(event.pieces) > 1)
    if isinstance(event, Flipped):
        return f"{name} turned up on {table.zones[event.zone]}"
    return f"{name} went to {table.zones[event.target]}"
