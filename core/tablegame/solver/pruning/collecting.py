"""A game is lost if some piece could not be put away even if pieces were never used up.

Call the zones that pieces are put away in homes: piles that nothing leaves. A heap is a pile that
pieces leave only for a home, one at a time. In the relaxed game a copy of a piece goes to every
home that would take it with any of its pieces on top. A piece of a heap can be had once all above
it have gone, and any other piece at once. Only the first piece of an empty home is chosen, in each
way in turn, and only after all else has gone that can.

It is checked that the rules for going home read nothing but the two pieces, what the homes started
with and, for the better, what they hold. So follow a real line, and start the homes as it does.
Each time the relaxed game's homes then hold all that the real ones do.
"""

from tablegame.analysis.obstacles import need
from tablegame.form import conditions as cx
from tablegame.form import effects as fx
from tablegame.form.where import Where
from tablegame.hooks.inputs import Role
from tablegame.solver.native.runtime.arrays import fill, int_row
from tablegame.solver.native.structs.layout import PIECE_BYTES
from tablegame.solver.native.structs.pruning import Collecting
from tablegame.solver.native.tables.programs import group
from tablegame.solver.native.tables.tables import KindTable, Tables
from tablegame.solver.pruning.plainness import need_of_move, need_of_zones
from tablegame.solver.pruning.sinks import only_lands
from tablegame.table.position import unflagged


def collecting(tables: Tables) -> Collecting:
    """Raises ObstacleError unless the proof holds."""
    book, roles, aims = tables.book, tables.facts.roles, tables.facts.aims
    zones, homes = book.table.zones, set(roles.foundations)
    need(homes and homes.isdisjoint(roles.left), "pieces are not put away for good", "zones")
    need(not book.finish, "the game can finish without a win", "finish")
    need(fx.Become not in book.footprint.effects, "pieces can change", "pieces")
    need(not any(book.table.covers), "some places cover others", "zones")
    need(len(book.table.full_set) < PIECE_BYTES, "there are too many pieces", "pieces")
    need_of_zones(tables, homes, lambda z: z.ordered and not z.face_down, "is no face-up pile")
    need_of_zones(tables, homes, lambda zone: zone.holds is None, "has a limit")
    away = set(range(len(zones))) - homes
    heaps, homing = {zone for zone in away if zones[zone].ordered}, list[bool]()
    for table in tables.kinds:
        footprint = book.footprints[table.kind]
        need_of_move(table.kind, not table.kind.may_turn, "turns pieces")
        homing.append(not homes.isdisjoint(footprint.writes))
        if homing[-1]:
            _check_homing(table, homes)
        else:
            heaps -= {zone for flow in footprint.flows for zone in flow.sources}
    need(heaps & roles.left, "no pile gives up its pieces only to be put away", "moves")
    found = Collecting(homes=group(sorted(homes)), homing=int_row(homing))
    fill(found.heaps, (zone in heaps for zone in range(len(zones))))
    strict = [aims.forbidden[zone] for zone in away]
    codes = map(unflagged, tables.piece_bytes.codes)
    fill(found.needed, (all(code in astray for astray in strict) for code in codes))
    return found


def _check_homing(table: KindTable, homes: set[int]) -> None:
    kind = table.kind
    plain = only_lands(kind) and kind.lands and not kind.runs and homes.issuperset(kind.targets)
    alike = len(set(table.routes.values())) == 1
    need_of_move(kind, plain and alike, "does more than put one piece away, from any pile alike")
    steady = _steady(kind.conditions, homes, True)
    need_of_move(kind, steady, "may be stopped by other pieces going first")


def _steady(conditions: cx.Conditions, homes: set[int], wanted: bool) -> bool:
    """Whether they go on holding as homes fill. Unless `wanted`, they must go on failing too."""

    def at_home(where: Where) -> bool:
        return where.anchor in ("fixed", "target") and homes.issuperset(where.zones)

    def steady(each: cx.Condition) -> bool:
        match each:
            case cx.Rule():
                return {*each.part.reads} <= {"piece", "other", "target", "base"} and all(
                    watch.role is Role.BOTTOM and at_home(watch.where or Where(watch.zones, ""))
                    for watch in each.watches.values()
                )
            case cx.Against(which, where, inner):
                kept = which == "bottom" or (which == "any" and wanted)
                return kept and at_home(where) and _steady(inner, homes, wanted)
            case cx.AnyOf():
                return _steady(cx.parts(each), homes, wanted)
            case cx.Not() | cx.Provided():
                return _steady(cx.parts(each), homes, False)
        return False

    return all(map(steady, conditions))
