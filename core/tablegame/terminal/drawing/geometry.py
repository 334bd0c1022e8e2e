"""Boxes of character cells. Textual has the like, but is too slow to import for the line game."""

from typing import NamedTuple


class Size(NamedTuple):
    width: int
    height: int


class Region(NamedTuple):
    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def line_range(self) -> range:
        return range(self.y, self.bottom)

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def translate(self, by: tuple[int, int]) -> "Region":
        return self._replace(x=self.x + by[0], y=self.y + by[1])

    def grow(self, margins: tuple[int, int, int, int]) -> "Region":
        """At the top, the right, the bottom and the left."""
        top, right, bottom, left = margins
        return _between(self.x - left, self.y - top, self.right + right, self.bottom + bottom)

    def shrink(self, margins: tuple[int, int, int, int]) -> "Region":
        top, right, bottom, left = margins
        return self.grow((-top, -right, -bottom, -left))

    def intersection(self, other: "Region") -> "Region":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return _between(x, y, min(self.right, other.right), min(self.bottom, other.bottom))

    def union(self, other: "Region") -> "Region":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return _between(x, y, max(self.right, other.right), max(self.bottom, other.bottom))


def _between(x: int, y: int, right: int, bottom: int) -> Region:
    return Region(x, y, max(0, right - x), max(0, bottom - y))
