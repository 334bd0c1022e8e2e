"""How a proof, a shortcut or a strategy says why it does not apply to a game."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from tablegame.form.conditions import Rule
from tablegame.form.moves import MoveKind
from tablegame.table.zones import Zone

T = TypeVar("T", covariant=True)

Culprit = MoveKind | Rule | Zone | str
"""The part of a ruleset that is in the way. A string is a top-level key, such as "win"."""


class ObstacleError(Exception):
    """`reason` is a clause for a designer, such as 'the move "park" turns cards'."""

    def __init__(self, reason: str, culprit: Culprit | None = None) -> None:
        super().__init__(reason)
        self.reason, self.culprit = reason, culprit


def need(condition: object, reason: str, culprit: Culprit | None = None) -> None:
    if not condition:
        raise ObstacleError(reason, culprit)


class Offer(NamedTuple, Generic[T]):
    """Something that a game may get: either `value`, or the `obstacle` to it."""

    name: str
    value: T | None
    obstacle: ObstacleError | None = None

    def get(self) -> T:
        """For something that needs this, and so has the same obstacle."""
        if self.obstacle:
            raise ObstacleError(self.obstacle.reason, self.obstacle.culprit)
        assert self.value is not None
        return self.value


def offer(name: str, make: Callable[[], T]) -> Offer[T]:
    try:
        return Offer(name, make())
    except ObstacleError as obstacle:
        return Offer(name, None, obstacle)
