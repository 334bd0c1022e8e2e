"""The named choices of a move, and a fixed number for each way to make them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations, permutations
from math import comb, perm, prod
from typing import Literal

from tablegame.form.data import part_of_form
from tablegame.form.selections import Selection
from tablegame.form.where import Where


@part_of_form
class NamedChoice:
    """One of some values, one of some zones, or some of the face-up pieces of a selection.

    No piece is chosen twice in a move, and no zone or piece while it is covered.
    """

    name: str
    sort: Literal["value", "zone", "pieces"]
    size: int
    """The most that there can be to choose among."""
    labels: tuple[str, ...] = ()
    """The values, as players type them. The directions are up, down, left and right."""
    where: Where | None = None
    selection: Selection | None = None
    least: int = 1
    most: int = 1
    whole: bool = False
    """All that there are must be chosen."""
    in_order: bool = False
    """The same pieces in another order are another choice."""

    @property
    def single(self) -> bool:
        return self.least == self.most == 1 and not self.whole

    @property
    def zones(self) -> tuple[int, ...]:
        """All in which something can be chosen."""
        among = self.selection or self.where
        return among.zones if among else ()

    @property
    def way_count(self) -> int:
        count = perm if self.in_order else comb
        return sum(count(size if self.whole else self.size, size) for size in self._sizes)

    @cached_property
    def ways(self) -> list[tuple[int, ...]]:
        """Each lists places among what there is to choose. Those that need fewest come first."""
        some = permutations if self.in_order else combinations
        ways = (w for n in self._sizes for w in some(range(n if self.whole else self.size), n))
        return sorted(ways, key=needs)

    @property
    def _sizes(self) -> range:
        return range(self.least, min(self.most, self.size) + 1)


def needs(way: Sequence[int]) -> int:
    """How many there must be to choose among."""
    return max(way, default=-1) + 1


def way_count(choices: Sequence[NamedChoice]) -> int:
    """A move's way has a digit for each choice, the first one lowest."""
    return prod(choice.way_count for choice in choices)
