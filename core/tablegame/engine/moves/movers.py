"""Lists, explains and makes one kind of move. There is a subclass for each sort of choice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tablegame.engine.conditions import Checker
from tablegame.engine.effects import Change, RefusedError, can_fail
from tablegame.engine.judge import Judge
from tablegame.engine.moves.shortcuts import shortcut
from tablegame.form import effects as fx
from tablegame.form.asking import face_up, routes_of
from tablegame.form.moves import MoveKind
from tablegame.form.where import Scope
from tablegame.table import spelled
from tablegame.table.events import Event, Met, Step
from tablegame.table.messages import say
from tablegame.table.position import DOWN, NOTHING, TURNED, Move, Pile, Position, unflagged
from tablegame.table.table import Table

FACE_DOWN = "The piece on {place} is face down."
Pulse = Callable[[int], None]
"""Called often while moves are listed, legal or not, with how many more have been found.

It may raise, to stop that.
"""


def no_pulse(found: int) -> None:
    """Lets the listing go on."""


class Grip(NamedTuple):
    """One end of a move as a player names it."""

    zone: int
    piece: int = NOTHING
    nth: int = 1
    """Which of several such pieces in a pile, from the top."""


class Mover(ABC):
    """A subclass offers the moves that the plain rules allow, and this vets them for the rest."""

    def __init__(self, table: Table, checker: Checker, kind: MoveKind, number: int) -> None:
        self.table, self.checker, self.kind, self.number = table, checker, kind, number
        self.judge = Judge(table, kind.rules, may_turn=kind.may_turn)
        self.names = [zone.name for zone in table.zones]
        ends = () if kind.choice == "name" else (*kind.sources, *kind.targets)
        self.coverable = any(table.covers[zone] for zone in ends)
        unchecked = fx.nested(kind.effects[self._effects_checked() :])
        self._may_be_idle = not (kind.may_idle or kind.changes_surely)
        self._tried = self._may_be_idle or any(can_fail(each, table) for each in unchecked)
        """Whether only making the move shows that it is legal."""
        self._vets = self._tried or bool(kind.compound)
        self.shortcut = shortcut(kind, table)

    @abstractmethod
    def offered(self, position: Position, pulse: Pulse) -> Iterator[Move]:
        """Some moves of this kind, among which are all the legal ones."""

    @abstractmethod
    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        """The move, or why it is refused. A piece that is named lies face up in its zone."""

    @abstractmethod
    def _effects_checked(self) -> int:
        """How many of the first effects are sure to succeed in a move that is offered."""

    def moves(self, position: Position, pulse: Pulse = no_pulse) -> Iterator[Move]:
        """The legal moves of this kind, unless another kind bars them."""
        for gate in self.kind.gates:
            if not gate.holds(position.counters[gate.counter]):
                return iter(())
        offered = self.offered(position, pulse)
        if not self._vets:
            return offered
        return self._passing(position, offered, pulse)

    def legal(self, position: Position, pulse: Pulse) -> dict[str, Move]:
        """The same moves, by spelling."""
        found: dict[str, Move] = {}
        for move in (self.moves if self._vets else self.offered)(position, pulse):
            found.setdefault(move[0], move)
        return found

    def _passing(self, position: Position, moves: Iterator[Move], pulse: Pulse) -> Iterator[Move]:
        for move in moves:
            pulse(0)
            if not isinstance(vetted := self.vetted(position, move), str):
                yield vetted

    @cached_property
    def routes(self) -> dict[int, tuple[int, ...]]:
        return routes_of(self.kind, self.table)

    def is_covered(self, position: Position, ends: tuple[int, int]) -> bool:
        covers = {cover for zone in ends for cover in self.table.covered(zone, position)}
        return bool(covers - set(ends) if self.kind.with_cover else covers)

    def uncovered(self, position: Position) -> dict[int, tuple[int, ...]]:
        """The routes that nothing covers now."""
        if not self.coverable:
            return self.routes
        piles = position.piles
        covered = {z for z, covers in enumerate(self.table.covers) for c in covers if piles[c]}
        return {
            source: tuple([target for target in targets if target not in covered])
            for source, targets in self.routes.items()
            if piles[source] and source not in covered
        }

    def vetted(self, position: Position, move: Move) -> Move | str:
        """An offered move, or why its other conditions or its effects refuse it."""
        if self.kind.compound and (reason := self._unmet(position, move)):
            turned = move._replace(turn=True)
            if move.turn or not self.kind.may_turn or move.length > 1:
                return reason
            if self._unmet(position, turned):
                return reason
            move = turned
        return self.tried_out(position, move)

    def tried_out(self, position: Position, move: Move) -> Move | str:
        """A move whose conditions hold, or why its effects refuse it."""
        if self._tried:
            try:
                after = self.apply(position, move, end=self.kind.tried)
            except RefusedError as refusal:
                return refusal.reason
            if self._may_be_idle and after == position:
                return "That would change nothing."
        return move

    def apply(
        self,
        position: Position,
        move: Move,
        events: list[Event | Met] | None = None,
        end: int | None = None,
    ) -> Position:
        """The position after a legal move, before it is counted and the automatic steps follow.

        With `end`, after only so many of its effects.
        """
        change, scope = (
            Change(self.table, self.checker, position, events),
            self.scope(position, move),
        )
        puts, piles = self.kind.puts, change.piles
        if scope.chosen:
            change.handles = [handle for some in scope.chosen for handle in some]
        if "piece" in puts:
            pile = piles[move.source]
            piles[move.source] = (
                pile[: -move.length] if move.length > 1 else without(pile, move.piece)
            )
            change.held["piece"] = move.source, scope.run
        if "other" in puts:
            piles[move.target] = without(piles[move.target], move.other)
            change.held["other"] = move.target, (move.other,)
        change.make(self.kind.effects[:end], scope)
        return change.position

    def scope(self, position: Position, move: Move) -> Scope:
        source, target, other = move.source, move.target, move.other
        if move.length > 1:
            run = position.piles[source][-move.length :]
        else:
            run = (move.piece ^ TURNED if move.turn else move.piece,)
        if other == NOTHING:
            met = self.kind.over.table[source, target][0] if self.kind.over else target
            other = face_up(position.piles[met][-1]) if position.piles[met] else NOTHING
        return Scope(source, target, run, other)

    def _spell(
        self,
        text: str,
        source: int,
        target: int,
        piece: int = NOTHING,
        other: int = NOTHING,
        length: int = 1,
        turn: bool = False,
    ) -> Move:
        """A move, whose text also tells its parts to a user of the API."""
        names, pieces, told = self.names, self.table.pieces, spelled.Move(text)
        told.kind = self.kind.name
        told.source = None if source == NOTHING else names[source]
        told.target = None if target == NOTHING else names[target]
        told.piece = None if piece == NOTHING else pieces[piece]
        told.other = None if other == NOTHING else pieces[other]
        told.length, told.chosen = 0 if piece == NOTHING else length, {}
        return Move(told, self.number, source, target, piece, other, length, turn)

    def first_refusal(self, position: Position, move: Move, reason: str) -> str:
        """The plain rules are asked first, but a player is told of the first that is written."""
        if self.kind.compound:
            plain = self.checker.refusal(self.kind.rules, position, self.scope(position, move))
            return (plain == reason and self._unmet(position, move)) or reason
        return reason

    def _unmet(self, position: Position, move: Move) -> str:
        return self.checker.refusal(self.kind.conditions, position, self.scope(position, move))

    def within_reach(self, zone: int, pile: Pile) -> Pile:
        """The different face-up pieces that can be picked up alone."""
        reach = pile[-1:] if self.table.zones[zone].ordered else dict.fromkeys(pile)
        return tuple([code for code in reach if not code & DOWN])

    def out_of_reach(self, grip: Grip, pile: Pile) -> str:
        place = self.table.zones[grip.zone]
        if not pile:
            return say("{place:one} is empty.", place=place)
        if grip.piece == NOTHING:
            return say(FACE_DOWN, place=place)
        covered = "{piece} is covered: only the top of {place} can move."
        return say(covered, piece=self.table.pieces[grip.piece], place=place)

    def choices(self, grip: Grip, pile: Pile) -> list[int]:
        """The pieces within reach that a grip may mean."""
        reach = self.within_reach(grip.zone, pile)
        return [code for code in reach if grip.piece in (NOTHING, unflagged(code))]


def without(pile: Pile, code: int) -> Pile:
    """A pile less its topmost such piece."""
    if pile[-1] == code:
        return pile[:-1]
    at = len(pile) - 1 - pile[::-1].index(code)
    return pile[:at] + pile[at + 1 :]


def settle(movers: Sequence[Mover], position: Position, steps: list[Step] | None) -> Position:
    """Make the first automatic step that applies, until none does. Loading proved that it ends."""
    while True:
        for mover in movers:
            if move := next(mover.moves(position), None):
                break
        else:
            return position
        position = made(mover, position, move, steps)


def made(mover: Mover, position: Position, move: Move, steps: list[Step] | None) -> Position:
    """The position after one move or step alone, which is added to `steps` if they are wanted."""
    if steps is None:
        if mover.shortcut and (piles := mover.shortcut(position.piles, move)):
            return Position(piles, position.counters, position.chance)
        return mover.apply(position, move)
    events: list[Event | Met] = []
    after = mover.apply(position, move, events)
    met = tuple(each.effect for each in events if isinstance(each, Met))
    steps.append(Step(tuple(each for each in events if not isinstance(each, Met)), after, met))
    return after
