"""The scout's practice games, which teach it what a piece to come, or a counter, is worth.

The work is counted and the numbers are whole, so it learns the same on any machine.
"""

import ctypes
from itertools import chain, combinations

from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.solver.heuristics.heuristic import Heuristic
from tablegame.solver.native.runtime.arrays import byte_row, fill, zeroes
from tablegame.solver.native.runtime.calls import NeedsEngineError, run
from tablegame.solver.native.structs.beam import FEATURE_BITS, FINE, Lesson, Values
from tablegame.solver.native.structs.layout import Status
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.results import Limits
from tablegame.solver.search.scout import Scout

WORK = 400_000
"""Positions."""
_FIRST_SEED = 3 << 61
"""Far from the seeds that people measure."""
_WORK_A_DEAL, _WIDTH, _LOSS = 50, 3, 100
_QUICKER = 8
"""So many times as many positions, where it only shows how it plays and learns nothing."""
_SLOWEST, _MOST_LINES = 12, 2000
_MOST_PAIRS, _SIZES, _FEATURES = 128, 5, 1 << 20


class Schooling:
    """It can be put aside and taken up again."""

    def __init__(
        self, tables: Tables, heuristic: Heuristic, work: int = WORK, *, learns: bool = True
    ) -> None:
        self.scout, self._work = (
            Scout(tables, heuristic, learns=learns),
            work * (1 if learns else _QUICKER),
        )
        self._referee = Referee(tables.book)
        self.games: list[tuple[int, bool, int]] = []
        """Each one's seed, whether it was won, and its score."""
        if learns:
            _choose_features(tables, self.scout.look.values)
        self._lesson = Lesson(
            room=_MOST_LINES,
            costs=zeroes(ctypes.c_int64, _MOST_LINES),
            starts=zeroes(ctypes.c_int32, _MOST_LINES + 1),
            feature_room=_FEATURES,
            features=zeroes(ctypes.c_int32, _FEATURES),
        )
        self.scout.prepare(_WIDTH, set(range(self.scout.game.zone_count)))

    def go_on(self, limits: Limits) -> None:
        look = self.scout.look
        try:
            while look.states < self._work and not limits.reached():
                self._play(_FIRST_SEED + len(self.games), limits)
        except (NeedsEngineError, TablegameError):
            # A plugin may fail in a practice game, and never in the games that were asked for.
            self._work, self.games = 0, []

    def _play(self, seed: int, limits: Limits) -> None:
        scout, look, lesson = self.scout, self.scout.look, self._lesson
        outcome = scout.play(self._referee.deal(seed), lesson, limits)
        if outcome is None:
            return
        status = run("standing", scout.game)
        self.games.append((seed, status == Status.WON, scout.game.score))
        look.states += _WORK_A_DEAL * (1 if look.values.used else _QUICKER**2)
        if not look.values.used:
            return
        if lesson.count and status == Status.LOST:
            # The score of a lost game may be far off, and would drown all else.
            outcome = lesson.costs[lesson.count - 1] + _LOSS << FINE
        lesson.slowness = 1 + _SLOWEST * look.states**2 // self._work**2
        run("learn", lesson, look.values, outcome)


def _choose_features(tables: Tables, values: Values) -> None:
    book = tables.book
    kinds, tops = [zone.kind for zone in book.table.zones], book.footprint.tops
    picked = {zone for kind in book.moves if kind.choice != "name" for zone in kind.sources}
    values.used, values.weights = True, zeroes(ctypes.c_int64, 1 << FEATURE_BITS)
    fill(values.kinds, ((1 + kinds.index(kind)) * (n in picked) for n, kind in enumerate(kinds)))
    fill(values.read, (zone in tops for zone in range(len(kinds))))
    pairs = list(combinations(sorted(tops), 2))
    values.pair_count = len(pairs) * (len(pairs) <= _MOST_PAIRS)
    values.pairs = byte_row(chain(*pairs))
    pieces = (book.table.pieces[code].attributes.values() for code in tables.piece_bytes.codes)
    numbers = [next((n for n in each if isinstance(n, int)), 0) for each in pieces]
    ladder = sorted(set(numbers))
    fill(values.sizes, (1 + ladder.index(n) * _SIZES // len(ladder) for n in numbers))
