"""Many games as one Gymnasium vector environment, on the compiled kernels."""

import copy
from collections.abc import Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tablegame.api.arguments import as_count, notify, wrong_type
from tablegame.errors import TablegameError
from tablegame.gym.batch import Batch
from tablegame.gym.env import TableEnv
from tablegame.gym.task import PASS, Observation, check_reset, next_seed
from tablegame.solver.native.structs.layout import Status
from tablegame.solver.solving import Solver

Array = NDArray[Any]
_MOST_GAMES = 1 << 16


def vector_env(num_envs: int = 1, **settings: Any) -> VectorEnv[Any, Any, Any]:
    """Where the kernels can't run a ruleset, Gymnasium's own loop over single games does."""
    games = as_count("num_envs", num_envs, _MOST_GAMES)
    single = partial(TableEnv, **settings)
    first = single()
    task = first._task
    solver = Solver(task.referee, notify=notify, counting=True)
    if (path := solver.compiled_path()) and task.dtype is np.uint8:
        return TableVectorEnv(first, Batch(task, path, games), games)
    notify(solver.note or "Using the Python engine, which is much slower: too many pieces differ.")
    return SyncVectorEnv([single] * games)


class TableVectorEnv(VectorEnv[Observation, Array, Array]):
    """It gives what `SyncVectorEnv` would, step for step.

    Each game has a single environment too, which catches up only when it is asked something.
    """

    metadata = {**TableEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, single: TableEnv, batch: Batch, games: int) -> None:
        self._task, self._batch, self.num_envs = single._task, batch, games
        self.render_mode = single.render_mode
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(self.single_observation_space, games)
        self.action_space = batch_space(self.single_action_space, games)
        self._singles = [copy.copy(single) for _ in range(games)]
        self._seeds, self._dealt = [0] * games, [True] * games
        """Each game's deal, and whether its single environment has yet to hear of that."""
        self._played = np.zeros((16, games), np.int32)
        """Each game's actions since its deal, down its column."""
        self._steps, self._ended = np.zeros(games, np.int64), np.ones(games, bool)
        self.reset()

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """One seed deals the first game, and the next seeds the others."""
        check_reset(options, ("reset_mask",))
        rows = range(self.num_envs)
        seeds = (
            seed
            if isinstance(seed, Sequence)
            else [None if seed is None else seed + n for n in rows]
        )
        if len(seeds) != self.num_envs:
            raise wrong_type("seed", f"a number, or a list of {self.num_envs}", seed)
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.dtype != bool or chosen.shape != (self.num_envs,):
            raise wrong_type("reset_mask", f"{self.num_envs} booleans, one for each game", chosen)
        for row in np.flatnonzero(chosen).tolist():
            # Only its dice: the deal is made here.
            gymnasium.Env.reset(self._singles[row], seed=seeds[row])
            self._deal(row, seeds[row])
        self._batch.look()
        return self._observation(), self._info(np.zeros(self.num_envs, bool))

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        batch, given, fresh = self._batch, np.asarray(actions), self._ended.copy()
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise wrong_type("actions", f"{self.num_envs} whole numbers", actions)
        passing = self._passing()
        for row in np.flatnonzero(fresh).tolist():
            self._deal(row, None)
        batch.actions[:] = np.where(fresh, -1, given.astype(np.int64))
        before = batch.scores
        batch.step()
        self._note_actions(~fresh)
        moved = batch.actions >= 0
        won = (moved | passing) & (batch.statuses == Status.WON)
        rewards = self._task.reward(won, batch.scores - before)
        over = (batch.statuses != Status.PLAYING) & ~fresh
        cut_short = ~over & (self._steps >= self._task.max_moves)
        self._ended = over | cut_short
        illegal = ~(moved | fresh | (passing & (given == PASS)))
        return self._observation(), rewards, over, cut_short, self._info(illegal)

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """For each game, an attribute of its single environment, or what that method returns."""
        if name in ("reset", "step"):
            raise TablegameError(f"Use the vector environment's own `{name}`, not `call`.")
        if name == "action_masks":  # It is asked for at every step, so the kernels answer.
            return tuple(self._masks().astype(bool))
        found = (getattr(self._single(row), name) for row in range(self.num_envs))
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """A list or a tuple has a value for each game. Anything else is for all of them."""
        each = values if isinstance(values, list | tuple) else [values] * self.num_envs
        if len(each) != self.num_envs:
            raise wrong_type("values", f"one value, or a list of {self.num_envs}", values)
        for single, value in zip(self._singles, each, strict=True):
            setattr(single, name, value)

    def _single(self, row: int) -> TableEnv:
        single, actions = self._singles[row], self._played[: self._steps[row], row].tolist()
        single._catch_up(self._seeds[row], actions, dealt=self._dealt[row])
        self._dealt[row] = False
        return single

    def _deal(self, row: int, seed: int | None) -> None:
        seed = next_seed(self._singles[row].np_random) if seed is None else seed
        self._batch.put(row, self._task.referee.deal(seed))
        self._seeds[row], self._dealt[row] = seed, True
        self._steps[row], self._ended[row] = 0, False

    def _note_actions(self, stepped: Array) -> None:
        if self._steps.max() == len(self._played):
            self._played = np.concatenate([self._played, self._played])
        self._played[self._steps, np.arange(self.num_envs)] = self._batch.actions
        self._steps += stepped

    def _passing(self) -> Array:
        """Which games are over as dealt, and have yet to take their one step."""
        passing: Array = (self._steps == 0) & (self._batch.statuses != Status.PLAYING)
        return passing

    def _masks(self) -> Array:
        masks: Array = self._batch.masks.copy()
        masks[self._passing(), PASS] = 1
        return masks

    def _observation(self) -> Observation:
        return {"counters": self._batch.counters, "piles": self._batch.views.copy()}

    def _info(self, illegal: Array) -> dict[str, Any]:
        won = self._batch.statuses == Status.WON
        info = {"action_mask": self._masks(), "illegal": illegal, "won": won}
        return info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}
