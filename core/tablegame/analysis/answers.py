"""Learns what a rule means by asking it, so that it makes no difference who wrote it.

No game need ever ask these questions, so a plugin that fails on one is not at fault.
"""

import operator
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from tablegame.form.asking import piece_or_none, unasked
from tablegame.form.conditions import Rule
from tablegame.form.moves import MoveKind
from tablegame.hooks.inputs import PAIR_INPUTS, Role
from tablegame.table.pieces import MissingAttributeError
from tablegame.table.table import Table

_MOST_THRESHOLDS = 8


def allows(rule: Rule, inputs: Mapping[str, object]) -> bool | None:
    """None if its function fails. `inputs` has all that it reads and watches, and may have more."""
    given = {name: inputs[name] for name in (*rule.part.reads, *rule.watches)}
    if any(value is None and rule.needs(name) for name, value in given.items()):
        return unasked(rule, given) is None
    try:
        answer = rule.part.function(**{**rule.arguments, **given})
    except MissingAttributeError:
        return False
    except (Exception, SystemExit):
        return None
    return True if answer is None else False if answer and isinstance(answer, str) else None


def sole_number(rule: Rule) -> tuple[str, Role | None]:
    """The name of the one number that it reads, with its role if watched. Otherwise no name."""
    match [*rule.part.reads, *rule.watches]:
        case [name] if name in rule.watches:
            watch = rule.watches[name]
            return (name, watch.role) if watch.counts and not rule.relative else ("", None)
        case ["count" | "score" as name]:
            return name, None
    return "", None


def allowed_counts(rule: Rule, table: Table) -> list[int] | None:
    """For a rule that reads just a number of pieces or of empty zones, those that it allows."""
    name, role = sole_number(rule)
    if name != "count" and role not in (Role.COUNT, Role.EMPTY):
        return None
    most = len(rule.watches[name].zones if role is Role.EMPTY else table.full_set)
    answers = [allows(rule, {name: count}) for count in range(most + 1)]
    return None if None in answers else [count for count, yes in enumerate(answers) if yes]


def allowed_range(rule: Rule, name: str) -> tuple[int | None, int | None] | None:
    """The bounds of what a rule allows of a number that has too many values to try.

    None unless it only compares that with constants, and allows one unbroken stretch.
    """
    thresholds, answers = {0}, dict[int, bool]()
    while fresh := {each + step for each in thresholds for step in (-1, 0, 1)} - answers.keys():
        for value in fresh:
            answer = allows(rule, {name: _Compared(value, thresholds)})
            if answer is None or answer != allows(rule, {name: value}):
                return None
            answers[value] = answer
        if len(thresholds) > _MOST_THRESHOLDS:
            return None
    allowed = [value for value in sorted(answers) if answers[value]]
    if not allowed or not all(answers[n] for n in answers if allowed[0] <= n <= allowed[-1]):
        return None
    least, most = allowed[0], allowed[-1]
    return None if least == min(answers) else least, None if most == max(answers) else most


def _comparing(test: Callable[[int, int], bool]) -> Any:
    def compare(number: "_Compared", other: object) -> bool:
        if not isinstance(other, int):
            raise TypeError
        number.thresholds.add(other)
        return test(number.value, other)

    return compare


class _Compared:
    """A number that notes what it is compared with, and fails at any arithmetic."""

    def __init__(self, value: int, thresholds: set[int]) -> None:
        self.value, self.thresholds = value, thresholds

    __lt__, __le__, __eq__, __ne__, __ge__, __gt__ = map(
        _comparing, (operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt)
    )

    def __bool__(self) -> bool:
        return bool(self.value)


class AnyPiece:
    """Stands for all pieces at once: an answer holds for each, unless the rule `looked`."""

    looked = False

    def _look(self, *_: object) -> Any:
        self.looked = True
        raise TypeError

    __getattr__ = __getitem__ = __eq__ = __hash__ = __repr__ = _look


class Pairs:
    """Which pieces suit which, by codes without flags. It errs on the side of too many."""

    def __init__(self, table: Table) -> None:
        self._table, self.all = table, frozenset(table.piece_codes.values())
        self._known: dict[tuple[object, ...], frozenset[int]] = {}

    def taken(self, zone: int) -> frozenset[int]:
        takes, pieces = self._table.zones[zone].takes, self._table.pieces
        return frozenset(code for code in self.all if pieces[code] in takes) if takes else self.all

    def landing(self, kind: MoveKind, under: int, among: frozenset[int]) -> frozenset[int]:
        """Those that a move may lay on a piece, or with NOTHING on an empty pile."""
        return self._suiting(kind.rules, under, among)

    def linking(self, kind: MoveKind, under: int, among: frozenset[int]) -> frozenset[int]:
        """Those that may lie on a piece within a run."""
        return self._suiting(kind.run_rules, under, among)

    def _suiting(self, rules: Iterable[Rule], under: int, among: frozenset[int]) -> frozenset[int]:
        pieces, other = self._table.pieces, piece_or_none(self._table, under)
        for rule in filter(is_about_pair, rules):
            key = (rule, under, among)
            if key not in self._known:
                self._known[key] = frozenset(
                    code
                    for code in among
                    if allows(rule, {"piece": pieces[code], "other": other}) is not False
                )
            among = self._known[key]
        return among


def is_about_pair(rule: Rule) -> bool:
    return PAIR_INPUTS.issuperset(rule.part.reads) and not rule.watches


def meaning(rule: Rule) -> object:
    """Equal for two rules that are written alike."""
    return rule.part.function, rule.arguments, rule.watches, rule.without_piece, rule.without_other
