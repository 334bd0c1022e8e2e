"""What the verbs have in common: each lists, explains and makes one kind of move."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import NamedTuple

from tablegame.engine.judge import Judge
from tablegame.ruleset.rulebook import MoveKind
from tablegame.table.position import DOWN, NOTHING, Move, Pile, Position
from tablegame.table.table import Table


class Grip(NamedTuple):
    """One end of a move as a player names it."""

    zone: int
    piece: int = NOTHING
    nth: int = 1
    """Which of several such pieces in a pile, from the top."""


class Mover(ABC):
    def __init__(self, table: Table, kind: MoveKind, number: int) -> None:
        self.table, self.kind, self.number = table, kind, number
        self.judge = Judge(table, kind.rules, may_turn=kind.may_turn)
        self.names = [zone.name for zone in table.zones]
        self._coverable = kind.verb != "draw" and any(
            table.covers[zone] for zone in (*kind.sources, *kind.targets)
        )

    def moves(self, position: Position) -> Iterator[Move]:
        """The legal moves of this kind, unless another kind bars them."""
        offered = self.offered(position)
        if not self._coverable:
            return offered
        covered = self.table.covered
        return (
            move
            for move in offered
            if not (covered(move.source, position) or covered(move.target, position))
        )

    @cached_property
    def routes(self) -> dict[int, tuple[int, ...]]:
        """For each source, the targets that no rule bars for good."""
        return {
            source: tuple(
                target
                for target in self.kind.targets
                if target != source and not self.judge.route_refusal(source, target)
            )
            for source in self.kind.sources
        }

    @abstractmethod
    def offered(self, position: Position) -> Iterator[Move]:
        """The moves of this kind that the rules allow, covered or not."""

    @abstractmethod
    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        """The move, or why it is refused. A piece that is named lies face up in its zone."""

    @abstractmethod
    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move, before its score and the automatic steps."""

    def within_reach(self, zone: int, pile: Pile) -> Pile:
        """The different face-up pieces that can be picked up alone."""
        reach = pile[-1:] if self.table.zones[zone].ordered else dict.fromkeys(pile)
        return tuple([code for code in reach if not code & DOWN])

    def out_of_reach(self, grip: Grip, pile: Pile) -> str:
        name = self.names[grip.zone]
        if not pile:
            return f"{name} is empty."
        if grip.piece == NOTHING:
            return f"The piece on {name} is face down."
        return f"{self.table.pieces[grip.piece]} is covered: only the top of {name} can move."

    def choices(self, grip: Grip, pile: Pile) -> list[int]:
        """The pieces within reach that a grip may mean."""
        reach = self.within_reach(grip.zone, pile)
        return [code for code in reach if grip.piece in (NOTHING, code & ~3)]


class Meeting(Mover):
    """A verb for which a player picks a piece at each end."""

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        chosen = []
        for grip in (source, target):
            pile = position.piles[grip.zone]
            if not (choices := self.choices(grip, pile)):
                return self.out_of_reach(grip, pile)
            chosen.append(choices[0])
        context = self.judge.context.of(position)
        return self._attempt(position, context, source.zone, target.zone, *chosen)

    @abstractmethod
    def _attempt(
        self,
        position: Position,
        context: Hashable,
        source: int,
        target: int,
        piece: int,
        other: int,
    ) -> Move | str:
        """The move in which these two pieces meet, or why it is refused."""


def without(pile: Pile, code: int) -> Pile:
    """A pile less its topmost such piece."""
    at = len(pile) - 1 - pile[::-1].index(code)
    return pile[:at] + pile[at + 1 :]
