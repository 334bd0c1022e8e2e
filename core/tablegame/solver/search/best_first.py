"""The complete best-first search, which suits every game. Its styles take turns."""

from functools import cached_property, partial

from tablegame.solver.heuristics.presets import styles_for
from tablegame.solver.heuristics.style import Style
from tablegame.solver.native.structs import layout
from tablegame.solver.native.structs.search import FULL, LEVELS
from tablegame.solver.results import Finding, Limits, Line
from tablegame.solver.search.exploration import Exploration
from tablegame.solver.search.ground import Ground
from tablegame.solver.search.relaxed_games import RelaxedGames, RelaxedSearch
from tablegame.solver.search.restarts import Restarts
from tablegame.solver.search.rough_searches import RoughSearches
from tablegame.table.position import Position

_FIRST_TURN = 4000
"""Positions. Each round doubles it."""
_CLOSING = 4
"""A first style that seems to be running out of positions gets turns so much longer."""
_FINISHING = 200_000
"""Positions met in search of a good way to `finished`, where no win was found."""


class BestFirstSearch:
    def __init__(self, ground: Ground, tuned: Style | None) -> None:
        self.ground, self._tables = ground, ground.tables
        first, *others = styles_for(ground.tables, ground.heuristic)
        self.styles = [tuned or first, *others]
        self._relaxed, self._restarts = RelaxedGames(ground), Restarts(ground, self.styles)
        self._rough = RoughSearches(ground)

    @cached_property
    def explorations(self) -> list[Exploration]:
        """One for each style, as far as any has had a turn."""
        return [Exploration(self.ground, self.styles[0])]

    def search(self, position: Position, limits: Limits) -> Finding:
        limit, _, sought, *_ = self._tables.scoring
        bound = self.explorations[0].game.limit
        if not (sought and limit is not None and self._tables.book.finish):
            return self._with_twins(position, limits, bound)
        # Bounded by the limit, the search for a win can end in a proof.
        found = self._with_twins(position, limits.share(0.95), bound)
        if limits.wins_only or found.won:
            return found
        beyond = self._finish_late(position, limits)
        return Finding(beyond.line or found.line, found.complete, found.states + beyond.states)

    def deepened(self, start: Position, found: Finding, limits: Limits) -> Finding:
        """Proves how few moves a win needs, by complete searches that allow one more each time."""
        assert found.line
        line, states, limits = found.line, 0, limits._replace(first_win=True)
        bound = start.score if found.bound is None else found.bound
        if pruning := self.ground.pruning:
            bound = max(bound, start.score + pruning.moves_needed(start))
        while bound < line.score and not limits.reached(states):
            within = self._with_twins(start, limits.less(states), bound, counting=True)
            states += within.states
            if within.line and within.won:
                line = within.line
            elif within.complete:
                bound += 1
            else:
                break
        # That a count of moves does not fall is no news.
        proved = bound if bound > start.score or bound == line.score else None
        return Finding(line, found.complete, found.states + states, proved)

    def shorter(self, position: Position, limits: Limits, line: Line) -> Line:
        """A win in as few moves as can be found, where the score is their number."""
        # With a level for each number of moves, the search is a beam that widens.
        even = self.styles[0]._replace(greed=0, growth=15, repetition=0, digression=0)
        each, limits = Exploration(self.ground, even), limits._replace(first_win=False)
        each.begin(position, limits, self.ground.twins, line.score - 1, counting=False)
        each.search.by_score = True
        each.search.level_shift = ((line.score - position.score) // LEVELS).bit_length()
        each.advance(limits, limits.most_states)
        found = each.finding(limits).line
        return found if found and found.status == "won" else line

    def _finish_late(self, position: Position, limits: Limits) -> Finding:
        first = self.explorations[0]
        first.begin(position, limits, self.ground.twins, layout.UNLIMITED, counting=False)
        for times in range(1, 11):
            first.advance(limits, min(times * _FINISHING, limits.most_states))
            if first.search.best:
                break
        found = first.finding(limits)
        first.release()
        return found

    def _with_twins(
        self, position: Position, limits: Limits, bound: int, *, counting: bool = False
    ) -> Finding:
        found = self._explore(position, limits, self.ground.twins, bound, counting)
        if not (found.complete and any(each.game.order_mattered for each in self.explorations)):
            return found
        if found.won and not (limits.proves and found.bound is not None):
            return found._replace(bound=None)
        apart = list(range(len(self.ground.twins)))
        again = self._explore(position, limits, apart, bound, counting)
        if not found.won:
            return again
        return found._replace(bound=None).joined(again, self._tables.scoring.sign)

    def _explore(
        self, position: Position, limits: Limits, twins: list[int], bound: int, counting: bool
    ) -> Finding:
        """The first style has the most memory: most proofs of loss are its."""
        varied = len(self.styles) > 1 and not counting
        # Beside the search that has all the presets, another is of most use as a restarter.
        count = len(self.styles) if varied and not limits.member else 1
        shares = [count, *[1] * (count - 1)]
        begun: list[Exploration] = []
        relaxed, turn = RelaxedSearch(self._relaxed, position, limits), _FIRST_TURN
        restarts = self._restarts
        restarts.reset(limits.member)
        rough, sign = self._rough, self._tables.scoring.sign
        # Their positions may cost far more than others, so counted work does without them.
        roughly = rough.wanted and limits.states is None and not counting
        early = Finding(None, False, 0)

        def states() -> int:
            others = restarts.states + relaxed.states + rough.states
            return others + sum(each.states for each in begun)

        def finding(each: Exploration) -> Finding:
            return each.finding(limits).joined(early, sign)._replace(states=states())

        def begin(each: Exploration, share: int) -> None:
            own = limits._replace(memory=limits.memory * share // (sum(shares) + varied))
            each.begin(position, own, twins, bound, counting=counting)

        try:
            while not (begun and all(each.outcome == FULL for each in begun)):
                for number, share in enumerate(shares):
                    if number == len(begun):
                        begun.append(self._exploration(limits.member % len(self.styles) + number))
                        begin(begun[-1], share)
                    each, left = begun[number], limits.most_states - states()
                    more = turn * (_CLOSING if number == 0 and each.closing else 1)
                    each.advance(limits, each.states + min(more, left))
                    if each.decided or limits.reached(states()):
                        return finding(each if each.decided else begun[0])
                more = min(turn * count, limits.most_states - states())
                if not (counting or limits.closest) and relaxed.is_lost(more):
                    return Finding(None, True, states())
                more = min(turn, limits.most_states - states())
                if varied and (winner := restarts.advance(limits, more, partial(begin, share=1))):
                    return finding(winner)
                if roughly and not (early.won or begun[0].search.won):
                    early = Finding(rough.advance(position, limits, turn * count), False, 0)
                    if early.won and (limits.first_win or not self._tables.scoring.sought):
                        return early._replace(states=states())
                turn = min(2 * turn, 25 * _FIRST_TURN)
            return finding(begun[0])
        finally:
            relaxed.release()
            restarts.release()
            rough.reset()
            for each in begun:
                each.release()

    def _exploration(self, number: int) -> Exploration:
        while len(self.explorations) <= number:
            self.explorations.append(Exploration(self.ground, self.styles[len(self.explorations)]))
        return self.explorations[number]
