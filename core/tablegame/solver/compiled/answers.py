"""Asks a rule about every combination of what it reads."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from tablegame.engine.asking import ask
from tablegame.errors import PluginError
from tablegame.ruleset.rulebook import Rule, Rulebook, Watch
from tablegame.solver.compiled.looks import Looks, UntabulableError
from tablegame.solver.kernels import layout
from tablegame.solver.kernels.layout import ALLOWED, NONE, REFUSED, TROUBLE
from tablegame.table.position import Position

MOST_CELLS = 600_000
"""About two seconds of asking."""

Name = str | Watch
Cell = tuple[int, ...]
Domains = Mapping[Name, Sequence[int]]
"""The values that each input can take, as the kernels have them."""


class Answers(NamedTuple):
    """A table. The cells left out are REFUSED."""

    domains: Domains
    cells: dict[Cell, int]

    def slice(self, name: Name, value: int) -> frozenset[tuple[Cell, int]]:
        at = list(self.domains).index(name)
        cells = self.cells.items()
        return frozenset((c[:at] + c[at + 1 :], answer) for c, answer in cells if c[at] == value)

    @property
    def untroubled(self) -> bool:
        return TROUBLE not in self.cells.values()


def inputs(rule: Rule) -> list[Name]:
    """Where a rule may read `pieces` at all, there is only the one piece."""
    names = ["piece" if name == "pieces" else name for name in rule.part.reads]
    return list(dict.fromkeys([*rule.watches.values(), *names]))


class Asker:
    def __init__(self, book: Rulebook, looks: Looks) -> None:
        self._table, self._looks = book.table, looks
        self._pieces = {look: book.table.pieces[code] for look, code in looks.code.items()}
        self._known: dict[Hashable, dict[Cell, int]] = {}
        self.watches: dict[Watch, int] = {}
        """The place of each in the kernels' inputs."""

    def domains(self, rule: Rule, given: Domains) -> Domains:
        """The values of the inputs that one rule reads."""
        for name, words in (("position", "the whole position"), ("pieces", "a list of pieces")):
            if name in rule.part.reads and name not in given:
                raise UntabulableError(f'the rule "{rule.part.name}" reads {words}')
        found = {name: given[name] if name in given else self.domain(name) for name in inputs(rule)}
        if (count := prod(map(len, found.values()))) > MOST_CELLS:
            raise UntabulableError(f'the rule "{rule.part.name}" has {count:,} cases, too many')
        return found

    def domain(self, name: Name) -> Sequence[int]:
        if isinstance(name, str):
            return range(layout.VALUES - 1 if name == "score" else len(self._table.full_set) + 1)
        self.watches.setdefault(name, layout.WATCHED + len(self.watches))
        if len(self.watches) > layout.WATCHES:
            raise UntabulableError(f"its rules watch more than {layout.WATCHES} sets of zones")
        if not name.counts:
            return [*self._looks.within(name.zones), NONE]
        return range(1 + len(self._table.full_set if name.role.name == "COUNT" else name.zones))

    def table(self, rules: Sequence[Rule], domains: Domains) -> Answers:
        """Where all the rules allow. As in the engine, a rule is not asked after a refusal."""
        cells: list[Cell] = list(product(*domains.values()))
        troubled: list[Cell] = []
        for rule in rules:
            answers = list(map(self._answerer(rule, list(domains)), cells))
            troubled += [c for c, answer in zip(cells, answers, strict=True) if answer == TROUBLE]
            cells = [c for c, answer in zip(cells, answers, strict=True) if answer == ALLOWED]
        return Answers(domains, dict.fromkeys(cells, ALLOWED) | dict.fromkeys(troubled, TROUBLE))

    def _answerer(self, rule: Rule, names: list[Name]) -> Callable[[Cell], int]:
        read = inputs(rule)
        places = [names.index(name) for name in read]
        same = (rule.part.function, repr(sorted(rule.arguments.items())), *rule.watches.items())
        known = self._known.setdefault(same, {})
        watching: dict[Cell, Rule] = {}
        watch_count = len(set(rule.watches.values()))

        def answer(cell: Cell) -> int:
            key = tuple([cell[place] for place in places])
            if key not in known:
                given = {n: self._meaning(n, value) for n, value in zip(read, key, strict=True)}
                if (bound := watching.get(key[:watch_count])) is None:
                    seen = {name: given[watch] for name, watch in rule.watches.items()}
                    bound = Rule(rule.part, {**rule.arguments, **seen}, {}, {})
                    watching[key[:watch_count]] = bound
                known[key] = self._ask(bound, given)
            return known[key]

        return answer

    def _meaning(self, name: Name, value: int) -> object:
        if name in ("piece", "other", "base") or (isinstance(name, Watch) and not name.counts):
            return self._pieces.get(value)
        return self._table.zones[value] if name in ("source", "target", "zone") else value

    def _ask(self, rule: Rule, inputs: Mapping[Name, object]) -> int:
        given = {name: value for name, value in inputs.items() if isinstance(name, str)}
        given["pieces"] = (given.get("piece"),)
        score = given.get("score", 0)
        assert isinstance(score, int)
        try:
            return REFUSED if ask(rule, self._table, Position((), score), given) else ALLOWED
        except PluginError:
            # Perhaps no game ever asks this. If one does, the engine takes over and reports it.
            return TROUBLE
