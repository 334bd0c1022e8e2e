"""A game of pairs is lost if some piece could not leave even if partners were never used up.

Call a pile a heap if nothing enters it, and pieces leave it only one at a time, as the piece that a
player chooses or the one that it meets. In the relaxed game a piece is free, and for ever, once all
above it has left and so have the heaps that cover it. A piece outside the heaps is free if it could
ever be met. A free piece leaves if a move may take it alone, or if another free one may be its
partner. Only the rules about two pieces count, and one that both places must be open, if lower
heaps around a place never shut it. By induction on a real line, whatever leaves a heap there leaves
it here. So if the goal needs a piece gone that stays here, the position is lost. With moves that
are used up in the end, this is looked for only once they are.
"""

from itertools import product
from math import prod

from tablegame.analysis.answers import allows
from tablegame.analysis.obstacles import need
from tablegame.form import conditions as cx
from tablegame.form import effects as fx
from tablegame.form.footprint import upstream
from tablegame.hooks.inputs import Role
from tablegame.solver.native.runtime.arrays import byte_row
from tablegame.solver.native.structs.layout import DOWN
from tablegame.solver.native.structs.pruning import Pairing
from tablegame.solver.native.tables.programs import group
from tablegame.solver.native.tables.tables import KindTable, Tables
from tablegame.solver.pruning.plainness import need_of_move
from tablegame.solver.pruning.used_up import lasting
from tablegame.table.position import unflagged

_MOST_CASES = 25_000


def pairing(tables: Tables) -> Pairing:
    """Raises ObstacleError unless the proof holds."""
    book, aims, codes = tables.book, tables.facts.aims, tables.piece_bytes.codes
    zones, kinds = book.table.zones, lasting(tables)
    flows = [flow for table in kinds for flow in book.footprints[table.kind].flows]
    meetings = [table for table in kinds if table.kind.choice == "meet"]
    need(meetings, "no move pairs pieces", "moves")
    need(not book.finish, "the game can finish without a win", "finish")
    need(fx.Become not in book.footprint.effects, "pieces can change", "pieces")
    ends = {zone for table in meetings for zone in (*table.kind.sources, *table.kind.targets)}
    heaps = {zone for zone in ends if zones[zone].ordered}
    heaps -= {zone for flow in flows for zone in flow.targets}
    heaps -= {z for flow in flows if not isinstance(flow.effect, fx.Put) for z in flow.sources}
    need(heaps, "pieces can enter each pile that is paired from, or are dealt from it", "zones")
    found = Pairing(
        heaps=group(sorted(heaps, reverse=True)),
        loose=group(sorted(upstream(ends, flows) - heaps)),
        opening=-1,
        covering=not any(kind.with_cover for kind in book.all_kinds),
    )
    takers = []
    for table in kinds:
        kind = table.kind
        if any(heaps.intersection(flow.sources) for flow in book.footprints[kind].flows):
            takers.append(table)
            plain = kind.choice in ("onto", "meet") and not (kind.runs or kind.may_turn)
            need_of_move(kind, plain, "can take several pieces, or turn one")
            for piece, other in table.tests.allowed:
                if kind.choice == "onto":
                    found.alone[piece] = True
                elif other < len(codes):
                    found.partners[piece] |= 1 << other % 64
                    found.partners[other] |= 1 << piece % 64
    if len(takers) == 1 and (table := takers[0]).action == "general":
        asked = [each for each in table.asked if each not in table.kind.gates]
        opening = (n for n, each in enumerate(asked) if _opens(each, table, heaps, tables))
        found.kind, found.opening = tables.kinds.index(table), next(opening, -1)
    needed = aims.forbidden
    rows = (bytes(unflagged(code) not in astray for code in codes) for astray in needed)
    found.may_stay = byte_row(b"".join(each.ljust(DOWN) for each in rows))
    return found


def _opens(condition: cx.Condition, table: KindTable, heaps: set[int], tables: Tables) -> bool:
    """Whether it asks of both places of a pair something that only gets easier as heaps fall."""
    if not (isinstance(condition, cx.Every) and condition.where.anchor == "route"):
        return False
    both = all({*route} <= {*condition.where.table.get(route, ())} for route in table.ends)
    parts = [each for each in cx.within(condition.conditions) if not isinstance(each, cx.AnyOf)]
    rules = [each for each in parts if isinstance(each, cx.Rule) and not each.part.reads]
    return both and len(rules) == len(parts) and all(_eases(each, heaps, tables) for each in rules)


def _eases(rule: cx.Rule, heaps: set[int], tables: Tables) -> bool:
    steps, sizes = [], []
    for watch in rule.watches.values():
        near = heaps.issuperset(watch.zones) and (not watch.where or watch.where.anchor == "each")
        if not near or watch.role not in (Role.COUNT, Role.EMPTY):
            return False
        own = watch.where and watch.where.is_the("each")
        steps.append(0 if own else -1 if watch.role is Role.COUNT else 1)
        sizes.append(len(tables.book.table.full_set if watch.role is Role.COUNT else watch.zones))
    if prod(size + 1 for size in sizes) > _MOST_CASES:
        return False
    cases = product(*(range(size + 1) for size in sizes))
    answers = {case: allows(rule, dict(zip(rule.watches, case, strict=True))) for case in cases}
    allowed = (case for case in answers if answers[case])
    easier = ((*c[:n], c[n] + step, *c[n + 1 :]) for c in allowed for n, step in enumerate(steps))
    return None not in answers.values() and False not in map(answers.get, easier)
