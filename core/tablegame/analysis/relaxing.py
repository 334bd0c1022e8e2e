"""A game in which a piece may go to any place of a board, where the real one is choosy.

Each real line can be played in it, and if it wins it wins there too. So a position that is lost
there is lost. That game is far smaller, since all its places are twins.
"""

from copy import copy
from dataclasses import replace
from itertools import combinations

from tablegame.analysis.normal_form import NormalForm
from tablegame.analysis.normal_goals import Placement, placement
from tablegame.analysis.obstacles import need
from tablegame.form.conditions import Condition, Rule
from tablegame.form.moves import MoveKind


def anywhere(book: NormalForm) -> NormalForm:
    """Raises ObstacleError unless some places of a board take other pieces than the rest."""
    table, zones = copy(book.table), book.table.zones
    placing = [kind for kind in book.moves if kind.lands_first and not (kind.reach or kind.over)]
    places = {zone for kind in placing for zone in kind.targets if zones[zone].holds == 1}
    choosy = any(zones[zone].takes for zone in places) or any(
        _is_choosy(each) for kind in placing if places & {*kind.targets} for each in kind.conditions
    )
    need(choosy, "no place minds which piece it takes", "zones")
    goal = book.win[0]
    need(not book.finish, "the game can finish without a win", "finish")
    need(not (book.score.in_points or book.sequences), "more than places bears on a win", "win")
    wanted = goal.astray if isinstance(goal, Placement) else {}
    astray = dict(wanted)
    for zone in places:
        alike = (each for each in places if zones[each].kind == zones[zone].kind)
        astray[zone] = frozenset.intersection(*(wanted.get(each, frozenset()) for each in alike))
    astray = {zone: pieces for zone, pieces in astray.items() if pieces}
    need(astray, "the goal is only about which piece lies in which place", "win")
    for kind in book.all_kinds:
        # With more moves allowed, none may be lost, or do something else than it did.
        need(not kind.barred_by, f"{kind} can be barred by another", kind)
        need(not kind.may_turn, f"{kind} turns a piece only if it must", kind)
        need(not book.footprints[kind].lists_moves, f"{kind} asks whether a move is left", kind)
        own = kind.effects[0] if kind in placing else None
        flows = (flow for flow in book.footprints[kind].flows if flow.effect is not own)
        filled = {zone for flow in flows for zone in flow.targets if zones[zone].takes}
        need(places.isdisjoint(filled), f"{kind} fills places that take only some pieces", kind)
    for one, other in combinations(book.moves, 2):
        shared = {*one.sources} & {*other.sources} and {*one.targets} & {*other.targets}
        need(not shared, f"{one} and {other} may be spelled alike", other)
    table.zones = tuple(replace(z, takes=None) if n in places else z for n, z in enumerate(zones))
    moves = tuple(_lenient(kind) if kind in placing else kind for kind in book.moves)
    win = (placement([astray], book.win, table),)
    return replace(book, table=table, moves=moves, win=win, lose=(), dead_ends=())


def _is_choosy(condition: Condition) -> bool:
    return isinstance(condition, Rule) and {*condition.part.reads} == {"piece", "target"}


def _lenient(kind: MoveKind) -> MoveKind:
    return replace(kind, conditions=tuple(c for c in kind.conditions if not _is_choosy(c)))
