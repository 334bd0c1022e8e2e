"""Proofs that a game can't be won which a player could follow: they need no face-down piece."""

from collections.abc import Iterable, Set
from contextlib import suppress

from tablegame.engine.referee import Referee
from tablegame.errors import PluginError
from tablegame.form.asking import NOWHERE, ask
from tablegame.form.conditions import Goal, Rule
from tablegame.form.effects import Become
from tablegame.form.footprint import upstream
from tablegame.form.moves import MoveKind
from tablegame.hooks.inputs import Role
from tablegame.solver.native.tables.scoring import scoring
from tablegame.solver.players.planner.ways import news
from tablegame.table.position import DOWN, Position

_MOST_MOVES = 400
"""Tried in search of a way on."""


class LostCauses:
    def __init__(self, referee: Referee) -> None:
        self._referee, self._book, self._table = referee, referee.book, referee.table
        self._goals = [
            each for each in (*self._book.finish, *self._book.win) if isinstance(each, Goal)
        ]
        score = scoring(self._book)
        self._idle_score = score.rises and not score.read and score.limit is None

    def is_lost(self, position: Position, unknown: Set[int]) -> bool:
        """`unknown` are the zones with pieces that the player has not seen."""
        limit = self._book.score_limit
        late = limit is not None and position.score > limit
        return late or self.is_fatal(position, position, unknown)

    def is_fatal(self, before: Position, after: Position, unknown: Set[int]) -> bool:
        """Whether going from one to the other loses, whatever that turns up."""
        # A plugin is asked here about cases that may never come up in play.
        with suppress(PluginError):
            shows = news(before, unknown)(after)
            return self._stranded(after) or (not shows and self._closed(after, unknown))
        return False

    def loses_at_once(self, position: Position, unknown: Set[int]) -> bool:
        """Whether each legal move does."""
        referee, is_news = self._referee, news(position, unknown)
        ahead = (referee.after(position, m) for m in referee.standing(position).legal.values())
        return all(not is_news(each) and referee.standing(each).status == "lost" for each in ahead)

    def _closed(self, start: Position, unknown: Set[int]) -> bool:
        """Whether no line from here wins, or shows anything new."""
        is_news, seen, ahead, tried = news(start, unknown), {self._key(start)}, [start], 0
        while ahead:
            status, legal, _ = self._referee.standing(position := ahead.pop())
            tried += len(legal)
            if status == "won" or tried > _MOST_MOVES:
                return False
            for move in legal.values():
                after = self._referee.after(position, move)
                if is_news(after):
                    return False
                if (key := self._key(after)) not in seen:
                    seen.add(key)
                    ahead.append(after)
        return True

    def _key(self, position: Position) -> Position:
        """A count of moves that nothing reads would make every position a new one."""
        return position._replace(counters=position.counters[1:]) if self._idle_score else position

    def _stranded(self, position: Position) -> bool:
        """Whether pieces lie for good where a goal forbids them."""
        kinds = self._possible(position)
        prints = [self._book.footprints[kind] for kind in kinds]
        if any(Become in each.effects for each in prints):
            return False
        left = {zone for each in prints for flow in each.flows for zone in flow.sources}
        stuck = {z: pile for z, pile in enumerate(position.piles) if pile and z not in left}
        return any(self._forbids(goal, stuck) for goal in self._goals)

    def _possible(self, position: Position) -> list[MoveKind]:
        """All kinds of move, but those that wait for more piles to be filled than can ever be."""
        possible: list[MoveKind] = []
        while more := [
            kind
            for kind in self._book.all_kinds
            if kind not in possible
            and all(self._may_hold(r, possible, position) for r in kind.rules)
        ]:
            possible += more
        return possible

    def _may_hold(self, rule: Rule, kinds: list[MoveKind], position: Position) -> bool:
        if rule.part.reads or [watch.role for watch in rule.watches.values()] != [Role.EMPTY]:
            return True
        (watch,) = rule.watches.values()
        flows = [flow for kind in kinds for flow in self._book.footprints[kind].flows]
        pieces = sum(len(position.piles[zone]) for zone in upstream(watch.zones, flows))
        places = len(watch.zones)
        return self._allows_any(rule, range(max(0, places - pieces), places + 1))

    def _forbids(self, goal: Goal, stuck: dict[int, tuple[int, ...]]) -> bool:
        rule, table = goal.rule, self._table
        if not rule.part.reads and [watch.role for watch in rule.watches.values()] == [Role.COUNT]:
            (watch,) = rule.watches.values()
            least = sum(len(stuck.get(zone, ())) for zone in set(watch.zones))
            return not self._allows_any(rule, range(least, len(table.full_set) + 1))
        if rule.watches or set(rule.part.reads) - {"zone"} != {"piece"}:
            return False

        def barred(zone: int, code: int) -> bool:
            """A face-down piece may be any."""
            codes = set(table.full_set) if code & DOWN else {code}
            given = ({"zone": table.zones[zone], "piece": table.pieces[each]} for each in codes)
            return all(ask(rule, table, NOWHERE, each) for each in given)

        zones = {zone for group in goal.groups for zone in group} & stuck.keys()
        return any(
            barred(zone, code)
            for zone in zones
            for code in {DOWN if c & DOWN else c for c in stuck[zone]}
        )

    def _allows_any(self, rule: Rule, counts: Iterable[int]) -> bool:
        (name,) = rule.watches
        return any(ask(rule.seeing({name: n}), self._table, NOWHERE, {}) is None for n in counts)
