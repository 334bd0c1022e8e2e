"""Deals a seed. As with the shuffle, the order of every step here is fixed for ever."""

import secrets
from collections import Counter, deque
from itertools import islice

from tablegame.engine.goals import GoalJudge
from tablegame.engine.shuffle import SEEDS, SplitMix64
from tablegame.errors import Fault, RulesetError
from tablegame.ruleset.rulebook import Deal, Rule, Rulebook
from tablegame.table.position import DOWN, Pile, Position
from tablegame.text import quote

_REDRAWS = 100
"""After this many tries for one zone, the pieces left are taken to allow nothing else."""
_PATIENCE = 500_000
"""Pieces drawn and shuffled in vain before the redraw check is taken to be impossible."""


def fresh_seed() -> int:
    """A seed short enough to pass on by word of mouth."""
    return 1 + secrets.randbelow(999_999)


class Dealer:
    def __init__(self, book: Rulebook) -> None:
        self._book, self._table = book, book.table
        self._checks = [[GoalJudge(book.table, g) for g in step.redraw_if] for step in book.setup]

    def deal(self, seed: int) -> Position:
        if not isinstance(seed, int) or isinstance(seed, bool) or not 0 <= seed < SEEDS:
            raise RulesetError(f"a seed is a whole number from 0 to 2^64 - 1, not {quote(seed)}.")
        generator = SplitMix64(seed)
        box = list(self._table.full_set)
        if self._book.shuffle:
            box = self._plugin_order(self._book.shuffle, seed)
        else:
            generator.shuffle(box)
        attempt = _Attempt(self._book, generator)
        while not attempt.deal(box, self._checks):
            generator.shuffle(box)
        piles = (self._table.arranged(zone, pile) for zone, pile in enumerate(attempt.piles))
        return Position(tuple(piles), self._book.score_start)

    def _plugin_order(self, shuffle: Rule, seed: int) -> list[int]:
        table = self._table
        given = {"pieces": [table.pieces[code] for code in table.full_set], "seed": seed}
        inputs = {name: given[name] for name in shuffle.part.reads}
        try:
            pieces = shuffle.part.function(**inputs, **shuffle.arguments)
            ids = [piece.id.lower() for piece in islice(pieces, len(table.full_set) + 1)]
        except RulesetError:
            raise  # The shuffle has no deal for this seed, and says so itself.
        except (Exception, SystemExit) as error:
            raise shuffle.part.failure(error) from error
        order = [table.piece_codes.get(id, -1) for id in ids]
        if Counter(order) != Counter(table.full_set):
            raise shuffle.part.failure("must return the pieces that it was given, each once")
        return order


class _Attempt:
    def __init__(self, book: Rulebook, generator: SplitMix64) -> None:
        self._book, self._table, self._generator = book, book.table, generator
        self._wasted = 0
        self.piles: list[Pile] = []

    def deal(self, order: list[int], checks: list[list[GoalJudge]]) -> bool:
        """Deal every step; False if a redraw got stuck and the deal must start afresh."""
        box = deque(order)
        self.piles = [()] * len(self._table.zones)
        for step, judges in zip(self._book.setup, checks, strict=True):
            if not judges:
                for zone in step.slots:
                    self.piles[zone] += self._draw(box, step, zone, 1)
                continue
            for zone, count in Counter(step.slots).items():
                if not self._redraw(box, step, judges, zone, count):
                    self._waste(len(order), step)
                    return False
        return True

    def _redraw(
        self, box: deque[int], step: Deal, judges: list[GoalJudge], zone: int, count: int
    ) -> bool:
        for _ in range(_REDRAWS):
            drawn = self._draw(box, step, zone, count)
            piles = (*self.piles[:zone], drawn, *self.piles[zone + 1 :])
            if not any(judge.met_in(Position(piles, 0), (zone,)) for judge in judges):
                self.piles[zone] += drawn
                return True
            stuck = not box
            rest = [*box, *(code & ~DOWN for code in drawn)]
            self._generator.shuffle(rest)
            box.clear()
            box.extend(rest)
            self._waste(len(rest) + count * count, step)
            if stuck:
                break
        return False

    def _draw(self, box: deque[int], step: Deal, zone: int, count: int) -> Pile:
        """Take the first pieces in the box that the step and the zone both want."""
        place = self._table.zones[zone]
        filters = step.filters(place)
        face = DOWN if step.lays_down(place) else 0
        drawn: list[int] = []
        passed: list[int] = []
        while len(drawn) < count:
            code = box.popleft()
            if all(self._table.pieces[code] in pieces for pieces in filters):
                drawn.append(code | face)
            else:
                passed.append(code)
        box.extendleft(reversed(passed))
        return tuple(drawn)

    def _waste(self, work: int, step: Deal) -> None:
        self._wasted += work
        if self._wasted > _PATIENCE:
            message = (
                f"dealing {len(step.slots)} pieces to {len(set(step.slots))} zones never gets past "
                "this check. Loosen it, or deal more pieces or more varied ones."
            )
            raise RulesetError([Fault(step.place, message)])
