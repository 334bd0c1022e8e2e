"""Narrows down which pieces can lie where, by the faces and by the rules about pairs."""

from collections.abc import Callable

from tablegame.analysis.reach import Reach
from tablegame.engine.judge import Judge
from tablegame.errors import PluginError
from tablegame.form.footprint import Flow
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import NOTHING, Position
from tablegame.table.table import Table

MOST_PAIRS = 5_000
"""With more pairs of different pieces than this, the rules are not asked about them."""
_NOWHERE = Position(((),))


class PairJudge:
    """Asks those of a move's rules that read only the piece and the one that it meets."""

    def __init__(self, kind: MoveKind, table: Table) -> None:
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


class ReachInPlay(Reach):
    """From a deal. The solver is also given positions that none leads to, so can't use this."""

    def __init__(self, book: Rulebook) -> None:
        self.judges = {kind: PairJudge(kind, book.table) for kind in book.footprints}
        left = {zone for flow in book.footprint.flows for zone in flow.sources}
        self._never_empty = {zone for step in book.setup for zone in step.slots} - left
        super().__init__(book)

    def showing(self, zones: tuple[int, ...]) -> set[int]:
        """The pieces that may lie face up in some zones."""
        return set[int]().union(*(self.pieces[zone] for zone in zones if 0 in self.faces[zone]))

    def moving(self, kind: MoveKind, flow: Flow) -> Callable[[int], set[int]]:
        if flow.takes != "face-up":
            return super().moving(kind, flow)
        pieces = self.showing(flow.sources)
        if kind.over or not (kind.lands_first and flow.effect is kind.effects[0]):
            return lambda zone: pieces
        return lambda zone: self._landing(kind, zone, pieces)

    def _landing(self, kind: MoveKind, zone: int, pieces: set[int]) -> set[int]:
        """Those that the rules may let onto a zone. The upper pieces of a run are not asked."""
        judge, there = self.judges[kind], self.pieces[zone]
        others = [] if zone in self._never_empty else [NOTHING]
        if self.table.zones[zone].holds != 1:
            others += sorted(there)[: None if kind.reads_other else 1]
        new = (p for p in pieces - there if not self.table.misfit(zone, (), (p,)))
        landing = {p for p in new if any(not judge.refusal(p, other) for other in others)}
        return pieces if kind.runs and (landing or there) else landing | pieces & there
