"""Follows each piece through a turn's events, for animation and highlights.

Only what a player could see is used: a face-down piece is followed by its place in a pile, and a
shuffle leaves every place as it was. So nothing here can tell one hidden piece from another.
"""

from typing import NamedTuple

from tablegame.engine.record import Record, Turn
from tablegame.play.picks import Pick
from tablegame.play.view.events import Role, roles
from tablegame.table.events import Changed, Event, Flipped, Moved, Shuffled
from tablegame.table.position import DOWN, NOTHING, Position, index_of

_MOST_FRAMES = 12
"""Later steps are shown all at once."""
_UNKNOWN = DOWN
"""The code of a piece that is face down, or was earlier in this step."""


class Frame(NamedTuple):
    position: Position
    origins: dict[Pick, Pick]
    """Where each piece lay in the frame before, unless that is the same place."""


class Highlights(NamedTuple):
    moved: frozenset[Pick] = frozenset()
    """Where the pieces that the player moved lie now."""
    followed: frozenset[Pick] = frozenset()
    """The pieces that then moved, turned or changed by themselves."""
    left: frozenset[int] = frozenset()
    """The zones that the move took pieces from."""


def forward(record: Record, moves: int = 1) -> list[Frame]:
    """The last moves, step by step. The last frame is the game as it is now."""
    return _Tracker(record, moves, _MOST_FRAMES).frames


def backward(record: Record, moves: int = 1) -> Frame:
    """The undoing of the moves that are next to redo."""
    ahead = record.copy()
    for _ in range(moves):
        ahead.redo()
    (frame,) = _Tracker(ahead, moves, 0).frames
    return Frame(record.position, {origin: now for now, origin in frame.origins.items()})


def highlights(record: Record) -> Highlights:
    if not record.turns:
        return Highlights()
    tracker = _Tracker(record, len(record.turns) - record.cause, 0)
    moved, followed = (
        frozenset(
            pick
            for pick, piece in tracker.pieces()
            if piece.role == role and pick.zone not in record.book.unshown
        )
        for role in ("chosen", "followed")
    )
    return Highlights(moved, followed, frozenset(tracker.left - {NOTHING}))


class _Piece:
    __slots__ = ("code", "origin", "role")

    def __init__(self, code: int, origin: Pick) -> None:
        self.code, self.origin = code, origin
        self.role: Role | None = None


class _Tracker:
    def __init__(self, record: Record, moves: int, most: int) -> None:
        """Goes through the last moves, and keeps up to `most` frames before the final one."""
        turns, self._zones = record.turns[-moves:], record.book.table.zones
        start = record.turns[-moves - 1].position if len(record.turns) > moves else record.deal
        self._piles = [
            [_Piece(_known(code), Pick(zone, at)) for at, code in enumerate(pile)]
            for zone, pile in enumerate(start.piles)
        ]
        self._unshown = record.book.unshown
        self.frames: list[Frame] = []
        self.left = {turns[0].move.source}
        for turn in turns:
            self._go_through(turn, record, most, chosen=turn is turns[0])
            if turn is turns[-1] or len(self.frames) < most:
                self._keep(turn.position)

    def _go_through(self, turn: Turn, record: Record, most: int, *, chosen: bool) -> None:
        for step, events in zip(turn.steps, roles(turn, record.book), strict=True):
            for event, its_own in events:
                role = "followed" if its_own == "chosen" and not chosen else its_own
                if isinstance(event, Shuffled) and len(self.frames) < most:
                    piles = tuple(tuple(piece.code for piece in pile) for pile in self._piles)
                    self._keep(step.position._replace(piles=piles))
                if isinstance(event, Moved) and role == "chosen" and turn.move.piece != NOTHING:
                    self.left.add(event.source)
                for piece in self._follow(event):
                    piece.role = piece.role if role == "slid" else role
            self._learn(step.position)
            if step is not turn.steps[-1] and len(self.frames) < most:
                self._keep(step.position)

    def pieces(self) -> list[tuple[Pick, _Piece]]:
        return [
            (Pick(zone, at), piece)
            for zone, pile in enumerate(self._piles)
            for at, piece in enumerate(pile)
        ]

    def _keep(self, position: Position) -> None:
        pieces = self.pieces()
        self.frames.append(Frame(position, {now: p.origin for now, p in pieces if p.origin != now}))
        for now, piece in pieces:
            piece.origin = now

    def _follow(self, event: Event) -> list[_Piece]:
        """Returns the pieces to point out."""
        match event:
            case Moved():
                pieces = self._lift(event)
                self._piles[event.target][event.at : event.at] = pieces
                return self._turn(event.target, pieces, event.pieces)
            case Flipped():
                pieces = self._piles[event.zone][event.at : event.at + len(event.pieces)]
                return self._turn(event.zone, pieces, event.pieces)
            case Changed():
                return self._turn(event.zone, [self._piles[event.zone][event.at]], (event.piece,))
            case Shuffled():
                for piece in (piece for zone in event.zones for piece in self._piles[zone]):
                    piece.code = _UNKNOWN
        return []

    def _lift(self, event: Moved) -> list[_Piece]:
        """Pieces that were seen may come from anywhere in a pile. Others come from its top."""
        pile, count = self._piles[event.source], len(event.pieces)
        rest, lifted = list(pile), list[_Piece]()
        if event.source in self._unshown:
            # The one that has been out of sight longest, so that none seems to fly across.
            self._piles[event.source] = pile[count:]
            return pile[:count]
        if event.random:
            # Which places were emptied may show, but not which piece went where.
            gone = [rest.pop(at) for at in event.origin]
            self._piles[event.source] = rest
            return [piece for piece in pile if piece in gone]
        for code in reversed(event.pieces) if event.seen and pile[-1].code != _UNKNOWN else ():
            alike = [p for p in rest if p.code != _UNKNOWN and index_of(p.code) == index_of(code)]
            if alike:
                lifted.insert(0, alike[-1])
                rest.remove(alike[-1])
        if len(lifted) < count:
            rest, lifted = pile[:-count], pile[-count:]
        self._piles[event.source] = rest
        return lifted

    def _turn(self, zone: int, pieces: list[_Piece], codes: tuple[int, ...]) -> list[_Piece]:
        """A piece that turns up may be hidden again before the step ends, so it stays unknown."""
        for piece, code in zip(pieces, codes, strict=True):
            piece.code = _UNKNOWN if piece.code == _UNKNOWN else _known(code)
        if not self._zones[zone].ordered:
            self._piles[zone].sort(key=lambda piece: (piece.code != _UNKNOWN, piece.code))
        return pieces

    def _learn(self, position: Position) -> None:
        """Take in the faces that show at the end of a step."""
        for number, (zone, codes) in enumerate(zip(self._zones, position.piles, strict=True)):
            pile = self._piles[number]
            if not zone.ordered:
                rest, pile = pile, []
                for code in map(_known, codes):
                    pile.append(next((piece for piece in rest if piece.code == code), rest[0]))
                    rest.remove(pile[-1])
                self._piles[number] = pile
            for piece, code in zip(pile, codes, strict=True):
                piece.code = _known(code)


def _known(code: int) -> int:
    return _UNKNOWN if code & DOWN else code
