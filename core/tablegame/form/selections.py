"""Selections: some zones, a part of each, and a filter. Or the pieces that a player chose."""

from collections.abc import Callable, Iterator, Mapping
from typing import Literal

from tablegame.form.asking import ask, face_up, given_to, value_of
from tablegame.form.conditions import Amount, Rule
from tablegame.form.data import part_of_form
from tablegame.form.where import Handle, Scope, Where
from tablegame.hooks.inputs import Role
from tablegame.table.pieces import Pieces
from tablegame.table.position import DOWN, NOTHING, Pile, Position, unflagged
from tablegame.table.table import Table

Part = Literal["all", "top", "bottom", "reach", "places"]
"""Of each zone. `reach` is a pile's top, or all of a group. `places` are the zones alone."""
LOOPED = -1
"""In place of a choice's number: the piece that a loop has come to."""


@part_of_form
class Selection:
    """Its pieces come zone by zone, bottom first; or in the order in which they were chosen."""

    where: Where
    """With `chosen`, all the zones that those pieces can have come to."""
    words: str
    chosen: int | None = None
    name: str = ""
    """Of that choice."""
    part: Part = "all"
    depth: Amount = 1
    """How many make the top or the bottom."""
    only: Pieces | None = None
    rule: Rule | None = None
    """Asked of each as `piece`. Its `other` is the piece in question, or the last of `other`."""
    other: "Selection | None" = None
    joined_to: Where | None = None
    """Keeps those that an unbroken chain of them joins to one of these zones."""
    touching: Where | None = None
    """With that: the zones next to `each`."""
    limit: Amount | None = None
    """Keeps so many at most: those that a search from the top of each pile comes to first."""
    random: bool = False
    """Chance picks those instead, and gives them their order."""
    searches: bool = False
    """Its filter sees face-down pieces. That of a move's rule or of an amount never does."""

    @property
    def zones(self) -> tuple[int, ...]:
        return self.where.zones

    @property
    def filters(self) -> bool:
        return bool(self.only or self.rule)

    @property
    def plain(self) -> bool:
        """Whether it is just the whole of each zone, or a fixed share of each."""
        fixed = isinstance(self.depth, int) and self.depth > 0
        return (
            fixed
            and self.chosen is None
            and self.limit is None
            and not (self.filters or self.joined_to)
        )

    def functions(self) -> Iterator[Rule]:
        return (each for each in (self.depth, self.rule, self.limit) if isinstance(each, Rule))

    def of(
        self,
        table: Table,
        position: Position,
        scope: Scope,
        roll: Callable[[int], int] | None = None,
    ) -> list[Handle]:
        found = self._parts(table, position, scope)
        if self.filters:
            if self.rule:
                scope_of_rule = scope._replace(other=self._other(table, position, scope))
            found = [
                each
                for each in found
                if (self.searches or not each.code & DOWN)
                and (self.only is None or table.pieces[each.code] in self.only)
                and (self.rule is None or _suits(self.rule, each, table, position, scope_of_rule))
            ]
        if self.joined_to and self.touching:
            reached, lying = list(self.joined_to.of(scope)), {each.zone for each in found}
            for zone in reached:
                reached += [
                    z for z in self.touching.table.get(zone, ()) if z in lying and z not in reached
                ]
            found = [each for each in found if each.zone in reached]
        if self.limit is None:
            return found
        count = max(0, min(value_of(self.limit, table, position, scope), len(found)))
        if not self.random:
            return _first(found, count)
        assert roll
        for at in range(count):
            drawn = at + roll(len(found) - at)
            found[at], found[drawn] = found[drawn], found[at]
        return found[:count]

    def _parts(self, table: Table, position: Position, scope: Scope) -> list[Handle]:
        if self.chosen is not None:
            return list(scope.looped if self.chosen == LOOPED else scope.chosen[self.chosen])
        found, part, depth = [], self.part, max(0, value_of(self.depth, table, position, scope))
        for zone in self.where.of(scope):
            pile = position.piles[zone]
            start, end = 0, len(pile)
            if part == "places":
                found.append(Handle(zone, NOTHING, NOTHING))
                continue
            if part == "top" or (part == "reach" and table.zones[zone].ordered):
                start = max(0, end - depth)
            elif part == "bottom":
                end = min(end, depth)
            found += [Handle(zone, at, pile[at]) for at in range(start, end)]
        return found

    def _other(self, table: Table, position: Position, scope: Scope) -> int:
        if self.other is None:
            return scope.run[0] if scope.run else NOTHING
        others = self.other.of(table, position, scope)
        return face_up(others[-1].code) if others else NOTHING


def _suits(rule: Rule, each: Handle, table: Table, position: Position, scope: Scope) -> bool:
    scope = scope._replace(run=(each.code,), each=each.zone)
    return ask(rule, table, position, given_to(rule, table, position, scope), scope) is None


def _first(found: list[Handle], count: int) -> list[Handle]:
    """Whole zones from the first on, and then the top pieces of one more."""
    start = end = count
    while 0 < start < len(found) and found[start - 1].zone == found[count].zone:
        start -= 1
    while end < len(found) and found[end].zone == found[count].zone:
        end += 1
    return found[:start] + found[end - (count - start) : end]


@part_of_form
class Survey:
    """What a rule reads of a selection, which it takes for one pile."""

    selection: Selection
    role: Role
    weights: Mapping[int, int] | None = None
    """By code. With these, a count is their total over the face-up pieces."""
    ranks: Mapping[int, int] | None = None
    """By code. With these, the rule minds only the greatest of them among the contents."""

    def read(self, table: Table, position: Position, scope: Scope) -> int | Pile:
        found = self.selection.of(table, position, scope)
        if self.role is Role.PLACES:
            return tuple([each.zone for each in found])
        codes = [each.code for each in found]
        if self.weights is not None:
            return sum([self.weights.get(unflagged(c), 0) for c in codes if not c & DOWN])
        if self.role is Role.COUNT:
            return len(codes)
        if self.role is Role.EMPTY:
            return int(not codes)
        if self.role is Role.CONTENTS:
            return tuple([code for code in codes if not code & DOWN])
        return face_up(codes[-1 if self.role is Role.TOP else 0]) if codes else NOTHING
