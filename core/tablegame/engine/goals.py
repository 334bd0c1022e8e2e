"""Judges goals, losses and deal checks: rules about how the pieces lie."""

from collections.abc import Hashable, Iterator

from tablegame.cache import Cache
from tablegame.engine.judge import Context
from tablegame.form.asking import ask, piece_or_none
from tablegame.form.conditions import Goal
from tablegame.table.position import DOWN, NOTHING, Pile, Position
from tablegame.table.table import Table

_TOGETHER = frozenset({"other", "count", "pieces"})


class GoalJudge:
    """Unlike a move's rules, a goal sees face-down pieces."""

    def __init__(self, table: Table, goal: Goal) -> None:
        self.goal = goal
        self._table = table
        self._context = Context(table, [goal.rule])
        self.groups = goal.groups
        if self._context.reads & {"piece", "zone"} and not self._context.reads & _TOGETHER:
            # Such a rule sees one zone at a time, however they are grouped.
            self.groups = tuple((zone,) for group in goal.groups for zone in group)
        self._answers: Cache[bool] = Cache()
        alone = not (goal.face_up or self._context.reads - {"score"})
        self._by_context: Cache[bool] | None = Cache() if alone else None
        """The answers of a rule that reads no piece or zone of its groups."""
        self._failed: tuple[Hashable, int, Pile] | None = None
        """A context, a zone and its pile that were enough to fail the goal."""

    def met(self, position: Position) -> bool:
        context, piles = self._context.of(position), position.piles
        if self._by_context is not None:
            if (answer := self._by_context.get(context)) is None:
                found = all(self._met(position, context, group) for group in self.groups)
                answer = self._by_context.keep(context, found)
            return answer
        # Most moves leave alone whatever failed the goal the last time.
        if (last := self._failed) and last == (context, last[1], piles[last[1]]):
            return False
        for group in self.groups:
            if not self._met(position, context, group):
                self._failed = (context, group[0], piles[group[0]]) if len(group) == 1 else None
                return False
        return True

    def met_in(self, position: Position, group: tuple[int, ...]) -> bool:
        return self._met(position, self._context.of(position), group)

    def failures(self, position: Position, group: tuple[int, ...]) -> int:
        """In a group that fails: how many of its pieces or zones do, and at least 1."""
        failed = [c for c in self._cases(position, group) if self._ask(position, group, *c)]
        paired = "other" in self._context.reads and not self.goal.along
        return max(1, len({case[:2] for case in failed} if paired else failed))

    def reason(self, position: Position) -> str:
        """The rule's own words for the first failure among face-up pieces, if they add anything."""
        for group in () if self.goal.rule.says else self.groups:
            if not self._conceals(position, group):
                for case in self._cases(position, group):
                    if reason := self._ask(position, group, *case):
                        return reason
        return ""

    def _conceals(self, position: Position, group: tuple[int, ...]) -> bool:
        if not self.goal.reads_pieces:
            return False
        return any(code & DOWN for zone in group for code in position.piles[zone])

    def _ask(
        self, position: Position, group: tuple[int, ...], zone: int, piece: int, other: int
    ) -> str | None:
        table = self._table
        read = group if self._context.reads & {"count", "pieces"} else ()
        held = tuple(table.pieces[code] for each in read for code in position.piles[each])
        given = {
            "zone": table.zones[zone],
            "piece": piece_or_none(table, piece),
            "other": piece_or_none(table, other),
            "count": len(held),
            "pieces": held,
        }
        return ask(self.goal.rule, table, position, given)

    def _met(self, position: Position, context: Hashable, group: tuple[int, ...]) -> bool:
        if self.goal.face_up and self._conceals(position, group):
            return False
        reads = self._context.reads
        held: tuple[int, ...] = ()
        if "count" in reads or "pieces" in reads:
            held = tuple(code for zone in group for code in position.piles[zone])
        shared = (context, held if "pieces" in reads else len(held))
        by_zone = "zone" in reads
        for zone, piece, other in self._cases(position, group):
            key = (shared, by_zone and zone, piece, other)
            answer = self._answers.get(key)
            if answer is None:
                reason = self._ask(position, group, zone, piece, other)
                answer = self._answers.keep(key, reason is None)
            if not answer:
                return False
        return True

    def _cases(self, position: Position, group: tuple[int, ...]) -> Iterator[tuple[int, int, int]]:
        """Each zone, piece and other piece that the rule must be asked about."""
        reads, piles = self._context.reads, position.piles
        if "other" in reads and self.goal.along:
            for zone in group:
                for piece, under in zip(piles[zone], (NOTHING, *piles[zone]), strict=False):
                    yield zone, piece, under
        elif "other" in reads:
            lying = [(zone, piece) for zone in group for piece in piles[zone]]
            for first, (zone, piece) in enumerate(lying):
                for second, (_, other) in enumerate(lying):
                    if first != second:
                        yield zone, piece, other
        elif "piece" in reads:
            for zone in group:
                for piece in piles[zone]:
                    yield zone, piece, NOTHING
        else:
            for zone in group if "zone" in reads else group[:1]:
                yield zone, NOTHING, NOTHING
