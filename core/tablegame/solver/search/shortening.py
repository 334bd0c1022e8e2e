"""Cuts loops and detours out of a winning line. The engine plays every line that is tried."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice

from tablegame.engine.referee import Referee
from tablegame.solver.results import Limits, Line
from tablegame.table.position import NOTHING, REDEALS, Move, Position

_REMEMBERED = 512


def shortened(referee: Referee, start: Position, line: Line, limits: Limits) -> Line:
    """A win in no more moves, and with no worse a score."""
    return _Shortener(referee, start, line, limits).run()


def _key(position: Position) -> Hashable:
    return position.piles, position.counters[REDEALS:], position.chance


class _Shortener:
    def __init__(self, referee: Referee, start: Position, line: Line, limits: Limits) -> None:
        self._referee, self._line, self._limits = referee, line, limits
        self._standing = lru_cache(_REMEMBERED)(referee.standing)
        self._sign = -1 if referee.book.score.higher else 1
        self._positions = [start]
        self._places: dict[Hashable, int] = {}

    def run(self) -> Line:
        changed = self._adopt(0, self._line.moves)
        while changed:
            changed, at = False, 0
            while at < len(self._line.moves) and not self._limits.reached():
                if any(self._adopt(at, rest) for rest in self._shorter(at)):
                    changed = True
                else:
                    at += 1
        return self._line

    def _legal(self, at: int) -> Mapping[str, Move]:
        return self._standing(self._positions[at]).legal

    def _shorter(self, at: int) -> Iterator[Sequence[str]]:
        """What might take the place of the moves from here on."""
        moves, position, legal = self._line.moves, self._positions[at], self._legal(at)
        if (later := self._places[_key(position)]) > at:
            yield moves[later:]
        for text, move in legal.items():
            if (later := self._places.get(_key(self._referee.after(position, move)), 0)) > at + 1:
                yield text, *moves[later:]
        yield moves[at + 1 :]
        first = legal[moves[at]]
        onward = ((n, self._legal(n)[moves[n]]) for n in range(at + 1, len(moves)))
        again = ((n, move) for n, move in onward if move.piece == first.piece != NOTHING)
        for n, second in islice(again, 1):
            # The piece stays put; or it goes straight to where it ends up, now or then.
            between, rest = moves[at + 1 : n], moves[n + 1 :]
            yield *between, *rest
            ends = first.source, second.target, first.piece
            for text, move in legal.items():
                if (move.source, move.target, move.piece) == ends:
                    yield text, *between, *rest
            if (waited := self._played(position, between)) is not None:
                for text, move in self._standing(waited[-1]).legal.items():
                    if (move.source, move.target, move.piece) == ends:
                        yield *between, text, *rest

    def _played(self, position: Position, moves: Sequence[str]) -> list[Position] | None:
        """Each position from this one on, or None if a move is not legal."""
        positions = [position]
        for text in moves:
            if self._limits.reached():
                return None
            if (move := self._standing(positions[-1]).legal.get(text)) is None:
                return None
            positions.append(self._referee.after(positions[-1], move))
        return positions

    def _adopt(self, at: int, rest: Sequence[str]) -> bool:
        positions = self._played(self._positions[at], rest)
        if positions is None or self._standing(positions[-1]).status != "won":
            return False
        if self._sign * positions[-1].score > self._sign * self._line.score:
            return False
        self._line = Line((*self._line.moves[:at], *map(str, rest)), "won", positions[-1].score)
        self._positions[at:] = positions
        self._places = {_key(position): n for n, position in enumerate(self._positions)}
        return True
