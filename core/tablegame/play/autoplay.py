"""The moves to a foundation that make themselves, and those that a player only aims at."""

from collections.abc import Iterable

from tablegame.analysis.facts import facts
from tablegame.engine.record import Record
from tablegame.table.position import NOTHING, Move


def right_foundation(record: Record, moves: Iterable[Move], aimed: int) -> Move | None:
    """Of a piece's moves, the one that was meant by aiming at a foundation that refuses it."""
    homes, zones = facts(record.book).roles.foundations, record.book.table.zones
    meant = [m for m in moves if m.target in homes and zones[m.target].kind == zones[aimed].kind]
    alike = len({record.position.piles[move.target] for move in meant}) == 1
    return meant[0] if aimed in homes and alike and meant[0].other == NOTHING else None


def safe_move(record: Record) -> Move | None:
    """A move to a foundation that can never cost the game, or a point."""
    return facts(record.book).safe_move(record.position, record.standing.legal.values())


def follower(record: Record) -> str | None:
    """The next move to make itself. None after a piece was taken back, or it might return."""
    if record.turns[record.cause].move.source in facts(record.book).roles.foundations:
        return None
    move = safe_move(record)
    return move.text if move else None
