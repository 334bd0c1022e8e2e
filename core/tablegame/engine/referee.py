"""Applies a Rulebook to positions. It keeps no game of its own."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from tablegame.engine.conditions import Checker
from tablegame.engine.dead_ends import DeadEndJudge
from tablegame.engine.deal.dealing import Dealer
from tablegame.engine.deal.scrambling import scrambled
from tablegame.engine.moves.movers import Pulse, made, no_pulse, settle
from tablegame.engine.moves.named import NamedMover
from tablegame.engine.moves.sorts import mover_of
from tablegame.errors import Place, RulesetError
from tablegame.form.conditions import Condition, Goal
from tablegame.form.groups import GroupScorer
from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import rebuild
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.events import Step
from tablegame.table.position import SCORE, Move, Position

Status = Literal["playing", "won", "finished", "lost"]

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
        self.checker = Checker(book.table)
        self.movers, self.steps = (
            [mover_of(self.table, self.checker, k, n) for n, k in enumerate(kinds)]
            for kinds in (book.moves, book.automatic)
        )
        self._end, self._win = (
            list(map(self._test, each)) for each in (book.finish or book.win, book.win)
        )
        self._lose = [(self._test(each), each) for each in book.lose]
        self._dead_ends = [DeadEndJudge(self.table, end, self.movers) for end in book.dead_ends]
        self._barred = any(kind.barred_by for kind in book.moves)
        self._kept = self.table.counters[SCORE].kept
        self._dealer = Dealer(book)
        self._groups = GroupScorer(book.score.groups, self.table) if book.score.groups else None

    def __reduce__(self) -> tuple[object, ...]:
        """It is pickled as its ruleset's text, since plugins' functions can't be."""
        book = self.book
        return _rebuilt, (book.id, json.dumps(book.document), json.dumps(book.values))

    def deal(self, seed: int) -> Position:
        dealt = self._started(self._dealer.deal(seed), seed)
        if self.book.scramble:
            dealt = scrambled(self.settle(dealt), self.book.scramble, seed, self.movers, self.after)
        return self.settle(
            self._gain(dealt, self._groups.worth(dealt.piles)) if self._groups else dealt
        )

    def settle(self, position: Position) -> Position:
        return self.regrouped(position, settle(self.steps, position, None))

    def apply(self, position: Position, move: Move) -> tuple[Position, tuple[Step, ...]]:
        """The position after a legal move, and how it came about: the move, then each step."""
        steps: list[Step] = []
        return self.after(position, move, steps), tuple(steps)

    def after(self, position: Position, move: Move, steps: list[Step] | None = None) -> Position:
        mover = self.movers[move.kind]
        piles = mover.shortcut(position.piles, move) if mover.shortcut and steps is None else None
        _, counters, chance = position
        if piles is None:
            piles, counters, chance = made(mover, position, move, steps)
        if mover.kind.scores:
            counters = (self._kept(counters[SCORE] + 1), *counters[1:])
        moved = Position(piles, counters, chance)
        if self.steps:
            moved = settle(self.steps, moved, steps)
        return self.regrouped(position, moved) if self._groups else moved

    def is_over(self, position: Position) -> bool:
        """Whether the game is won or finished."""
        for met in self._end:  # noqa: SIM110 (a generator would cost more than the goals do)
            if not met(position):
                return False
        return True

    def standing(self, position: Position, pulse: Pulse = no_pulse) -> Standing:
        if self.is_over(position):
            won = not self.book.finish or all(met(position) for met in self._win)
            return Standing("won" if won else "finished", {})
        for met, loss in self._lose:
            if met(position):
                return Standing(
                    "lost", {}, (loss.rule if isinstance(loss, Goal) else loss).sentence
                )
        by_kind = [mover.legal(position, pulse) for mover in self.movers]
        for judge in self._dead_ends:
            if not any(by_kind[kind] for kind in judge.end.kinds) and judge.stuck(position, pulse):
                return Standing("lost", {}, judge.end.sentence(self.book))
        if self._barred:
            bars = (any(by_kind[bar] for bar in kind.barred_by) for kind in self.book.moves)
            by_kind = [moves for moves, barred in zip(by_kind, bars, strict=True) if not barred]
        legal: dict[str, Move] = {}
        for moves in by_kind:
            # Of two moves with one spelling, the first counts.
            if legal and not legal.keys().isdisjoint(moves):
                legal = legal | moves | legal
            else:
                legal = legal | moves if legal else moves
        return Standing("playing", legal) if legal else Standing("lost", {}, _NO_MOVE)

    def missed(self, position: Position) -> str:
        """The first goal of `win` that is not met."""
        goal = next(each for each in self.book.win if not self.checker.met(each, position))
        return (goal.rule if isinstance(goal, Goal) else goal).sentence

    def _started(self, dealt: Position, seed: int) -> Position:
        if self.book.start is None:
            return dealt
        mover = NamedMover(self.table, self.checker, self.book.start, 0)
        move = mover.attempt(dealt)
        if isinstance(move, str):
            raise RulesetError(f"with seed {seed}, the start can't be made. {move} Mend `start`.")
        return mover.apply(dealt, move)

    def _test(self, condition: Condition) -> Callable[[Position], bool]:
        if isinstance(condition, Goal):
            return self.checker.goal(condition).met
        return partial(self.checker.met, condition)

    def regrouped(self, before: Position, after: Position) -> Position:
        """With the change in what the groups of pieces are worth."""
        groups = self._groups
        if groups is None:
            return after
        return self._gain(after, groups.worth(after.piles) - groups.worth(before.piles))

    def _gain(self, position: Position, points: int) -> Position:
        piles, counters, chance = position
        return Position(piles, (self._kept(counters[SCORE] + points), *counters[1:]), chance)


@lru_cache(8)
def _rebuilt(id: str, document: str, values: str) -> Referee:
    """Cached for a worker that is sent many games of one ruleset."""
    return Referee(rebuild(id, json.loads(document), json.loads(values), Place(id), Registry()))
