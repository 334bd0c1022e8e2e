"""Recognizes games in which heaps are played off onto one pile, and runs their search."""

from collections import Counter
from collections.abc import Hashable

from tablegame.analysis.normal_goals import Placement
from tablegame.engine.referee import Referee
from tablegame.solver.native.runtime.arrays import fill
from tablegame.solver.native.runtime.jobs import Job, NeedsEngineError
from tablegame.solver.native.runtime.library import Run
from tablegame.solver.native.structs import tasks
from tablegame.solver.native.structs.layout import NONE
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning.shape import need
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.replay import Replay
from tablegame.solver.strategies.heaps.tours import ring_of, tours
from tablegame.table.position import DOWN, SCORE, Position

_SLICE = 200_000


class DepthFirstSearch:
    """Raises ObstacleError for any other game."""

    def __init__(self, run: Run, referee: Referee, tables: Tables) -> None:
        self._run, self._referee, self._piece_bytes = run, referee, tables.piece_bytes
        need(tables.unconditional and not tables.steps)
        plays = [table for table in tables.moves if table.action == "shift"]
        draws = [table for table in tables.moves if table.action == "draw"]
        need(len(plays) == 1 and len(draws) <= 1 and len(tables.moves) == 1 + len(draws))
        play, zones = plays[0], tables.book.table.zones
        need(play.tests.plain and play.reads_other and not (play.kind.runs or play.kind.may_turn))
        need(len(play.shape.targets) == 1 and all(play.routes.values()))
        self._heaps, (self._sink,) = play.shape.sources, play.shape.targets
        sink = zones[self._sink]
        need(sink.ordered and not sink.face_down and sink.holds is None and not sink.takes)
        need(all(zones[heap].ordered for heap in self._heaps) and len(self._heaps) < tasks.CLASSES)
        for kind, draw, *_ in draws:
            need(draw.targets == (self._sink,) and draw.sources[0] not in self._heaps)
            need(draw.share == 1 and not draw.recycle and not kind.rules)
        self._stock = draws[0].shape.sources[0] if draws else None
        cleared = dict.fromkeys(self._heaps, tables.facts.pairs.all)
        goals = [goal.astray if isinstance(goal, Placement) else {} for goal, _ in tables.win]
        need(goals == [cleared])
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
        need(len(numbers) <= tasks.CLASSES)
        self._followers = [0] * len(numbers)
        for piece, other in allowed:
            self._followers[self._class[other]] |= 1 << self._class[piece]
        used = {self._class[byte] for byte in piece_bytes[:-1]}
        self._ring = ring_of({a: {b for b in used if self._followers[a] >> b & 1} for a in used})

    def search(self, position: Position, limits: Limits) -> Finding:
        depth_first = self._prepare(position)
        job = Job(self._run, depth_first=depth_first)
        job.start_table()
        outcome = tasks.GOING
        while outcome == tasks.GOING and not limits.reached(depth_first.states):
            outcome = job.search(tasks.DEPTH_FIRST, limits.slice(_SLICE), limits, limits.memory)
        if depth_first.left:
            return Finding(None, outcome == tasks.ENDED, depth_first.states)
        replay, sources = Replay(self._referee, position), (*self._heaps, self._stock or 0)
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
        return Finding(replay.line, True, depth_first.states, bound)

    def _prepare(self, position: Position) -> tasks.DepthFirst:
        piles = [position.piles[zone] for zone in self._heaps]
        sink = position.piles[self._sink][-1:]
        need(not any(code & DOWN for pile in (*piles, sink) for code in pile))
        stock = () if self._stock is None else position.piles[self._stock]
        *heaps, tops = [
            [self._class[self._piece_bytes.of[code & ~DOWN]] for code in pile]
            for pile in (*piles, stock, sink)
        ]
        top = tops[0] if tops else self._class[NONE]
        depth_first = tasks.DepthFirst(stock=len(piles), states=1)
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
            need(weight < 1 << 62)
            depth_first.left += each.left
            depth_first.present |= bool(each.left) << number
            if self._followers[top] >> number & 1:
                depth_first.frames[0].untried |= each.showing | each.feet
        depth_first.frames[0].top = top
        depth_first.frames[0].untried |= bool(stock) << depth_first.stock
        if top in self._ring and not stock:
            self._plan_tours(depth_first, top)
        return depth_first

    def _plan_tours(self, depth_first: tasks.DepthFirst, top: int) -> None:
        ring = [depth_first.classes[number] for number in self._ring]
        ends = {place for place, each in enumerate(ring) if each.footed}
        visits, closed = [each.left for each in ring], ring[0].followers >> self._ring[-1] & 1
        found = list(tours(visits, self._ring.index(top), ends, closed=bool(closed)))
        if len(found) > tasks.CLASSES:
            return
        depth_first.ring, depth_first.frames[0].tours = len(ring), (1 << len(found)) - 1
        for place, each in enumerate(ring):
            each.place = place
        for number, (end, crossings) in enumerate(found):
            ring[end].tours |= 1 << number
            for place, count in enumerate(crossings):
                depth_first.spent[number] |= (count == 0) << place
                for times in range(1, count + 1):
                    depth_first.links[place].tours[times] |= 1 << number
