"""Follows a line on the Python engine, which has the last word on what the kernels find."""

from collections.abc import Callable

from tablegame.engine.moves.choosing import ChoosingMover
from tablegame.engine.moves.movers import Grip
from tablegame.engine.moves.named import NamedMover, ZoneMover
from tablegame.engine.referee import Referee
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.results import Line
from tablegame.table.position import NOTHING, Move, Position, unflagged


class Replay:
    """Each method that follows a move returns False, and changes nothing, if it is not legal."""

    def __init__(self, referee: Referee, position: Position) -> None:
        self._referee, self.moves, self.position = referee, list[str](), position

    @property
    def line(self) -> Line:
        status = self._referee.standing(self.position).status
        return Line(tuple(self.moves), status, self.position.score)

    def follow(self, meant: Callable[[Move], bool]) -> bool:
        legal = self._referee.standing(self.position).legal
        return self._make(next(filter(meant, legal.values()), None))

    def follow_text(self, text: str) -> bool:
        return self._make(self._referee.standing(self.position).legal.get(text))

    def follow_alone(self, kind: int, source: int, target: int, at: int, met: int = 0) -> bool:
        """Judge one move, which is ten times as quick as listing them all, or far more.

        Only for a ruleset in which no loss, bar or other move can make it illegal.
        """
        referee, position = self._referee, self.position
        mover, pile = referee.movers[kind], position.piles[source]
        if referee.is_over(position):
            return False
        if isinstance(mover, NamedMover):
            return self._make(mover.attempt(position))
        if isinstance(mover, ChoosingMover):
            return self._make(mover.numbered(position, at | met << 8))
        if isinstance(mover, ZoneMover):
            return self._make(mover.attempt(position, source))
        covered = mover.coverable and mover.is_covered(position, (source, target))
        if covered or target not in mover.routes.get(source, ()):
            return False
        piece = unflagged(pile[at])
        nth = 1 if at == len(pile) - 1 else [*map(unflagged, pile[at:])].count(piece)
        other = unflagged(position.piles[target][met]) if mover.kind.choice == "meet" else NOTHING
        return self._make(mover.explain(position, Grip(source, piece, nth), Grip(target, other)))

    def _make(self, move: Move | str | None) -> bool:
        if isinstance(move, Move):
            self.moves.append(str(move.text))  # Its parts would only weigh on a worker's reply.
            self.position = self._referee.after(self.position, move)
        return isinstance(move, Move)


def meant(book: Rulebook, position: Position, move: int) -> Callable[[Move], bool]:
    """A test for whether one of the engine's moves is the one that the kernels mean."""
    kind, source, target, at, extra, _ = move.to_bytes(6, "little")
    pile = position.piles[source]
    length = len(pile) - at if book.table.zones[source].ordered else 1

    def test(legal: Move) -> bool:
        if legal.kind != kind or book.moves[kind].choice == "name":
            return legal.kind == kind
        if legal.chosen:
            return legal.way == at | extra << 8
        if legal.piece == NOTHING:
            return legal.source == source
        return (
            (legal.source, legal.target, legal.length) == (source, target, length)
            and legal.piece == pile[at]
            and (legal.other == NOTHING or legal.other == position.piles[target][extra])
        )

    return test
