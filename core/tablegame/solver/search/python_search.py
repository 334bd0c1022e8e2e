"""Best-first search on the Python engine: slow, and right for every ruleset."""

from collections.abc import Hashable
from contextlib import suppress
from heapq import heappop, heappush
from typing import NamedTuple

from tablegame.analysis.scoring import scoring
from tablegame.engine.referee import Referee, Status
from tablegame.solver.heuristics.heuristic import Estimate
from tablegame.solver.results import Finding, Limits, Line
from tablegame.solver.search.budget import Budget, OverBudgetError
from tablegame.table.counters import LARGEST
from tablegame.table.position import REDEALS, Position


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


def search(referee: Referee, estimate: Estimate, start: Position, limits: Limits) -> Finding:
    limit, score_read, sought, sign, rises, perfect, _ = scoring(referee.book)
    state_bytes = 700 + 8 * (len(start.piles) + len(referee.table.full_set))

    def key(position: Position) -> Hashable:
        return position if score_read else (position.piles, position[1][REDEALS:], position.chance)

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
        complete = not (queue or unsure)
    if best:
        proved = best.position.score if won and exhausted and complete else None
        return Finding(best.line("won" if won else "finished"), complete, states, proved)
    return Finding(closest[1].line("playing") if limits.closest else None, complete, states)
