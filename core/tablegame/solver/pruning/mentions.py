"""How the moves and goals that have no table speak of each zone.

Two zones can change places if each mention of zones has both or neither, and does not mind their
order, and if each rule that reads a zone gives the same answers for the two. Whatever is not
known to be such a mention sets its zones apart.
"""

from collections.abc import Hashable, Iterable

from tablegame.analysis.answers import allows
from tablegame.form import conditions as cx
from tablegame.form import effects as fx
from tablegame.form.footprint import footprint_of_conditions
from tablegame.form.moves import MoveKind
from tablegame.form.where import Where
from tablegame.hooks.inputs import Role
from tablegame.solver.native.tables.tables import Tables

_ZONE_INPUTS = {"source", "target", "zone"}
_MOST_ASKED = 20_000


class Mentions:
    def __init__(self, tables: Tables) -> None:
        book = tables.book
        self._table, self._codes = book.table, tables.piece_bytes.codes
        self._sets: list[set[int]] = []
        self._rules: list[tuple[cx.Rule, str, set[int]]] = []
        self._apart = footprint_of_conditions(book.score.groups, book.table).reads
        for table in (each for each in tables.kinds if each.action == "general"):
            reads = book.footprints[table.kind].reads
            # A step lists only its first source's moves, so nothing would notice a choice.
            if table in tables.steps or not self._note_move(table.kind, reads):
                self._apart |= reads
        for goal in tables.untabulated:
            reads = footprint_of_conditions([goal], book.table).reads
            if not self._note_conditions([goal], reads):
                self._apart |= reads

    def of(self, zone: int) -> Hashable:
        """The same for two zones that these can't tell apart."""
        if zone in self._apart:
            return zone
        place, pieces = (
            self._table.zones[zone],
            [None, *(self._table.pieces[c] for c in self._codes)],
        )
        answers = [
            allows(rule, {"piece": piece, name: place})
            for rule, name, zones in self._rules
            if zone in zones
            for piece in pieces
        ]
        return zone if None in answers else (*(zone in some for some in self._sets), *answers)

    def _note_move(self, kind: MoveKind, reads: set[int]) -> bool:
        """False, here and below, for something that the proof does not cover."""
        self._sets.append(reads)
        if kind.choice not in ("name", "zone", "onto", "meet") or kind.over:
            return False
        routed = kind.choice in ("onto", "meet")
        asked = [
            c for c in kind.conditions if not (routed and c in kind.rules and c.reads_only_route)
        ]
        noted = self._note_conditions([*asked, *kind.run_rules], reads)
        return noted and self._note_effects(kind.effects, reads)

    def _note_effects(self, effects: fx.Effects, reads: set[int]) -> bool:
        for effect in fx.nested(effects):
            if isinstance(effect, fx.If):
                if not self._note_conditions(effect.conditions, reads):
                    return False
                continue
            for name, part in vars(effect).items():
                if isinstance(part, Where):
                    self._note_where(part, ordered=True)
                elif not (isinstance(part, int | str | fx.Recycle | None) or name == "effects"):
                    return False
        return True

    def _note_conditions(self, conditions: Iterable[cx.Condition], reads: set[int]) -> bool:
        for each in cx.within(conditions):
            match each:
                case cx.Rule():
                    if not self._note_rule(each, reads):
                        return False
                case cx.Goal() if each.reads_pieces or "zone" in each.rule.part.reads:
                    self._apart.update(*each.groups)
                case cx.Goal():
                    self._sets += map(set, each.groups)
                case cx.Against() | cx.Every():
                    self._note_where(each.where, ordered=False)
                case cx.InRange() | cx.AnyOf() | cx.Not() | cx.Provided():
                    pass
                case _:
                    return False
        return True

    def _note_rule(self, rule: cx.Rule, reads: set[int]) -> bool:
        for watch in rule.watches.values():
            if watch.role is Role.CONTENTS:
                return False
            self._note_where(watch.where or Where(watch.zones, ""), ordered=not watch.counts)
        names = _ZONE_INPUTS.intersection(rule.part.reads)
        if not names:
            return True
        self._rules.append((rule, min(names), reads))
        few = sum(len(zones) for *_, zones in self._rules) * len(self._codes) <= _MOST_ASKED
        if few and not rule.watches and set(rule.part.reads) <= {"piece", min(names)}:
            return True
        self._rules.pop()
        return False

    def _note_where(self, where: Where, *, ordered: bool) -> None:
        self._sets.append(set(where.zones))
        if where.anchor == "fixed":
            self._apart.update(where.zones if ordered else ())
        elif not where.itself:
            keys = (key if isinstance(key, tuple) else (key,) for key in where.table)
            self._apart.update(where.zones, *keys)
