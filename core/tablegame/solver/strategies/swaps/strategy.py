"""For Lonely Ice: recognizes games of swaps, and runs ever wider beams in search of a short win."""

import ctypes
import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate, product
from typing import Any

from tablegame.analysis.obstacles import ObstacleError, Offer, need, offer
from tablegame.solver.native.runtime.arrays import byte_row, fill, int_row, zeroes
from tablegame.solver.native.runtime.calls import run
from tablegame.solver.native.structs.layout import DOWN
from tablegame.solver.native.structs.search import GOING
from tablegame.solver.pruning.plainness import (
    need_of_zones,
    need_plain_game,
)
from tablegame.solver.results import Finding, Limits, Line
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.search.replay import Replay
from tablegame.solver.strategies import Strategy
from tablegame.solver.strategies.swaps import distances as swap_distances
from tablegame.solver.strategies.swaps.bound import Aim, SwapBound
from tablegame.solver.strategies.swaps.structs import COSTS, SLOTS, BeamState, Lineup, Swap
from tablegame.table.position import Position, unflagged

_SLICE = 1000
"""Positions, in a game of up to 64 routes."""
_TRIAL_WIDTHS = (24, 160)
_COUNTED_SHARE = 0.25
"""A position takes the beam about four times as long as it takes the other searches."""
_STATES_A_ROUND = 3
"""A round of the bound takes as long as so many positions."""
_AIMS, _PRICED = 8, 4 * swap_distances.STEP
"""The most of the bound's aims that get a beam, and what one swap of its prices then weighs."""
_SWAPS = 12
"""Room for so many swaps for each place in the beam."""
_PLANS, _PLANNING_STEPS, _HEAT = 24, 1500, 4 * swap_distances.STEP


@dataclass
class _Hunt:
    """How far one search has got."""

    start: Position
    limits: Limits
    depth: int
    """The most swaps that a line may have to be of use."""
    best: Line | None = None
    fewest: int = 0
    states: int = 0
    leader: int = 0
    last: tuple[int, int, float] = (0, 0, 0)
    """The width, positions and seconds of the last beam that chose its own aim."""

    @property
    def over(self) -> bool:
        return self.depth < max(1, self.fewest) or self.limits.reached(self.states)

    @property
    def filled(self) -> bool:
        return self.last[1] >= self.last[0]


class BeamSearch(Strategy):
    name = "beam search of swaps"

    def __init__(self, best_first: BestFirstSearch) -> None:
        super().__init__(best_first)
        tables, table = self.tables, self.referee.table
        routes = swap_distances.swaps_by_route(tables)
        need_plain_game(tables)
        need(len(table.full_set) < SLOTS, f"it has over {SLOTS - 1} pieces", "pieces")
        need(len(table.zones) <= SLOTS, f"it has over {SLOTS} zones", "zones")
        need_of_zones(tables, range(len(table.zones)), lambda z: not z.takes, "refuses pieces")
        need_of_zones(tables, range(len(table.zones)), lambda z: not z.face_down, "is face down")
        for goal in tables.win:
            placed = {"piece"} <= goal.reads <= {"piece", "other", "zone"} and not goal.goal.along
            need(placed, "a goal is about more than which pieces lie where", goal.goal.rule)
        planes = {pairs: DOWN * DOWN * n for n, pairs in enumerate(set(routes.values()))}
        allowed = bytearray(DOWN * DOWN * len(planes))
        for pairs, plane in planes.items():
            for piece, other in pairs:
                allowed[plane + DOWN * piece + other] = piece != other
        self._families = swap_distances.families(tables)
        self._rules: dict[str, Any] = {
            "zone_count": len(table.zones),
            "route_count": len(routes),
            "routes": byte_row(zone for route in routes for zone in route),
            "planes": int_row(planes[pairs] for pairs in routes.values()),
            "allowed": byte_row(allowed),
            "family": byte_row(self._families),
        }
        self._distances = [
            int_row(swap_distances.distances(tables, routes, m)) for m in swap_distances.METRICS
        ]
        self._goals: dict[tuple[int, ...], tuple[list[int], list[list[int]]]] = {}

    def search(self, position: Position, limits: Limits) -> Finding:
        if limits.states is not None:
            limits = limits.share(_COUNTED_SHARE)
        limit = self.tables.scoring.limit
        depth = 12 * sum(map(len, position.piles)) if limit is None else limit - position.score
        hunt = _Hunt(position, limits, depth)
        # Without a win by then, the complete search gets the rest of the time.
        first_half = limits.share(0.5)
        for width, metric, aim in self._beams(hunt):
            if hunt.best is None and first_half.reached():
                break
            self._try(hunt, width, metric, aim, limits if hunt.best else first_half)
            if hunt.best and (limits.first_win or not self.tables.scoring.sought or hunt.over):
                break
        bound = position.score + hunt.fewest if hunt.fewest else None
        return Finding(hunt.best, False, hunt.states, bound)

    def offers(self, position: Position) -> Sequence[Offer[object]]:
        self._prepare(position, None)
        return [self._bound(position)]

    def _bound(self, position: Position) -> Offer[SwapBound]:
        return offer("a bound on the swaps", partial(SwapBound, self.tables, position))

    def _beams(self, hunt: _Hunt) -> Iterator[tuple[int, int, Aim | None]]:
        """Narrow ones try each metric. The one that finds the best line gets the wide ones."""
        for width, metric in product(_TRIAL_WIDTHS, range(len(self._distances))):
            yield width, metric, None
        bound = self._bound(hunt.start).value if hunt.best else None
        steps = bound.steps() if bound else iter(())
        while hunt.filled and (width := self._wider(hunt, 2 if bound else 1)):
            if bound:
                self._tighten(hunt, bound, steps, width * hunt.depth // 2)
                aims = [aim for aim in bound.aims if aim.fewest <= hunt.depth]
                for aim in (aim for aim in aims if aim.fewest <= hunt.depth):
                    yield width // len(aims), hunt.leader, aim
            yield width, hunt.leader, None

    def _wider(self, hunt: _Hunt, beams: int) -> int:
        """For so many more beams; 0 if there is no time or room for wider ones than the last."""
        limits, (width, states, seconds) = hunt.limits, hunt.last
        time_for = width * 0.85 * (limits.deadline - time.monotonic()) / max(seconds, 1e-4)
        if limits.states is not None:
            time_for = width * (limits.states - hunt.states) / states
        time_for /= beams
        room_for = limits.memory // self._bytes_per_place(hunt.depth)
        wider = int(min(time_for if time_for < 16 * width else 5 * width, room_for))
        return wider * (wider > width)

    def _tighten(self, hunt: _Hunt, bound: SwapBound, steps: Iterator[None], states: int) -> None:
        """For about as long as a beam of so many positions takes."""
        until = hunt.states + states
        while hunt.states < until and bound.swaps <= hunt.depth and not hunt.over:
            if len(bound.aims) >= _AIMS:
                break
            rounds = bound.rounds
            next(steps)
            hunt.states += _STATES_A_ROUND * (bound.rounds - rounds)
            hunt.fewest = bound.fewest

    def _try(self, hunt: _Hunt, width: int, metric: int, aim: Aim | None, limits: Limits) -> None:
        started, room_for = time.monotonic(), limits.memory // self._bytes_per_place(hunt.depth)
        if hunt.best and hunt.over:
            return
        try:
            beam_state = self._prepare(hunt.start, aim)
        except ObstacleError:
            if aim:  # The bound ignores some goals, so no win need meet its aim.
                return
            raise
        distances = self._distances[metric]
        if aim:
            both = zip(aim.ways, distances, strict=True)
            distances = int_row(math.ceil(_PRICED * min(way, 32) + far / 2) for way, far in both)
        beam_state.distances = distances
        self._beam(beam_state, max(1, min(width, room_for)), hunt.depth, limits)
        hunt.states += beam_state.states
        if not aim:
            hunt.last = width, beam_state.states, time.monotonic() - started
        line = self._line(hunt.start, beam_state)
        if line.status == "won":
            hunt.best, hunt.depth = line, len(line.moves) - 1
            hunt.leader = hunt.leader if aim else metric

    def _bytes_per_place(self, depth: int) -> int:
        return 2 * ctypes.sizeof(Lineup) + (_SWAPS + depth) * ctypes.sizeof(Swap) + 512

    def _beam(self, beam_state: BeamState, width: int, depth: int, limits: Limits) -> None:
        beam_state.width, beam_state.max_depth, beam_state.dice = width, depth, width
        beam_state.beam, beam_state.next_beam = (zeroes(Lineup, width) for _ in range(2))
        beam_state.swap_room, beam_state.met_size = _SWAPS * width, 64 * width
        beam_state.swaps = zeroes(Swap, beam_state.swap_room)
        beam_state.met = zeroes(ctypes.c_int64, beam_state.met_size, dense=True)
        beam_state.heads, beam_state.counts = (zeroes(ctypes.c_int32, COSTS) for _ in range(2))
        beam_state.steps, beam_state.step_count = zeroes(Swap, 1 + width * max(0, depth)), 1
        steps = min(_PLANNING_STEPS, 20 * beam_state.relabel_count)
        for _ in range(min(_PLANS, 1 + width // 48) if steps else 1):
            run("plan", beam_state, beam_state.beam[beam_state.beam_count], steps, _HEAT)
            beam_state.beam_count += 1
            if limits.reached():
                break
        parents = 1 + _SLICE * 64 // max(64, beam_state.route_count)
        while run("run_beam", beam_state, parents) == GOING and not limits.reached():
            pass

    def _prepare(self, position: Position, aim: Aim | None) -> BeamState:
        tables, heights = self.tables, tuple(map(len, position.piles))
        pieces = [tables.piece_bytes.of[code] for pile in position.piles for code in pile]
        zones = [zone for zone, height in enumerate(heights) for _ in range(height)]
        plain = all(code == unflagged(code) for pile in position.piles for code in pile)
        need(plain, "some pieces lie face down or turned", "setup")
        tall = (zone for zone, height in enumerate(heights) if height > 1)
        need_of_zones(tables, tall, lambda z: not z.ordered, "has pieces under its top one")
        stock = Counter(self._families[piece] for piece in pieces)
        if heights not in self._goals:
            goal = swap_distances.winning_position(tables, zones, stock.copy())
            contents = [
                [f for f, z in zip(goal, zones, strict=True) if z == zone]
                for zone in range(len(heights))
            ]
            self._goals = {heights: (goal, list(swap_distances.relabellings(tables, contents)))}
        goal, relabels = self._goals[heights]
        if aim:
            goal, relabels = swap_distances.winning_position(tables, zones, stock, aim.sorts), []
        beam_state = BeamState(
            **self._rules,
            slot_count=len(pieces),
            zone_of=byte_row(zones),
            first_slot=byte_row(accumulate(heights, initial=0)),
            relabel_count=len(relabels),
            relabels=byte_row(b"".join(map(bytes, relabels))),
        )
        places: dict[int, list[int]] = {}
        for family, zone in zip(goal, zones, strict=True):
            places.setdefault(family, []).append(zone)
        fill(beam_state.start.pieces, pieces)
        fill(beam_state.start.aims, (places[self._families[piece]].pop(0) for piece in pieces))
        return beam_state

    def _line(self, position: Position, beam_state: BeamState) -> Line:
        swaps, index, codes = [], beam_state.best, self.tables.piece_bytes.codes
        while index:
            step = beam_state.steps[index]
            ends = (beam_state.zone_of[step.slot], beam_state.zone_of[step.other])
            swaps.append((*ends, *(codes[byte] for byte in divmod(step.key, DOWN))))
            index = step.parent
        replay = Replay(self.referee, position)
        for swap in reversed(swaps):
            # The line may pass through another winning position on the way to the one aimed at.
            if not replay.follow(lambda m: (m.source, m.target, m.piece, m.other) == swap):  # noqa: B023
                break
        return replay.line
