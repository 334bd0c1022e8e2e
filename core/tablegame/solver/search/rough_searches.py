"""Beams and rollouts that look for a win, where the estimate tells best-first search little.

It keeps to the positions that it met first, and so may never get back to an early mistake, such as
a joker spent too soon. These play every line from the start. They prove nothing.
"""

import random
from functools import cached_property

from tablegame.solver.heuristics.encoding import set_costs, set_stakes
from tablegame.solver.heuristics.heuristic import SEARCHING, Weights
from tablegame.solver.heuristics.stakes import thresholds
from tablegame.solver.native.structs.layout import Game, Stake
from tablegame.solver.results import Limits, Line
from tablegame.solver.search.beam import Beam
from tablegame.solver.search.ground import Ground
from tablegame.solver.search.rollouts import RolloutSearch
from tablegame.table.counters import LARGEST
from tablegame.table.position import Position

_SCALE = 6
"""Times the usual weights, so that a counter's step can cost much less than a piece."""
_FACTORS = (0.6, 0.8, 1, 1, 1, 1.25, 1.6)
_SPENT, _SCORED = 100, 120
"""For each use of a move that can be used up, and each that counts toward a limit on the score."""
_NARROWEST, _LONGEST = 8, 1500


class RoughSearches:
    def __init__(self, ground: Ground) -> None:
        self._ground, tables, bounder = ground, ground.tables, ground.score_bounder
        self._thresholds, self._timed = thresholds(tables.book), tables.scoring.limit is not None
        pruned = ground.pruning or ground.pairing.value or (bounder and bounder.crowder.value)
        scarce = self._timed or self._thresholds or ground.heuristic.spending.signs
        self.wanted = bool(scarce) and not (pruned or tables.book.score.in_points)
        """Where something can be squandered, and no shortcut knows that sort of game."""
        self.reset()

    def reset(self) -> None:
        """For another position."""
        self._rollouts: RolloutSearch | None = None
        self.states = self._for_beams = self._states_each = 0

    def advance(self, position: Position, limits: Limits, more: int) -> Line | None:
        """A win, if they find one while best-first search would meet so many more positions."""
        limits = limits._replace(first_win=True)
        if not self._rollouts:
            self._rollouts = RolloutSearch(self._ground.tables, self._game, position, limits)
            self._dice = random.Random(limits.member)
        moves, met = self._rollouts.turn(more // 2, limits)
        self.states += met
        # Under a limit on the score most deals are lost, and the time is better spent on proofs.
        self._for_beams += more // 4 if self._timed else 3 * more // 2
        return self._win(position, moves, limits) or self._run_beam(position, limits)

    def _run_beam(self, position: Position, limits: Limits) -> Line | None:
        width = self._for_beams // self._states_each if self._states_each else _NARROWEST
        if width < _NARROWEST or limits.reached():
            return None
        beam = self._beam
        self._weigh(beam.game)
        beam.widen(min(width, beam.widest(limits.memory // 4, _LONGEST)), _LONGEST)
        lines, met = beam.lines(position, limits), 1 + beam.look.states
        self.states, self._for_beams = self.states + met, self._for_beams - met
        self._states_each = 1 + met // beam.look.width
        beam.widen(1, 1)
        return self._win(position, lines[0], limits) if lines else None

    def _win(self, position: Position, moves: list[int], limits: Limits) -> Line | None:
        lines = self._ground.lines
        won = lines.checked(position, moves, limits._replace(counted=True)).status == "won"
        return lines.checked(position, moves, limits) if won else None

    @cached_property
    def _game(self) -> Game:
        return self._ground.game(SEARCHING)

    @cached_property
    def _beam(self) -> Beam:
        return Beam(self._ground.tables, self._ground.game())

    def _weigh(self, game: Game) -> None:
        """Anew for each beam, and partly at random."""
        tables, heuristic = self._ground.tables, self._ground.heuristic

        def about(usual: float) -> int:
            return round(usual * self._dice.choice(_FACTORS))

        weights = Weights._make(about(_SCALE * each) for each in SEARCHING)
        set_costs(game, tables.piece_bytes, heuristic, weights, blind=False)
        stakes = [(stake, weights.stake) for stake in heuristic.stakes]
        stakes += [(stake, about(0.9)) for stake in self._thresholds]
        for counter, sign in heuristic.spending.signs.items():
            start = tables.book.table.counters[counter].start
            ends = (-LARGEST, start) if sign > 0 else (start, LARGEST)
            stakes.append((Stake(counter, *ends, False, 1, LARGEST, 0), about(_SPENT)))
        set_stakes(game, stakes)
        game.point = about(_SCORED) * self._timed
