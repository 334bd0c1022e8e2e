"""A ruleset in the form that travels to workers, and the solvers made from it."""

import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from threading import Event
from typing import NamedTuple

from tablegame.engine.referee import Referee
from tablegame.errors import Place, TablegameError
from tablegame.hooks.registry import CORE, Registry
from tablegame.ruleset.loading import rebuild
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.heuristics.style import Style
from tablegame.solver.native.tables.allowance import MOST
from tablegame.solver.solving import Solver
from tablegame.solver.tuning import tuned_style

Notify = Callable[[str], None]

MOST_RULESETS = 256
"""How many a process keeps tabulated. A cluster's worker outlives many runs."""


class PortableRuleset(NamedTuple):
    """Plain text, so that a worker needs no file of the user's and is sent no plugin's code."""

    id: str
    document: str
    values: str
    versions: str
    tuned: Style | None = None
    """It travels too, so that every worker searches in the same order."""
    allowance: int = MOST
    """For its tables."""
    last_resorts: frozenset[int] = frozenset()
    """From greedy's practice, which the workers then need not repeat."""

    @classmethod
    def of(cls, book: Rulebook) -> "PortableRuleset":
        document, values = json.dumps(book.document), json.dumps(book.values)
        return cls(book.id, document, values, _versions(book), tuned_style(book))

    def rebuilt(self) -> Rulebook:
        document, values = json.loads(self.document), json.loads(self.values)
        try:
            book = rebuild(self.id, document, values, Place(self.id), Registry())
        except TablegameError as error:
            raise TablegameError(
                f"A worker can't load the ruleset. Install {self.versions} there.\n{error}"
            ) from None
        if (found := _versions(book)) != self.versions:
            raise TablegameError(
                f"A worker has {found}, which may play differently. Install {self.versions} there."
            )
        return book


def _versions(book: Rulebook) -> str:
    plugins = (book.registry.plugin(name) for name in book.plugins if name != CORE)
    packages = {"tablegame": version("tablegame")}
    packages |= {p.package: p.version + f" (code {p.code})" * bool(p.code) for p in plugins}
    return ", ".join(f"{package} {number}" for package, number in packages.items())


# A solver serves one thread at a time. A forked worker inherits these, ready for use.
_idle: dict[PortableRuleset, list[Solver]] = {}
_lock = threading.Lock()


@contextmanager
def borrowed(portable: PortableRuleset) -> Iterator[Solver]:
    last_resorts, portable = portable.last_resorts, portable._replace(last_resorts=frozenset())
    with _lock:
        solver = _idle[portable].pop() if _idle.get(portable) else None
    if solver is None:
        solver = Solver(
            Referee(portable.rebuilt()), tuned=portable.tuned, allowance=portable.allowance
        )
        solver.prepare()
    solver.last_resorts = last_resorts
    yield solver
    _keep(portable, solver)


def _keep(portable: PortableRuleset, solver: Solver) -> None:
    with _lock:
        _idle[portable] = [*_idle.pop(portable, []), solver]
        if len(_idle) > MOST_RULESETS:
            del _idle[next(iter(_idle))]


class Preparer:
    """Gets a run's rulesets ready before any worker needs them, so that only one compiles."""

    def __init__(self, notify: Notify, allowance: int = MOST, *, waits: bool = True) -> None:
        self._notify, self._allowance, self._waits = notify, allowance, waits
        self._said: set[str] = set()
        self._portables: dict[Rulebook, PortableRuleset] = {}
        self._last_resorts: dict[Rulebook, frozenset[int]] = {}

    def prepared(self, book: Rulebook) -> PortableRuleset:
        if book not in self._portables:
            portable = PortableRuleset.of(book)._replace(allowance=self._allowance)
            self._portables[book] = portable
            solver = Solver(
                Referee(book), notify=self._say, tuned=portable.tuned, allowance=portable.allowance
            )
            solver.prepare(wait=self._waits)
            self._say(solver.note)
            _keep(portable, solver)
        return self._portables[book]

    def practised(self, book: Rulebook, stop: Event | None) -> PortableRuleset:
        """For greedy, and for the planner, which has greedy play on in its guesses."""
        portable = self.prepared(book)
        if book not in self._last_resorts:
            with borrowed(portable) as solver:
                self._last_resorts[book] = solver.practise(stop=stop)
        return portable._replace(last_resorts=self._last_resorts[book])

    def close(self) -> None:
        with _lock:
            for portable in self._portables.values():
                _idle.pop(portable, None)

    def _say(self, message: str) -> None:
        if message and message not in self._said:
            self._said.add(message)
            self._notify(message)
