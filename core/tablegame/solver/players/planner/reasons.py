"""Says what a move of a plan is for, by following the plan in a determinisation."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablegame.solver.solving import Solver
from tablegame.table.events import Flipped, Moved, Shuffled, Step
from tablegame.table.position import DOWN, NOTHING, Move, Position, unflagged
from tablegame.text import counted

_WHEN = ("next", *(f"{n} moves later" for n in ("two", "three", "four", "five", "six")))
"""A move is said to prepare only one that comes so soon after it."""


class _Deed(NamedTuple):
    verb: str
    rest: str
    briefly: str = ""
    """Said of the hinted move itself, whose pieces the hint has just named."""


def reason(solver: Solver, world: Position, moves: Sequence[str]) -> str:
    """For the first move, as it would stand after "It"; empty if nothing can be said.

    Only pieces that are face up now are named, and nothing is said of what a move will show.
    """
    referee, words = solver.referee, _Words(solver, world)
    position, modest = world, None
    for number, text in enumerate(moves[: 1 + len(_WHEN)]):
        if (move := referee.standing(position).legal.get(text)) is None:
            break
        after, steps = referee.apply(position, move)
        if deed := words.achievement(position, move, steps):
            if number == 0:
                return deed.briefly or f"{deed.verb}s {deed.rest}"
            return f"lets you {deed.verb} {deed.rest} {_WHEN[number - 1]}"
        if number == 0:
            modest = words.small_gain(position, move, steps)
        position = after
    return f"{modest.verb}s {modest.rest}" if modest else ""


class _Words:
    def __init__(self, solver: Solver, now: Position) -> None:
        self._solver, self._heuristic = solver, solver.heuristic
        self._book, self._table = solver.referee.book, solver.referee.table
        self._in_sight = {code for pile in now.piles for code in pile if not code & DOWN}
        sources = {zone for kind in self._book.moves for zone in kind.sources}
        self._only_source = sources if len(sources) == 1 else set()
        kinds = Counter(self._table.pieces[code].kind for code in self._table.full_set)
        self._noun = max(kinds, key=kinds.__getitem__, default="piece")

    def achievement(self, before: Position, move: Move, steps: Sequence[Step]) -> _Deed | None:
        heuristic, zones, alone = self._heuristic, self._table.zones, steps[0].position
        if move.piece == NOTHING:
            return None
        # Where all moves are from one zone, any would turn its next piece up.
        drawn = heuristic.roles.stocks | heuristic.roles.wastes | self._only_source
        if (zone := _shown(steps)) is not None and zone not in drawn:
            return _Deed("turn", f"up a new {self._noun} on {zones[zone]}")
        if self._astray(alone) < self._astray(before):
            fewer = f"leaves fewer {self._noun}s to clear"
            if move.target in heuristic.foundations:
                rest = f"{self._name(move.piece)} to {zones[move.target]}"
                home = f"gets one more {self._noun} home"
                return _Deed("play", rest, home if heuristic.last else fewer)
            if move.other != NOTHING:
                rest = f"{self._name(move.piece)} and {self._name(move.other)} away"
                return _Deed("clear", rest, fewer)
        for zone in {move.source, move.target} - {NOTHING}:
            if self._clashes(before, zone) and not self._clashes(alone, zone):
                return _Deed("put", f"{zones[zone]} in order")
        places = heuristic.roles.tableau | heuristic.roles.cells
        if move.source in places and not alone.piles[move.source] and heuristic.foundations:
            elsewhere = move.target != NOTHING and before.piles[move.target]
            return _Deed("clear", str(zones[move.source])) if elsewhere else None
        return None

    def small_gain(self, before: Position, move: Move, steps: Sequence[Step]) -> _Deed | None:
        heuristic, zones, alone = self._heuristic, self._table.zones, steps[0].position
        if any(isinstance(event, Shuffled) for step in steps for event in step.events):
            return _Deed("shuffle", "what is left, for a fresh chance")
        if (zone := _shown(steps)) is not None and zone not in self._only_source:
            several = len(self._book.moves[move.kind].targets) > 1 and move.piece == NOTHING
            what = f"more {self._noun}s" if several else f"another {self._noun}"
            return _Deed("bring", f"{what} into play")
        if move.piece == NOTHING:
            return None
        if (gain := heuristic.sign * (before.score - alone.score)) > 0:
            return _Deed("better", f"the score by {counted(gain, 'point')}")
        if self._astray(alone) < self._astray(before):
            return _Deed("leave", f"one {self._noun} fewer to clear")
        if move.target in heuristic.roles.tableau and (under := before.piles[move.target][-1:]):
            pair = unflagged(move.piece), unflagged(under[0])
            if pair in (heuristic.links or heuristic.builds) and not under[0] & DOWN:
                return _Deed("build", f"a run on {zones[move.target]}")
        estimate = self._solver.blind_estimate
        return _Deed("bring", "the goal nearer") if estimate(alone) < estimate(before) else None

    def _name(self, code: int) -> str:
        return self._table.pieces[code].id if code in self._in_sight else f"another {self._noun}"

    def _astray(self, position: Position) -> int:
        lying = zip(self._heuristic.aims.astray, position.piles, strict=True)
        return sum(unflagged(code) in astray for astray, pile in lying for code in pile)

    def _clashes(self, position: Position, zone: int) -> int:
        alone = tuple(pile if z == zone else () for z, pile in enumerate(position.piles))
        return self._heuristic.clash_count(alone)


def _shown(steps: Sequence[Step]) -> int | None:
    """The first zone on which a face-down piece comes to lie face up."""
    for event in (event for step in steps for event in step.events):
        if isinstance(event, Flipped) and not event.pieces[-1] & DOWN:
            return event.zone
        if isinstance(event, Moved) and not (event.seen or event.pieces[-1] & DOWN):
            return event.target
    return None
