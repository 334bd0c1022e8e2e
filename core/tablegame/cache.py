"""Remembers answers that depend only on their keys, in bounded space."""

from collections.abc import Hashable
from typing import TypeVar

T = TypeVar("T")

_MOST = 40_000


class Cache(dict[Hashable, T]):
    def __init__(self, share: int = 1) -> None:
        """With a `share` of 10, it keeps a tenth as many."""
        self._share = share

    def keep(self, key: Hashable, answer: T) -> T:
        # Starting afresh now and then costs less than tracking which answers are in use.
        if len(self) * self._share >= _MOST:
            self.clear()
        self[key] = answer
        return answer
