"""For Golf and Black Hole: searches games in which heaps are played off onto one pile."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial

from tablegame.analysis.normal_goals import Placement
from tablegame.analysis.obstacles import Offer, need, offer
from tablegame.solver.native.runtime.arrays import fill
from tablegame.solver.native.runtime.calls import NeedsEngineError, TranspositionTable, run
from tablegame.solver.native.structs.layout import NONE
from tablegame.solver.native.structs.pruning import CLASSES
from tablegame.solver.native.structs.search import ENDED, GOING
from tablegame.solver.pruning.plainness import (
    need_of_move,
    need_of_zones,
    need_plain_game,
    need_plain_rules,
    only_move,
)
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.search.replay import Replay
from tablegame.solver.strategies import Strategy
from tablegame.solver.strategies.heaps.structs import DepthFirst
from tablegame.solver.strategies.heaps.tours import ring_of, tours
from tablegame.table.position import DOWN, SCORE, Position

_SLICE = 200_000


class DepthFirstSearch(Strategy):
    name = "depth-first search of heaps"

    def __init__(self, best_first: BestFirstSearch) -> None:
        super().__init__(best_first)
        tables, self._piece_bytes = self.tables, self.tables.piece_bytes
        play = only_move(tables, "shift", "plays a piece onto a pile", besides="draw")
        need_plain_game(tables)
        need_plain_rules(play)
        kind, one_pile = play.kind, len(play.shape.targets) == 1 and all(play.routes.values())
        need_of_move(kind, one_pile, "does not take every heap's piece to one pile")
        need_of_move(kind, play.reads_other, "ignores the piece that it lands on")
        need_of_move(kind, not (kind.runs or kind.may_turn), "carries runs or turns pieces")
        self._heaps, sink = play.shape.sources, play.shape.targets
        need_of_move(kind, len(self._heaps) < CLASSES, f"has over {CLASSES - 1} heaps")
        need_of_zones(tables, (*self._heaps, *sink), lambda z: z.ordered, "has no top piece")
        need_of_zones(tables, sink, lambda z: not z.face_down, "is face down")
        need_of_zones(tables, sink, lambda z: z.holds is None and not z.takes, "refuses pieces")
        (self._sink,), self._stock = sink, None
        for kind, draw, *_ in (table for table in tables.moves if table.action == "draw"):
            need_of_move(kind, self._stock is None, "is a second kind of draw")
            self._stock = draw.sources[0]
            onto_pile = draw.targets == sink and self._stock not in self._heaps
            need_of_move(
                kind, onto_pile, "is not a draw from a stock to the pile that is played on"
            )
            need_of_move(kind, draw.share == 1, "draws several pieces")
            need_of_move(kind, not draw.recycle, "can turn the pile over")
            need_of_move(kind, not kind.rules, "is not always allowed while the stock lasts")
        cleared = dict.fromkeys(self._heaps, tables.facts.pairs.all)
        goals = [goal.astray if isinstance(goal, Placement) else {} for goal, _ in tables.win]
        need(goals == [cleared], "the goal is not just to clear the heaps", "win")
        self._kinds: dict[str, int] = {
            table.action: number for number, table in enumerate(tables.moves)
        }
        self._plays_score = play.kind.scores and tables.scoring.rises
        self._score = tables.book.table.counters[SCORE]
        self._classify(play.tests.allowed)

    def _classify(self, allowed: set[tuple[int, int]]) -> None:
        piece_bytes = [*range(len(self._piece_bytes.codes)), NONE]
        numbers: dict[Hashable, int] = {}
        self._class = {
            a: numbers.setdefault(
                tuple(((a, b) in allowed, (b, a) in allowed) for b in piece_bytes), len(numbers)
            )
            for a in piece_bytes
        }
        need(
            len(numbers) <= CLASSES, f"the rules tell over {CLASSES} sorts of piece apart", "pieces"
        )
        self._followers = [0] * len(numbers)
        for piece, other in allowed:
            self._followers[self._class[other]] |= 1 << self._class[piece]
        used = {self._class[byte] for byte in piece_bytes[:-1]}
        self._ring = ring_of({a: {b for b in used if self._followers[a] >> b & 1} for a in used})

    def search(self, position: Position, limits: Limits) -> Finding:
        depth_first = self._prepare(position)
        offer("tours", partial(self._plan_tours, depth_first))
        table, outcome = TranspositionTable(), GOING
        table.start()
        while outcome == GOING and not limits.reached(depth_first.states):
            outcome = run("run_depth_first", depth_first, table.struct, limits.slice(_SLICE))
            outcome = table.tend(outcome, limits, limits.memory)
        if depth_first.left:
            return Finding(None, outcome == ENDED, depth_first.states)
        replay, sources = Replay(self.referee, position), (*self._heaps, self._stock or 0)
        for depth in range(depth_first.depth):
            source = sources[depth_first.frames[depth].heap]
            kind = self._kinds["draw" if source == self._stock else "shift"]
            at = len(replay.position.piles[source]) - 1
            replay.follow_alone(kind, source, self._sink, at)
        if replay.line.status != "won":
            raise NeedsEngineError
        # Each piece of the heaps takes a move of its own.
        plays = sum(len(position.piles[heap]) for heap in self._heaps)
        bound = self._score.kept(position.score + plays) if self._plays_score else None
        found, scoring = Finding(replay.line, True, depth_first.states, bound), self.tables.scoring
        if limits.first_win or not scoring.sought or limits.reached():
            return found
        # This is the first win that was met, whatever its score.
        better = self.best_first.search(position, limits.less(found.states))
        return found.joined(better, scoring.sign)

    def offers(self, position: Position) -> Sequence[Offer[object]]:
        return [offer("tours of the ranks", partial(self._plan_tours, self._prepare(position)))]

    def _prepare(self, position: Position) -> DepthFirst:
        piles = [position.piles[zone] for zone in self._heaps]
        sink = position.piles[self._sink][-1:]
        hidden = any(code & DOWN for pile in (*piles, sink) for code in pile)
        need(not hidden, "some pieces outside the stock lie face down", "setup")
        stock = () if self._stock is None else position.piles[self._stock]
        *heaps, tops = [
            [self._class[self._piece_bytes.of[code & ~DOWN]] for code in pile]
            for pile in (*piles, stock, sink)
        ]
        top = tops[0] if tops else self._class[NONE]
        depth_first = DepthFirst(stock=len(piles), states=1)
        weight = len(self._followers)
        # The top and the stock are the lowest digits: positions that differ only there come
        # together in the search, and share an entry of the table.
        for number, classes in reversed(list(enumerate(heaps))):
            heap = depth_first.heaps[number]
            heap.height, heap.weight = len(classes), weight
            fill(heap.classes, classes)
            digit = max(0, len(classes) - (number != depth_first.stock))
            depth_first.key += weight * digit
            weight *= digit + 1
        to_come = Counter([top, *(each for classes in heaps for each in classes)])
        filled = [(1 << number, heap) for number, heap in enumerate(heaps[:-1]) if heap]
        for number, followers in enumerate(self._followers):
            each = depth_first.classes[number]
            each.followers = followers
            each.showing = sum([bit for bit, heap in filled if heap[-1] == number and heap[1:]])
            each.feet = sum([bit for bit, heap in filled if heap == [number]])
            each.left = sum([heap.count(number) for _, heap in filled])
            each.footed, each.foot_weight = sum([heap[0] == number for _, heap in filled]), weight
            each.chances = sum(
                [n for on, n in to_come.items() if self._followers[on] >> number & 1]
            )
            depth_first.key += weight * each.footed
            weight *= each.footed + 1
            need(weight < 1 << 62, "it has too many positions to number", "setup")
            depth_first.left += each.left
            depth_first.present |= bool(each.left) << number
            if self._followers[top] >> number & 1:
                depth_first.frames[0].untried |= each.showing | each.feet
        depth_first.frames[0].top = top
        depth_first.frames[0].untried |= bool(stock) << depth_first.stock
        return depth_first

    def _plan_tours(self, depth_first: DepthFirst) -> bool:
        top = depth_first.frames[0].top
        need(not depth_first.heaps[depth_first.stock].height, "there is a stock", "moves")
        need(top in self._ring, "play does not go up or down by one from a dealt piece", "moves")
        ring = [depth_first.classes[number] for number in self._ring]
        ends = {place for place, each in enumerate(ring) if each.footed}
        visits, closed = [each.left for each in ring], ring[0].followers >> self._ring[-1] & 1
        found = list(tours(visits, self._ring.index(top), ends, closed=bool(closed)))
        need(len(found) <= CLASSES, f"there are over {CLASSES} tours", "pieces")
        depth_first.ring, depth_first.frames[0].tours = len(ring), (1 << len(found)) - 1
        for place, each in enumerate(ring):
            each.place = place
        for number, (end, crossings) in enumerate(found):
            ring[end].tours |= 1 << number
            for place, count in enumerate(crossings):
                depth_first.spent[number] |= (count == 0) << place
                for times in range(1, count + 1):
                    depth_first.links[place].tours[times] |= 1 << number
        return True
