"""Takes the points out of a game in which they decide nothing.

The same lines win in both games, and the one without points may have shapes and shortcuts that the
other lacks. A counter that only feeds the score goes too.

A move is refused if it would take a counter past `LARGEST`, so the game without points may allow a
little more. That loses no win where no move bars another, and no automatic step that keeps such a
count does more than turn a piece up.
"""

from collections.abc import Iterator, Set
from copy import copy
from dataclasses import replace

from tablegame.form import effects as fx
from tablegame.form.footprint import footprint, footprint_of_conditions
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook, Score
from tablegame.solver.native.tables.shapes import shape_of
from tablegame.solver.pruning.shape import need
from tablegame.table.counters import Counter
from tablegame.table.position import OWN, SCORE, Position


def unscored(book: Rulebook) -> Rulebook:
    """Its score counts the moves. Raises ObstacleError if the points may matter."""
    need(book.score.in_points and not book.finish)
    need(not any(kind.barred_by for kind in book.moves))
    idle = _idle_counters(book)
    need(SCORE in idle)
    table = copy(book.table)
    table.counters = (Counter("score", "moves"), *table.counters[SCORE + 1 :])
    moves = tuple(replace(_without(kind, idle), scores=True) for kind in book.moves)
    steps = tuple(_without(kind, idle) for kind in book.automatic)
    for step, was in zip(steps, book.automatic, strict=True):
        counts = not idle.isdisjoint(book.footprints[was].counters_written)
        need(not counts or shape_of(step, table).action == "turn_up")
    score = Score("moves", 0, higher=False, in_points=False)
    return replace(book, table=table, moves=moves, automatic=steps, score=score)


def at_zero(position: Position) -> Position:
    """The same position in the game without points."""
    return position._replace(counters=(0, *position.counters[SCORE + 1 :]))


def _idle_counters(book: Rulebook) -> set[int]:
    """Those that no legal move, piece or ending depends on."""
    idle = {SCORE, *range(OWN, len(book.table.counters))}
    idle -= footprint_of_conditions((*book.win, *book.lose), book.table).counters_read
    for kind in book.all_kinds:
        if not (kind.changes_surely or kind.may_idle):
            # It is legal only if it changes something, which may be a counter.
            idle -= book.footprints[kind].counters_written
    while True:
        rest = (footprint(_without(kind, idle), book.table) for kind in book.all_kinds)
        if not (read := {counter for each in rest for counter in each.counters_read} & idle):
            return idle
        idle -= read


def _without(kind: MoveKind, counters: Set[int]) -> MoveKind:
    return replace(kind, effects=tuple(_kept(kind.effects, counters)), listed=())


def _kept(effects: fx.Effects, counters: Set[int]) -> Iterator[fx.Effect]:
    for effect in effects:
        match effect:
            case fx.If(conditions, then, otherwise):
                then, otherwise = (tuple(_kept(each, counters)) for each in (then, otherwise))
                if then or otherwise:
                    yield fx.If(conditions, then, otherwise)
            case fx.Each(where, inner):
                if inner := tuple(_kept(inner, counters)):
                    yield fx.Each(where, inner)
            case fx.Count(counter) if counter in counters:
                pass
            case _:
                yield effect
