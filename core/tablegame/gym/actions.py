"""Gives every move that a ruleset could ever allow a fixed number.

Each kind of move has a block of numbers for each route. Within a block, the number tells how deep
the chosen piece lies, and then how deep the other one does, counting from 0 at the top. A move
with named choices has one block, with a number for each way to make them.
"""

from itertools import product
from typing import NamedTuple

from tablegame.engine.judge import Judge
from tablegame.engine.moves.movers import Mover
from tablegame.engine.referee import Referee
from tablegame.errors import PluginError
from tablegame.form.choices import way_count
from tablegame.table.position import NOTHING, Move, Position
from tablegame.table.table import Table

_MOST_PAIRED = 128


class Block(NamedTuple):
    start: int
    kind: int
    source: int
    target: int
    depths: int
    other_depths: int


def capacity(table: Table, zone: int) -> int:
    return min(table.zones[zone].holds or len(table.full_set), len(table.full_set))


class Actions:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._book, self._table = referee, referee.book, referee.table
        self.blocks: list[Block] = []
        self.count = 0
        turning = any(kind.may_turn for kind in self._book.moves)
        for mover in referee.movers:
            longest = _longest_run(mover, turning)
            for source, target in _routes(mover):
                sizes = self._sizes(mover, source, target, longest)
                self.blocks.append(Block(self.count, mover.number, source, target, *sizes))
                self.count += sizes[0] * sizes[1]
        self._by_route = {block[1:4]: block for block in self.blocks}

    def __reduce__(self) -> tuple[object, ...]:
        return Actions, (self._referee,)

    def of(self, move: Move, position: Position) -> int:
        if self._book.moves[move.kind].choice in ("name", "choose"):
            return self._by_route[move.kind, NOTHING, NOTHING].start + move.way
        block = self._by_route[move.kind, move.source, move.target]
        if move.piece == NOTHING:
            return block.start
        depth = self._depth(move.source, move.piece, position) or move.length - 1
        other = self._depth(move.target, move.other, position) if move.other != NOTHING else 0
        return block.start + depth * block.other_depths + other

    def _sizes(self, mover: Mover, source: int, target: int, longest: int) -> tuple[int, int]:
        kind, table = mover.kind, self._table
        if target == NOTHING:
            return way_count(kind.choices), 1
        depths = longest if source in kind.runs else 1
        if not table.zones[source].ordered:
            depths = capacity(table, source)
        loose = kind.choice == "meet" and not table.zones[target].ordered
        return min(depths, capacity(table, source)), capacity(table, target) if loose else 1

    def _depth(self, zone: int, code: int, position: Position) -> int:
        """In an unordered zone, that of the lowest of its twins."""
        pile = position.piles[zone]
        return 0 if self._table.zones[zone].ordered else len(pile) - 1 - pile.index(code)


def _routes(mover: Mover) -> list[tuple[int, int]]:
    if mover.kind.choice in ("name", "choose"):
        return [(NOTHING, NOTHING)]
    if mover.kind.choice == "zone":
        return [(zone, NOTHING) for zone in mover.kind.sources]
    return [(source, target) for source, targets in mover.routes.items() for target in targets]


def _longest_run(mover: Mover, turning: bool) -> int:
    table, most = mover.table, len(mover.table.full_set)
    rules = [rule for rule in mover.kind.run_rules if rule.reads_only_pair]
    codes = list(table.piece_codes.values())
    if not mover.kind.runs or not rules or turning or len(codes) > _MOST_PAIRED:
        return most
    judge, nowhere = Judge(table, rules), Position(((),))
    try:
        links = [
            (over, under)
            for over, under in product(codes, codes)
            if not judge.verdict(nowhere, None, 0, 0, (over,), under)
        ]
    except PluginError:
        return most
    length, tops = 1, {over for over, _ in links}
    while tops and length < most:
        length, tops = length + 1, {over for over, under in links if under in tops}
    return length
