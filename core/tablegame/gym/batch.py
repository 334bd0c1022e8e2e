"""Holds many games in the arrays that the kernels step."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablegame.api.arguments import notify
from tablegame.errors import TablegameError
from tablegame.gym.actions import capacity
from tablegame.gym.task import Task
from tablegame.solver.compiled_path import CompiledPath
from tablegame.solver.native.runtime.arrays import byte_row, int_row, long_row
from tablegame.solver.native.runtime.calls import STATUSES, run
from tablegame.solver.native.structs import players
from tablegame.solver.native.tables.encoding import encode
from tablegame.solver.solving import Solver
from tablegame.table.position import Position


class Batch:
    def __init__(self, task: Task, path: CompiledPath, games: int) -> None:
        self._task, self._bytes, table = task, path.tables.piece_bytes, task.referee.table
        zones = range(len(table.zones))
        starts = np.zeros((len(task.referee.movers), len(zones), len(zones)), np.int32)
        for block in task.actions.blocks:
            starts[block.kind, max(block.source, 0), max(block.target, 0)] = block.start
        self._struct = batch = players.Batch(
            games=games,
            counter_count=len(table.counters),
            piles_size=len(zones) + len(table.full_set),
            starts=int_row(starts.ravel().tolist()),
            widths=int_row(1 if table.zones[z].ordered else capacity(table, z) for z in zones),
            action_count=task.actions.count,
            offsets=int_row(task.offsets),
            view_size=task.offsets[-1],
        )
        for byte, code in self._bytes.code.items():
            batch.shown[byte] = task.shown[code]
        self._piles = self._bytes_of("piles", batch.piles_size)
        self.masks = self._bytes_of("masks", batch.action_count).view(np.int8)
        self.views = self._bytes_of("views", batch.view_size)
        self._counters = self._numbers_of("counters", 1 + batch.counter_count)
        self.actions = self._numbers_of("actions", 1)[:, 0]
        """What each game is to do. After a step, -1 where that was not legal."""
        self.statuses = self._numbers_of("statuses", 1)[:, 0]
        self._game = encode(path.tables)
        # The chance stands where the kernels' counters would have the score.
        self._shown_counters = [number and number + 1 for number in task.counters]

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self._task, list(map(self.position, range(self._struct.games))))

    @property
    def scores(self) -> NDArray[np.int64]:
        return self._counters[:, 0].copy()

    @property
    def counters(self) -> NDArray[np.int64]:
        return self._counters[:, self._shown_counters]

    def step(self) -> None:
        self.masks.fill(0)
        self.views.fill(0)
        run("step_all", self._game, self._struct)
        for row in np.flatnonzero(self.statuses < 0).tolist():
            self._step_on_engine(row)

    def look(self) -> None:
        """Work out the masks, views and statuses, with no move."""
        self.actions[:] = -1
        self.step()

    def put(self, row: int, position: Position) -> None:
        of = self._bytes.of
        self._piles[row] = [n for pile in position.piles for n in (len(pile), *map(of.get, pile))]
        chance = position.chance - (position.chance >> 63 << 64)
        self._counters[row] = (position.score, chance, *position.counters[1:])

    def position(self, row: int) -> Position:
        stored, piles = iter(self._piles[row].tolist()), []
        for height in stored:
            piles.append(tuple([self._bytes.code[next(stored)] for _ in range(height)]))
        score, chance, *counters = self._counters[row].tolist()
        return Position(tuple(piles), (score, *counters), chance % (1 << 64))

    def _step_on_engine(self, row: int) -> None:
        """For a game that has gone beyond what was tabulated."""
        referee, number, position = self._task.referee, self._task.actions.of, self.position(row)
        legal = {number(move, position): move for move in referee.standing(position).legal.values()}
        if move := legal.get(int(self.actions[row])):
            position = referee.after(position, move)
        else:
            self.actions[row] = -1
        standing = referee.standing(position)
        self.put(row, position)
        self.statuses[row] = STATUSES.index(standing.status)
        self.views[row] = self._task.view(position)
        self.masks[row, [number(move, position) for move in standing.legal.values()]] = 1

    def _bytes_of(self, name: str, width: int) -> NDArray[Any]:
        return self._shared(name, byte_row(bytes(self._struct.games * width)), width)

    def _numbers_of(self, name: str, width: int) -> NDArray[Any]:
        return self._shared(name, long_row([0] * self._struct.games * width), width)

    def _shared(self, name: str, memory: Any, width: int) -> NDArray[Any]:
        setattr(self._struct, name, memory)
        return np.ctypeslib.as_array(memory).reshape(-1, width)


def _restored(task: Task, positions: list[Position]) -> Batch:
    solver = Solver(task.referee, notify=notify, counting=True)
    path = solver.compiled_path()
    if path is None:
        raise TablegameError(f"This pickle needs the compiled kernels. {solver.note}")
    batch = Batch(task, path, len(positions))
    for row, position in enumerate(positions):
        batch.put(row, position)
    batch.look()
    return batch
