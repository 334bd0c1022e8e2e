"""The `--csv` format: one row a game, from which a run can carry on."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import cycle
from pathlib import Path

from tablegame.errors import TablegameError
from tablegame.simulation.results.csv_file import CsvFile, Row, as_text
from tablegame.simulation.results.marks import Marks, Origin
from tablegame.simulation.results.totals import STATUSES, Totals
from tablegame.simulation.workers.portable import Notify
from tablegame.simulation.workers.work import PRACTISING, Deal, Outcome, Playing
from tablegame.store.migrations.saves import means_as_it_did
from tablegame.text import listed, quote, spell

FORMAT = 1
_NEEDED = ("format", "ruleset", "options", "player", "seed", "status", "score", "moves", "settings")
COLUMNS = (*_NEEDED, "gave_up")
_MARK = re.compile("s[0-9a-f]{10}")
_WHOLE = {"settings": _MARK, "gave_up": re.compile("yes|no")}
"""A row that ends in such a cell was written in full."""
_GAVE_UP = {"yes": True, "no": False, "": None}
_NUMBER = re.compile(r"'?([0-9]{1,20}|[0-9]{1,3}(?:[,.'’\s][0-9]{3}){1,6})(?:[.,]00?)?")


class SeedSet:
    """Takes no room for seeds that come in order."""

    def __init__(self, first: int) -> None:
        self.first_missing = first
        self._later: set[int] = set()

    def __contains__(self, seed: int) -> bool:
        return seed < self.first_missing or seed in self._later

    def add(self, seed: int) -> None:
        self._later.add(seed)
        while self.first_missing in self._later:
            self._later.remove(self.first_missing)
            self.first_missing += 1


class _DamagedError(Exception):
    pass


class ResultsCsv:
    def __init__(
        self, path: Path, totals: Sequence[Totals], works: Sequence[Playing], seeds: range
    ) -> None:
        self._totals, self._seeds = totals, seeds
        self._marks = [
            Marks(each.book, work, seeds.start) for each, work in zip(totals, cycle(works))
        ]
        self._current = _by_mark(each.current for each in self._marks)
        self._means_as_it_did = cache(means_as_it_did)
        self.unpractised: set[int] = set()
        """The lines that were begun by players who had no practice. They go on so."""
        self._heads = [
            (FORMAT, as_text(each.book.id), as_text(_options(each)), each.player) for each in totals
        ]
        self._file = CsvFile(path, COLUMNS, len(_NEEDED))

    def resume(self, done: Sequence[SeedSet], notify: Notify) -> None:
        """Count the games that the file holds. It is changed only if all of them fit this run."""
        path, cut = self._file.path, False
        for row in self._file.rows():
            if cut := row.unended and not self._is_whole(row):
                continue
            try:
                self._count(row, done)
            except _DamagedError as error:
                raise TablegameError(
                    f"{path}:{row.line}:1: {error} Remove the row, and any game that is missing "
                    "will be played again."
                ) from None
        self._file.mend(drop_unended=cut)
        if cut:
            notify(f"{path}: the last row was not written in full, so it is dropped.")
        if games := sum(each.games for each in self._totals):
            wanted = (self._seeds.stop - self._seeds.start) * len(done)
            notify(f"{path} already holds {games:,} of the {wanted:,} games.")
        if self.unpractised:
            notify(
                f"{path} was begun by the players of an earlier tablegame, and goes on without "
                "practice games, as they did. For today's players, choose another name."
            )

    def append(self, games: Iterable[tuple[Deal, Outcome]]) -> None:
        own = [marks.to_write[n not in self.unpractised] for n, marks in enumerate(self._marks)]
        self._file.append(
            (*self._heads[n], seed, status, score, length, own[n], "yes" if gave_up else "no")
            for (_, seed, n), (status, score, length, _, gave_up) in games
        )

    def close(self) -> None:
        self._file.close()

    @cached_property
    def _former(self) -> dict[str, tuple[int, Origin]]:
        return _by_mark(each.former() for each in self._marks)

    def _is_whole(self, row: Row) -> bool:
        last = self._file.last_column
        return last in _WHOLE and bool(
            _WHOLE[last].fullmatch(row.cells[COLUMNS.index(last)].lower())
        )

    def _count(self, row: Row, done: Sequence[SeedSet]) -> None:
        format, _, options, _, seed_text, status, score, length, mark, told = row.cells
        if (version := _number("format", format)) > FORMAT:
            raise TablegameError(
                f"{self._file.path}:{row.line}:1: this row has format {version}, and this "
                f"tablegame reads up to {FORMAT}. Upgrade tablegame."
            )
        if not _MARK.fullmatch(mark := mark.lower()):
            raise _DamagedError(f"{quote(mark)} is not what `simulate` writes under settings.")
        if not (known := self._current.get(mark) or self._former.get(mark)):
            raise TablegameError(
                f"{self._file.path}:{row.line}:1: this game was played {self._difference(row)}. "
                "Repeat the command that wrote the file, or choose another name."
            )
        if (status := status.lower()) not in STATUSES:
            raise _DamagedError(f"the status is {listed(STATUSES, 'or')}, not {quote(status)}.")
        if (told := told.lower()) not in _GAVE_UP:
            raise _DamagedError(f"gave_up is yes or no, not {quote(told)}.")
        (number, origin), seed = known, _number("seed", seed_text)
        totals = self._totals[number]
        if origin.format_1 and not self._means_as_it_did(totals.book):
            raise TablegameError(
                f"{self._file.path}:{row.line}:1: this game was played by an earlier tablegame, "
                "which read these rules wrongly. The file is left as it is; choose another name."
            )
        if mark not in self._current:
            # New rows spell the options as the old ones do, though the game may have gained some.
            head = self._heads[number]
            self._heads[number] = (FORMAT, head[1], as_text(options), head[3])
        if not origin.practised and totals.player in PRACTISING:
            self.unpractised.add(number)
        if seed not in self._seeds:
            return
        if seed in done[number]:
            raise _DamagedError(f"seed {seed} is in the file twice.")
        done[number].add(seed)
        # Only the solver may have no line to show for a game.
        lineless = totals.player == "solver" and status in ("lost", "unknown")
        gave_up = status == "lost" and not lineless and _GAVE_UP[told]
        if lineless and not score + length:
            totals.add(seed, (status, None, None, 0, gave_up))
        else:
            totals.add(seed, (status, _score(score), _number("moves", length), 0, gave_up))

    def _difference(self, row: Row) -> str:
        _, ruleset, options, player, *_ = row.cells
        if player not in (each.player for each in self._totals):
            return f"by the player {quote(player)}"
        if ruleset not in (head[1] for head in self._heads):
            return f"in the ruleset {quote(ruleset)}"
        given = {*options.split()}
        if not any(head[1] == ruleset and given <= {*head[2].split()} for head in self._heads):
            return f"with the options {quote(options)}"
        return "with another --seed, other limits, or another version of the rules or a plugin"


def _by_mark(lines: Iterable[dict[str, Origin]]) -> dict[str, tuple[int, Origin]]:
    """With the number of the line of the run that each mark belongs to."""
    return {mark: (n, origin) for n, marks in enumerate(lines) for mark, origin in marks.items()}


def _options(totals: Totals) -> str:
    values = {**totals.book.values, **totals.book.edits}
    return " ".join(f"{name}={spell(value)}" for name, value in values.items())


def _score(text: str) -> int:
    """A spreadsheet may write the minus as a dash."""
    negative = re.match("'?[-−]", text)
    if negative and _NUMBER.fullmatch(size := text[negative.end() :]):
        return -_number("score", size)
    return _number("score", text)


def _number(column: str, text: str) -> int:
    """A spreadsheet may have grouped the thousands, or added a decimal zero."""
    if text.isascii() and text.isdigit() and len(text) <= 20:
        return int(text)
    if not (found := _NUMBER.fullmatch(text)):
        raise _DamagedError(f"{quote(text)} under {column} is not a whole number.")
    return int(re.sub(r"\D", "", found[1]))
