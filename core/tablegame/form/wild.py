"""Wild pieces: a rule holds if it holds for some piece that each of them could stand for."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any

from tablegame.form.asking import Piles
from tablegame.table.pieces import MissingAttributeError, Piece

_MOST_TRIES = 30_000
"""For one question, after which it is refused. Enough for four wild cards of any rank."""

Attributes = Mapping[str, int | str]


class Lenient:
    """A rule's function, which is shown wild pieces as ordinary ones, in every way in turn.

    It takes the function's place when a ruleset is built, so the engine, the analysis and the
    kernels' tables all get the same answers.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.__wrapped__, self.__doc__ = function, function.__doc__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lenient) and other.__wrapped__ == self.__wrapped__

    def __hash__(self) -> int:
        return hash(self.__wrapped__)

    def __call__(self, **inputs: Any) -> Any:
        if not any(map(_has_wild, inputs.values())):
            return self.__wrapped__(**inputs)
        guesses, first = _Guesses(), None
        for _ in range(_MOST_TRIES):
            try:
                answer = self.__wrapped__(**{k: guesses.dressed(v) for k, v in inputs.items()})
            except MissingAttributeError as error:
                answer = f"{error.args[0]}."
            if not (answer and isinstance(answer, str)):
                return answer
            first = first or answer
            if not guesses.advance():
                break
        return first


def _has_wild(value: object) -> bool:
    if type(value) is MappingProxyType:
        value = tuple(value.values())
    if type(value) is tuple:
        return any(map(_has_wild, value))
    return type(value) is Piece and bool(value.stands_for)


class _Guesses:
    """A depth-first search that branches only where the rule reads a wild attribute."""

    def __init__(self) -> None:
        self._left: list[int] = []
        """For each branching so far, how many values are still to be tried."""
        self._depth = 0

    def dressed(self, value: Any) -> Any:
        if not _has_wild(value):
            return value
        if isinstance(value, Piece):
            return replace(value, attributes=_Undecided(value.stands_for, self), stands_for=())
        if isinstance(value, tuple):
            return tuple(map(self.dressed, value))
        return MappingProxyType(Piles({name: self.dressed(pile) for name, pile in value.items()}))

    def choose(self, count: int) -> int:
        if self._depth == len(self._left):
            self._left.append(count - 1)
        self._depth += 1
        return count - 1 - self._left[self._depth - 1]

    def advance(self) -> bool:
        self._depth = 0
        while self._left and not self._left[-1]:
            self._left.pop()
        if self._left:
            self._left[-1] -= 1
        return bool(self._left)


class _Undecided(Mapping[str, int | str]):
    """Attributes that are settled as they are read, so that they stay those of one real piece."""

    def __init__(self, ways: tuple[Attributes, ...], guesses: _Guesses) -> None:
        self._ways, self._guesses = list(ways), guesses

    def __getitem__(self, name: str) -> int | str:
        values = list(dict.fromkeys(way.get(name) for way in self._ways))
        value = values[self._guesses.choose(len(values)) if len(values) > 1 else 0]
        self._ways = [way for way in self._ways if way.get(name) == value]
        if value is None:
            raise KeyError(name)
        return value

    def __iter__(self) -> Iterator[str]:
        names = dict.fromkeys(name for way in self._ways for name in way)
        return iter([name for name in names if name in self])

    def __len__(self) -> int:
        return sum(1 for _ in self)
