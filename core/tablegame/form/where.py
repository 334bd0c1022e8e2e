"""Zones as a move names them: outright, or by their relation to one that was chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tablegame.table.position import NOTHING, Pile

Anchor = Literal["fixed", "source", "target", "route", "each", "choice"]
"""What the zones depend on. A route is the source and the target together."""
CHOSEN = "the chosen place"
"""Words for the source, where there is no target yet."""


class Handle:
    """A piece that was chosen or selected, as it lay then. Or a chosen zone, or value."""

    __slots__ = ("at", "code", "now", "zone")

    def __init__(self, zone: int, at: int, code: int) -> None:
        self.zone, self.at, self.code = zone, at, code
        self.now = zone, at, code
        """The same, as the effects on it have left it."""


class Scope(NamedTuple):
    """What has been chosen, as conditions and effects see it."""

    source: int = NOTHING
    target: int = NOTHING
    run: Pile = ()
    """The pieces in question, deepest first. `piece` is the first."""
    other: int = NOTHING
    each: int = NOTHING
    """The zone that an `Each` or an `Every` has come to."""
    chosen: tuple[tuple[Handle, ...], ...] = ()
    """For each of a move's named choices."""
    looped: tuple[Handle, ...] = ()
    """The one piece that a loop over pieces has come to."""


@dataclass(frozen=True, eq=False)
class Where:
    zones: tuple[int, ...]
    """Every zone that it can ever mean; in order, if it is fixed."""
    words: str
    anchor: Anchor = "fixed"
    table: Mapping[int | tuple[int, int], tuple[int, ...]] = field(default_factory=dict)
    """Its zones, in order, for each value of the anchor."""
    itself: bool = False
    """It is just the anchor's own zone."""
    choice: int = 0
    """Which named choice, if that is the anchor."""

    def of(self, scope: Scope) -> tuple[int, ...]:
        anchor = self.anchor
        if anchor == "fixed":
            return self.zones
        if anchor == "route":
            return self.table.get((scope.source, scope.target), ())
        if anchor == "choice":
            return self.table.get(scope.chosen[self.choice][0].zone, ())
        return self.table.get(getattr(scope, anchor), ())

    @property
    def most(self) -> int:
        """How many zones it can mean at a time."""
        choices = (self.zones,) if self.anchor == "fixed" else self.table.values()
        return max(map(len, choices), default=0)

    @property
    def several(self) -> bool:
        return self.most > 1

    def is_the(self, anchor: Anchor) -> bool:
        return self.itself and self.anchor == anchor
