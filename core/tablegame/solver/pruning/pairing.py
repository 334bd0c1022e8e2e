"""A game of pairs is lost if some piece could not leave even if partners were never used up.

Call a pile a heap if nothing enters it, and pieces leave it only one at a time, as the piece that a
player chooses or the one that it meets. In the relaxed game a piece is free, and for ever, once all
above it has left and so have the heaps that cover it. A piece outside the heaps is free if it could
ever be met. A free piece leaves if a move may take it alone, or if another free one may be its
partner. Only the rules about two pieces count. By induction on a real line, whatever leaves a heap
there leaves it here. So if the goal needs a piece gone that stays here, the position is lost.
"""

from tablegame.analysis.obstacles import need
from tablegame.form import effects as fx
from tablegame.form.footprint import upstream
from tablegame.solver.native.runtime.arrays import byte_row
from tablegame.solver.native.structs.layout import DOWN
from tablegame.solver.native.structs.pruning import Pairing
from tablegame.solver.native.tables.programs import group
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning.plainness import need_of_move
from tablegame.table.position import unflagged


def pairing(tables: Tables) -> Pairing:
    """Raises ObstacleError unless the proof holds."""
    book, aims, codes = tables.book, tables.facts.aims, tables.piece_bytes.codes
    zones, flows = book.table.zones, book.footprint.flows
    meetings = [table for table in tables.kinds if table.kind.choice == "meet"]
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
        covering=not any(kind.with_cover for kind in book.all_kinds),
    )
    for table in tables.kinds:
        kind = table.kind
        if any(heaps.intersection(flow.sources) for flow in book.footprints[kind].flows):
            plain = kind.choice in ("onto", "meet") and not (kind.runs or kind.may_turn)
            need_of_move(kind, plain, "can take several pieces, or turn one")
            for piece, other in table.tests.allowed:
                if kind.choice == "onto":
                    found.alone[piece] = True
                elif other < len(codes):
                    found.partners[piece] |= 1 << other % 64
                    found.partners[other] |= 1 << piece % 64
    needed = [frozenset() if z in aims.lenient else aims.astray[z] for z in range(len(zones))]
    rows = (bytes(unflagged(code) not in astray for code in codes) for astray in needed)
    found.may_stay = byte_row(b"".join(each.ljust(DOWN) for each in rows))
    return found
