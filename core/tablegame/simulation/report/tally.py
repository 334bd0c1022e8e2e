"""The designer's report on one variant's games, in memory that does not grow with their number."""

from bisect import insort
from collections import Counter, defaultdict
from functools import partial
from typing import Any

from tablegame.play.sheet import in_a_line
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.report.clauses import clauses_of
from tablegame.simulation.report.reading import Notes
from tablegame.simulation.results.pairing import Examples
from tablegame.simulation.results.quartiles import spread

Json = dict[str, Any]

EXAMPLES = 5
_ORDER = ("won", "finished", "lost", "unknown")


def _keep_lowest(kept: list[tuple[int, int]], new: tuple[int, int]) -> None:
    insort(kept, new)
    del kept[EXAMPLES:]


class _Figures:
    """A number for each game, and the seeds at either end."""

    def __init__(self) -> None:
        self._counts: Counter[int] = Counter()
        self._lowest: list[tuple[int, int]] = []
        self._highest: list[tuple[int, int]] = []

    def add(self, seed: int, number: int | None) -> None:
        if number is not None:
            self._counts[number] += 1
            _keep_lowest(self._lowest, (number, seed))
            _keep_lowest(self._highest, (-number, seed))

    def as_json(self) -> Json | None:
        if not (summary := _summary(self._counts)):
            return None
        # Of a few games, or of many that are alike, the same ones would be at both ends.
        least, middle, most = (summary[key] for key in ("min", "median", "max"))
        return summary | {
            "lowest": [seed for n, seed in self._lowest if n < middle or n == least],
            "highest": [seed for n, seed in self._highest if -n > middle or -n == most],
        }


def _summary(counts: Counter[int]) -> Json | None:
    found = spread(counts)
    return found and found._asdict() | {"counts": {str(n): counts[n] for n in sorted(counts)}}


class DesignReport:
    def __init__(self, book: Rulebook) -> None:
        self._book, self._clauses = book, clauses_of(book)
        self.games = self._played = 0
        self._endings: dict[tuple[str, str], Examples] = defaultdict(partial(Examples, EXAMPLES))
        self._progress, self._scores = _Figures(), _Figures()
        self._choices, self._legal, self._made = Counter[int](), Counter[int](), Counter[int]()
        self._users = [Examples(EXAMPLES) for _ in book.all_kinds]
        self._decided = [Examples(EXAMPLES) for _ in self._clauses]

    def add(self, seed: int, status: str, score: int | None, notes: Notes) -> None:
        self.games += 1
        self._played += score is not None
        self._endings[status, notes.why].add(seed)
        self._progress.add(seed, notes.progress)
        self._scores.add(seed, score)
        self._choices.update(notes.choices)
        self._legal.update(notes.legal)
        self._made.update(notes.made)
        for kind in notes.made:
            self._users[kind].add(seed)
        for clause in notes.decided:
            self._decided[clause].add(seed)

    def as_json(self) -> Json:
        turns = self._choices.total()
        endings = sorted(
            self._endings.items(), key=lambda e: (_ORDER.index(e[0][0]), -e[1].games, e[0][1])
        )
        return {
            "games": self.games,
            "played": self._played,
            "endings": [{"status": s, "why": why} | each.as_json() for (s, why), each in endings],
            "progress": self._progress.as_json(),
            "score": self._scores.as_json(),
            "turns": turns,
            "choices": _summary(self._choices),
            "forced": self._choices[1] / turns if turns else None,
            "moves": [self._move(number) for number in range(len(self._users))],
            "rules": [
                {"of": clause.of, "rule": clause.sentence} | games.as_json()
                for clause, games in zip(self._clauses, self._decided, strict=True)
            ],
        }

    def _move(self, number: int) -> Json:
        book = self._book
        kind, step = book.all_kinds[number], number - len(book.moves) + 1
        found: Json = {"name": kind.name, "automatic": False, "legal": self._legal[number]}
        if step > 0:
            does = in_a_line(kind, book)
            found = {"name": f"automatic {step}", "automatic": True, "legal": None, "does": does}
        return found | {"made": self._made[number]} | self._users[number].as_json()
