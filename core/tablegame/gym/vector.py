"""Many games as one Gymnasium vector environment, on the compiled kernels."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tablegame.api.arguments import as_count, notify, wrong_type
from tablegame.engine.record import Record
from tablegame.gym.batch import Batch
from tablegame.gym.env import TableEnv
from tablegame.gym.rendering import rendered
from tablegame.gym.task import Observation, Task, check_reset, next_seed
from tablegame.solver.kernels.layout import PLAYING, WON
from tablegame.solver.solving import Solver

Array = NDArray[Any]
_MOST_GAMES = 1 << 16


def vector_env(
    num_envs: int = 1,
    ruleset: Any = None,
    options: Mapping[str, Any] | None = None,
    reward: str = "win",
    max_moves: int = 1000,
    render_mode: str | None = None,
) -> VectorEnv[Any, Any, Any]:
    """Where the kernels can't run a ruleset, Gymnasium's own loop over single games does."""
    games, given = (
        as_count("num_envs", num_envs, _MOST_GAMES),
        (ruleset, options, reward, max_moves, render_mode),
    )
    task = Task(*given)
    solver = Solver(task.referee, notify=notify)
    if (path := solver.compiled_path()) and task.dtype is np.uint8:
        return TableVectorEnv(task, Batch(task, path, games), games, render_mode)
    notify(solver.note or "Using the Python engine, which is much slower: too many pieces differ.")
    return SyncVectorEnv([lambda: TableEnv(*given)] * games)


class TableVectorEnv(VectorEnv[Observation, Array, Array]):
    """It gives what `SyncVectorEnv` would, step for step."""

    metadata = {**TableEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, task: Task, batch: Batch, games: int, render_mode: str | None) -> None:
        self._task, self._batch, self.num_envs, self.render_mode = task, batch, games, render_mode
        self.single_observation_space = task.observation_space
        self.single_action_space = Discrete(task.actions.count)
        self.observation_space = batch_space(self.single_observation_space, games)
        self.action_space = batch_space(self.single_action_space, games)
        self._dice = [np_random()[0] for _ in range(games)]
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
        chosen = (options or {}).get("reset_mask", np.ones(self.num_envs, bool))
        for row in np.flatnonzero(chosen).tolist():
            if seeds[row] is not None:
                self._dice[row] = np_random(seeds[row])[0]
            self._deal(row, seeds[row])
        self._batch.actions[:] = -1
        self._batch.step()
        return self._observation(), self._info(np.zeros(self.num_envs, bool))

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        batch, given, fresh = self._batch, np.asarray(actions), self._ended.copy()
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise wrong_type("actions", f"{self.num_envs} whole numbers", actions)
        self._steps += 1
        for row in np.flatnonzero(fresh).tolist():
            self._deal(row, None)
        batch.actions[:] = np.where(fresh, -1, given.astype(np.int64))
        before = batch.scores
        batch.step()
        moved = batch.actions >= 0
        rewards = self._task.reward(moved & (batch.statuses == WON), batch.scores - before)
        over = (batch.statuses != PLAYING) & ~fresh
        cut_short = ~over & (self._steps >= self._task.max_moves)
        self._ended = over | cut_short
        return self._observation(), rewards, over, cut_short, self._info(~moved & ~fresh)

    def render(self) -> tuple[Any, ...]:
        games = (Record(self._task.referee, self._batch.position(n)) for n in range(self.num_envs))
        return tuple(rendered(record, self.render_mode) for record in games)

    def _deal(self, row: int, seed: int | None) -> None:
        dealt = self._task.referee.deal(next_seed(self._dice[row]) if seed is None else seed)
        self._batch.put(row, dealt)
        self._steps[row], self._ended[row] = 0, False

    def _observation(self) -> Observation:
        return {"counters": self._batch.counters, "piles": self._batch.views.copy()}

    def _info(self, illegal: Array) -> dict[str, Any]:
        batch = self._batch
        info = {"action_mask": batch.masks.copy(), "illegal": illegal, "won": batch.statuses == WON}
        return info | {f"_{key}": np.ones(self.num_envs, bool) for key in info}
