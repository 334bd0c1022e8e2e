"""The ways to visit classes of pieces that form a ring or a row, as ranks do, up or down by one.

With no stock, a win is a walk that visits each class once for each of its pieces. A *tour* is all
such walks that end at the same class and cross each link equally often. Each visit uses two links
of its class, but for the start and the end, so one link's count settles all the rest, and tours
are few. A line is lost when no tour fits it: each has a link that the line has crossed more often,
or links left that can't be reached, or ends at a class that is at the foot of no heap.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Tour(NamedTuple):
    end: int
    crossings: list[int]
    """For the link from each place of the ring to the next."""


def ring_of(followers: dict[int, set[int]]) -> list[int]:
    """The classes in order, if each follows just its neighbours; or else none."""
    if len(followers) < 3 or any(len(some) > 2 for some in followers.values()):
        return []
    if any(a == b or a not in followers[b] for a, some in followers.items() for b in some):
        return []
    ring = [min(followers, key=lambda each: len(followers[each]))]
    while further := followers[ring[-1]] - set(ring):
        ring.append(min(further))
    return ring if len(ring) == len(followers) else []


def tours(visits: Sequence[int], start: int, ends: set[int], *, closed: bool) -> Iterator[Tour]:
    """Places are numbered round the ring. Unless it is `closed`, its last link is missing."""
    for end in sorted(ends):
        for last in range(2 * visits[0] + 2 if closed else 1):
            crossings = [last]
            for place, count in enumerate(visits):
                crossings.append(2 * count + (place == start) - (place == end) - crossings[-1])
            if crossings[-1] == last and min(crossings) >= 0:
                yield Tour(end, crossings[1:])
