"""Leaves out of a game what no condition, goal or ending can depend on.

A move is refused if it would take a counter past `LARGEST`, so a game without one may allow more.
"""

from collections.abc import Iterator, Set
from copy import copy
from dataclasses import replace
from itertools import combinations
from typing import TypeVar

from tablegame.analysis.answers import meaning
from tablegame.analysis.normal_moves import normal_move
from tablegame.analysis.obstacles import need
from tablegame.errors import PluginError
from tablegame.form import effects as fx
from tablegame.form.asking import NOWHERE, amount
from tablegame.form.conditions import AnyOf
from tablegame.form.footprint import footprint, footprint_of_conditions
from tablegame.form.moves import MoveKind
from tablegame.form.shapes import shape_of
from tablegame.ruleset.rulebook import Rulebook, Score
from tablegame.table.counters import LARGEST, Counter
from tablegame.table.position import OWN, SCORE

Book = TypeVar("Book", bound=Rulebook)

FAR_FROM_LIMIT = LARGEST // 2
_SMALL_CHANGE = 100
"""From there, it takes five million such changes to reach the limit. No line is that long."""


def idle_counters(book: Rulebook) -> frozenset[int]:
    """Those of the ruleset's own that bear on nothing, and change too slowly to stop a move."""
    own = set(range(OWN, len(book.table.counters)))
    effects = fx.nested(effect for kind in book.footprints for effect in kind.effects)
    counts = (each for each in effects if isinstance(each, fx.Count))
    fast = {each.counter for each in counts if each.counter in own and not _is_small(each, book)}
    near = {number for number in own if abs(book.table.counters[number].start) >= FAR_FROM_LIMIT}
    return frozenset(_unread(book, own - fast - near))


def without_counters(book: Book, counters: Set[int]) -> Book:
    """They keep their places in a position, and never change."""
    moves, steps = (
        tuple(_without(kind, counters) for kind in kinds) for kinds in (book.moves, book.automatic)
    )
    return replace(book, moves=moves, automatic=steps) if counters else book


def without_points(book: Book) -> Book:
    """A game in which the same lines win. Raises ObstacleError if the points may matter.

    It has no points, and no counter that only feeds them: its score counts the moves. It loses no
    win where no move bars another, and a step that keeps such a count only turns a piece up.
    """
    need(not book.finish, "the game can finish without a win, and then has a score", "finish")
    for kind in book.moves:
        need(not kind.barred_by, f"{kind} can be barred", kind)
    idle = _unread(book, {SCORE, *range(OWN, len(book.table.counters))})
    need(SCORE in idle, "a rule or a goal depends on the score", "score")
    sliced = without_counters(book, idle)
    for step, was in zip(sliced.automatic, book.automatic, strict=True):
        counts = not idle.isdisjoint(book.footprints[was].counters_written)
        need(not counts or shape_of(step, book.table).action == "turn_up", f"{was} counts", was)
    moves = tuple(replace(kind, scores=True) for kind in sliced.moves)
    table = copy(book.table)
    table.counters = (Counter("score", "moves"), *table.counters[SCORE + 1 :])
    score = Score("moves", 0, higher=False, in_points=False)
    counting = book.footprint.counters_written & idle
    sliced = replace(sliced, table=table, moves=moves, score=score)
    return sliced if counting or book.score.in_points else book


def merged(book: Book) -> Book:
    """With one kind of move for two that differ only in their sources, or only in their rules."""
    shifts = [kind for kind in book.moves if kind.choice in ("onto", "meet")]
    # Of two moves that are typed alike the first counts, so they must all do the same.
    alike = len({kind.scores for kind in shifts}) == 1 and all(
        shape_of(kind, book.table).action == "shift" and not (kind.reach or kind.may_turn)
        for kind in shifts
    )
    numbered = book.dead_ends or book.footprint.lists_moves
    if not alike or numbered or any(kind.barred_by for kind in book.moves):
        return book
    for one, other in combinations(shifts, 2):
        if both := _either(one, other, book):
            moves = (both if kind is one else kind for kind in book.moves if kind is not other)
            return merged(replace(book, moves=tuple(moves)))
    return book


def _either(one: MoveKind, other: MoveKind, book: Rulebook) -> MoveKind | None:
    ordered = all(book.table.zones[zone].ordered for zone in one.targets)
    if set(one.targets) != set(other.targets) or one.reads_other != other.reads_other:
        return None
    links = [[*map(meaning, kind.run_rules)] for kind in (one, other) if kind.runs]
    if not ordered or links[1:] not in ([], links[:1]):
        return None
    if [*map(meaning, one.rules)] == [*map(meaning, other.rules)]:
        sources = tuple(dict.fromkeys(one.sources + other.sources))
        return replace(one if one.runs else other, sources=sources, runs=one.runs | other.runs)
    if (set(one.sources), one.runs) != (set(other.sources), other.runs):
        return None
    either = normal_move(replace(one, conditions=(AnyOf((one.rules, other.rules)),)), book)
    return None if either.compound else either


def _is_small(count: fx.Count, book: Rulebook) -> bool:
    rule, table, counter = count.amount, book.table, book.table.counters[count.counter]
    if isinstance(rule, int):
        return abs(rule) <= _SMALL_CHANGE or None not in (counter.least, counter.most)
    if rule.watches or rule.part.reads != ("piece",):
        return False
    try:
        sizes = [amount(rule, table, NOWHERE, {"piece": piece}) for piece in table.pieces]
    except PluginError:
        return False
    return max(map(abs, sizes)) <= _SMALL_CHANGE


def _unread(book: Rulebook, counters: set[int]) -> set[int]:
    """Those of some counters that no legal move, piece, ending or other counter depends on."""
    ends = (*book.finish, *book.win, *book.lose)
    idle = counters - footprint_of_conditions(ends, book.table).counters_read
    for kind in book.all_kinds:
        if not (kind.changes_surely or kind.may_idle):
            # It is legal only if it changes something, which may be a counter.
            idle -= book.footprints[kind].counters_written
    while idle:
        rest = (footprint(_without(kind, idle), book.table) for kind in book.all_kinds)
        if not (read := {counter for each in rest for counter in each.counters_read} & idle):
            break
        idle -= read
    return idle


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
            case fx.EachPiece() | fx.Repeat():
                yield replace(effect, effects=tuple(_kept(effect.effects, counters)))
            case fx.Chance(weights, outcomes):
                yield fx.Chance(weights, tuple(tuple(_kept(each, counters)) for each in outcomes))
            case fx.Count(counter) if counter in counters:
                pass
            case _:
                yield effect
