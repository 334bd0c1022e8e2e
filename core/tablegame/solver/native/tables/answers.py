"""Asks a rule about every combination of what it reads."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import product
from math import prod

from tablegame.errors import PluginError
from tablegame.form.asking import ask
from tablegame.form.conditions import AnyOf, Condition, Conditions, Goal, Not, Provided, Rule, Watch
from tablegame.form.joining import leaves, unjoined
from tablegame.hooks.inputs import Role
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.native.structs import layout
from tablegame.solver.native.structs.layout import ALLOWED, NONE, REFUSED, TROUBLE
from tablegame.solver.native.tables.allowance import MOST
from tablegame.solver.native.tables.piece_bytes import PieceBytes, UntabulableError
from tablegame.table.position import Position
from tablegame.table.table import Table

MOST_CELLS = 600_000
"""For one rule."""
_CALL, _KEPT = 3, 2
"""The steps to call a function, and to keep a cell, beside the one to look an answer up."""
_MOST_REMEMBERED = 100_000


Name = str | Watch
Cell = tuple[int, ...]
Domains = Mapping[Name, Sequence[int]]
"""The values that each input can take, as the kernels have them."""


@dataclass
class Answers:
    """A table. The cells left out are REFUSED."""

    domains: Domains
    cells: dict[Cell, int]
    _by_value: dict[Name, dict[int, list[Cell]]] = field(default_factory=dict)

    def slice(self, name: Name, value: int) -> frozenset[tuple[Cell, int]]:
        at = list(self.domains).index(name)
        if name not in self._by_value:
            self._by_value[name] = {}
            for cell in self.cells:
                self._by_value[name].setdefault(cell[at], []).append(cell)
        cells = self._by_value[name].get(value, ())
        return frozenset((cell[:at] + cell[at + 1 :], self.cells[cell]) for cell in cells)

    @property
    def untroubled(self) -> bool:
        return TROUBLE not in self.cells.values()


def inputs(rule: Rule) -> list[Name]:
    """Where a rule may read `pieces` at all, there is only the one piece."""
    names = ["piece" if name == "pieces" else name for name in rule.part.reads]
    return list(dict.fromkeys([*rule.watches.values(), *names]))


class Meanings:
    """What the kernels' numbers stand for."""

    def __init__(self, table: Table, piece_bytes: PieceBytes) -> None:
        self.table = table
        self._pieces = {byte: table.pieces[code] for byte, code in piece_bytes.code.items()}

    def of(self, name: Name, value: int) -> object:
        if name in ("piece", "other", "base") or (isinstance(name, Watch) and not name.counts):
            return self._pieces.get(value)
        return self.table.zones[value] if name in ("source", "target", "zone") else value


class NoTableError(UntabulableError):
    """A rule's inputs are too many to list, so it can only be asked as play comes to them."""


class Asker:
    def __init__(self, book: Rulebook, piece_bytes: PieceBytes, allowance: int) -> None:
        self._table, self._piece_bytes = book.table, piece_bytes
        self._meanings = Meanings(book.table, piece_bytes)
        self._score_fits = not book.score.in_points and book.score.start >= 0
        self._known: dict[Hashable, dict[Cell, int]] = {}
        self._allowance, self.spent = allowance, 0
        """In the steps of `allowance.py`."""
        limits = " to tabulate within these limits" * (allowance < MOST)
        self._too_many = f"its rules have too many cases between them{limits}"
        self.watches: dict[Watch, int] = {}
        """The place of each in the kernels' inputs."""

    def domains(self, rule: Rule, given: Domains) -> Domains:
        """The values of the inputs that one rule reads."""
        reads = rule.part.reads
        if ("pieces" in reads and "pieces" not in given) or (
            "score" in reads and not self._score_fits
        ):
            raise NoTableError
        found = {name: given[name] if name in given else self.domain(name) for name in inputs(rule)}
        if not self.affords(prod(map(len, found.values()))):
            raise NoTableError(self._too_many)
        return found

    def affords(self, cells: int) -> bool:
        """Whether the allowance has room for one more table of that size."""
        return cells <= MOST_CELLS and cells * (1 + _CALL + _KEPT) <= self._allowance - self.spent

    def domain(self, name: Name) -> Sequence[int]:
        if isinstance(name, str):
            return range(layout.VALUES - 1 if name == "score" else len(self._table.full_set) + 1)
        crowded = name not in self.watches and len(self.watches) == layout.WATCHES
        unbounded = name.role in (Role.COUNTER, Role.CONTENTS)
        if crowded or unbounded or not (name.counts or len(name.zones) == 1):
            raise NoTableError
        self.watches.setdefault(name, layout.Input.WATCHED + len(self.watches))
        if not name.counts:
            return [*self._piece_bytes.within(name.zones), NONE]
        return range(1 + len(self._table.full_set if name.role is Role.COUNT else name.zones))

    def table(self, rules: Sequence[Rule], domains: Domains) -> Answers:
        """Where all the rules allow. As in the engine, a rule is not asked after a refusal."""
        size = prod(map(len, domains.values()))
        answerers = [self._answerer(rule, list(domains)) for rule in rules]
        cells: dict[Cell, int] = {}
        self.spend(size)
        for cell in product(*domains.values()):
            answer = ALLOWED
            for number, answerer in enumerate(answerers):
                self.spent += number > 0
                if (answer := answerer(cell)) != ALLOWED:
                    break
            if answer != REFUSED:
                cells[cell] = answer
                self.spend(_KEPT)
        return Answers(domains, cells)

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self._allowance:
            raise UntabulableError(self._too_many)

    def _answerer(self, rule: Rule, names: list[Name]) -> Callable[[Cell], int]:
        if condition := unjoined(rule):
            return self._joined_answerer(condition, names)
        read = inputs(rule)
        places = [names.index(name) for name in read]
        same = (rule.part.function, repr(sorted(rule.arguments.items())), *rule.watches.items())
        known = self._known.setdefault(same, {})
        calls = _CALL * (
            len([*leaves([made])]) if isinstance(made := rule.made_of, Condition) else 1
        )
        watches = read[: len(set(rule.watches.values()))]

        @lru_cache(1)  # What is watched comes first in a cell, and so changes seldom.
        def bound(values: Cell) -> Rule:
            given = dict(zip(watches, map(self._meanings.of, watches, values), strict=True))
            seen = {name: given[watch] for name, watch in rule.watches.items()}
            return rule.seeing(seen)

        def answer(cell: Cell) -> int:
            key = tuple([cell[place] for place in places])
            if (found := known.get(key)) is None:
                given = {n: self._meanings.of(n, value) for n, value in zip(read, key, strict=True)}
                self.spend(calls)
                found = self._ask(bound(key[: len(watches)]), given)
                if len(known) < _MOST_REMEMBERED:
                    known[key] = found
            return found

        return answer

    def _joined_answerer(self, condition: Condition, names: list[Name]) -> Callable[[Cell], int]:
        """As `form/joining.py`, but each part is asked only about what it reads, and only once."""

        def all_of(conditions: Conditions) -> Callable[[Cell], int]:
            each = [self._joined_answerer(part, names) for part in conditions]
            return partial(self._first, ALLOWED, each)

        def unless(test: Callable[[Cell], int]) -> Callable[[Cell], int]:
            return lambda cell: ALLOWED + REFUSED - test(cell)  # TROUBLE lies between, and stays.

        match condition:
            case Rule():
                return self._answerer(condition, names)
            case Goal():
                return self._answerer(condition.rule, names)
            case AnyOf():
                return partial(self._first, REFUSED, [*map(all_of, condition.choices)])
            case Provided():
                ways = [unless(all_of(condition.premises)), all_of(condition.conditions)]
                return partial(self._first, REFUSED, ways)
            case Not():
                return unless(all_of(condition.conditions))
        raise NoTableError

    def _first(self, usual: int, answerers: list[Callable[[Cell], int]], cell: Cell) -> int:
        """The first answer that is not the usual one."""
        for answerer in answerers:
            self.spent += 1
            if (answer := answerer(cell)) != usual:
                return answer
        return usual

    def _ask(self, rule: Rule, inputs: Mapping[Name, object]) -> int:
        given = {name: value for name, value in inputs.items() if isinstance(name, str)}
        given["pieces"] = (given.get("piece"),)
        score = given.get("score", 0)
        assert isinstance(score, int)
        try:
            return REFUSED if ask(rule, self._table, Position((), (score, 0)), given) else ALLOWED
        except PluginError:
            # Perhaps no game ever asks this. If one does, the engine takes over and reports it.
            return TROUBLE
