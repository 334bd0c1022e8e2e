"""One game: its deal, its moves, and the moves taken back."""

from typing import NamedTuple

from tablegame.engine.dealing import fresh_seed
from tablegame.engine.reading import read_move
from tablegame.engine.referee import Referee
from tablegame.engine.unknowns import Unknowns, needs_unknown
from tablegame.errors import IllegalMoveError, PositionError
from tablegame.ruleset.positions import spell_position
from tablegame.table.events import Step
from tablegame.table.pieces import Piece
from tablegame.table.position import Move, Position, Spot


class Turn:
    __slots__ = ("_before", "_referee", "_steps", "move", "position")

    def __init__(self, referee: Referee, before: Position, move: Move) -> None:
        self._referee, self._before, self.move = referee, before, move
        self._steps: tuple[Step, ...] = ()
        self.position = referee.after(before, move)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The move alone, and then each step that followed by itself."""
        self._steps = self._steps or self._referee.apply(self._before, self.move)[1]
        return self._steps


class Notes(NamedTuple):
    """How a game was played, for statistics."""

    game: str = ""
    """Tells the game from all others, once a person has played it."""
    seconds: float = 0.0
    undo: bool = False
    hints: bool = False
    solver: bool = False
    """The solver has played the winning move."""


class Record:
    """A method that raises leaves the game as it was."""

    def __init__(
        self,
        referee: Referee,
        deal: Position,
        seed: int | None = None,
        unknown: tuple[Spot, ...] = (),
    ) -> None:
        self.referee, self.book, self.seed = referee, referee.book, seed
        self.unknowns = Unknowns(referee, deal, unknown) if unknown else None
        if self.unknowns:
            self.unknowns.check_start()
        self.deal = referee.settle(deal)
        self.standing = referee.standing(self.deal)
        self.turns: list[Turn] = []
        self.undone: list[str] = []
        """The next to redo is last."""
        self.followers: frozenset[int] = frozenset()
        """The moves that were made for the player, counted from 0 and on through those undone."""
        self.notes = Notes()

    @classmethod
    def dealt(cls, referee: Referee, seed: int | None) -> "Record":
        """With no seed, a fresh one."""
        seed = fresh_seed() if seed is None else seed
        return cls(referee, referee.deal(seed), seed)

    @property
    def position(self) -> Position:
        return self.turns[-1].position if self.turns else self.deal

    @property
    def previous(self) -> Position:
        """The position before the last move."""
        return self.turns[-2].position if len(self.turns) > 1 else self.deal

    @property
    def moves(self) -> list[str]:
        return [turn.move.text for turn in self.turns]

    @property
    def cause(self) -> int:
        """The player's own last move, counted from 0. Any after it followed from that."""
        number = len(self.turns) - 1
        while number > 0 and number in self.followers:
            number -= 1
        return number

    def spell(self, *, reveal: bool) -> dict[str, object]:
        """The position as JSON data."""
        unknown = self._unknown(len(self.turns)) if reveal else ()
        return spell_position(self.position, self.book.table, reveal=reveal, unknown=unknown)

    def spell_deal(self) -> dict[str, object]:
        return spell_position(self.deal, self.book.table, reveal=True, unknown=self._unknown(0))

    def revealed(self) -> dict[str, tuple[Piece, ...]]:
        return self.book.table.revealed(self.position, self._unknown(len(self.turns)))

    def check_known(self) -> None:
        """Call this before a solver looks at the face-down pieces."""
        if self.unknowns:
            raise PositionError(needs_unknown(len(self.unknowns.spots)))

    def play(self, text: str, *, follows: bool = False) -> Turn:
        number = len(self.turns)
        turn = self._advance(text)
        if self.followers or follows:
            kept = frozenset(each for each in self.followers if each < number)
            self.followers = kept | {number} if follows else kept
        self.undone = []
        return turn

    def undo(self) -> Turn:
        if not self.turns:
            raise IllegalMoveError("There is no move to undo.")
        self.standing = self.referee.standing(self.previous)
        self.undone.append(self.turns[-1].move.text)
        self.notes = self.notes._replace(undo=True)
        return self.turns.pop()

    def rewind(self) -> None:
        """Undo every move."""
        if self.turns:
            self.standing = self.referee.standing(self.deal)
            self.undone += self.moves[::-1]
            self.notes, self.turns = self.notes._replace(undo=True), []

    def redo(self) -> Turn:
        if not self.undone:
            raise IllegalMoveError("There is no move to redo.")
        turn = self._advance(self.undone[-1])
        self.undone.pop()
        return turn

    def copy(self) -> "Record":
        twin = Record.__new__(Record)
        twin.__dict__ = self.__dict__ | {"turns": list(self.turns), "undone": list(self.undone)}
        return twin

    def restore(self, earlier: "Record") -> None:
        """Go back to the moves of a copy. The notes stay as they are."""
        self.turns, self.undone = list(earlier.turns), list(earlier.undone)
        self.followers = earlier.followers
        self.standing, self.deal, self.unknowns = earlier.standing, earlier.deal, earlier.unknowns

    def _unknown(self, turns: int) -> set[Spot]:
        moves = [turn.move for turn in self.turns[:turns]]
        return self.unknowns.after(moves) if self.unknowns else set()

    def _advance(self, text: str) -> Turn:
        if self.unknowns:
            return self._advance_telling(text, self.unknowns)
        move = self.standing.legal.get(text)
        return self._make(move or read_move(text, self.referee, self.position, self.standing))

    def _advance_telling(self, text: str, unknowns: Unknowns) -> Turn:
        """After an = come the unknown pieces that the move turns up. The deal then has them."""
        text, _, names = text.partition("=")
        move = read_move(text.strip(), self.referee, self.position, self.standing)
        moves = [*(turn.move for turn in self.turns), move]
        told = unknowns.told(moves, names.replace(",", " ").split())
        if told is unknowns:
            return self._make(move)
        again = Record(self.referee, told.start, self.seed, told.spots)
        for each in moves:
            again._make(each)
        again.undone, again.followers = self.undone, self.followers
        self.restore(again)
        return self.turns[-1]

    def _make(self, move: Move) -> Turn:
        turn = Turn(self.referee, self.position, move)
        self.standing = self.referee.standing(turn.position)
        self.turns.append(turn)
        return turn
