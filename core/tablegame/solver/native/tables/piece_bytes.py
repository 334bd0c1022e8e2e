"""Numbers each piece, in each way that it can lie, in one byte for the kernels."""

from collections.abc import Iterable

from tablegame.analysis.reach import Reach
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
        table, self.piece_count = book.table, len(book.table.full_set)
        for count, most, what in (
            (len(table.zones), layout.ZONES, "zones"),
            (len(table.full_set), layout.PIECES, "pieces"),
        ):
            if count > most:
                raise UntabulableError(f"it has {count} {what}, and the tables hold {most}")
        tried = (
            (end.zone, table.piece_codes[id.lower()])
            for end in book.dead_ends
            if end.zone is not None and end.pieces
            for id in end.pieces.ids
        )
        self.lying = Reach(book, (*also, *tried)).pieces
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
