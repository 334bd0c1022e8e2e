"""Guesses what playing each piece will cost, in points or in a counter such as health."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from statistics import fmean

from tablegame.errors import PluginError
from tablegame.form import effects as fx
from tablegame.form.asking import amount, ask
from tablegame.form.conditions import Rule
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.native.structs.layout import Stake
from tablegame.table.pieces import Piece
from tablegame.table.position import SCORE, Position

_MOST = 100


def prospects(book: Rulebook, sign: int, stakes: Iterable[Stake]) -> dict[int, int]:
    """By piece. `sign` is what a point of score costs."""
    costs = Counter(dict.fromkeys([*_copied_to_score(book)] or [SCORE], sign))
    for stake in (each for each in stakes if each.feared and each.step == 1):
        if stake.counter != SCORE:
            costs[stake.counter] += (
                -1 if book.table.counters[stake.counter].start > stake.most else 1
            )
    pieces = {code: book.table.pieces[code] for code in book.table.piece_codes.values()}
    return {
        code: sum(cost * _prospect(book, piece, counter) for counter, cost in costs.items() if cost)
        for code, piece in pieces.items()
    }


def _copied_to_score(book: Rulebook) -> Iterator[int]:
    for effect in fx.nested(effect for kind in book.moves for effect in kind.effects):
        match effect:
            case fx.Count(counter, "set", Rule() as rule) if counter == SCORE:
                yield from (w.counter for w in rule.watches.values() if w.counter is not None)


def _prospect(book: Rulebook, piece: Piece, counter: int) -> int:
    """The mean over the moves that may take it, were the table bare."""
    with suppress(PluginError):
        gains = [gain for kind in book.moves for gain in _gains(book, kind, piece, counter)]
        return max(-_MOST, min(round(fmean(gains or [0])), _MOST))
    return 0


def _gains(book: Rulebook, kind: MoveKind, piece: Piece, wanted: int) -> Iterator[int]:
    table, given = book.table, {"piece": piece}
    bare = Position(((),) * len(table.zones), tuple(counter.start for counter in table.counters))
    for effect in fx.nested(kind.effects):
        match effect:
            case fx.Count(counter, "gain" | "lose", Rule() as rule) if counter == wanted:
                filters = filter(_reads_only_piece, kind.rules)
                if _reads_only_piece(rule) and not any(ask(f, table, bare, given) for f in filters):
                    points = amount(rule, table, bare, given)
                    yield points if effect.how == "gain" else -points


def _reads_only_piece(rule: Rule) -> bool:
    return rule.part.reads == ("piece",) and not rule.relative
