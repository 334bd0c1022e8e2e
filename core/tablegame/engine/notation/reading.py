"""Finds the legal move that a player's text means, or says why there is none."""

from tablegame.engine.moves.choosing import ChoosingMover
from tablegame.engine.moves.movers import Grip, Mover
from tablegame.engine.moves.named import NamedMover, ZoneMover
from tablegame.engine.moves.refusals import Explainer
from tablegame.engine.notation import spelling
from tablegame.engine.notation.choices import ChoiceReader
from tablegame.engine.notation.spelling import End
from tablegame.engine.referee import Referee, Standing
from tablegame.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError
from tablegame.table.messages import joined, say
from tablegame.table.position import DOWN, NOTHING, TURNED, Move, Position, unflagged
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
        self._explainer = Explainer(referee, position, standing)
        self._by_name = [each for each in self._movers if each.kind.choice not in ("onto", "meet")]

    def read(self, text: str) -> Move:
        parts = spelling.words(text, self._table)
        named = self._named(parts[0]) if parts else None
        if isinstance(named, ChoosingMover) and named.kind.name.lower() == parts[0]:
            return self._chosen(text, [named], parts[1:])
        choosers = [each for each in self._movers if isinstance(each, ChoosingMover)]
        try:
            return self._pointed(text, named if len(parts) <= 2 else None, parts)
        except (IllegalMoveError, UnreadableMoveError) as error:
            if isinstance(named, ChoosingMover) and not spelling.read_end(parts[0], self._table):
                return self._chosen(text, [named], parts[1:])
            return self._chosen(text, choosers * bool(parts), parts, error)

    def _chosen(
        self,
        text: str,
        movers: list[ChoosingMover],
        words: list[str],
        other: Exception | None = None,
    ) -> Move:
        """Without its name, a move is meant only if the words are `other`wise no legal move."""
        readers = [ChoiceReader(mover, self._position, words) for mover in movers]
        answers = [
            (
                not mover.checker.refusal(mover.kind.gates, self._position),
                self._explainer.allowed(mover, attempt),
            )
            for mover, reader in zip(movers, readers, strict=True)
            for attempt in reader.attempts()
        ]
        moves = {move.text: move for _, move in answers if isinstance(move, Move)}
        if len(moves) > 1:
            raise AmbiguousMoveError(f"{quote(text.strip())} could be {listed(moves, 'or', 5)}.")
        if moves:
            return next(iter(moves.values()))
        reasons = [reason for due, reason in answers if due or not other]
        if other and not (reasons and self._only_chosen(words, other)):
            raise other
        raise IllegalMoveError(reasons[0] if reasons else readers[0].why_none())

    def _only_chosen(self, words: list[str], error: Exception) -> bool:
        """Whether the words could be no move from one zone to another, even a refused one."""
        return isinstance(error, UnreadableMoveError) or not any(
            {*source.zones} & {*kind.sources} and (not target or {*target.zones} & {*kind.targets})
            for source, target in spelling.readings(words, self._table)
            for kind in (mover.kind for mover in self._movers)
            if kind.choice != "name" or kind.draw
        )

    def _pointed(self, text: str, named: Mover | None, parts: list[str]) -> Move:
        if isinstance(named, NamedMover) and len(parts) == 1:
            return self._allowed(named, named.attempt(self._position))
        if move := self._on_one_zone(named, parts):
            return move
        readings = list(spelling.readings(parts, self._table))
        if not readings:
            raise UnreadableMoveError(self._unreadable(text, parts))
        fitting = {move.text: move for ends in readings for move in self._fitting(*ends)}
        moves = list(fitting.values()) or [
            move
            for source, target in readings
            for move in (self._fitting(target, source) if target else ())
            if self._movers[move.kind].kind.pairs_off
        ]
        if len(moves) == 1 or (moves and self._all_alike(moves)):
            return moves[0]
        if moves:
            raise AmbiguousMoveError(
                f"{quote(text.strip())} could be {listed((move.text for move in moves), 'or', 5)}."
            )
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
            example = f"{named.kind.name} {named.names[(*named.kind.sources, 0)[0]]}"
            raise UnreadableMoveError(f"Say where, as in `{example}`.")
        return self._allowed(named, named.attempt(self._position, zone))

    def _named(self, word: str) -> Mover | None:
        exact = [each for each in self._by_name if each.kind.name.lower() == word]
        begun = [each for each in self._by_name if each.kind.name.lower().startswith(word)]
        if exact or (len(begun) == 1 and word not in self._table.zone_numbers):
            return (exact or begun)[0]
        return None

    def _allowed(self, mover: Mover, attempt: Move | str) -> Move:
        answer = self._explainer.allowed(mover, attempt)
        if isinstance(answer, str):
            raise IllegalMoveError(answer)
        return answer

    def _fitting(self, source: End, target: End | None) -> list[Move]:
        moves = [move for move in self._legal if self._fits(move, source, target)]
        if source.piece != NOTHING:
            return moves
        # Two full zone names are the spelling of the top piece's move, and never mean a run.
        single = [move for move in moves if move.length == 1]
        single = single or [move for move in moves if self._movers[move.kind].kind.whole]
        return single if single or (source.exact and target and target.exact) else moves

    def _fits(self, move: Move, source: End, target: End | None) -> bool:
        if move.piece == NOTHING or move.source not in source.zones:
            return False
        if source.piece != NOTHING and (source.piece, source.nth) not in self._namings(move):
            return False
        if target is None:
            return True
        pile = self._position.piles[move.target]
        met = move.other if move.other != NOTHING else pile[-1] if pile else NOTHING
        return move.target in target.zones and target.piece in (NOTHING, met & ~TURNED)

    def _namings(self, move: Move) -> list[tuple[int, int]]:
        """The pieces that stand for what a move picks up, each with its rank among its twins."""
        run = (
            self._position.piles[move.source][-move.length :] if move.length > 1 else (move.piece,)
        )
        deepest = unflagged(move.piece), [*map(unflagged, run)].count(unflagged(move.piece))
        return [deepest, *[(unflagged(run[-1]), 1)] * self._movers[move.kind].kind.whole]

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
                piece = self._table.pieces[end.piece]
                return say("No {piece} shows on {place}.", piece=piece, place=where)
        reason, run, whole = self._explainer.between(starts, ends)
        if whole:
            return joined((reason, run and say("To move the run, type {move}.", move=run.text)))
        none = "No legal move fits {text}." + " For one: {why}" * bool(reason)
        return say(none, text=quote(text.strip()), why=reason)

    def _grips(self, end: End) -> list[Grip]:
        return [
            Grip(zone, end.piece, end.nth)
            for zone in end.zones
            if end.piece == NOTHING
            or any(not c & DOWN and unflagged(c) == end.piece for c in self._position.piles[zone])
        ]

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


def _ranges(table: Table) -> list[str]:
    by_kind: dict[str, list[str]] = {}
    for zone in table.zones:
        by_kind.setdefault(zone.kind, []).append(zone.name)
    return [" to ".join(dict.fromkeys((names[0], names[-1]))) for names in by_kind.values()]
