"""The values that the API returns."""

from collections.abc import Hashable, Mapping
from dataclasses import InitVar, dataclass
from typing import Any, Literal, NamedTuple

import yaml

from tablegame.ruleset.read.options import Value
from tablegame.table.pieces import Piece
from tablegame.table.spelled import Move


class Position(dict[str, Any]):
    """A position as JSON data, which can also be a member of a set or a key of a dict."""

    @property
    def key(self) -> Hashable:
        """Equal for positions that differ only in score, as when other moves led to them."""
        return _frozen({name: value for name, value in self.items() if name != "score"})

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(self.key)


def _frozen(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((name, _frozen(each)) for name, each in value.items())
    return tuple(value) if isinstance(value, list) else value


# PyYAML goes by the exact type, and these two must be written as a plain str and dict are.
for _dumper in (yaml.representer.SafeRepresenter, yaml.representer.Representer):
    _dumper.add_representer(Move, lambda dumper, move: dumper.represent_str(str(move)))
    _dumper.add_representer(Position, lambda dumper, data: dumper.represent_dict(data))


@dataclass(frozen=True)
class View:
    """What a player can see of a game. The names are those of `Game`."""

    legal_moves: list[Move]
    piles: Mapping[str, tuple[Piece, ...]]
    score: int
    counters: Mapping[str, int]
    moves: list[Move]
    options: Mapping[str, Value]


@dataclass(frozen=True)
class Solution:
    """The solver's answer, as in `solve --json`."""

    verdict: Literal["winnable", "unwinnable", "unknown"]
    moves: list[Move] | None
    """A win; or else the best line found to "finished"; or None."""
    score: int | None
    states: int
    seconds: float
    bound: int | None = None
    """A score that no win can beat, if one is proved."""
    optimal: bool = False
    """The line wins, and is proved to have the best score."""


class Row(NamedTuple):
    """How one simulated game ended."""

    seed: int
    status: str
    """One of "won", "finished", "lost" and "unknown"."""
    score: int | None
    length: int | None
    seconds: float


@dataclass(frozen=True)
class Report:
    """How many games ended which way, as in `simulate --json`."""

    ruleset: str
    options: dict[str, Value]
    player: str
    seed: int
    games: int
    won: int
    finished: int
    lost: int
    unknown: int
    win_rate: float
    interval: tuple[float, float]
    seconds: float
    gave_up: int
    """Of the games lost, those that had moves left."""
    _rows: InitVar[list[Row]]

    def __post_init__(self, _rows: list[Row]) -> None:
        # Not a field, so that a list of reports makes a flat table.
        self.__dict__["_kept"] = _rows

    @property
    def rows(self) -> list[Row]:
        """One for each game, by seed."""
        return list(self.__dict__["_kept"])
