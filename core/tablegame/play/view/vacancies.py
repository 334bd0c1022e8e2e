"""Asks the rules what each empty place would take, and which stacked pieces are hemmed in."""

from collections.abc import Iterator
from functools import lru_cache

from tablegame.engine.moves.movers import Mover
from tablegame.engine.referee import Referee
from tablegame.form.conditions import Every, reads_other
from tablegame.form.where import Scope
from tablegame.table.position import DOWN, NOTHING, Position

_MOST_ASKED = 128
"""Different pieces. With more, drawing the table would be slow."""


def welcome(referee: Referee, position: Position, zone: int) -> Iterator[int]:
    """The pieces of the whole set, wherever they lie, that a player may put on an empty zone."""
    table, codes = referee.table, referee.table.piece_codes.values()
    for mover, source in _ways_in(referee).get(zone, ()) if len(codes) <= _MOST_ASKED else ():
        context, compound = mover.judge.context.of(position), mover.kind.compound
        for code in codes:
            if table.misfit(zone, (), (code,)):
                continue
            verdict = mover.judge.verdict(position, context, source, zone, (code,), NOTHING)
            if not isinstance(verdict, str) and not (
                compound and mover.checker.refusal(compound, position, Scope(source, zone, (code,)))
            ):
                yield code


@lru_cache(8)
def _ways_in(referee: Referee) -> dict[int, list[tuple[Mover, int]]]:
    """For each target, the moves to it, each with one source of each kind."""
    ways: dict[int, dict[tuple[Mover, str], tuple[Mover, int]]] = {}
    for mover in referee.movers:
        if mover.kind.choice == "onto" and not mover.kind.over:
            for source, targets in mover.routes.items():
                way = (mover, referee.table.zones[source].kind)
                for target in targets:
                    ways.setdefault(target, {}).setdefault(way, (mover, source))
    return {target: list(found.values()) for target, found in ways.items()}


def hemmed_in(referee: Referee, position: Position, zone: int) -> bool:
    """Whether the top of a stack can't move, whichever piece it might meet."""
    top = position.piles[zone][-1]
    if top & DOWN or referee.table.covered(zone, position):
        return True
    # Only what is asked of each end alone can be asked without a partner.
    asked = (
        tuple(c for c in kind.conditions if isinstance(c, Every) and not reads_other((c,)))
        for kind in referee.book.moves
        if zone in kind.sources
    )
    return all(referee.checker.refusal(each, position, Scope(zone, zone, (top,))) for each in asked)
