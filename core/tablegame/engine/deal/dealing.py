"""Deals a seed. As with the shuffle, the order of every step here is fixed for ever."""

import secrets
from collections import Counter, deque
from dataclasses import replace
from itertools import islice

from tablegame.engine.deal.shuffle import SEEDS, SplitMix64, first_chance
from tablegame.engine.goals import GoalJudge
from tablegame.errors import Fault, RulesetError
from tablegame.form.conditions import Rule
from tablegame.ruleset.rulebook import Deal, Rulebook
from tablegame.table.pieces import Pieces
from tablegame.table.position import DOWN, Pile, Position
from tablegame.text import quote

_REDRAWS = 100
"""After this many tries for one zone, the pieces left are taken to allow nothing else."""
_PATIENCE = 500_000
"""Pieces drawn and shuffled in vain before the redraw check is taken to be impossible."""

Check = tuple[GoalJudge, bool]
"""A rule, and the answer for which a zone draws again."""


def fresh_seed() -> int:
    """A seed short enough to pass on by word of mouth."""
    return 1 + secrets.randbelow(999_999)


class Dealer:
    def __init__(self, book: Rulebook) -> None:
        self._book, self._table = book, book.table
        self._checks = [
            [
                (GoalJudge(book.table, goal), goal in step.redraw_if)
                for goal in (*step.redraw_if, *step.redraw_unless)
            ]
            for step in book.setup
        ]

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
        counters = tuple(counter.start for counter in self._table.counters)
        return Position(tuple(piles), counters, first_chance(seed) if self._book.shuffles else 0)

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


class _StuckError(Exception):
    """The pieces left can't give a step what it needs."""


class _Attempt:
    def __init__(self, book: Rulebook, generator: SplitMix64) -> None:
        self._book, self._table, self._generator = book, book.table, generator
        self._wasted = 0
        self._counters = tuple(counter.start for counter in book.table.counters)
        self.piles: list[Pile] = []

    def deal(self, order: list[int], checks: list[list[Check]]) -> bool:
        """Deal every step; False if a redraw got stuck and the deal must start afresh."""
        box = deque(order)
        self.piles = [()] * len(self._table.zones)
        for step, judges in zip(self._book.setup, checks, strict=True):
            try:
                self._step(box, step, judges)
            except _StuckError:
                self._waste(len(order), step)
                return False
        return True

    def _step(self, box: deque[int], step: Deal, judges: list[Check]) -> None:
        if step.scattered:
            mixed = list(step.scattered)
            self._generator.shuffle(mixed)
            stand_ins = dict(zip(step.scattered, mixed, strict=True))
            step = replace(step, slots=tuple(stand_ins[zone] for zone in step.slots))
        for _ in range(step.total):
            self._sort(box, step)
        if not judges:
            self._deal_round(box, step)
        for zone, count in Counter(step.slots).items() if judges else ():
            if not self._redraw(box, step, judges, zone, count):
                raise _StuckError
        if sink := step.sink:
            pieces = self._table.pieces
            for zone in step.zones:
                self.piles[zone] = tuple(
                    sorted(self.piles[zone], key=lambda c: pieces[c] not in sink)
                )

    def _deal_round(self, box: deque[int], step: Deal) -> None:
        piles, zones = self.piles, self._table.zones
        picky = step.pieces or step.like or len(box) < len(step.slots)
        for zone in step.slots:
            if picky or zones[zone].takes:
                piles[zone] += self._draw(box, step, zone, 1)
            else:
                piles[zone] += (box.popleft() | DOWN * step.lays_down(zones[zone]),)

    def _redraw(
        self, box: deque[int], step: Deal, judges: list[Check], zone: int, count: int
    ) -> bool:
        for _ in range(_REDRAWS):
            drawn = self._draw(box, step, zone, count)
            piles = (*self.piles[:zone], drawn, *self.piles[zone + 1 :])
            if not any(
                judge.met_in(Position(piles, self._counters), (zone,)) is bad
                for judge, bad in judges
            ):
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
        filters = [*step.filters(place), *self._likes(step)]
        face = DOWN if step.lays_down(place) else 0
        drawn: list[int] = []
        passed: list[int] = []
        while len(drawn) < count:
            if not box:
                raise _StuckError
            code = box.popleft()
            for pieces in filters:
                if self._table.pieces[code].id not in pieces.ids:
                    passed.append(code)
                    break
            else:
                drawn.append(code | face)
        box.extendleft(reversed(passed))
        return tuple(drawn)

    def _likes(self, step: Deal) -> list[Pieces]:
        found = []
        for attribute, zone in step.like:
            pieces = self._table.pieces
            model = pieces[self.piles[zone][0]].attributes.get(attribute)
            ids = (piece.id for piece in pieces if piece.attributes.get(attribute) == model)
            found.append(Pieces(frozenset(ids), attribute))
        return found

    def _sort(self, box: deque[int], step: Deal) -> None:
        """Deal the first piece that any of the step's zones takes, to the first that does."""
        table, wanted = self._table, [*filter(None, [step.pieces]), *self._likes(step)]
        for code in (code for code in box if all(table.pieces[code] in each for each in wanted)):
            for zone in step.sorted_to:
                if not table.misfit(zone, self.piles[zone], (code,)):
                    box.remove(code)
                    self.piles[zone] += (code | DOWN * step.lays_down(table.zones[zone]),)
                    return
        raise _StuckError

    def _waste(self, work: int, step: Deal) -> None:
        self._wasted += work
        if self._wasted > _PATIENCE:
            message = (
                f"dealing {len(step.slots) + step.total} pieces to {len(step.zones)} zones never "
                "gets past this check. Loosen it, or deal more pieces or more varied ones."
            )
            raise RulesetError([Fault(step.place, message)])
