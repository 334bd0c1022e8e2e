"""Pieces that a board does not name, since they are face down or buried.

Their places in the deal hold stand-ins: the pieces that are left over, in no meaningful order.
A stand-in is always face down, so that no rule can read it.
To see where those have got to, the game is played again with other pieces in their places.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tablegame.engine.effects import RefusedError
from tablegame.engine.moves.movers import settle
from tablegame.engine.notation.sight import Sight, face_up_zones
from tablegame.engine.referee import Referee
from tablegame.errors import IllegalMoveError, PositionError, UnreadableMoveError
from tablegame.table.events import Step
from tablegame.table.position import DOWN, Move, Position, Spot, code_of, index_of, unflagged
from tablegame.text import counted, listed, printable, quote


class UntoldError(IllegalMoveError):
    """A move turns up more unknown pieces than the player has named."""

    def __init__(self, move: str, count: int) -> None:
        super().__init__(move, count)
        self.move, self.count = move, count

    def __str__(self) -> str:
        return printable(
            f"That turns up {counted(self.count, 'unknown piece')}. Make the move in your own "
            f"game, and type what it shows: `{self.move} ={' ID' * self.count}`."
        )


class Unknowns(NamedTuple):
    referee: Referee
    start: Position
    """As it was loaded, before any automatic step."""
    spots: tuple[Spot, ...]
    """Where in `start` the stand-ins are."""

    def check_start(self, sight: Sight) -> None:
        if shown := self._shown([], sight):
            zones = listed(dict.fromkeys(self.referee.table.zones[zone] for zone, _ in shown))
            raise PositionError(f"the game must at once see an unknown piece of {zones}. Name it.")

    def after(self, moves: Sequence[Move]) -> set[Spot]:
        """Where the unknown pieces lie after some moves, none of which shows one."""
        real, other = (self._replay(spots, moves)[-1] for spots in ((), self.spots))
        return set(self._differences(real, other))

    def told(self, moves: Sequence[Move], names: Sequence[str], sight: Sight) -> "Unknowns":
        """With the pieces that the last move shows, by the names that the player gives."""
        known, left, move = self, list(names), moves[-1].text
        while shown := known._shown(moves, sight):
            if len(left) < len(shown):
                raise UntoldError(move, len(names) - len(left) + len(shown))
            for spot in shown:
                known = known._named(spot, left.pop(0))
        if left:
            number = counted(len(names) - len(left), "unknown piece")
            raise IllegalMoveError(f"That turns up {number}, so leave out {listed(left)}.")
        return known

    def _named(self, spot: Spot, name: str) -> "Unknowns":
        table, piles = self.referee.table, list(map(list, self.start.piles))
        code = table.typed_codes.get(name.lower())
        if code is None:
            raise UnreadableMoveError(f"{quote(name)} is not a piece of this game.")
        holders = [s for s in (spot, *self.spots) if unflagged(piles[s[0]][s[1]]) == code]
        if not holders:
            ids = sorted({table.pieces[piles[zone][at]].id for zone, at in self.spots})
            raise IllegalMoveError(
                f"{table.pieces[code]} is elsewhere. If it was named there by mistake, undo that "
                f"move. The unknown pieces are {listed(ids)}."
            )
        (zone, at), (other_zone, other_at) = spot, holders[0]
        piles[other_zone][other_at] = piles[zone][at]
        piles[zone][at] = code if zone in face_up_zones(self.referee.book) else code | DOWN
        start = self.start._replace(piles=tuple(map(tuple, piles)))
        return Unknowns(self.referee, start, tuple(each for each in self.spots if each != spot))

    def _shown(self, moves: Sequence[Move], sight: Sight) -> list[Spot]:
        """The unknown pieces that the last move first shows, in the order in which they come to
        lie. What it would show after that may depend on what they are."""
        real = self._replay((), moves)
        sights, suspects = {}, [self.spots] if self.spots else []
        while suspects:  # By halves, since each look plays the whole game again.
            spots = suspects.pop()
            seen, half = self._first_sight(real, spots, moves, sight), len(spots) // 2
            if seen and half:
                suspects += [spots[half:], spots[:half]]
            elif seen:
                sights[spots[0]] = seen
        first = min((step for step, _ in sights.values()), default=0)
        return sorted((s for s in sights if sights[s][0] == first), key=sights.__getitem__)

    def _first_sight(
        self, real: Sequence[Position], spots: Iterable[Spot], moves: Sequence[Move], sight: Sight
    ) -> tuple[int, list[Spot]] | None:
        """The step at which other pieces in some spots would first look different, and where."""
        try:
            other = self._replay(spots, moves)
        except RefusedError:
            return 0, []
        for step, (one, two) in enumerate(zip(real, other, strict=False)):
            if self._looks(one, sight) != self._looks(two, sight):
                return step, self._differences(one, two)
        return None if len(real) == len(other) else (len(real), [])

    def _replay(self, altered: Iterable[Spot], moves: Sequence[Move]) -> list[Position]:
        """The position before the last move and after each of its steps."""
        referee, piles = self.referee, list(map(list, self.start.piles))
        kinds = index_of(len(referee.table.pieces))
        for zone, at in altered:
            piles[zone][at] = code_of((index_of(piles[zone][at]) + 1) % kinds) | DOWN
        position = self.start._replace(piles=tuple(map(tuple, piles)))
        steps: list[Step] = []
        if not moves:
            settle(referee.steps, position, steps)
        else:
            position = referee.settle(position)
            for move in moves[:-1]:
                position = referee.after(position, move)
            referee.after(position, moves[-1], steps)
        return [position, *(step.position for step in steps)]

    def _looks(self, position: Position, sight: Sight) -> object:
        piles, covered = position.piles, self.referee.table.covered
        return (
            [[DOWN if code & DOWN else code for code in pile] for pile in piles],
            [piles[zone][-1:] for zone in sight.tops if not covered(zone, position)],
            [piles[zone] for zone in sight.wholes],
            position.counters,
        )

    def _differences(self, one: Position, two: Position) -> list[Spot]:
        found = []
        for zone, (mine, theirs) in enumerate(zip(one.piles, two.piles, strict=True)):
            if self.referee.table.zones[zone].ordered:
                found += [(zone, n) for n, code in enumerate(mine) if theirs[n : n + 1] != (code,)]
            elif Counter(mine) != Counter(theirs):
                # With no order to tell them apart by, all that are face down count as unknown.
                found += [(zone, n) for n, code in enumerate(mine) if code & DOWN]
        return found


def needs_unknown(number: int) -> str:
    return (
        f"The solver needs every face-down piece, and this game has {number} unknown. "
        "Name them, or use `hint`, which works from what is known."
    )
