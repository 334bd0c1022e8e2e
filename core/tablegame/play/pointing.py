"""Moves made by pointing: what can be picked up, where it may go, and why a drop is refused."""

from collections.abc import Mapping
from typing import NamedTuple

from tablegame.engine.reading import read_move
from tablegame.engine.record import Record
from tablegame.errors import MoveError
from tablegame.table.position import DOWN, NOTHING, Move


class Pick(NamedTuple):
    """What a player points at: a zone, or one piece in it."""

    zone: int
    at: int | None = None
    """The piece's index in `Spot.pieces`, from the bottom. None is the zone as a whole."""


class Picker:
    """Answers for the position that the game is in now. Make another after each move."""

    def __init__(self, record: Record) -> None:
        self._referee, self._book, self._table = record.referee, record.book, record.book.table
        self._position, self._standing = record.position, record.standing
        self._piles = record.position.piles
        self._routes: dict[Pick, dict[Pick, Move]] = {}
        self.draws: dict[int, Move] = {}
        """The move that a tap on a zone makes, by zone."""
        for move in record.standing.legal.values():
            if move.piece == NOTHING:
                self.draws.setdefault(move.source, move)
                continue
            starts, ends = self.ends(move)
            for start in starts:
                for end in ends:
                    self._routes.setdefault(start, {}).setdefault(end, move)

    @property
    def movable(self) -> list[Pick]:
        """The pieces that have somewhere to go; of a run, the deepest."""
        return sorted(self._routes)

    def ends(self, move: Move) -> tuple[list[Pick], list[Pick]]:
        """What to pick up and where to drop it for a legal move. Twins make several of each."""
        if move.piece == NOTHING:
            return [Pick(move.source)], [Pick(move.target)]
        starts = self._lying(move.source, move.piece, move.length)
        swaps = move.other != NOTHING
        return starts, self._lying(move.target, move.other, 1) if swaps else [Pick(move.target)]

    def tap(self, pick: Pick) -> Move | Pick | str:
        """With nothing in hand: the draw to make, the piece to pick up, or why there is neither."""
        zone, pile = self._table.zones[pick.zone], self._piles[pick.zone]
        kinds = [kind for kind in self._book.moves if pick.zone in kind.sources]
        if self._standing.status != "playing":
            return "The game is over."
        at = len(pile) - 1 if pick.at is None or not 0 <= pick.at < len(pile) else pick.at
        if (
            zone.ordered
            and pile
            and (pile[at] & DOWN or all(pick.zone not in k.runs for k in kinds))
        ):
            at = len(pile) - 1
        if Pick(pick.zone, at) in self._routes:
            return Pick(pick.zone, at)
        if pick.zone in self.draws:
            return self.draws[pick.zone]
        if draw := next((kind for kind in kinds if kind.choice == "name"), None):
            return self._read(draw.name)
        if not pile:
            return f"{zone} is empty."
        if not kinds:
            return f"You can't move anything from {zone}."
        return f"The piece on {zone} is face down." if pile[at] & DOWN else Pick(pick.zone, at)

    def carried(self, held: Pick) -> list[Pick]:
        """A piece that was picked up, and those that come with it."""
        if held.at is None or not self._table.zones[held.zone].ordered:
            return [held]
        return [Pick(held.zone, at) for at in range(held.at, len(self._piles[held.zone]))]

    def targets(self, held: Pick) -> Mapping[Pick, Move]:
        """Where a piece may go: zones, or for a swap the pieces that it may swap with."""
        return self._routes.get(held, {})

    def drop(self, held: Pick, onto: Pick) -> Move | str:
        """The move that puts a piece down there, or why it is refused."""
        targets = self.targets(held)
        if move := targets.get(onto) or targets.get(Pick(onto.zone)):
            return move
        there = {move for end, move in targets.items() if end.zone == onto.zone}
        if there and (onto.at is None or self._table.zones[onto.zone].ordered):
            name = self._table.zones[onto.zone]
            return there.pop() if len(there) == 1 else f"Choose one of the pieces on {name}."
        swaps = not self._table.zones[onto.zone].ordered and any(
            kind.choice == "meet" and held.zone in kind.sources and onto.zone in kind.targets
            for kind in self._book.moves
        )
        answer = self._read(
            f"{self._spell(held)} {self._spell(onto if swaps else Pick(onto.zone))}"
        )
        for run in self._standing.legal.values():
            typed = f" To move the run, type {run.text}."
            if isinstance(answer, str) and answer.endswith(typed):
                deepest = self._table.pieces[run.piece]
                return f"{answer.removesuffix(typed)} To move the run, pick up {deepest}."
        return answer

    def obvious(self, held: Pick) -> Move | None:
        """The move for a double click, if there is no real choice.

        Only the first kind of move that the ruleset lists counts, so going home beats parking.
        """
        moves = list(dict.fromkeys(self.targets(held).values()))
        first = min((move.kind for move in moves), default=0)
        moves = [move for move in moves if move.kind == first]
        moves = [move for move in moves if self._piles[move.target]] or moves
        zones = [self._table.zones[move.target] for move in moves]
        alike = len({zone.kind for zone in zones}) == 1 and zones[0].row is None
        if len(moves) == 1 or (alike and not self._piles[moves[0].target]):
            return moves[0]
        return None

    def _lying(self, zone: int, code: int, length: int) -> list[Pick]:
        pile = self._piles[zone]
        if self._table.zones[zone].ordered:
            return [Pick(zone, len(pile) - length)]
        return [Pick(zone, at) for at, each in enumerate(pile) if each == code]

    def _spell(self, pick: Pick) -> str:
        zone, pile = self._table.zones[pick.zone], self._piles[pick.zone]
        if pick.at is None or not 0 <= pick.at < len(pile) or pile[pick.at] & DOWN:
            return zone.name
        code = pile[pick.at]
        twins = sum(each >> 2 == code >> 2 and not each & DOWN for each in pile[pick.at :])
        nth = f"#{twins}" if zone.ordered and twins > 1 else ""
        return f"{zone.name}:{self._table.pieces[code].id}{nth}"

    def _read(self, text: str) -> Move | str:
        try:
            return read_move(text, self._referee, self._position, self._standing)
        except MoveError as error:
            return str(error)
