"""Moves in which a piece, a run or a whole pile is chosen, and then a zone."""

from collections.abc import Hashable, Iterator, Sequence
from itertools import pairwise
from typing import Literal

from tablegame.cache import Cache
from tablegame.engine.conditions import Checker
from tablegame.engine.judge import Judge, Verdict
from tablegame.engine.moves.movers import FACE_DOWN, Grip, Mover, Pulse
from tablegame.form.moves import MoveKind
from tablegame.table.messages import say
from tablegame.table.position import DOWN, NOTHING, TURNED, Move, Pile, Position, unflagged
from tablegame.table.table import Table

_FACE_DOWN_JUMP = "A face-down piece can neither jump nor be jumped."
_UNMARKED, _FULL = -1, -2
_REFUSED = "The reason is not kept."


class OntoMover(Mover):
    def __init__(self, table: Table, checker: Checker, kind: MoveKind, number: int) -> None:
        super().__init__(table, checker, kind, number)
        self._run_judge = Judge(table, kind.run_rules)
        self._lands_at_once = bool(self._effects_checked())
        self._plain = [
            zone.ordered
            and (not self._lands_at_once or (zone.holds is None and zone.takes is None))
            for zone in table.zones
        ]
        self._reads_other = kind.reads_other
        piece_rules = [rule for rule in kind.rules if rule.part.reads == ("piece",)]
        self._piece_judge = Judge(table, piece_rules, may_turn=kind.may_turn)
        self._spelled: Cache[Move] = Cache()
        self._landings: Cache[dict[int, dict[int, Verdict] | Literal[False]]] = Cache()
        """For a context and a lift: its verdict on each mark so far, or False if it can't move."""
        self._last_lifts: dict[int, tuple[Pile, Hashable, Sequence[int]]] = {}
        self._codes = len(table.pieces)
        self._tops_only = [
            zone.ordered and number not in kind.runs and not kind.whole
            for number, zone in enumerate(table.zones)
        ]
        """The sources from which only the top piece moves."""
        by_top = not (kind.over or self.judge.reads_more_than_run)
        sorts = {(zone.holds, zone.takes): 0 for zone in table.zones}
        bases = {sort: 1 + n * (len(table.pieces) + 1) for n, sort in enumerate(sorts)}
        self._marked = [
            (number, bases[zone.holds, zone.takes], zone.holds if self._lands_at_once else None)
            for number in kind.targets
            if by_top and (zone := table.zones[number]).ordered
        ]
        """The targets whose mark tells all that the rules read of them."""
        self._limited = [
            (number, holds)
            for number in kind.targets
            if self._lands_at_once and (holds := table.zones[number].holds)
            if not (by_top and table.zones[number].ordered)
        ]
        self._unmarked = [_UNMARKED] * len(table.zones)
        self._one_target = len(kind.targets) == len(self._marked) == 1

    def offered(self, position: Position, pulse: Pulse) -> Iterator[Move]:
        """A lift is a run as one number: its deepest piece's code, plus all the codes for each
        piece on that. A mark is a target as one number."""
        context, piles = self.judge.context.of(position), position.piles
        # With one target, its mark joins the context, so that one look rules most pieces out.
        marks = self._marks(piles) if self._one_target else None
        setting = (context, marks[self.kind.targets[0]]) if marks else context
        landings = self._landings.get(setting) or self._landings.keep(setting, {})
        tops_only = self._tops_only
        routes = self.uncovered(position) if self.coverable else self.routes
        for source, targets in routes.items():
            pile = piles[source]
            if not pile or (tops_only[source] and landings.get(pile[-1]) is False):
                continue
            for lift in pile[-1:] if tops_only[source] else self._lifts(position, source):
                known = landings.get(lift)
                if known is None:
                    piece = lift % self._codes
                    movable = not piece & DOWN and self._may_move(position, source, piece)
                    known = landings[lift] = movable and {_FULL: _REFUSED}
                if known is False:
                    continue
                marks, found = marks or self._marks(piles), 0
                for target in targets:
                    verdict = known.get(marks[target])
                    if verdict is _REFUSED:
                        continue
                    run = (lift,) if lift < self._codes else pile[-1 - lift // self._codes :]
                    if verdict is None:
                        verdict = self._land(position, context, source, target, run)
                        if marks[target] != _UNMARKED and (len(run) == 1 or self._plain[target]):
                            known[marks[target]] = _REFUSED if isinstance(verdict, str) else verdict
                            if self._one_target and isinstance(verdict, str):
                                landings[lift] = False
                    if verdict is True or verdict is False:
                        way = (source, target, run, verdict)
                        yield self._spelled.get(way) or self._spelled.keep(way, self._move(*way))
                        found += 1
                pulse(found)

    def _marks(self, piles: tuple[Pile, ...]) -> list[int]:
        """A number for each target, which stands for its top piece and what it may hold."""
        marks = self._unmarked.copy()
        for target, base, holds in self._marked:
            if pile := piles[target]:
                marks[target] = _FULL if len(pile) == holds else base + pile[-1]
            else:
                marks[target] = base - 1
        for target, holds in self._limited:
            marks[target] = _FULL if len(piles[target]) == holds else _UNMARKED
        return marks

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        pile = position.piles[source.zone]
        runs: list[Pile] = [(code,) for code in self.choices(source, pile)]
        if self.kind.over and pile and not runs:
            return _FACE_DOWN_JUMP
        if source.piece != NOTHING and source.zone in self.kind.runs:
            starts = [at for at, code in enumerate(pile) if code & ~TURNED == source.piece]
            runs = [pile[at:] for at in starts[::-1][source.nth - 1 : source.nth]]
        if self.kind.whole and runs and source.piece == NOTHING:
            runs = [pile]
        if not runs:
            return self.out_of_reach(source, pile)
        run = runs[0]
        if self.kind.whole and run != pile:
            place = self.table.zones[source.zone]
            return say("Only the whole of {place} can move that way.", place=place)
        if reason := self.broken(position, source.zone, run):
            return say("Those pieces are no run. {why}", why=reason)
        context = self.judge.context.of(position)
        verdict = self._land(position, context, source.zone, target.zone, run)
        if isinstance(verdict, str):
            return self.first_refusal(
                position, self._move(source.zone, target.zone, run, False), verdict
            )
        return self.vetted(position, self._move(source.zone, target.zone, run, verdict))

    def broken(self, position: Position, source: int, run: Pile) -> str | None:
        """Why some pieces can't move together, if they can't."""
        breaks = (self._break(position, source, under, over) for under, over in pairwise(run))
        return next(filter(None, breaks), None)

    def _effects_checked(self) -> int:
        return self.kind.lands_first

    def _may_move(self, position: Position, source: int, piece: int) -> bool:
        """Whether the rules that read only the piece allow it, so that targets are worth trying."""
        judge = self._piece_judge
        context = judge.context.of(position)
        return not isinstance(
            judge.verdict(position, context, source, source, (piece,), NOTHING), str
        )

    def _lifts(self, position: Position, source: int) -> Sequence[int]:
        pile, context = position.piles[source], self._run_judge.context.of(position)
        last = self._last_lifts.get(source)
        if last is None or last[0] is not pile or last[1] != context:
            lifts = [run[0] + (len(run) - 1) * self._codes for run in self._runs(position, source)]
            last = self._last_lifts[source] = pile, context, lifts
        return last[2]

    def _runs(self, position: Position, source: int) -> list[Pile]:
        pile = position.piles[source]
        if not self.table.zones[source].ordered:
            return [(code,) for code in self.within_reach(source, pile)]
        if not pile or pile[-1] & DOWN:
            return []
        runs = [pile[-1:]]
        if source in self.kind.runs:
            for at in range(len(pile) - 2, -1, -1):
                if self._break(position, source, pile[at], pile[at + 1]):
                    break
                runs.append(pile[at:])
        return [run for run in runs[-1:] if run == pile] if self.kind.whole else runs

    def _break(self, position: Position, source: int, under: int, over: int) -> str | None:
        if (under | over) & DOWN:
            return "One of them is face down."
        verdict = self._run_judge.verdict(
            position, self._run_judge.context.of(position), source, source, (over,), under
        )
        return verdict if isinstance(verdict, str) else None

    def _land(
        self, position: Position, context: Hashable, source: int, target: int, run: Pile
    ) -> Verdict:
        pile = position.piles[target]
        if self.kind.over:
            return self._leap(position, context, source, target, run)
        if not self._plain[target]:
            if self._lands_at_once and (misfit := self.table.misfit(target, pile, run)):
                return misfit
            if not self.table.zones[target].ordered and pile and self._reads_other:
                return self._among(position, context, source, target, run)
        other = pile[-1] if pile and self._reads_other else NOTHING
        if other != NOTHING and other & DOWN:
            return say(FACE_DOWN, place=self.table.zones[target])
        return self.judge.verdict(position, context, source, target, run, other)

    def _leap(
        self, position: Position, context: Hashable, source: int, target: int, run: Pile
    ) -> Verdict:
        assert self.kind.over
        (over,) = self.kind.over.table[source, target]
        if not position.piles[over]:
            return say("There is nothing on {place} to jump over.", place=self.table.zones[over])
        if (other := position.piles[over][-1]) & DOWN:
            return _FACE_DOWN_JUMP
        misfit = self._lands_at_once and self.table.misfit(target, position.piles[target], run)
        return misfit or self.judge.verdict(position, context, source, target, run, other)

    def _unmet(self, position: Position, move: Move) -> str:
        pile = position.piles[move.target]
        if (
            self.kind.over
            or self.table.zones[move.target].ordered
            or not (pile and self._reads_other)
        ):
            return super()._unmet(position, move)
        if move.turn:
            return "It does not fit as it lies."
        scope = self.scope(position, move)
        scopes = (scope._replace(other=other) for other in pile)
        reasons = (self.checker.refusal(self.kind.conditions, position, each) for each in scopes)
        return next(filter(None, reasons), "")

    def _among(
        self, position: Position, context: Hashable, source: int, target: int, run: Pile
    ) -> Verdict:
        """With no top piece to land on, the piece must suit each of those there, as it lies."""
        for other in position.piles[target]:
            if other & DOWN:
                return say("A piece on {place} is face down.", place=self.table.zones[target])
            verdict = self.judge.verdict(position, context, source, target, run, other)
            if verdict:
                return verdict if isinstance(verdict, str) else "It does not fit as it lies."
        return False

    def _move(self, source: int, target: int, run: Pile, turn: bool) -> Move:
        start = self.names[source]
        if len(run) > 1 or not self.table.zones[source].ordered:
            start += f":{self.table.pieces[run[0]].id}"
            twins = sum(unflagged(code) == unflagged(run[0]) for code in run)
            start += f"#{twins}" if twins > 1 else ""
        text = f"{start} {self.names[target]}"
        return self._spell(text, source, target, run[0], NOTHING, len(run), turn)
