"""Guesses what each piece will add to a score in points when it is played."""

from collections.abc import Iterator
from contextlib import suppress
from statistics import fmean

from tablegame.errors import PluginError
from tablegame.form import effects as fx
from tablegame.form.asking import amount, ask
from tablegame.form.conditions import Rule
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.pieces import Piece
from tablegame.table.position import SCORE, Position

_MOST = 100


def prospect(book: Rulebook, piece: Piece) -> int:
    """The mean over the moves that may take it, were the table bare."""
    with suppress(PluginError):
        gains = [gain for kind in book.moves for gain in _gains(book, kind, piece)]
        return max(-_MOST, min(round(fmean(gains or [0])), _MOST))
    return 0


def _gains(book: Rulebook, kind: MoveKind, piece: Piece) -> Iterator[int]:
    table, given = book.table, {"piece": piece}
    bare = Position(((),) * len(table.zones), tuple(counter.start for counter in table.counters))
    for effect in fx.nested(kind.effects):
        match effect:
            case fx.Count(counter, "gain" | "lose", Rule() as rule) if counter == SCORE:
                filters = filter(_reads_only_piece, kind.rules)
                if _reads_only_piece(rule) and not any(ask(f, table, bare, given) for f in filters):
                    points = amount(rule, table, bare, given)
                    yield points if effect.how == "gain" else -points


def _reads_only_piece(rule: Rule) -> bool:
    return rule.part.reads == ("piece",) and not rule.relative
