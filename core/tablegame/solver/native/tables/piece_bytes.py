"""Works out which pieces can ever lie where, and numbers each in one byte for the kernels."""

from collections.abc import Iterable

from tablegame.form import effects as fx
from tablegame.form.footprint import Footprint
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.native.structs import layout
from tablegame.table.position import DOWN, TURNED, Position, unflagged

Placings = frozenset[tuple[int, int]]
"""Zones, each with the code of a piece that lies there, as if face up."""


class UntabulableError(Exception):
    """The ruleset can't run on the compiled path. The text says why."""


def placings(position: Position) -> Placings:
    return frozenset((z, code & ~DOWN) for z, pile in enumerate(position.piles) for code in pile)


class PieceBytes:
    def __init__(self, book: Rulebook, also: Placings) -> None:
        self._table = table = book.table
        for count, most, what in (
            (len(table.zones), layout.ZONES, "zones"),
            (len(table.full_set), layout.PIECES, "pieces"),
        ):
            if count > most:
                raise UntabulableError(f"it has {count} {what}, and the tables hold {most}")
        self.lying: list[set[int]] = [set() for _ in table.zones]
        for zone, code in also:
            self.lying[zone].add(code)
        for step in book.setup:
            dealt = {c for c in table.full_set if not step.pieces or table.pieces[c] in step.pieces}
            for zone in step.zones:
                self.lying[zone] |= self._taken(zone, dealt)
        for end in book.dead_ends:
            if end.zone is not None and end.pieces:
                self.lying[end.zone] |= {table.piece_codes[id.lower()] for id in end.pieces.ids}
        while any(self._spread(kind, found) for kind, found in book.footprints.items()):
            pass
        lying = set(table.full_set).union(*self.lying)
        self.codes = sorted(lying | set(map(unflagged, lying)))
        """By byte. They sort as the codes do, so unordered zones keep the engine's order."""
        if len(self.codes) > layout.PIECE_BYTES:
            ways, most = f"{len(self.codes)} different ways", layout.PIECE_BYTES
            raise UntabulableError(f"its pieces lie in {ways}, and the tables hold {most}")
        self.of = {
            code | down: byte | flag
            for byte, code in enumerate(self.codes)
            for down, flag in ((0, 0), (DOWN, layout.DOWN))
        }
        """By code."""
        self.code = {byte: code for code, byte in self.of.items()}
        self.turned = [self.of.get(code ^ TURNED, byte) for byte, code in enumerate(self.codes)]

    def within(self, zones: Iterable[int]) -> list[int]:
        """The face-up bytes that may lie in some zones."""
        return sorted({self.of[code] for zone in zones for code in self.lying[zone]})

    def cover(self, position: Position) -> bool:
        piles = zip(position.piles, self.lying, strict=True)
        return all(code & ~DOWN in lying for pile, lying in piles for code in pile)

    def _taken(self, zone: int, codes: set[int]) -> set[int]:
        takes = self._table.zones[zone].takes
        return {c for c in codes if self._table.pieces[c] in takes} if takes else codes

    def _spread(self, kind: MoveKind, footprint: Footprint) -> bool:
        """Let pieces go wherever a kind of move might take them. True if any got somewhere new."""
        before = sum(map(len, self.lying))
        for zone in kind.sources if kind.may_turn else ():
            self.lying[zone] |= {code ^ TURNED for code in self.lying[zone]}
        for sources, targets, effect, _ in footprint.flows:
            moved = set[int]().union(*(self.lying[zone] for zone in sources))
            for zone in targets:
                unchecked = isinstance(effect, fx.Shuffle)
                self.lying[zone] |= moved if unchecked else self._taken(zone, moved)
        for effect in fx.nested(kind.effects):
            if isinstance(effect, fx.Become):
                for zone in effect.where.zones:
                    ways = {(effect.outcomes(unflagged(c)), c & TURNED) for c in self.lying[zone]}
                    become = {now | turned for outcomes, turned in ways for now in outcomes}
                    self.lying[zone] |= self._taken(zone, become)
        return sum(map(len, self.lying)) > before
