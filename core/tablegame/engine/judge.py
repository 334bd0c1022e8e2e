"""Judges moves by a list of rules. Rules are pure, so each answer is worked out only once."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from operator import attrgetter, itemgetter

from tablegame.cache import Cache
from tablegame.form.asking import ask, face_up, piece_or_none, route_refusal, watched
from tablegame.form.conditions import Rule, Watch
from tablegame.hooks.inputs import Role
from tablegame.table.position import NOTHING, TURNED, Pile, Position
from tablegame.table.table import Table

_PLAIN = frozenset({"piece", "other", "score", "position"})

Verdict = bool | str
"""Whether the piece must be turned; or why the move is refused."""
Reader = Callable[[Position], Hashable]


class Context:
    """What some rules read of a position, apart from the move or the pieces in question."""

    def __init__(self, table: Table, rules: Sequence[Rule]) -> None:
        self.reads = frozenset(name for rule in rules for name in rule.part.reads)
        watches = {watch: 0 for rule in rules for watch in rule.watches.values()}
        readers: list[Reader] = [_reader(watch, table) for watch in watches]
        readers += [attrgetter("score")] * ("score" in self.reads)
        self.of: Reader = lambda position: tuple([read(position) for read in readers])
        if "position" in self.reads:
            self.of = lambda position: position
        elif len(readers) < 2:
            self.of = readers[0] if readers else lambda position: None


def _reader(watch: Watch, table: Table) -> Reader:
    """`watched`, made quick for the commonest cases."""
    role, zones, where, _, _ = watch
    if role is Role.TOP and len(zones) == 1 and not where:
        zone = zones[0]
        return lambda position: face_up(pile[-1]) if (pile := position.piles[zone]) else NOTHING
    if role in (Role.COUNT, Role.EMPTY) and len(zones) > 1 and not where:
        pick = itemgetter(*zones)
        if role is Role.EMPTY:
            return lambda position: pick(position.piles).count(())
        return lambda position: sum(map(len, pick(position.piles)))
    return partial(watched, watch, table)


class Judge:
    def __init__(self, table: Table, rules: Sequence[Rule], *, may_turn: bool = False) -> None:
        self._table = table
        self._route_rules = [rule for rule in rules if rule.reads_only_route]
        self._rules = [rule for rule in rules if not rule.reads_only_route]
        self._may_turn = may_turn
        self.context = Context(table, self._rules)
        self._extras = self.context.reads - _PLAIN
        self.reads_more_than_run = bool(self._extras - {"count"})
        """Whether they read more of a move than the piece, the one that it meets and the count."""
        self.reads_pile = not self._extras.isdisjoint({"base", "height"})
        """Whether the rules read more of the target's pile than the piece that is met."""
        self._answers: Cache[Verdict] = Cache()
        self._each = [
            (
                rule,
                Cache[str](share=4),
                Context(table, [rule]).of,
                "piece" in reads,
                "other" in reads,
            )
            for rule in self._rules
            for reads in [rule.part.reads]
        ]

    def beneath(self, pile: Pile) -> Hashable:
        """What the rules read of the target's pile, apart from the piece that is met."""
        return (
            "base" in self._extras and (face_up(pile[0]) if pile else NOTHING),
            "height" in self._extras and len(pile),
        )

    def route_refusal(self, source: int, target: int) -> str | None:
        """Why no piece can ever go this way."""
        return route_refusal(self._route_rules, self._table, source, target)

    def verdict(
        self, position: Position, context: Hashable, source: int, target: int, run: Pile, other: int
    ) -> Verdict:
        key: Hashable = (context, run[0], other)
        if extras := self._extras:
            key = (
                key,
                "source" in extras and source,
                "target" in extras and target,
                self.beneath(position.piles[target]),
                "count" in extras and len(run),
                "pieces" in extras and run,
                self._may_turn and len(run) == 1,
            )
        elif len(run) > 1 and self._may_turn:
            key = (key,)
        answer = self._answers.get(key)
        if answer is None:
            answer = self._answers.keep(key, self._either_way(position, source, target, run, other))
        return answer

    def _either_way(
        self, position: Position, source: int, target: int, run: Pile, other: int
    ) -> Verdict:
        reason = self._refusal(position, source, target, run, other)
        if reason is None or not self._may_turn or len(run) > 1:
            return reason or False
        if self._refusal(position, source, target, (run[0] ^ TURNED,), other) is None:
            return True
        return reason

    def _refusal(
        self, position: Position, source: int, target: int, run: Pile, other: int
    ) -> str | None:
        if self._extras or len(self._rules) < 2:
            given = self._given(position, source, target, run, other)
            for rule in self._rules:
                if reason := ask(rule, self._table, position, given):
                    return reason
            return None
        # Each rule reads less than they all do, so its own answers come round again sooner.
        for rule, reasons, context, piece, meets in self._each:
            key = (context(position), piece and run[0], meets and other)
            if (reason := reasons.get(key)) is None:
                given = self._given(position, source, target, run, other)
                reason = reasons.keep(key, ask(rule, self._table, position, given) or "")
            if reason:
                return reason
        return None

    def _given(
        self, position: Position, source: int, target: int, run: Pile, other: int
    ) -> dict[str, object]:
        table = self._table
        given: dict[str, object] = {
            "piece": table.pieces[run[0]],
            "other": piece_or_none(table, other),
        }
        if self._extras:
            pile = position.piles[target]
            given |= {
                "source": table.zones[source],
                "target": table.zones[target],
                "base": piece_or_none(table, face_up(pile[0])) if pile else None,
                "height": len(pile),
                "count": len(run),
                "pieces": tuple(table.pieces[code] for code in run),
            }
        return given
