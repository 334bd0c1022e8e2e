"""Proofs that a game can't be won which a player could follow: they need no face-down piece."""

from collections.abc import Callable, Set
from contextlib import suppress

from tablegame.analysis.answers import allowed_counts, sole_number
from tablegame.analysis.facts import facts
from tablegame.analysis.normal_goals import Placement
from tablegame.engine.referee import Referee
from tablegame.errors import PluginError
from tablegame.form.conditions import Goal, Rule
from tablegame.form.effects import Become
from tablegame.form.footprint import upstream
from tablegame.form.moves import MoveKind
from tablegame.hooks.inputs import Role
from tablegame.table.position import DOWN, SCORE, Position, unflagged

_MOST_MOVES = 400
"""Tried in search of a way on."""


def news(world: Position, unknown: Set[int]) -> Callable[[Position], bool]:
    """A test for whether a later position has shown an unknown piece, or had a shuffle."""

    def secrets(position: Position) -> object:
        piles, _, chance = position
        return chance, [[code for code in piles[zone] if code & DOWN] for zone in unknown]

    before = secrets(world)
    return lambda position: secrets(position) != before


class LostCauses:
    def __init__(self, referee: Referee) -> None:
        known = facts(referee.book)
        self._referee, self._book, self._table = referee, known.book, referee.table
        self._goals = [
            goal for goal in (*known.book.finish, *known.book.win) if isinstance(goal, Goal)
        ]
        score, self._limit = known.scoring, known.scoring.limit
        idle_score = score.rises and not score.read and score.limit is None
        self._idle = known.book.idle | ({SCORE} if idle_score else set())

    def is_lost(self, position: Position, unknown: Set[int]) -> bool:
        """`unknown` are the zones with pieces that the player has not seen."""
        late = self._limit is not None and position.score > self._limit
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
        """A counter that nothing reads would make every position a new one."""
        read = (value for number, value in enumerate(position.counters) if number not in self._idle)
        return position._replace(counters=tuple(read))

    def _stranded(self, position: Position) -> bool:
        """Whether pieces lie for good where a goal forbids them."""
        kinds = self._possible(position)
        prints = [self._book.footprints[kind] for kind in kinds]
        if any(Become in each.effects for each in prints) or not self._book.holds_from(position):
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
        name, role = sole_number(rule)
        if role is not Role.EMPTY or (counts := allowed_counts(rule, self._table)) is None:
            return True
        zones = rule.watches[name].zones
        flows = [flow for kind in kinds for flow in self._book.footprints[kind].flows]
        pieces = sum(len(position.piles[zone]) for zone in upstream(zones, flows))
        return max(counts, default=-1) >= max(0, len(zones) - pieces)

    def _forbids(self, goal: Goal, stuck: dict[int, tuple[int, ...]]) -> bool:
        if isinstance(goal, Placement):
            # A face-down piece may be any.
            return any(
                astray.issuperset(self._table.full_set if code & DOWN else [unflagged(code)])
                for zone, astray in goal.astray.items()
                for code in stuck.get(zone, ())
            )
        name, role = sole_number(goal.rule)
        if role is not Role.COUNT or (counts := allowed_counts(goal.rule, self._table)) is None:
            return False
        least = sum(len(stuck.get(zone, ())) for zone in set(goal.rule.watches[name].zones))
        return max(counts, default=-1) < least
