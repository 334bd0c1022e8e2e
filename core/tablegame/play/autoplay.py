"""The moves to a foundation that make themselves, and those that a player only aims at."""

from collections.abc import Iterable

from tablegame.analysis.facts import facts
from tablegame.analysis.lost_causes import LostCauses
from tablegame.engine.record import Record
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, NOTHING, Move


def right_foundation(record: Record, moves: Iterable[Move], aimed: int) -> Move | None:
    """Of a piece's moves, the one that was meant by aiming at a foundation that refuses it."""
    homes, zones = facts(record.book).roles.foundations, record.book.table.zones
    meant = [m for m in moves if m.target in homes and zones[m.target].kind == zones[aimed].kind]
    alike = len({record.position.piles[move.target] for move in meant}) == 1
    return meant[0] if aimed in homes and alike and meant[0].other == NOTHING else None


def safe_move(record: Record) -> Move | None:
    """A move to a foundation that can never cost the game, or a point."""
    return facts(record.book).safe_move(record.position, record.standing.legal.values())


def finished_run(record: Record) -> Move | None:
    """A move that puts a whole run away, unless the game plainly needs those pieces."""
    runs, position = facts(record.book).finished_runs.value, record.position
    for move in record.standing.legal.values() if runs else ():
        if runs and runs.is_finished(position, move):
            hidden = {z for z, pile in enumerate(position.piles) if any(c & DOWN for c in pile)}
            after = record.referee.after(position, move)
            if not LostCauses(record.referee).is_fatal(position, after, hidden):
                return move
    return None


def has_followers(book: Rulebook) -> bool:
    return bool(facts(book).autoplay.value or facts(book).finished_runs.value)


def follower(record: Record) -> str | None:
    """The next move to make itself. None after a piece was taken back, or it might return."""
    if record.turns[record.cause].move.source in facts(record.book).roles.foundations:
        return None
    move = safe_move(record) or finished_run(record)
    return move.text if move else None
