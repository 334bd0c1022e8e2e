"""Whether a piece can be put away early, as in `safety.py`, at no cost in points.

The copied line makes each move to a foundation that the first one makes last, and turns up the same
pieces. It leaves out some builds, and some trips from a foundation and back. So it scores as well
if putting a piece away is worth the same from anywhere, and if nothing that is left out gains.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product

from tablegame.analysis.building import Building
from tablegame.analysis.obstacles import need
from tablegame.engine.conditions import Checker
from tablegame.errors import PluginError
from tablegame.form import effects as fx
from tablegame.form.asking import NOWHERE, value_of
from tablegame.form.conditions import AnyOf, Not, Provided, Rule, within
from tablegame.form.moves import MoveKind
from tablegame.form.where import Scope
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import SCORE


def check_points(game: Building) -> None:
    """Raises ObstacleError if points might be lost."""
    book, shifts = game.book, (game.homing, *game.builds)
    if not book.score.in_points:
        return
    rest = [kind for kind in book.all_kinds if kind not in shifts]
    # Where a move counts too, the copy may count another kind of move in its place.
    plain = not (book.score.groups or any(kind.scores for kind in book.moves))
    need(plain, "the points also count moves, or groups of pieces", "score")
    for kind in book.all_kinds:
        steady = _reads_only_the_move(kind) if kind in shifts else _scores_alike(kind)
        need(steady, f"the points for {kind} depend on when it is made", kind)
    points, kept = _Points(book), False
    with suppress(PluginError):  # Such a move may never come up.
        kept = all(points.kept(p, game.homing, game.builds, rest) for p in set(book.table.full_set))
    need(kept, "a piece may score more by another way, or at another time", "score")


def scores(kind: MoveKind) -> bool:
    return any(_counts(kind))


class _Points:
    """Points are counted here so that more is better."""

    def __init__(self, book: Rulebook) -> None:
        self._table = book.table
        self._checker, self._sign = Checker(book.table), 1 if book.score.higher else -1
        score = book.table.counters[SCORE]
        self._bounded = score.least is not None or score.most is not None

    def kept(
        self, piece: int, homing: MoveKind, builds: Sequence[MoveKind], rest: Sequence[MoveKind]
    ) -> bool:
        home, *others = {sum(each) for _, each in self._ways(homing, piece)} or {0}
        ways = [way for kind in builds for way in self._ways(kind, piece)]
        if others or any(sum(each) + home * (z in homing.targets) > 0 for z, each in ways):
            return False
        # At a bound a loss or a gain is cut short, so their order matters.
        changes = [n for _, each in (*ways, *self._ways(homing, piece)) for n in each]
        changes += [self._worth(count, Scope()) for kind in rest for count in _counts(kind)]
        return not (self._bounded and min(changes, default=0) < 0 < max(changes))

    def _ways(self, kind: MoveKind, piece: int) -> Iterator[tuple[int, list[int]]]:
        """For each route, its source and the changes to the score."""
        for source, target in product(kind.sources, kind.targets[: None if scores(kind) else 1]):
            yield source, list(self._changes(kind.effects, Scope(source, target, (piece,))))

    def _changes(self, effects: fx.Effects, scope: Scope) -> Iterator[int]:
        for each in effects:
            if isinstance(each, fx.If):
                fails = self._checker.refusal(each.conditions, NOWHERE, scope)
                yield from self._changes(each.otherwise if fails else each.then, scope)
            elif isinstance(each, fx.Count):
                yield self._worth(each, scope)

    def _worth(self, count: fx.Count, scope: Scope) -> int:
        size = value_of(count.amount, self._table, NOWHERE, scope)
        return self._sign * (size if count.how == "gain" else -size)


def _counts(kind: MoveKind) -> list[fx.Count]:
    effects = fx.nested(kind.effects)
    return [each for each in effects if isinstance(each, fx.Count) and each.counter == SCORE]


def _tests(kind: MoveKind) -> list[fx.If]:
    return [each for each in fx.nested(kind.effects) if isinstance(each, fx.If)]


def _reads_only_the_move(kind: MoveKind) -> bool:
    """Whether its points go by the piece and the two zones alone."""
    asked = [*within(each for test in _tests(kind) for each in test.conditions)]
    asked += [count.amount for count in _counts(kind) if isinstance(count.amount, Rule)]
    return all(count.how != "set" for count in _counts(kind)) and all(
        isinstance(each, AnyOf | Not | Provided)
        or (
            isinstance(each, Rule)
            and not each.watches
            and {"piece", "source", "target"}.issuperset(each.part.reads)
        )
        for each in asked
    )


def _scores_alike(kind: MoveKind) -> bool:
    """Whether a draw, or the turning up of one piece, has the same points in both lines."""
    counts, first = _counts(kind), kind.effects[0] if kind.effects else None
    if any(count.how == "set" or not isinstance(count.amount, int) for count in counts):
        return False
    if isinstance(first, fx.Flip):
        return not counts or (first.once and not first.whole and not _tests(kind))
    stocks = {z for each in kind.effects if isinstance(each, fx.DealOut) for z in each.source.zones}
    asked = [*within(each for test in _tests(kind) for each in test.conditions)]
    return not counts or (
        bool(stocks)
        and all(
            isinstance(each, Rule)
            and not each.part.reads
            and all(set(watch.zones) <= stocks for watch in each.watches.values())
            and all(w.counter is None and not w.survey for w in each.watches.values())
            for each in asked
        )
    )
