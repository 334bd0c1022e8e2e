"""One game in play."""

from contextlib import closing
from typing import cast

from tablegame.api.arguments import (
    StrPath,
    as_count,
    as_memory,
    as_path,
    as_seconds,
    notify,
    wrong_type,
)
from tablegame.api.values import Position, Solution
from tablegame.engine.notation.boards import write_board
from tablegame.engine.record import Record
from tablegame.engine.referee import Status
from tablegame.hooks.registry import Registry
from tablegame.ruleset.read.options import Value
from tablegame.store.slots import Slot
from tablegame.table.pieces import Piece
from tablegame.table.spelled import Move


class Game:
    """One game in play. Moves are strings, such as "main1 ace2"."""

    def __init__(self, _record: Record, _slot: Slot | None = None) -> None:
        """Private: get a game from `Ruleset.deal`, `Ruleset.arrange` or `resume`."""
        self._record = _record
        self._slots = [_slot] if _slot else []

    @property
    def legal_moves(self) -> list[Move]:
        """Each legal move once; none when the game is over."""
        return cast("list[Move]", list(self._record.standing.legal))

    @property
    def status(self) -> Status:
        """One of "playing", "won", "finished" and "lost"."""
        return self._record.standing.status

    @property
    def score(self) -> int:
        """Lower is better, unless the ruleset says otherwise."""
        return self._record.position.score

    @property
    def counters(self) -> dict[str, int]:
        """The ruleset's own counters, by name."""
        return self._record.book.table.own_counters(self._record.position)

    @property
    def piles(self) -> dict[str, tuple[Piece, ...]]:
        """Each zone's pieces, bottom first. A face-down piece is a blank one, with the id "~"."""
        return self._record.book.table.visible(self._record.position)

    @property
    def moves(self) -> list[Move]:
        """The moves played so far."""
        return [turn.move.text for turn in self._record.turns]

    @property
    def seed(self) -> int | None:
        """The seed that dealt this game; None if it began from a position."""
        return self._record.seed

    @property
    def options(self) -> dict[str, Value]:
        """The value of each of the ruleset's options."""
        return dict(self._record.book.values)

    def play(self, move: str) -> Move:
        """Make a move, and return its full spelling. Raises a MoveError if it is refused."""
        if not isinstance(move, str):
            raise wrong_type("move", "a string, such as one of `legal_moves`", move)
        return self._record.play(move).move.text

    def undo(self) -> Move:
        """Take back the last move, and return it."""
        return self._record.undo().move.text

    def redo(self) -> Move:
        """Play the last move that was taken back, and return it."""
        return self._record.redo().move.text

    def hint(self) -> Move | None:
        """A good move, by what a player can see. None if no move seems to help."""
        from tablegame.solver.advice import hint

        move = self._record.standing.legal.get(hint(self._record, notify=notify).move or "")
        return None if move is None else move.text

    def solve(
        self,
        *,
        time_limit: float = 10,
        memory: int = 1 << 30,
        first_win: bool = False,
        jobs: int = 1,
    ) -> Solution:
        """Search for a win from here, as `tablegame solve` does. It sees face-down pieces."""
        from tablegame.play.following import fitted
        from tablegame.simulation.deals import ReadDeal
        from tablegame.simulation.solving_many import solve_all
        from tablegame.simulation.workers.work import Solving

        seconds = as_seconds("time_limit", time_limit)
        work = Solving(seconds, as_memory(memory), first_win, shorten=True)
        record = self._record
        record.check_known()
        deal = ReadDeal(record.seed or "position", record.book, record.position)
        with closing(
            solve_all([deal], work, jobs=as_count("jobs", jobs, 1024), notify=notify)
        ) as run:
            ((_, found),) = (answer for answers in run for answer in answers)
        found, _ = fitted(found, Record(record.referee, record.position))
        moves = None if found.moves is None else list(map(self.copy().play, found.moves))
        return Solution(found.verdict, moves, *found[2:])

    def export(self, format: str) -> str:
        """The position in another program's format, such as "fc-solve"."""
        if not isinstance(format, str):
            raise wrong_type("format", "a format's name", format)
        return write_board(self._record, format, Registry())

    def copy(self) -> "Game":
        """An independent game with the same history."""
        return Game(self._record.copy())

    def position(self, *, reveal: bool = False) -> Position:
        """The position as JSON data. With `reveal`, it names the face-down pieces."""
        return Position(options=self.options, **self._record.spell(reveal=reveal))

    def save(self, path: StrPath) -> None:
        """Write a save. It replaces only this game's own earlier save, or a finished game's."""
        file = as_path("path", path)
        slot = next((each for each in self._slots if each.is_at(file)), None)
        if slot is None:
            slot = Slot(file)
            self._slots.append(slot)
        slot.write(self._record)

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        """Like a copy, it has no claim to the files that this game was saved in."""
        return Game, (self._record,)

    def __repr__(self) -> str:
        return f"<Game of {self._record.book.name}: {self.status}, score {self.score}>"

    def __str__(self) -> str:
        from tablegame.api.pictures import as_text

        return as_text(self._record)

    def _repr_svg_(self) -> str:
        from tablegame.api.pictures import as_svg

        return as_svg(self._record)
