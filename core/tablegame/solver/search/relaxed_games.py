"""Easier games than the real one, in which a loss may be quicker to prove."""

from contextlib import suppress
from functools import cached_property

from tablegame.analysis.obstacles import ObstacleError
from tablegame.engine.referee import Referee
from tablegame.solver.heuristics.heuristic import Heuristic
from tablegame.solver.heuristics.presets import styles_for
from tablegame.solver.native.runtime.arrays import fill
from tablegame.solver.native.runtime.calls import NeedsEngineError, run
from tablegame.solver.native.structs.layout import DOWN, UNLIMITED, Game
from tablegame.solver.native.tables.encoding import encode, load
from tablegame.solver.native.tables.piece_bytes import UntabulableError
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning.sinks import set_sinks
from tablegame.solver.results import Limits
from tablegame.solver.search.exploration import Exploration
from tablegame.solver.search.ground import Ground
from tablegame.table.position import Position


class RelaxedGames:
    """Each is made when it is first needed, since most deals are decided before that."""

    def __init__(self, ground: Ground) -> None:
        self._ground = ground

    def is_plainly_lost(self, position: Position) -> bool:
        """In those that need no search."""
        if (matching := self._ground.matching.value) and matching.is_lost(position):
            return True
        if not (collecting := self._ground.collecting.value):
            return False
        load(self._game, self._ground.tables.piece_bytes, position)
        return bool(run("uncollectable", self._game, collecting))

    @cached_property
    def _game(self) -> Game:
        game = encode(self._ground.tables)
        for zone in range(game.zone_count):
            fill(game.piles[zone].tops, range(2 * DOWN))
        set_sinks(game, self._ground.sinks)
        return game

    @cached_property
    def anywhere(self) -> Exploration | None:
        real = self._ground.tables
        with suppress(ObstacleError, UntabulableError):
            referee = Referee(self._ground.anywhere.get())
            tables = Tables(referee, real.also, real.allowance)
            ground = Ground(referee, tables, Heuristic(referee.book))
            return Exploration(ground, styles_for(tables, ground.heuristic)[0])
        return None


class RelaxedSearch:
    """For one position. It takes turns with the search of the real game."""

    def __init__(self, games: RelaxedGames, position: Position, limits: Limits) -> None:
        self._games, self._position, self._limits = games, position, limits
        self._begun, self.states = False, 0
        self._each: Exploration | None = None

    def is_lost(self, more: int) -> bool:
        """As far as so many more positions show."""
        limits = self._limits
        if not self._begun:
            self._begun, self._each = True, self._games.anywhere
            if self._each:
                own = limits._replace(memory=limits.memory // 4, first_win=True)
                twins = self._each.ground.twins
                self._each.begin(self._position, own, twins, UNLIMITED, counting=False)
            if self._games.is_plainly_lost(self._position):
                return True
        if not (each := self._each):
            return False
        try:
            each.advance(limits, each.states + more)
        except NeedsEngineError:  # A rule failed on what no real game would ask it.
            self.release()
            return False
        self.states, search = each.states, each.search
        return each.decided and not (search.won or search.dropped or each.game.order_mattered)

    def release(self) -> None:
        if self._each:
            self._each.release()
        self._each = None
