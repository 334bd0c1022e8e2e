"""Works out which pieces can ever lie in each zone, erring on the side of too many."""

from tablegame.engine.judge import Judge
from tablegame.engine.moves.movers import Mover
from tablegame.engine.moves.named import NamedMover
from tablegame.engine.referee import Referee
from tablegame.errors import PluginError
from tablegame.form import effects as fx
from tablegame.form.footprint import Flow
from tablegame.table.position import DOWN, NOTHING, Position

MOST_PAIRS = 5_000
"""With more pairs of different pieces than this, the rules are not asked about them."""
_NOWHERE = Position(((),))


class PairJudge:
    """Asks those of a move's rules that read only the piece and the one that it meets."""

    def __init__(self, mover: Mover) -> None:
        kind, table = mover.kind, mover.table
        known = {"piece", "other"} if kind.runs else {"piece", "other", "count"}
        if len(table.piece_codes) ** 2 > MOST_PAIRS:
            known = {"piece"}
        self.rules = [r for r in kind.rules if known.issuperset(r.part.reads) and not r.watches]
        self._judge = Judge(table, self.rules, may_turn=kind.may_turn)

    def refusal(self, piece: int, other: int) -> str:
        try:
            verdict = self._judge.verdict(_NOWHERE, (), 0, 0, (piece,), other)
        except PluginError:
            return ""  # These two may never meet in a game.
        return verdict if isinstance(verdict, str) else ""


class Reach:
    """Pieces are codes without flags here."""

    def __init__(self, referee: Referee) -> None:
        book, table = referee.book, referee.table
        self._table = table
        self.pieces: list[set[int]] = [set() for _ in table.zones]
        self.faces: list[set[int]] = [set() for _ in table.zones]
        """DOWN if a piece may lie face down there, and 0 if face up."""
        for step in book.setup:
            dealt = {c for c in table.full_set if not step.pieces or table.pieces[c] in step.pieces}
            for zone in step.zones:
                self._add(zone, dealt, DOWN * step.lays_down(table.zones[zone]))
        movers = [*referee.movers, *referee.steps]
        movers += [NamedMover(table, referee.checker, book.start, 0)] if book.start else []
        self.judges = {mover.kind: PairJudge(mover) for mover in movers}
        self._flows = [(m, flow) for m in movers for flow in book.footprints[m.kind].flows]
        self._effects = list(fx.nested(e for mover in movers for e in mover.kind.effects))
        left = {zone for _, flow in self._flows for zone in flow.sources}
        self._never_empty = {zone for step in book.setup for zone in step.slots} - left
        size = -1
        while size < (size := sum(map(len, (*self.pieces, *self.faces)))):
            self._spread()

    def showing(self, zones: tuple[int, ...]) -> set[int]:
        """The pieces that may lie face up in some zones."""
        return set[int]().union(*(self.pieces[zone] for zone in zones if 0 in self.faces[zone]))

    def _spread(self) -> None:
        for mover, flow in self._flows:
            if flow.takes == "face-up":
                moved = self.showing(flow.sources)
            else:
                moved = set[int]().union(*(self.pieces[zone] for zone in flow.sources))
            faces = set[int]().union(*(self.faces[zone] for zone in flow.sources))
            for zone in flow.targets if moved else ():
                new = self._landing(mover, flow, zone, self._taken(zone, moved - self.pieces[zone]))
                self._add(
                    zone, new | moved & self.pieces[zone], DOWN * self._table.zones[zone].face_down
                )
                if isinstance(flow.effect, fx.CloseUp):
                    self.faces[zone] |= faces
        for effect in self._effects:
            if isinstance(effect, fx.Flip):
                for zone in (zone for zone in effect.where.zones if self.faces[zone]):
                    self.faces[zone] |= {"up": {0}, "down": {DOWN}, "over": {0, DOWN}}[effect.face]
            elif isinstance(effect, fx.Become):
                for pieces in (self.pieces[zone] for zone in effect.where.zones):
                    pieces |= set().union(*set(map(effect.outcomes, pieces)))

    def _landing(self, mover: Mover, flow: Flow, zone: int, pieces: set[int]) -> set[int]:
        """Those that the rules may let onto a zone. The upper pieces of a run are not asked."""
        kind = mover.kind
        lands = kind.lands and flow.effect is kind.effects[0]
        if not lands or kind.choice != "onto" or kind.over or not pieces:
            return pieces
        judge = self.judges[kind]
        others = [] if zone in self._never_empty else [NOTHING]
        if self._table.zones[zone].holds != 1:
            others += sorted(self.pieces[zone])[: None if kind.reads_other else 1]
        landing = {p for p in pieces if any(not judge.refusal(p, other) for other in others)}
        return pieces if kind.runs and (landing or self.pieces[zone]) else landing

    def _taken(self, zone: int, pieces: set[int]) -> set[int]:
        takes = self._table.zones[zone].takes
        return {code for code in pieces if self._table.pieces[code] in takes} if takes else pieces

    def _add(self, zone: int, pieces: set[int], face: int) -> None:
        if pieces := self._taken(zone, pieces):
            self.pieces[zone] |= pieces
            self.faces[zone].add(face)
