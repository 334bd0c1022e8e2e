"""Carries a run by single moves, through cells and empty piles, where pieces move one by one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tablegame.analysis.facts import facts
from tablegame.engine.moves.movers import no_pulse
from tablegame.engine.record import Record
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table import spelled
from tablegame.table.position import DOWN, Move, Position

Step = tuple[int, int]
"""From one zone to another."""


class Carrier:
    """Answers for the position that the game is in now."""

    def __init__(self, record: Record) -> None:
        self._record, self._referee, self._position = record, record.referee, record.position
        self._zones = record.book.table.zones
        self._builds = {} if record.unknowns else _builds(record.book)

    def carries(self) -> Iterator[Move]:
        """The runs that there is room for, each as if it were one move. None is a legal move."""
        for source, spare in self._spare().items():
            yield from self._carries_from(source, spare)

    def steps(self, text: str) -> list[str]:
        """The legal moves that make the carry with this spelling. Empty, unless they all work."""
        carry = next((each for each in self.carries() if each.text == text), None)
        if carry is None:
            return []
        source, target, start = carry.source, carry.target, self._position
        position, legal, line = start, self._record.standing.legal, list[str]()
        for step in _plan(carry.length, source, target, *self._room(self._spare()[source], target)):
            move = next((m for m in legal.values() if (m.source, m.target) == step), None)
            if move is None or move.length > 1:
                return []
            line.append(move.text)
            position = self._referee.after(position, move)
            legal = self._referee.standing(position).legal
        run = start.piles[source][-carry.length :]
        return line if position.piles[target] == start.piles[target] + run else []

    def _spare(self) -> dict[int, list[int]]:
        """By pile: the empty places where its top piece may rest."""
        found: dict[int, list[int]] = {}
        if self._builds:
            roles, piles = facts(self._record.book).roles, self._position.piles
            for move in self._record.standing.legal.values():
                resting = move.target in roles.cells or move.target in self._builds
                if resting and move.source in self._builds and not piles[move.target]:
                    found.setdefault(move.source, []).append(move.target)
        return found

    def _room(self, spare: list[int], target: int) -> tuple[list[int], list[int]]:
        """The cells and the piles, apart."""
        others = [zone for zone in spare if zone != target]
        return (
            [zone for zone in others if zone not in self._builds],
            [zone for zone in others if zone in self._builds],
        )

    def _carries_from(self, source: int, spare: list[int]) -> Iterator[Move]:
        pile, table = self._position.piles[source], self._record.book.table
        for length in range(2, min(len(pile), _most(*self._room(spare, source))) + 1):
            at = len(pile) - length
            if pile[at] & DOWN:
                return
            # With the rest lifted off: may the next piece come back, and where may this one go?
            piles = list(self._position.piles)
            piles[source], piles[spare[0]] = pile[: at + 1], pile[at + 1 : at + 2]
            if not any(m.target == source for m in self._moves(piles, spare[0])):
                return
            piles[spare[0]] = ()
            for move in self._moves(piles, source):
                target = move.target
                # A whole pile gains nothing by going to an empty one.
                useful = target in self._builds and (at or piles[target])
                if useful and length <= _most(*self._room(spare, target)):
                    text = (
                        f"{self._zones[source]}:{table.pieces[pile[at]].id} {self._zones[target]}"
                    )
                    yield move._replace(text=spelled.Move(text), length=length)

    def _moves(self, piles: list[tuple[int, ...]], source: int) -> list[Move]:
        position = Position(tuple(piles), *self._position[1:])
        movers = (self._referee.movers[kind] for kind in set(self._builds.values()))
        legal = (move for mover in movers for move in mover.legal(position, no_pulse).values())
        return [move for move in legal if move.source == source]


@lru_cache(8)
def _builds(book: Rulebook) -> dict[int, int]:
    """The piles between which only single pieces move, each with the kind of move for that."""
    tableau = facts(book).roles.tableau
    if any(kind.runs or kind.whole for kind in book.moves):
        return {}
    return {
        zone: number
        for number, kind in enumerate(book.moves)
        if kind.choice == "onto" and kind.lands and len(kind.effects) == 1
        if not (kind.may_turn or kind.over)
        for zone in tableau.intersection(kind.sources, kind.targets)
    }


def _most(cells: Sequence[int], piles: Sequence[int]) -> int:
    return (len(cells) + 1) << len(piles)


def _plan(count: int, source: int, target: int, cells: list[int], piles: list[int]) -> list[Step]:
    if count <= len(cells) + len(piles) + 1:
        used = [*cells, *piles][: count - 1]
        back = [(zone, target) for zone in reversed(used)]
        return [*((source, zone) for zone in used), (source, target), *back]
    (aside, *rest), half = piles, count // 2
    return [
        *_plan(half, source, aside, cells, rest),
        *_plan(count - half, source, target, cells, rest),
        *_plan(half, aside, target, cells, rest),
    ]


def carried(record: Record) -> tuple[Move, int] | None:
    """The player's last move, if it carried a run, and how many single moves that took."""
    turns, builds = record.turns[record.cause :], _builds(record.book)
    steps = [n for n, turn in enumerate(turns) if n and turn.move.target in builds]
    if not steps:
        return None
    first, last = turns[0].move, turns[steps[-1]]
    before = record.turns[record.cause - 1].position if record.cause else record.deal
    run = last.position.piles[last.move.target][len(before.piles[last.move.target]) :]
    if len(run) < 2:
        return None
    return last.move._replace(source=first.source, piece=run[0], length=len(run)), steps[-1] + 1


def carried_next(record: Record) -> Move | None:
    """The move that is next to redo, if it carries a run."""
    if not _builds(record.book):
        return None
    ahead = record.copy()
    ahead.redo()
    while ahead.undone and len(ahead.turns) in ahead.followers:
        ahead.redo()
    found = carried(ahead)
    return found[0] if found else None
