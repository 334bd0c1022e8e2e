"""One game: its deal, its moves, and the moves taken back."""

from typing import NamedTuple

from tablegame.engine.deal.dealing import fresh_seed
from tablegame.engine.notation.reading import read_move
from tablegame.engine.notation.sight import Sight, sight_of
from tablegame.engine.notation.unknowns import Unknowns, needs_unknown
from tablegame.engine.referee import Referee
from tablegame.errors import IllegalMoveError, PositionError
from tablegame.ruleset.positions import spell_position
from tablegame.table.events import Step
from tablegame.table.pieces import Piece
from tablegame.table.position import Move, Position, Spot

_REDEALS = 8


class Telling(NamedTuple):
    """The unknown pieces that a player named with a move. Undoing the move forgets them."""

    names: str
    before: Unknowns


class Turn:
    __slots__ = ("_before", "_referee", "_steps", "move", "position", "telling")

    def __init__(
        self, referee: Referee, before: Position, move: Move, telling: Telling | None = None
    ) -> None:
        self._referee, self._before, self.move, self.telling = referee, before, move, telling
        self._steps: tuple[Step, ...] = ()
        self.position = referee.after(before, move)

    @property
    def text(self) -> str:
        """What plays it again: the move, with any pieces that were named."""
        return f"{self.move.text} = {self.telling.names}" if self.telling else self.move.text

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
            self.unknowns.check_start(Sight())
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
        """With no seed, a fresh one, and if it can be, one that leaves a move to make."""
        for _ in range(_REDEALS):
            used = fresh_seed() if seed is None else seed
            record = cls(referee, referee.deal(used), used)
            if seed is not None or record.standing.legal:
                break
        return record

    @property
    def position(self) -> Position:
        return self.turns[-1].position if self.turns else self.deal

    @property
    def previous(self) -> Position:
        """The position before the last move."""
        return self.turns[-2].position if len(self.turns) > 1 else self.deal

    @property
    def moves(self) -> list[str]:
        return [turn.text for turn in self.turns]

    @property
    def next_undone(self) -> Move:
        """The move that `redo` would make."""
        return self.standing.legal[self.undone[-1].partition(" = ")[0]]

    @property
    def cause(self) -> int:
        """The player's own last move, counted from 0. Any after it followed from that."""
        number = len(self.turns) - 1
        while number > 0 and number in self.followers:
            number -= 1
        return number

    def spell(self, *, reveal: bool) -> dict[str, object]:
        """The position as JSON data."""
        unknown = self._unknown() if reveal else ()
        return spell_position(self.position, self.book.table, reveal=reveal, unknown=unknown)

    def spell_deal(self) -> dict[str, object]:
        """As it was known before the first move."""
        unknowns = next((turn.telling.before for turn in self.turns if turn.telling), self.unknowns)
        deal = self.referee.settle(unknowns.start) if unknowns else self.deal
        unknown = unknowns.after([]) if unknowns else ()
        return spell_position(deal, self.book.table, reveal=True, unknown=unknown)

    def revealed(self) -> dict[str, tuple[Piece, ...]]:
        return self.book.table.revealed(self.position, self._unknown())

    def check_known(self) -> None:
        """Call this before a solver looks at the face-down pieces."""
        if self.unknowns:
            raise PositionError(needs_unknown(len(self.unknowns.spots)))

    def play(self, text: str, *, follows: bool = False, stored: bool = False) -> Turn:
        """A `stored` move was accepted once, so it is not asked for a piece that it uncovers."""
        number = len(self.turns)
        turn = self._advance(text, stored)
        if self.followers or follows:
            kept = frozenset(each for each in self.followers if each < number)
            self.followers = kept | {number} if follows else kept
        self.undone = []
        return turn

    def undo(self) -> Turn:
        if not self.turns:
            raise IllegalMoveError("There is no move to undo.")
        turn = self.turns[-1]
        self._take_back(len(self.turns) - 1)
        return turn

    def rewind(self) -> None:
        """Undo every move."""
        if self.turns:
            self._take_back(0)

    def redo(self) -> Turn:
        if not self.undone:
            raise IllegalMoveError("There is no move to redo.")
        turn = self._advance(self.undone[-1], stored=True)
        self.undone.pop()
        return turn

    def copy(self) -> "Record":
        twin = Record.__new__(Record)
        twin.__dict__ = self.__dict__ | {"turns": list(self.turns), "undone": list(self.undone)}
        return twin

    def in_hindsight(self, moves: int) -> "Record":
        """The game after its first moves, knowing all the pieces that were named later."""
        earlier = self.copy()
        del earlier.turns[moves:]
        earlier.undone, earlier.standing = [], self.referee.standing(earlier.position)
        return earlier

    def restore(self, earlier: "Record") -> None:
        """Go back to the moves of a copy. The notes stay as they are."""
        self.turns, self.undone = list(earlier.turns), list(earlier.undone)
        self.followers = earlier.followers
        self.standing, self.deal, self.unknowns = earlier.standing, earlier.deal, earlier.unknowns

    def _unknown(self) -> set[Spot]:
        return self.unknowns.after([turn.move for turn in self.turns]) if self.unknowns else set()

    def _take_back(self, kept: int) -> None:
        turns, gone = self.turns[:kept], self.turns[kept:]
        if telling := next((turn.telling for turn in gone if turn.telling), None):
            self._replay(telling.before, [(turn.move, turn.telling) for turn in turns])
        else:
            self.standing = self.referee.standing(turns[-1].position if turns else self.deal)
            self.turns = turns
        self.undone += [turn.text for turn in reversed(gone)]
        self.notes = self.notes._replace(undo=True)

    def _advance(self, text: str, stored: bool) -> Turn:
        if self.unknowns:
            return self._advance_telling(text, self.unknowns, stored)
        move = self.standing.legal.get(text)
        return self._make(move or read_move(text, self.referee, self.position, self.standing))

    def _advance_telling(self, text: str, unknowns: Unknowns, stored: bool) -> Turn:
        """After an = come the unknown pieces that the move shows. The deal then has them."""
        text, _, rest = text.partition("=")
        move = read_move(text.strip(), self.referee, self.position, self.standing)
        names = rest.replace(",", " ").split()
        sight = Sight() if stored and not names else sight_of(self.book)
        told = unknowns.told([*(turn.move for turn in self.turns), move], names, sight)
        if told is unknowns:
            return self._make(move)
        made = [(turn.move, turn.telling) for turn in self.turns]
        self._replay(told, [*made, (move, Telling(" ".join(names), unknowns))])
        return self.turns[-1]

    def _replay(self, unknowns: Unknowns, moves: list[tuple[Move, Telling | None]]) -> None:
        """Become the game of these moves, from a deal of which more or less is known."""
        again = Record(self.referee, unknowns.start, self.seed, unknowns.spots)
        for move, telling in moves:
            again.turns.append(Turn(self.referee, again.position, move, telling))
        again.standing = self.referee.standing(again.position)
        again.undone, again.followers = self.undone, self.followers
        self.restore(again)

    def _make(self, move: Move) -> Turn:
        turn = Turn(self.referee, self.position, move)
        self.standing = self.referee.standing(turn.position)
        self.turns.append(turn)
        return turn
