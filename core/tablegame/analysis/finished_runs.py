"""Runs that are put away whole, as in Spider, and that can grow at neither end.

To put one away is what the game is about, so it is done for a person. Unlike a safe move it has no
proof: its pieces might yet have served as stepping stones. It waits where it would plainly lose.
"""

from tablegame.analysis.answers import Pairs
from tablegame.analysis.normal_goals import Placement
from tablegame.analysis.obstacles import need
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Move, Position, unflagged


class FinishedRuns:
    """Of a normal form. Raises ObstacleError for a game that puts no run away."""

    def __init__(self, book: Rulebook, foundations: frozenset[int], pairs: Pairs) -> None:
        kinds = [k for k in book.moves if k.runs and k.lands and foundations >= set(k.targets)]
        need(kinds, "no move puts a run away", "moves")
        cleared = not book.finish and all(isinstance(goal, Placement) for goal in book.win)
        need(cleared, "the goal asks for more than putting pieces away", "win")
        for kind in book.moves:
            need(foundations.isdisjoint(kind.sources), f"{kind} takes pieces back", kind)
        for kind in kinds:
            need(not kind.reads_other, f"{kind} minds which run went before", kind)
        self._book, self._kinds, self._pairs = book, kinds, pairs

    def is_finished(self, position: Position, move: Move) -> bool:
        kind, pairs = self._book.moves[move.kind], self._pairs
        if kind not in self._kinds or move.length == 1:
            return False
        top, foot = unflagged(position.piles[move.source][-1]), frozenset([unflagged(move.piece)])
        longer = (pairs.linking(kind, under, foot) for under in pairs.all)
        return not (pairs.linking(kind, top, pairs.all) or any(longer))
