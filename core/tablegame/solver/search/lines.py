"""Checks the lines that the kernels find, and spells them out."""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tablegame.engine.referee import Referee, Status
from tablegame.solver.native.runtime.arrays import blank_row, long_row, read
from tablegame.solver.native.runtime.calls import (
    STATUSES,
    NeedsEngineError,
    run,
)
from tablegame.solver.native.structs.search import MoveList
from tablegame.solver.native.tables.encoding import encode, load, position_on
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.results import Limits, Line
from tablegame.solver.search.replay import Replay, meant
from tablegame.table.position import Position

_USUAL_ROOM = 1024


class _Unspelled(Sequence[str]):
    """Moves that the engine plays only when they are read."""

    def __init__(self, length: int, spell: Callable[[], Iterator[str]]) -> None:
        self._length, self._spell = length, spell

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return self._spell()

    def __getitem__(self, index: Any) -> Any:
        return tuple(self._spell())[index]


class Lines:
    """A search writes its line to `found`. A game that knows none of its shortcuts plays it."""

    def __init__(self, referee: Referee, tables: Tables) -> None:
        self._referee, self._tables = referee, tables
        self._game = encode(tables)
        self.found = MoveList(blank_row(ctypes.c_int64, _USUAL_ROOM), room=_USUAL_ROOM)
        book = tables.book
        barred = book.lose or book.dead_ends or any(kind.barred_by for kind in book.moves)
        self._judged_alone = not (barred or self._game.homonyms)

    def traced(self, start: Position, trace: Callable[[], object], limits: Limits) -> Line:
        return self.checked(start, self._moves(trace), limits)

    def checked(self, start: Position, moves: list[int], limits: Limits) -> Line:
        """Raises NeedsEngineError if a move is not legal."""
        if not limits.counted:
            return self._replayed(start, moves).line
        status = self._replay(start, moves)
        unspelled = _Unspelled(len(moves), lambda: iter(self._replayed(start, moves).moves))
        return Line(unspelled, status, self._game.score)

    def end_of(self, start: Position, trace: Callable[[], object]) -> Position:
        self._replay(start, self._moves(trace))
        return position_on(self._game, self._tables)

    def _moves(self, trace: Callable[[], object]) -> list[int]:
        found = self.found
        trace()
        if found.length > found.room:
            found.room = 2 * found.length
            found.moves = blank_row(ctypes.c_int64, found.room)
            trace()
        return read(found.moves, found.length)

    def _replay(self, start: Position, moves: list[int]) -> Status:
        load(self._game, self._tables.piece_bytes, start)
        if (status := run("replay", self._game, MoveList(long_row(moves), len(moves)))) < 0:
            raise NeedsEngineError
        return STATUSES[status]

    def _replayed(self, start: Position, moves: list[int]) -> Replay:
        replay = Replay(self._referee, start)
        for move in moves:
            kind, source, target, at, met, _ = move.to_bytes(6, "little")
            if self._judged_alone:
                legal = replay.follow_alone(kind, source, target, at, met)
            else:
                legal = replay.follow(meant(self._referee.book, replay.position, move))
            if not legal:
                raise NeedsEngineError
        return replay
