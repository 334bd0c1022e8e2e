"""Applies a Rulebook to positions. It keeps no game of its own."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from tablegame.engine.automatic import Automaton
from tablegame.engine.dead_ends import DeadEndJudge
from tablegame.engine.dealing import Dealer
from tablegame.engine.draws import Draw
from tablegame.engine.goals import GoalJudge
from tablegame.engine.jumps import Jump
from tablegame.engine.movers import Mover
from tablegame.engine.pairs import Pair
from tablegame.engine.shifts import Shift
from tablegame.engine.swaps import Swap
from tablegame.ruleset.rulebook import Rulebook, Verb
from tablegame.table.position import Move, Position, Step

Status = Literal["playing", "won", "finished", "lost"]

_MOVERS: dict[Verb, type[Mover]] = {
    "from": Shift,
    "swap": Swap,
    "pair": Pair,
    "jump": Jump,
    "draw": Draw,
}
_NO_MOVE = "No move is left."


class Standing(NamedTuple):
    """How a position stands."""

    status: Status
    legal: Mapping[str, Move]
    """By spelling. Empty once the game is over."""
    cause: str = ""
    """Why it is lost."""


class Referee:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.table = book, book.table
        table = book.table
        self.movers = [_MOVERS[kind.verb](table, kind, n) for n, kind in enumerate(book.moves)]
        self.win = [GoalJudge(table, goal) for goal in book.win]
        self.finish = [GoalJudge(table, goal) for goal in book.finish]
        self._lose = [GoalJudge(table, goal) for goal in book.lose]
        self._dead_ends = [DeadEndJudge(table, end, self.movers) for end in book.dead_ends]
        self._dealer = Dealer(book)
        self._automaton = Automaton(book)

    def deal(self, seed: int) -> Position:
        return self.settle(self._dealer.deal(seed))

    def settle(self, position: Position) -> Position:
        return self._automaton.settle(position)[0]

    def apply(self, position: Position, move: Move) -> tuple[Position, tuple[Step, ...]]:
        """The position after a legal move, and what followed by itself."""
        mover = self.movers[move.kind]
        piles, score, redeals = mover.apply(position, move)
        return self._automaton.settle(Position(piles, score + mover.kind.scores, redeals))

    def standing(
        self, position: Position, guard: Callable[[Iterator[Move]], Iterable[Move]] = iter
    ) -> Standing:
        """The moves pass through `guard` as they are listed, so that it can raise to stop that."""
        if all(goal.met(position) for goal in self.finish or self.win):
            won = not self.finish or all(goal.met(position) for goal in self.win)
            return Standing("won" if won else "finished", {})
        for goal in self._lose:
            if goal.met(position):
                return Standing("lost", {}, goal.goal.rule.sentence)
        by_kind = [list(guard(mover.moves(position))) for mover in self.movers]
        for judge in self._dead_ends:
            if not any(by_kind[kind] for kind in judge.end.kinds) and judge.stuck(position):
                return Standing("lost", {}, judge.end.says or _NO_MOVE)
        legal: dict[str, Move] = {}
        for kind, moves in zip(self.book.moves, by_kind, strict=True):
            if not (kind.barred_by and any(by_kind[bar] for bar in kind.barred_by)):
                for move in moves:
                    legal.setdefault(move.text, move)
        return Standing("playing", legal) if legal else Standing("lost", {}, _NO_MOVE)
