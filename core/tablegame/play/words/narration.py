"""Moves, and what came of them, in a player's words."""

from collections.abc import Iterator
from typing import NamedTuple

from tablegame.engine.record import Record, Turn
from tablegame.play.view.events import Role, roles
from tablegame.play.words.nouns import capital
from tablegame.play.words.status import out_of_reach
from tablegame.play.words.wording import name_of
from tablegame.table.events import Changed, Event, Flipped, Moved, Shuffled
from tablegame.table.position import DOWN, NOTHING, SCORE, Move, Position
from tablegame.text import listed, one_line

_MOST_EVENTS = 3


class _Verb(NamedTuple):
    doing: str
    did: str


_DRAW, _RECYCLE = _Verb("drawing", "Drew"), _Verb("recycling", "Recycled")
_SWAP, _MATCH = _Verb("swapping", "Swapped"), _Verb("matching", "Matched")
_JUMP, _MOVE = _Verb("jumping", "Jumped"), _Verb("moving", "Moved")
_PLAY = _Verb("playing", "Played")


class Narrator:
    def __init__(self, record: Record, *, typed: bool) -> None:
        """Where moves are `typed`, one that is still to be made is given by its spelling."""
        self._record, self._typed = record, typed
        self._book, self._table = record.book, record.book.table

    def coming(self, move: Move) -> str:
        """A move that could be made now, as it would stand after "Try"."""
        if self._typed:
            return one_line(move.text + self._pieces(move, self._record.position))
        return self._doing(move)

    def _doing(self, move: Move) -> str:
        verb, rest = self._described(move, self._record.position)
        return one_line(f"{verb.doing} {rest}")

    def told(self, number: int) -> str:
        """One turn, counted from 0: its move, and what came of it."""
        turns = self._record.turns
        turn, before = turns[number], turns[number - 1].position if number else self._record.deal
        verb, rest = self._described(turn.move, before)
        move = f"{verb.did} {rest}{self._drawn(turn) if verb is _DRAW else ''}"
        events = listed(self._followed(turn), most=_MOST_EVENTS)
        counts = ", ".join(self._counted(before, turn.position))
        parts = (move, events and f"Then {events}", capital(counts))
        return one_line(" ".join(f"{part}." for part in parts if part))

    def _drawn(self, turn: Turn) -> str:
        """What a draw onto one pile left on top of it."""
        targets, position = self._book.moves[turn.move.kind].targets, turn.steps[0].position
        top = position.piles[targets[0]][-1:] if len(targets) == 1 else ()
        if not top or top[0] & DOWN or not self._table.zones[targets[0]].ordered:
            return ""
        return f", turning up {self._name(top[0], position)}"

    def latest(self) -> str:
        """The player's last move, what followed and, if it put a win out of reach, that."""
        record = self._record
        if not record.turns:
            return ""
        # The page's score goes on saying it, but a terminal's heading has no room to.
        known = not self._typed and out_of_reach(record, record.previous)
        warning = "" if known else out_of_reach(record)
        return " ".join(filter(None, (self.told(record.cause), self._sent(), warning)))

    def _sent(self) -> str:
        """The pieces that were put away for the player after that move."""
        turns = self._record.turns[self._record.cause + 1 :]
        names = [
            self._name(code, turn.position)
            for turn in turns
            for code in (turn.move.piece, turn.move.other)
            if code != NOTHING
        ]
        return f"{capital(listed(names, most=_MOST_EVENTS))} went home." if names else ""

    def undid(self) -> str:
        """The move that is next to redo."""
        record = self._record
        move = record.next_undone
        also = ", and what followed" * (len(record.turns) + 1 in record.followers)
        return f"Undid {self._doing(move)}{also}. {out_of_reach(record)}".strip()

    def _pieces(self, move: Move, position: Position) -> str:
        """How a move's pieces look, if that says any more than its spelling."""
        if move.piece == NOTHING or len(self._table.piece_codes) == 1:
            return ""
        kind, there = self._book.moves[move.kind], position.piles[move.target]
        codes, link = [position.piles[move.source][-1] if kind.whole else move.piece], " onto "
        if move.other != NOTHING:
            codes, link = [*codes, move.other], " with "
        elif self._table.zones[move.target].ordered and there and not there[-1] & DOWN:
            codes, link = [*codes, there[-1]], f" {self._landing(move, 'onto')} "
        names = [self._name(code, position) for code in codes]
        if move.other != NOTHING and names == [self._table.pieces[code].id for code in codes]:
            zones = [self._table.zones[zone] for zone in (move.source, move.target)]
            if kind.exchanges or not any(zone.ordered for zone in zones):
                return ""
        names[0] += _more(move.length)
        return f" ({link.join(names)})"

    def _described(self, move: Move, position: Position) -> tuple[_Verb, str]:
        kind, zones = self._book.moves[move.kind], self._table.zones
        if kind.choice == "zone":
            return _PLAY, f"{kind.name} on {zones[move.source]}"
        if kind.choice == "name":
            if not kind.draw or kind.draw.source.anchor != "fixed":
                return _PLAY, kind.name
            (stock,) = kind.draw.source.zones
            if position.piles[stock]:
                return _DRAW, f"from {zones[stock]}"
            return _RECYCLE, zones[stock].name
        source, target = zones[move.source], zones[move.target]
        if kind.over:
            (over,) = kind.over.table[move.source, move.target]
            return _JUMP, f"from {source} over {zones[over]} to {target}"
        top = position.piles[move.source][-1]
        piece = self._name(top if kind.whole else move.piece, position) + _more(move.length)
        if move.other != NOTHING:
            other = f"{self._name(move.other, position)} on {target}"
            return _SWAP if kind.exchanges else _MATCH, f"{piece} on {source} with {other}"
        if not kind.lands:
            return _PLAY, f"{piece} from {source} on {target}"
        route = f"from {source} {self._landing(move, 'to')} {target}"
        return _MOVE, f"{piece} {route}" + ", turned 180°" * move.turn

    def _landing(self, move: Move, usual: str) -> str:
        kind = self._book.moves[move.kind]
        return "under" if kind.lands and kind.puts["piece"].at != "top" else usual

    def _followed(self, turn: Turn) -> list[str]:
        clauses: list[str] = []
        for step, events in zip(turn.steps, roles(turn, self._book), strict=True):
            # What shows only for a moment, in the middle of a step, is never seen.
            hiding = max((n for n, (event, _) in enumerate(events) if _hides(event)), default=-1)
            for number, (event, role) in enumerate(events):
                clause = self._clause(event, role, step.position, named=number > hiding)
                said = clause in clauses or (step is turn.steps[0] and turn.move.piece == NOTHING)
                if clause and not (role == "slid" and said):
                    clauses.append(clause)
        return clauses

    def _clause(self, event: Event, role: Role, position: Position, *, named: bool) -> str:
        zones = self._table.zones

        def name(*codes: int) -> str:
            known = named or codes[0] & DOWN
            return (self._name(codes[0], position) if known else "a piece") + _more(len(codes))

        match event:
            case _ if role == "chosen":
                return ""
            case Moved() if role == "slid":
                return f"{zones[event.target].kind} closed up"
            case Moved():
                return f"{name(*event.pieces)} went to {zones[event.target]}"
            case Flipped() if event.pieces[-1] & DOWN:
                return f"{zones[event.zone]} turned face down"
            case Flipped():
                return f"{name(*event.pieces[::-1])} turned up on {zones[event.zone]}"
            case Changed() if named:
                return f"{name(event.was)} on {zones[event.zone]} became {name(event.piece)}"
            case Shuffled() if event.zones:
                names = self._table.names(event.zones)
                return f"{listed(names)} {'was' if len(names) == 1 else 'were'} shuffled"
        return ""

    def _counted(self, before: Position, after: Position) -> Iterator[str]:
        """A score that only counts moves is not worth a word."""
        for number, counter in enumerate(self._table.counters):
            by = after.counters[number] - before.counters[number]
            if by and number == SCORE and self._book.score.in_points:
                yield f"{counter.label} {by:+}"
            elif by and number != SCORE and counter.shown:
                yield f"{counter.label} now {after.counters[number]}"

    def _name(self, code: int, position: Position) -> str:
        return name_of(self._book, position, code)


def _more(count: int) -> str:
    return f" and {count - 1} more" * (count > 1)


def _hides(event: Event) -> bool:
    if isinstance(event, Moved):
        return event.seen and any(code & DOWN for code in event.pieces)
    if isinstance(event, Flipped):
        return any(code & DOWN for code in event.pieces)
    return isinstance(event, Shuffled)
