"""What the single and the vector environment share: the spaces, the views and the rewards."""

from collections.abc import Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tablegame.api import Ruleset, load
from tablegame.api.arguments import as_count, wrong_type
from tablegame.errors import TablegameError
from tablegame.gym.actions import Actions, capacity
from tablegame.table.counters import LARGEST
from tablegame.table.position import DOWN, REDEALS, TURNED, Position, index_of
from tablegame.text import quote, unknown

Observation = dict[str, NDArray[Any]]

RENDER_MODES = ["ansi", "rgb_array"]
PASS = 0
"""The one action of a game that is over as dealt. It ends the episode, which `reset` can't."""
_REWARDS = ("win", "score")
_MOST_ACTIONS = 5_000_000
_EMPTY, _FACE_DOWN, _FIRST_PIECE = range(3)


class Task:
    def __init__(
        self,
        ruleset: Any,
        options: Mapping[str, Any] | None,
        reward: str,
        max_moves: int,
        render_mode: str | None,
    ) -> None:
        if ruleset is None:
            raise TablegameError('Say which game, as in gymnasium.make(..., ruleset="klondike").')
        if options is not None and (
            isinstance(ruleset, Ruleset) or not isinstance(options, Mapping)
        ):
            raise wrong_type(
                "options", "a mapping, beside a ruleset that is not yet loaded", options
            )
        if reward not in _REWARDS:
            raise TablegameError(unknown("reward", reward, _REWARDS))
        if render_mode not in (None, *RENDER_MODES):
            raise TablegameError(unknown("render_mode", render_mode, RENDER_MODES))
        loaded = ruleset if isinstance(ruleset, Ruleset) else load(ruleset, **options or {})
        self.referee, self.max_moves = loaded._referee, as_count("max_moves", max_moves, 1 << 62)
        book, table = self.referee.book, self.referee.table
        self._sign = 0 if reward == "win" else 1 if book.score.higher else -1
        self.actions = Actions(self.referee)
        if not 0 < self.actions.count <= _MOST_ACTIONS:
            raise TablegameError(
                f"{book.name} has {self.actions.count:,} possible moves. An environment needs from "
                f"1 to {_MOST_ACTIONS:,}."
            )
        self.offsets = [0, *accumulate(capacity(table, zone) for zone in range(len(table.zones)))]
        self.counters = [n for n, each in enumerate(table.counters) if each.shown or n == REDEALS]
        kinds, turning = len(table.piece_codes), any(kind.may_turn for kind in book.moves)
        self.shown = [
            _FACE_DOWN
            if code & DOWN
            else _FIRST_PIECE + index_of(code) + kinds * (turning and code & TURNED > 0)
            for code in range(len(table.pieces))
        ]
        """The number for each code. Only this is ever seen of a piece."""
        self.dtype: Any = np.uint8 if max(self.shown) < 256 else np.uint16

    @cached_property
    def observation_space(self) -> spaces.Space[Any]:
        piles = spaces.Box(_EMPTY, max(self.shown), (self.offsets[-1],), self.dtype)
        counters = spaces.Box(-LARGEST, LARGEST, (len(self.counters),), np.int64)
        return spaces.Dict({"counters": counters, "piles": piles})

    def view(self, position: Position) -> list[int]:
        seen, shown = [_EMPTY] * self.offsets[-1], self.shown
        for start, pile in zip(self.offsets, position.piles, strict=False):
            seen[start : start + len(pile)] = [shown[code] for code in reversed(pile)]
        return seen

    def reward(self, just_won: Any, points: Any) -> Any:
        """For one game, or for arrays of many."""
        return 1.0 * (self._sign * points if self._sign else just_won)


def check_reset(options: Mapping[str, Any] | None, known: tuple[str, ...] = ()) -> None:
    for name in (options or {}).keys() - set(known):
        raise TablegameError(f"`reset` has no option {quote(name)}. Give the ruleset's to `make`.")


def next_seed(dice: np.random.Generator) -> int:
    """Every shuffle has a deal of such a number."""
    return int(dice.integers(1, 1 << 31))
