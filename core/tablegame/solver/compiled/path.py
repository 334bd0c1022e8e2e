"""The compiled path for one ruleset: it picks the search that suits the game's shape."""

from contextlib import suppress
from functools import cached_property

from tablegame.engine.referee import Referee
from tablegame.solver.compiled.building import OtherShapeError
from tablegame.solver.compiled.carrying import Carrier
from tablegame.solver.compiled.clearing import Clearer
from tablegame.solver.compiled.exploring import Explorer
from tablegame.solver.compiled.library import Run
from tablegame.solver.compiled.playing import Players
from tablegame.solver.compiled.tables import Tables
from tablegame.solver.progress import Progress
from tablegame.solver.results import Finding, Limits
from tablegame.table.position import Position


class CompiledPath:
    def __init__(self, run: Run, referee: Referee, tables: Tables, progress: Progress) -> None:
        self.run, self.tables, self._progress = run, tables, progress
        self._parts = run, referee, tables

    @cached_property
    def players(self) -> Players:
        return Players(*self._parts, self._progress)

    @cached_property
    def explorer(self) -> Explorer:
        return Explorer(*self._parts, self._progress)

    @cached_property
    def specialist(self) -> Clearer | Carrier | None:
        for shape in (Clearer, Carrier):
            with suppress(OtherShapeError):
                return shape(*self._parts)
        return None

    def prepare_search(self) -> None:
        _ = self.specialist or self.explorer

    def search(self, position: Position, limits: Limits) -> Finding:
        found = Finding(None, False, 0)
        if self.specialist:
            with suppress(OtherShapeError):
                found = self.specialist.search(position, limits)
        # Depth-first search takes the first win that it meets, whatever its score.
        improvable = isinstance(self.specialist, Clearer) and self.tables.scoring.sought
        improve = found.line and improvable and not limits.first_win
        if limits.reached() or ((found.line or found.complete) and not improve):
            return found
        further = self.explorer.search(position, limits)
        first, line = found.line, further.line
        worse = first and not (line and line.status == "won" and line.score < first.score)
        return (found if worse else further)._replace(states=found.states + further.states)
