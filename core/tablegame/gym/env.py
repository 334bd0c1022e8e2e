"""One game as a Gymnasium environment, on the Python engine."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tablegame.api import Game
from tablegame.api.arguments import wrong_type
from tablegame.engine.record import Record
from tablegame.gym.rendering import rendered
from tablegame.gym.task import PASS, RENDER_MODES, Observation, Task, check_reset, next_seed


class TableEnv(gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        ruleset: Any = None,
        options: Mapping[str, Any] | None = None,
        reward: str = "win",
        max_moves: int = 1000,
        render_mode: str | None = None,
    ) -> None:
        self._task = task = Task(ruleset, options, reward, max_moves, render_mode)
        self.render_mode = render_mode
        self.observation_space = task.observation_space
        self.action_space = gymnasium.spaces.Discrete(task.actions.count)
        self._deal(0)

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return Game(self._record.copy())

    @property
    def zones(self) -> dict[str, slice]:
        """Where each zone's pieces stand in `observation["piles"]`, top first."""
        offsets, zones = self._task.offsets, self._task.referee.table.zones
        return {zone.name: slice(*offsets[n : n + 2]) for n, zone in enumerate(zones)}

    @property
    def moves(self) -> dict[int, str]:
        """The move that each legal action makes now."""
        return dict(self._moves)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name by which sb3-contrib asks for it."""
        return self._mask().astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        check_reset(options)
        super().reset(seed=seed)
        self._deal(next_seed(self.np_random) if seed is None else seed)
        return self._observation(), self._info(illegal=False)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
        if not isinstance(number, Integral):
            raise wrong_type("action", "a whole number", action)
        record, move = self._record, self._moves.get(int(number))
        before, passes = record.position.score, self._moves.get(PASS) == ""
        self._steps += 1
        if move:
            record.play(move)
        reward = 0.0
        if move or passes:
            self._list()
            won = record.standing.status == "won"
            reward = self._task.reward(won, record.position.score - before)
        over = record.standing.status != "playing"
        cut_short = not over and self._steps >= self._task.max_moves
        return self._observation(), reward, over, cut_short, self._info(illegal=move is None)

    def render(self) -> Any:
        return rendered(self._record, self.render_mode)

    def _catch_up(self, seed: int, actions: Sequence[int], *, dealt: bool) -> None:
        """Follow a game that is played elsewhere. Unless it was `dealt` since, some is known."""
        if dealt:
            self._deal(seed)
        for action in actions[self._steps :]:
            self.step(action)

    def _deal(self, seed: int) -> None:
        self._record, self._steps = Record.dealt(self._task.referee, seed), 0
        self._list()

    def _list(self) -> None:
        number, position = self._task.actions.of, self._record.position
        self._moves = {number(m, position): text for text, m in self._record.standing.legal.items()}
        if not (self._moves or self._steps):
            self._moves = {PASS: ""}

    def _mask(self) -> NDArray[np.int8]:
        mask = np.zeros(self._task.actions.count, np.int8)
        mask[list(self._moves)] = 1
        return mask

    def _observation(self) -> Observation:
        task, position = self._task, self._record.position
        counters = np.array([position.counters[number] for number in task.counters], np.int64)
        return {"counters": counters, "piles": np.array(task.view(position), task.dtype)}

    def _info(self, *, illegal: bool) -> dict[str, Any]:
        won = self._record.standing.status == "won"
        return {"action_mask": self._mask(), "illegal": illegal, "won": won}
