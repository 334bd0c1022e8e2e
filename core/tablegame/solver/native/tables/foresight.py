"""How far a player may follow a move without seeing anything that is hidden."""

from dataclasses import replace
from typing import NamedTuple

from tablegame.engine.referee import Referee
from tablegame.form import effects as fx
from tablegame.form.footprint import footprint
from tablegame.form.moves import MoveKind
from tablegame.form.shapes import shape_of
from tablegame.table.position import DOWN, Move, Position
from tablegame.table.table import Table


class Veil(NamedTuple):
    """What may keep a player from following one of a move's effects."""

    opaque: bool
    """It is a shuffle, a roll or a draw, which is never followed."""
    exposes: tuple[int, ...]
    """Nor is it followed while one of these zones has a face-down piece."""
    puts_later: bool
    """To stop before it would leave a chosen piece in the air."""


def veils(kind: MoveKind, table: Table) -> list[Veil]:
    # A jump takes its neighbour, but only one that lies face up.
    jumps = shape_of(kind, table).action == "jump"
    found = []
    for at, effect in enumerate(kind.effects):
        alone = footprint(replace(kind, effects=(effect,)), table)
        opaque = alone.chance or effect is kind.draw
        puts_later = any(isinstance(later, fx.Put) for later in kind.effects[at:])
        found.append(Veil(opaque, () if jumps else tuple(sorted(alone.exposes)), puts_later))
    return found


class Foresight:
    def __init__(self, referee: Referee) -> None:
        book, self._movers = referee.book, referee.movers
        self._veils = [veils(kind, book.table) for kind in book.moves]
        self._regrouped = referee.regrouped

    def toll(self, move: Move) -> int:
        """What it adds to a score that counts moves."""
        return self._movers[move.kind].kind.scores

    def after(self, position: Position, move: Move) -> Position | None:
        """The position when the move alone is followed as far as it may be; None if not at all."""
        piles, end = position.piles, 0
        for opaque, exposes, puts_later in self._veils[move.kind]:
            if opaque or any(code & DOWN for zone in exposes for code in piles[zone]):
                if end == 0 or puts_later:
                    return None
                break
            end += 1
        return self._regrouped(position, self._movers[move.kind].apply(position, move, end=end))
