"""Which pieces can ever lie where, erring on the side of too many."""

from collections.abc import Callable, Iterable

from tablegame.form import effects as fx
from tablegame.form.footprint import Flow
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, TURNED, unflagged


class Reach:
    """`also` has zones, each with a piece that lies there though no deal need lead to that.

    A subclass may know of more that keeps a piece out of a zone.
    """

    def __init__(self, book: Rulebook, also: Iterable[tuple[int, int]] = ()) -> None:
        self.table = table = book.table
        self.pieces: list[set[int]] = [set() for _ in table.zones]
        """By zone: codes, as if face up."""
        self.faces: list[set[int]] = [set() for _ in table.zones]
        """By zone: DOWN if a piece from a deal may lie face down there, and 0 if face up."""
        for zone, code in also:
            self.pieces[zone].add(code)
        for step in book.setup:
            dealt = {c for c in table.full_set if not step.pieces or table.pieces[c] in step.pieces}
            for zone in step.zones:
                self._add(zone, dealt, {DOWN * step.lays_down(table.zones[zone])})
        size = -1
        while size < (size := sum(map(len, (*self.pieces, *self.faces)))):
            for kind, footprint in book.footprints.items():
                self._spread(kind, footprint.flows)

    def moving(self, kind: MoveKind, flow: Flow) -> Callable[[int], set[int]]:
        """The pieces that may go to each of a flow's targets."""
        pieces = set[int]().union(*(self.pieces[zone] for zone in flow.sources))
        return lambda zone: pieces

    def _spread(self, kind: MoveKind, flows: list[Flow]) -> None:
        for zone in kind.sources if kind.may_turn else ():
            self.pieces[zone] |= {code ^ TURNED for code in self.pieces[zone]}
        for flow in flows:
            moving, slides = self.moving(kind, flow), isinstance(flow.effect, fx.CloseUp | fx.Swap)
            kept = set[int]().union(*(self.faces[zone] for zone in flow.sources if slides))
            face = flow.effect.face if isinstance(flow.effect, fx.Take) else None
            for zone in flow.targets:
                down = face == "down" if face else self.table.zones[zone].face_down
                self._add(zone, moving(zone), kept | {DOWN * down})
                if isinstance(flow.effect, fx.Shuffle):
                    self.pieces[zone] |= moving(zone)
        for effect in fx.nested(kind.effects):
            if isinstance(effect, fx.Flip):
                for zone in (zone for zone in effect.where.zones if self.faces[zone]):
                    self.faces[zone] |= {"up": {0}, "down": {DOWN}, "over": {0, DOWN}}[effect.face]
            elif isinstance(effect, fx.Become):
                for zone in effect.where.zones:
                    ways = {(effect.outcomes(unflagged(c)), c & TURNED) for c in self.pieces[zone]}
                    self._add(zone, {now | turned for each, turned in ways for now in each}, set())

    def _add(self, zone: int, pieces: set[int], faces: set[int]) -> None:
        takes, every = self.table.zones[zone].takes, self.table.pieces
        if taken := {code for code in pieces if every[code] in takes} if takes else pieces:
            self.pieces[zone] |= taken
            self.faces[zone] |= faces
