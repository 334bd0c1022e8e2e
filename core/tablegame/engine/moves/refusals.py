"""Says why a move is not legal, whether it was typed or pointed at."""

from collections.abc import Iterator
from typing import NamedTuple

from tablegame.engine.moves.movers import Grip, Mover
from tablegame.engine.moves.named import NamedMover, ZoneMover
from tablegame.engine.referee import Referee, Standing
from tablegame.table.messages import joined, say, series
from tablegame.table.position import Move, Position

FIXED = "You can't move anything from {place}."


class Refusal(NamedTuple):
    reason: str
    """In the words of the rule."""
    run: Move | None = None
    """A legal move of several pieces between the same two zones."""
    whole: bool = True
    """Otherwise many moves were meant, and the reason, if there is one, is only the first's."""


class Explainer:
    def __init__(self, referee: Referee, position: Position, standing: Standing) -> None:
        self._movers, self._table = referee.movers, referee.table
        self._position, self._legal = position, standing.legal

    def allowed(self, mover: Mover, attempt: Move | str) -> Move | str:
        """A move that its own rules allow may still be barred by another."""
        for bar in () if isinstance(attempt, str) else mover.kind.barred_by:
            if first := next(self._movers[bar].moves(self._position), None):
                barred = "You can't {move} while a {bar} move is possible, such as {first:example}."
                by = self._movers[bar].kind.name
                return say(barred, move=mover.kind.name, bar=by, first=first.text)
        return attempt

    def tap(self, zone: int | None) -> str:
        """Why no move is made by tapping a zone or, with None, by a name alone."""
        answers = []
        for mover in self._movers:
            if zone is None and self._is_undue(mover):
                continue
            if isinstance(mover, NamedMover) and zone in (None, *mover.kind.sources):
                answers.append(self.allowed(mover, mover.attempt(self._position)))
            elif isinstance(mover, ZoneMover) and zone is not None and zone in mover.kind.sources:
                answers.append(self.allowed(mover, mover.attempt(self._position, zone)))
        return joined(dict.fromkeys(each for each in answers if isinstance(each, str)))

    def between(self, starts: list[Grip], ends: list[Grip]) -> Refusal:
        """Why no move goes from any start to any end."""
        reasons = list(dict.fromkeys(self._reasons(starts, ends)))
        if len(reasons) == 1 or (reasons and len(starts) == len(ends) == 1):
            route = (starts[0].zone, ends[0].zone)
            runs = (
                m for m in self._legal.values() if (m.source, m.target) == route and m.length > 1
            )
            return Refusal(reasons[0], next(runs, None))
        if len(starts) == 1 and not reasons:
            return Refusal(self._no_route(starts[0].zone, ends))
        return Refusal(reasons[0] if reasons else "", whole=False)

    def _reasons(self, starts: list[Grip], ends: list[Grip]) -> Iterator[str]:
        for start, end in [(start, end) for start in starts[:30] for end in ends[:30]]:
            movers = [
                mover
                for mover in self._movers
                if start.zone in mover.kind.sources and end.zone in mover.kind.targets
            ]
            # A piece that can be carried there has a better reason than that it can be dealt.
            movers.sort(key=lambda mover: mover.kind.choice == "name")
            # And a move of this phase has a better one than that it is the wrong phase.
            movers.sort(key=self._is_undue)
            if start.zone == end.zone:
                if len(starts) == len(ends) == 1:
                    twice = "A move needs two different places, not {place} twice."
                    yield say(twice, place=self._table.zones[start.zone])
                continue
            way = (start.zone, end.zone)
            for zone in way * any(mover.is_covered(self._position, way) for mover in movers):
                if covered := self._table.cover_refusal(zone, self._position):
                    yield covered
            blocked = [self._off_route(mover, start.zone, end.zone) for mover in movers]
            for mover, reason in zip(movers, blocked, strict=True):
                if reason and mover.kind.over:
                    yield reason
                elif not reason:
                    answer = self.allowed(mover, mover.explain(self._position, start, end))
                    if isinstance(answer, str):
                        yield answer
            yield from (reason for reason in blocked if reason)

    def _is_undue(self, mover: Mover) -> bool:
        return bool(mover.kind.phases and mover.checker.refusal(mover.kind.gates, self._position))

    def _off_route(self, mover: Mover, source: int, target: int) -> str | None:
        kind = mover.kind
        if kind.choice == "name" or target in mover.routes[source]:
            return None
        if reason := mover.judge.route_refusal(source, target):
            return reason
        zones = self._table.zones
        if kind.reach and target not in kind.reach.table[source]:
            ends = series((zones[end] for end in mover.routes[source]), "or")
            only = "From {place:top}, a piece can go " + (
                "only to {ends:top}." if ends else "nowhere."
            )
            return say(only, place=zones[source], ends=ends)
        between = "Exactly one place must lie between {place} and {end}."
        return say(between, place=zones[source], end=zones[target])

    def _no_route(self, source: int, ends: list[Grip]) -> str:
        place = self._table.zones[source]
        movers = [mover for mover in self._movers if source in mover.kind.sources]
        if not movers:
            return say(FIXED, place=place)
        if all(isinstance(mover, NamedMover | ZoneMover) for mover in movers):
            return joined([movers[0].explain(self._position, Grip(source), Grip(source))])
        movers = [each for each in movers if not isinstance(each, NamedMover | ZoneMover)]
        targets = {target for mover in movers for target in mover.kind.targets}
        none = say("No such move from {place} is possible now.", place=place)
        if not ends:
            reasons = set(self._reasons([Grip(source)], [Grip(n) for n in targets - {source}]))
            return joined((none, *reasons)) if len(reasons) == 1 else none
        if any(end.zone in targets for end in ends):
            return none
        only = "From {place}, a piece can go only to {ends:from}."
        return say(only, place=place, ends=self._table.some(targets))
