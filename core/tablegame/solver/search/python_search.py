"""Best-first search on the Python engine: slow, and right for every ruleset."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from heapq import heappop, heappush
from typing import NamedTuple

from tablegame.analysis.scoring import scoring
from tablegame.engine.referee import Referee, Standing, Status
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.heuristics.heuristic import Estimate
from tablegame.solver.results import Finding, Limits, Line
from tablegame.table.counters import LARGEST
from tablegame.table.position import REDEALS, Position

_MOVE_BYTES = 450
_PULSES_BETWEEN_CHECKS, _MOVES_A_PULSE = 32, 8


class _Node(NamedTuple):
    cost: int
    age: int
    """Negative, so that the newest of equally good positions comes first."""
    position: Position
    parent: "_Node | None" = None
    move: str = ""

    def line(self, status: Status) -> Line:
        node, moves = self, []
        while node.parent:
            moves.append(node.move)
            node = node.parent
        return Line(tuple(moves[::-1]), status, self.position.score)


def _outliner(book: Rulebook) -> Callable[[Position], Hashable]:
    """An outline lacks what lies deep and out of play, and the order of the zones of a kind."""
    sources = {zone for flow in book.footprint.flows for zone in flow.sources}
    alike = defaultdict(list)
    for number, zone in enumerate(book.table.zones):
        alike[zone.kind, zone.column, zone.row].append((number, 0 if number in sources else -1))

    def outline(position: Position) -> Hashable:
        piles = position.piles
        return tuple([frozenset([piles[z][at:] for z, at in each]) for each in alike.values()])

    return outline


def search(
    referee: Referee, estimate: Estimate, start: Position, limits: Limits, *, rough: bool = False
) -> Finding:
    """A `rough` search takes some positions that differ for one, and so proves nothing."""
    outline = _outliner(referee.book) if rough else None
    limit, score_read, sought, sign, rises, perfect, _ = scoring(referee.book)
    state_bytes = 700 + 8 * (len(start.piles) + len(referee.table.full_set))

    def key(position: Position) -> Hashable:
        piles = outline(position) if outline else position.piles
        return piles, position.counters[0 if score_read else REDEALS :], position.chance

    queue, lowest, budget = [_Node(0, 0, start)], {key(start): sign * start.score}, Budget(limits)
    best: _Node | None = None
    closest = estimate(start), queue[0]
    won, bound, states, complete = False, float("inf"), 1, False
    unsure = exhausted = False
    with suppress(OverBudgetError):
        while queue and not limits.reached(states):
            node = heappop(queue)
            position, rank = node.position, sign * node.position.score
            if rank > min(bound, lowest[key(position)]):
                continue
            status, legal, _ = budget.standing(referee, position)
            if status == "won":
                if not (best and won) or rank < sign * best.position.score:
                    best = node
                won, bound = True, rank - 1 if rises else bound
                if limits.first_win or not sought or position.score == perfect:
                    break
            elif status == "finished" and not won:
                if best is None or rank < sign * best.position.score:
                    best = node
                if limit is not None and not score_read:
                    bound = min(bound, max(limit, position.score - 1))
            elif legal and limits.closest and (cost := estimate(position)) < closest[0]:
                closest = cost, node
            for text, move in legal.items():
                after = referee.after(position, move)
                before = lowest.get(key(after))
                # Where the score counts, a position met again with a lower one is a better one.
                again = sought and (rises or limits.reopens)
                better = before is None or (again and sign * after.score < before)
                budget.spend(state_bytes if better else 0)
                if better:
                    lowest[key(after)] = sign * after.score
                    states += 1
                    # So near to overflowing, the score may decide what is legal.
                    unsure |= not score_read and abs(after.score) > LARGEST >> 3 and not rises
                    cost = estimate(after) + rises * after.score * (1 if limit is None else 8) // 2
                    heappush(queue, _Node(cost, -states, after, node, text))
            del legal  # Or two positions' moves would take up memory at once.
        else:
            exhausted = not queue and (rises or score_read or limits.reopens)
        complete = not (queue or unsure or rough)
    if best:
        proved = best.position.score if won and exhausted and complete else None
        return Finding(best.line("won" if won else "finished"), complete, states, proved)
    return Finding(closest[1].line("playing") if limits.closest else None, complete, states)


class OverBudgetError(Exception):
    """Time or memory ran out, or the work was stopped."""


class Budget:
    """Holds the work to its limits, even within a position that has many moves."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._bytes_left, self._listed = limits, limits.memory, 0
        self._unchecked = 0

    def spend(self, size: int = 0) -> None:
        """Count so many bytes as kept, and raise OverBudgetError if a limit is passed."""
        self._bytes_left -= size
        if self._listed * _MOVE_BYTES > self._bytes_left or self._limits.reached():
            raise OverBudgetError

    def standing(self, referee: Referee, position: Position) -> Standing:
        """Its moves count as kept until the next call."""
        self._listed = 0
        self.spend()
        return referee.standing(position, self._pulse)

    def _pulse(self, found: int) -> None:
        self._listed += found
        self._unchecked += 1 + found // _MOVES_A_PULSE
        if self._unchecked >= _PULSES_BETWEEN_CHECKS:
            self._unchecked = 0
            self.spend()
