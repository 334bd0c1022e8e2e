"""Writes conditions and effects into the structs of `structs/program.py`."""

import ctypes
from collections.abc import Mapping, Sequence
from itertools import accumulate, product
from typing import TypeVar, assert_never, get_args

from tablegame.analysis.answers import is_about_pair
from tablegame.form import conditions as cx
from tablegame.form import effects as fx
from tablegame.form.moves import MoveKind
from tablegame.form.selections import Selection
from tablegame.form.where import Where
from tablegame.solver.native.runtime.arrays import (
    blank_row,
    byte_row,
    int_row,
    long_row,
    row,
    zeroes,
)
from tablegame.solver.native.structs import layout, program
from tablegame.solver.native.structs.program import Op, Read, Test
from tablegame.solver.native.tables.answers import Meanings
from tablegame.solver.native.tables.foresight import Veil
from tablegame.solver.native.tables.oracle import Question, start_oracle
from tablegame.solver.native.tables.piece_bytes import PieceBytes
from tablegame.table.position import SCORE, TURNED, unflagged
from tablegame.table.table import Table

T = TypeVar("T")

BOUNDLESS = 1 << 40
"""Beyond any counter, and any amount that would not overflow one."""
_AT = get_args(fx.At)


def bounded(number: int | None, default: int) -> int:
    return default if number is None else max(-BOUNDLESS, min(number, BOUNDLESS))


def group(zones: Sequence[int]) -> layout.Group:
    return layout.Group(len(zones), byte_row(zones))


def goal_without_rule(goal: cx.Goal) -> layout.Goal:
    reads = goal.rule.part.reads
    if "other" in reads:
        cases = layout.Cases.ALONG if goal.along else layout.Cases.EACH_PAIR
    elif "piece" in reads:
        cases = layout.Cases.EACH_PIECE
    else:
        cases = layout.Cases.EACH_ZONE if "zone" in reads else layout.Cases.ONCE
    return layout.Goal(
        cases=cases,
        group_count=len(goal.groups),
        groups=row(layout.Group, map(group, goal.groups)),
        question=-1,
        face_up=goal.face_up and goal.reads_pieces,
    )


def recycling(recycle: fx.Recycle | None) -> dict[str, int]:
    limit = recycle.limit if recycle else None
    return {
        "recycle": layout.RECYCLE + recycle.and_deal if recycle else layout.NEVER,
        "redeals": layout.UNLIMITED if limit is None else min(limit, layout.UNLIMITED - 1),
    }


class ProgramWriter:
    def __init__(self, table: Table, piece_bytes: PieceBytes) -> None:
        self._table, self._piece_bytes = table, piece_bytes
        self._questions: dict[Question, int] = {}
        self._conditions: list[program.Condition] = []
        self._effects: list[program.Effect] = []
        self._goals: list[layout.Goal] = []
        self._selections: list[program.Selection] = []
        self._handles = 1
        """How many can be on the stack, on which each selection lies at most once."""

    def install(self, game: layout.Game) -> None:
        """Give a game all that was written."""
        game.inner_goals = row(layout.Goal, self._goals)
        questions: list[program.Question] = []
        while len(questions) < len(self._questions):  # A selection in one may ask more.
            questions += map(self._readings, list(self._questions)[len(questions) :])
        game.program = program.Program(
            questions=row(program.Question, questions),
            selections=row(program.Selection, self._selections),
            handles=blank_row(program.Handle, self._handles),
            conditions=row(program.Condition, self._conditions),
            effects=row(program.Effect, self._effects),
            saved_counters=long_row([0] * len(self._table.counters)),
        )
        if not self._questions:
            return
        meanings = Meanings(self._table, self._piece_bytes)
        oracle, callback = start_oracle(list(self._questions), meanings)
        game.program.oracle = ctypes.pointer(oracle)
        vars(game)["callback"] = callback  # It must live as long.

    def conditions(self, conditions: Sequence[cx.Condition]) -> program.Block:
        return _append(self._conditions, [self._condition(each) for each in conditions])

    def effects(self, effects: fx.Effects, veils: Sequence[Veil] = ()) -> program.Block:
        written = [self._effect(each) for each in effects]
        for effect, veil in zip(written, veils, strict=False):
            effect.opaque, effect.puts_later = veil.opaque, veil.puts_later
            effect.exposes = self.where(Where(veil.exposes, ""))
        return _append(self._effects, written)

    def goal(self, goal: cx.Goal, *, counts: bool = False) -> layout.Goal:
        written = goal_without_rule(goal)
        written.question = self._question(goal.rule, counts=counts)
        return written

    def where(self, where: Where) -> program.Where:
        zones, lists = range(len(self._table.zones)), [where.zones]
        if where.anchor == "route":
            lists = [where.table.get(route, ()) for route in product(zones, zones)]
        elif where.anchor != "fixed":
            lists = [where.table.get(zone, ()) for zone in zones]
        return program.Where(
            program.Anchor[where.anchor.upper()],
            int_row(accumulate(map(len, lists), initial=0)),
            byte_row(zone for some in lists for zone in some),
            where.choice,
        )

    def choices(self, kind: MoveKind) -> list[program.NamedChoice]:
        self._handles += sum(2 * choice.size for choice in kind.choices)
        return [
            program.NamedChoice(
                size=choice.size,
                selection=self._selection(choice.selection) if choice.selection else -1,
                of_zones=choice.where is not None,
                where=self.where(choice.where or Where((), "")),
                whole=choice.whole,
                end=kind.ends.index(number) if number in kind.ends else -1,
                way_count=len(choice.ways),
                starts=int_row(accumulate(map(len, choice.ways), initial=0)),
                places=int_row(place for way in choice.ways for place in way),
            )
            for number, choice in enumerate(kind.choices)
        ]

    def _selection(self, selection: Selection) -> int:
        pieces, only, limit = self._table.pieces, selection.only, selection.limit
        written = program.Selection(
            chosen=program.OF_ZONES if selection.chosen is None else selection.chosen,
            where=self.where(selection.where),
            part=program.Part[selection.part.upper()],
            depth=self._amount(selection.depth),
            filters=selection.filters,
            searches=selection.searches,
            only=byte_row(not only or pieces[code] in only for code in self._piece_bytes.codes),
            question=self._question(selection.rule) if selection.rule else -1,
            other=self._selection(selection.other) if selection.other else -1,
            joins=selection.joined_to is not None,
            joined_to=self.where(selection.joined_to or Where((), "")),
            touching=self.where(selection.touching or Where((), "")),
            reached=byte_row([0] * len(self._table.zones)),
            limited=limit is not None,
            random=selection.random,
            limit=self._amount(limit or 0),
        )
        self._handles += max(len(self._table.full_set), len(selection.zones))
        return _append(self._selections, [written]).start

    def _amount(self, amount: cx.Amount) -> program.Amount:
        if isinstance(amount, int):
            return program.Amount(bounded(amount, 0), -1)
        return program.Amount(0, self._question(amount, counts=True))

    def reading(self, read: str | cx.Watch) -> program.Reading:
        if read == "score":
            return program.Reading(Read.COUNTER, SCORE)
        if read in ("base", "height", "pieces"):
            return program.Reading(Read[str(read).upper()])
        if isinstance(read, str):
            return program.Reading(Read.GIVEN, layout.Input[read.upper()])
        if survey := read.survey:
            if survey.ranks:
                number, order = self._selection(survey.selection), self._ranked(survey.ranks)
                return program.Reading(Read.FOREMOST, number, selects=True, weights=long_row(order))
            weights = [int(survey.weights is None)] * (2 * layout.DOWN)
            for byte, code in enumerate(self._piece_bytes.codes if survey.weights else ()):
                weights[byte] = bounded((survey.weights or {}).get(unflagged(code)), 0)
            sort, number = Read[survey.role.name], self._selection(survey.selection)
            return program.Reading(sort, number, selects=True, weights=long_row(weights))
        where = self.where(read.where or Where(read.zones, ""))
        return program.Reading(Read[read.role.name], read.counter or 0, where)

    def _ranked(self, ranks: Mapping[int, int]) -> list[int]:
        """By byte: 256 times its rank's place, from 1, plus the first byte of that rank; or 0."""
        by_byte = [ranks.get(unflagged(code)) for code in self._piece_bytes.codes]
        ladder = sorted({rank for rank in by_byte if rank is not None})
        found = {rank: n << 8 | by_byte.index(rank) for n, rank in enumerate(ladder, 1)}
        return [0 if rank is None else found[rank] for rank in by_byte] + [0] * 2 * layout.DOWN

    def _question(self, rule: cx.Rule, *, counts: bool = False) -> int:
        return self._questions.setdefault(Question(rule, counts), len(self._questions))

    def _readings(self, question: Question) -> program.Question:
        readings = [self.reading(read) for _, read in question.inputs]
        selects = any(reading.selects for reading in readings)
        written = program.Question(len(readings), row(program.Reading, readings), selects)
        if not question.counts and is_about_pair(question.rule):
            written.paired, written.pairs = True, zeroes(ctypes.c_uint8, 1 << 16)
        return written

    def _condition(self, condition: cx.Condition) -> program.Condition:
        new = program.Condition
        match condition:
            case cx.Rule():
                return new(Test.RULE, self._question(condition))
            case cx.Goal():
                self._goals.append(self.goal(condition))
                return new(Test.GOAL, len(self._goals) - 1)
            case cx.InRange():
                least = bounded(condition.least, -BOUNDLESS)
                most = bounded(condition.most, BOUNDLESS)
                return new(Test.IN_RANGE, condition.counter, least, most)
            case cx.Chose():
                each = [new(Test.CHOSE, condition.choice, value) for value in condition.values]
                return new(Test.ANY_OF, parts=_append(self._conditions, each))
            case cx.NoMove():
                each = [new(Test.NO_MOVE, number) for number in condition.kinds]
                return new(Test.ALL_OF, parts=_append(self._conditions, each))
            case cx.AnyOf():
                choices = [new(Test.ALL_OF, parts=self.conditions(c)) for c in condition.choices]
                return new(Test.ANY_OF, parts=_append(self._conditions, choices))
        parts = self.conditions(condition.conditions)
        match condition:
            case cx.Not():
                return new(Test.NOT, parts=parts)
            case cx.Provided():
                premises = self.conditions(condition.premises)
                return new(Test.PROVIDED, parts=parts, premises=premises)
            case cx.Every():
                return new(Test.EVERY, where=self.where(condition.where), parts=parts)
            case cx.Among():
                sort = Test[f"AMONG_{condition.how.upper()}"]
                return new(sort, self._selection(condition.selection), parts=parts)
            case cx.Against():
                where = self.where(condition.where)
                return new(Test[f"AGAINST_{condition.which.upper()}"], where=where, parts=parts)
            case _:
                assert_never(condition)

    def _effect(self, effect: fx.Effect) -> program.Effect:
        new, where = program.Effect, self.where
        match effect:
            case fx.Put():
                sort = Op.PUT_PIECE if effect.which == "piece" else Op.PUT_OTHER
                return new(sort, to=where(effect.to), at=_AT.index(effect.at))
            case fx.Transfer():
                ends, count = (where(effect.source), where(effect.to)), effect.count
                most, at = bounded(count, BOUNDLESS), _AT.index(effect.at)
                return new(Op.TRANSFER, *ends, most, at=at, from_bottom=effect.from_bottom)
            case fx.DealOut():
                return new(
                    *(Op.DEAL_OUT, where(effect.source), where(effect.to)),
                    amount=self._amount(effect.count),
                    whole=effect.by_pile,
                    needed=effect.needed,
                    **recycling(effect.recycle),
                )
            case fx.Fill():
                ends = where(effect.source), where(effect.to)
                return new(Op.FILL, *ends, needed=effect.once)
            case fx.Flip():
                face, zones = program.Face[effect.face.upper()], where(effect.where)
                return new(Op.FLIP, zones, face=face, whole=effect.whole, needed=effect.once)
            case fx.Become():
                if effect.faces:
                    return self._roll(effect)
                return new(Op.BECOME, where(effect.where), into=byte_row(self._into(effect)))
            case fx.Count():
                amount = self._amount(effect.amount)
                return new(Op[effect.how.upper()], counter=effect.counter, amount=amount)
            case fx.CloseUp():
                return new(Op.CLOSE_UP, where(effect.where))
            case fx.Shuffle():
                return new(Op.SHUFFLE, where(effect.where))
            case fx.If():
                return new(
                    Op.IF,
                    conditions=self.conditions(effect.conditions),
                    then=self.effects(effect.then),
                    otherwise=self.effects(effect.otherwise),
                )
            case fx.Each():
                return new(Op.EACH, where(effect.where), then=self.effects(effect.effects))
            case fx.Take():
                return new(
                    Op.TAKE,
                    to=where(effect.to),
                    selection=self._selection(effect.selection),
                    at=_AT.index(effect.at),
                    amount=self._amount(effect.depth),
                    onto_empty=effect.onto_empty,
                    random=effect.random,
                    face=program.Face[(effect.face or "usual").upper()],
                )
            case fx.Alter() | fx.EachPiece():
                sort = Op.ALTER if isinstance(effect, fx.Alter) else Op.EACH_PIECE
                inner = self.effects(fx.inner(effect))
                return new(sort, selection=self._selection(effect.selection), then=inner)
            case fx.Repeat():
                return new(
                    Op.REPEAT,
                    count=effect.most,
                    amount=self._amount(effect.times),
                    conditions=self.conditions(effect.until),
                    then=self.effects(effect.effects),
                )
            case fx.Swap():
                return new(Op.SWAP, where(effect.one), where(effect.other))
            case fx.Require():
                return new(Op.REQUIRE, conditions=self.conditions(effect.conditions))
            case fx.Chance():
                outcomes = self.effects(tuple(fx.If((), each) for each in effect.outcomes))
                weights = int_row(effect.weights)
                return new(Op.CHANCE, count=sum(effect.weights), starts=weights, then=outcomes)
            case _:
                assert_never(effect)

    def _roll(self, effect: fx.Become) -> program.Effect:
        """The faces come twice over, so that a roll can go round; and then the same, turned."""
        of, sides = self._piece_bytes.of, len(effect.faces)
        faces = [
            of.get(face | flag, layout.NONE) for flag in (0, TURNED) for face in effect.faces * 2
        ]
        starts = [-1] * layout.DOWN
        for byte, code in enumerate(self._piece_bytes.codes):
            if unflagged(code) in effect.into:
                starts[byte] = effect.start(unflagged(code)) + 2 * sides * bool(code & TURNED)
        zones = self.where(effect.where)
        return program.Effect(
            Op.BECOME, zones, count=sides, into=byte_row(faces), starts=int_row(starts)
        )

    def _into(self, effect: fx.Become) -> list[int]:
        """By byte. A piece that has none is taken by no zone, and nor is NONE."""
        into = list(range(layout.DOWN))
        for byte, code in enumerate(self._piece_bytes.codes):
            now = effect.into.get(unflagged(code), unflagged(code)) | code & TURNED
            into[byte] = self._piece_bytes.of.get(now, layout.NONE)
        return into


def _append(items: list[T], more: list[T]) -> program.Block:
    items += more
    return program.Block(len(items) - len(more), len(items))
