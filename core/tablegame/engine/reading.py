"""Finds the legal move that a player's text means, or says why there is none."""

from collections.abc import Iterator

from tablegame.engine import spelling
from tablegame.engine.movers import Grip, Mover
from tablegame.engine.named_moves import NamedMover, ZoneMover
from tablegame.engine.referee import Referee, Standing
from tablegame.engine.spelling import End
from tablegame.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError
from tablegame.table.position import DOWN, NOTHING, Move, Position
from tablegame.table.table import Table
from tablegame.text import closest, listed, quote


def read_move(text: str, referee: Referee, position: Position, standing: Standing) -> Move:
    if move := standing.legal.get(text):
        return move
    if standing.status != "playing":
        raise IllegalMoveError(f"The game is over ({standing.status}). You can still undo.")
    plain = " ".join(text.lower().split())
    for spelled, move in standing.legal.items():
        # Before any short form, which the names in some ruleset might make ambiguous.
        if spelled.lower() == plain:
            return move
    return _Reader(referee, position, standing).read(text)


class _Reader:
    def __init__(self, referee: Referee, position: Position, standing: Standing) -> None:
        self._movers, self._table = referee.movers, referee.table
        self._position, self._legal = position, list(standing.legal.values())
        self._by_name = [each for each in self._movers if isinstance(each, NamedMover | ZoneMover)]

    def read(self, text: str) -> Move:
        parts = spelling.words(text, self._table)
        named = self._named(parts[0]) if len(parts) in (1, 2) else None
        if isinstance(named, NamedMover) and len(parts) == 1:
            return self._allowed(named, named.attempt(self._position))
        if move := self._on_one_zone(named, parts):
            return move
        readings = list(spelling.readings(parts, self._table))
        if not readings:
            raise UnreadableMoveError(self._unreadable(text, parts))
        fitting = {move.text: move for ends in readings for move in self._fitting(*ends)}
        moves = list(fitting.values())
        if len(moves) == 1 or (moves and self._all_alike(moves)):
            return moves[0]
        if moves:
            raise AmbiguousMoveError(f"{quote(text.strip())} could be {listed(fitting, 'or', 5)}.")
        raise IllegalMoveError(self._refusal(text, *readings[0]))

    def _on_one_zone(self, named: Mover | None, parts: list[str]) -> Move | None:
        """`press b2`; or `b2` alone, if nothing else can be done from there."""
        zone = self._table.zone_numbers.get(parts[-1]) if parts else None
        if len(parts) == 1 and zone is not None:
            movers = [mover for mover in self._movers if zone in mover.kind.sources]
            named = movers[0] if len(movers) == 1 else None
        if not isinstance(named, ZoneMover):
            return None
        if zone is None:
            example = f"{named.kind.name} {self._name((*named.kind.sources, 0)[0])}"
            raise UnreadableMoveError(f"Say where, as in `{example}`.")
        return self._allowed(named, named.attempt(self._position, zone))

    def _named(self, word: str) -> NamedMover | ZoneMover | None:
        exact = [each for each in self._by_name if each.kind.name.lower() == word]
        begun = [each for each in self._by_name if each.kind.name.lower().startswith(word)]
        if exact or (len(begun) == 1 and word not in self._table.zone_numbers):
            return (exact or begun)[0]
        return None

    def _allowed(self, mover: Mover, attempt: Move | str) -> Move:
        """A move that its own rules allow may still be barred by another."""
        if isinstance(attempt, str):
            raise IllegalMoveError(attempt)
        for bar in mover.kind.barred_by:
            if first := next(self._movers[bar].moves(self._position), None):
                raise IllegalMoveError(
                    f"You can't {mover.kind.name} while a {self._movers[bar].kind.name} move is "
                    f"possible, such as {first.text}."
                )
        return attempt

    def _fitting(self, source: End, target: End | None) -> list[Move]:
        moves = [move for move in self._legal if self._fits(move, source, target)]
        if source.piece != NOTHING:
            return moves
        # Two full zone names are the spelling of the top piece's move, and never mean a run.
        single = [move for move in moves if move.length == 1]
        return single if single or (source.exact and target and target.exact) else moves

    def _fits(self, move: Move, source: End, target: End | None) -> bool:
        if move.piece == NOTHING or move.source not in source.zones:
            return False
        if source.piece != NOTHING:
            nth = int(move.text.split()[0].partition("#")[2] or 1)
            if (move.piece & ~3, nth) != (source.piece, source.nth):
                return False
        if target is None:
            return True
        pile = self._position.piles[move.target]
        met = move.other if move.other != NOTHING else pile[-1] if pile else NOTHING
        return move.target in target.zones and target.piece in (NOTHING, met & ~2)

    def _all_alike(self, moves: list[Move]) -> bool:
        """Whether the only choice is among like empty piles, where the first is as good as any."""
        zones = [self._table.zones[move.target] for move in moves]
        return (
            len({(move.kind, move.source, move.piece, move.length) for move in moves}) == 1
            and len({zone.kind for zone in zones}) == 1
            and zones[0].row is None
            and not any(self._position.piles[move.target] for move in moves)
        )

    def _refusal(self, text: str, source: End, target: End | None) -> str:
        starts, ends = self._grips(source), self._grips(target) if target else []
        for end, grips in ((source, starts), (target, ends)):
            if end and not grips:
                # The same words whether the piece is elsewhere or face down here.
                where = self._table.zones[end.zones[0]] if len(end.zones) == 1 else "the table"
                return f"No {self._table.pieces[end.piece]} shows on {where}."
        reasons = list(dict.fromkeys(self._reasons(starts, ends)))
        if len(reasons) == 1 or (reasons and len(starts) == len(ends) == 1):
            return reasons[0] + self._run_instead(starts, ends)
        if len(starts) == 1 and not reasons:
            return self._no_route(starts[0].zone, ends)
        example = f" For one: {reasons[0]}" if reasons else ""
        return f"No legal move fits {quote(text.strip())}.{example}"

    def _grips(self, end: End) -> list[Grip]:
        return [
            Grip(zone, end.piece, end.nth)
            for zone in end.zones
            if end.piece == NOTHING
            or any(not c & DOWN and c & ~3 == end.piece for c in self._position.piles[zone])
        ]

    def _reasons(self, starts: list[Grip], ends: list[Grip]) -> Iterator[str]:
        for start, end in [(start, end) for start in starts[:30] for end in ends[:30]]:
            movers = [
                mover
                for mover in self._movers
                if start.zone in mover.kind.sources and end.zone in mover.kind.targets
            ]
            if start.zone == end.zone:
                if len(starts) == len(ends) == 1:
                    yield f"A move needs two different places, not {self._name(start.zone)} twice."
                continue
            for zone in (start.zone, end.zone) if movers else ():
                if covers := self._table.covered(zone, self._position):
                    yield f"{self._name(zone)} is covered by {listed(map(self._name, covers))}."
            blocked = [self._off_route(mover, start.zone, end.zone) for mover in movers]
            for mover, reason in zip(movers, blocked, strict=True):
                if reason and mover.kind.over:
                    yield reason
                elif not reason:
                    try:
                        self._allowed(mover, mover.explain(self._position, start, end))
                    except IllegalMoveError as error:
                        yield str(error)
            yield from (reason for reason in blocked if reason)

    def _off_route(self, mover: Mover, source: int, target: int) -> str | None:
        kind = mover.kind
        if kind.choice == "name" or target in mover.routes[source]:
            return None
        if reason := mover.judge.route_refusal(source, target):
            return reason
        if kind.reach and target not in kind.reach.table[source]:
            places = listed(map(self._name, mover.routes[source]), "or")
            ends = f"only to {places}" if places else "nowhere"
            return f"From {self._name(source)}, a piece can go {ends}."
        return f"Exactly one place must lie between {self._name(source)} and {self._name(target)}."

    def _run_instead(self, starts: list[Grip], ends: list[Grip]) -> str:
        route = (starts[0].zone, ends[0].zone)
        runs = [m.text for m in self._legal if (m.source, m.target) == route and m.length > 1]
        return f" To move the run, type {runs[0]}." if runs else ""

    def _no_route(self, source: int, ends: list[Grip]) -> str:
        name = self._name(source)
        movers = [mover for mover in self._movers if source in mover.kind.sources]
        if not movers:
            return f"You can't move anything from {name}."
        if movers[0] in self._by_name:
            return str(movers[0].explain(self._position, Grip(source), Grip(source)))
        targets = {target for mover in movers for target in mover.kind.targets}
        none = f"No such move from {name} is possible now."
        if not ends:
            reasons = set(self._reasons([Grip(source)], [Grip(n) for n in targets - {source}]))
            return f"{none} {reasons.pop()}" if len(reasons) == 1 else none
        if any(end.zone in targets for end in ends):
            return none
        return f"From {name}, a piece can go only to {listed(self._table.names(targets), 'or')}."

    def _unreadable(self, text: str, parts: list[str]) -> str:
        table = self._table
        names = [*(each.kind.name for each in self._by_name), *table.zone_numbers]
        example = f"Try a move such as {self._legal[0].text}."
        for part in parts[:4]:
            zone, colon, piece = part.partition(":")
            if spelling.read_end(part, table) or (len(parts) > 1 and self._named(part)):
                continue
            if colon and spelling.read_zones(zone, table):
                return f"There is no piece {quote(piece.upper())}. {example}"
            likely = closest(zone, names)
            advice = f"Did you mean {likely}?" if likely else example
            if len(parts) > 1:
                advice = advice if likely else f"The places are {listed(_ranges(table))}."
                return f"There is no place {quote(zone)}. {advice}"
            return f"{quote(text.strip())} is not a move. {advice}"
        return f"{quote(text.strip())} is not a move. {example}"

    def _name(self, zone: int) -> str:
        return self._table.zones[zone].name


def _ranges(table: Table) -> list[str]:
    by_kind: dict[str, list[str]] = {}
    for zone in table.zones:
        by_kind.setdefault(zone.kind, []).append(zone.name)
    return [" to ".join(dict.fromkeys((names[0], names[-1]))) for names in by_kind.values()]
