"""A game is lost if some piece can't get home even where nothing is ever covered again.

A heap is a pile that pieces leave only by being played onto another zone. A place is one that they
are played onto, or leave in runs. In the relaxed game a piece that was once uncovered stays so: it
can be lifted and, if it lay in a place, landed on. So can a piece that could land in a place, or be
dealt there. A piece outside the heaps can be lifted at once. A covered one can be if the piece on
it can, and the two make a run. A piece that can land, or go home, uncovers the one beneath it. A
piece can go home on any that is there, and a run that may go only whole once each of its pieces can
be joined to the next. Only the rules about two pieces count, and which pieces a home can hold.

By induction on a real line, whatever it does can be done there too. With moves that are used up in
the end, this is looked for only once they are.
"""

from tablegame.analysis.obstacles import need
from tablegame.form import effects as fx
from tablegame.form.footprint import upstream
from tablegame.solver.native.runtime.arrays import fill
from tablegame.solver.native.structs.layout import NONE
from tablegame.solver.native.structs.pruning import Deadlock, Lying
from tablegame.solver.native.tables.piece_bytes import PieceBytes
from tablegame.solver.native.tables.tables import KindTable, Tables
from tablegame.solver.pruning.plainness import need_of_move, need_of_zones
from tablegame.solver.pruning.sinks import only_lands
from tablegame.solver.pruning.used_up import lasting
from tablegame.table.position import unflagged

_MOST_BITS = 63


def deadlock(tables: Tables) -> Deadlock:
    """Raises ObstacleError unless the proof holds, and could show anything."""
    book, aims, codes = tables.book, tables.facts.aims, tables.piece_bytes.codes
    homes, zones = tables.facts.roles.foundations, range(len(book.table.zones))
    need(not book.finish, "the game can finish without a win", "finish")
    need(fx.Become not in book.footprint.effects, "pieces can change", "pieces")
    need(codes == sorted(book.table.full_set), "some pieces come twice, or can turn", "pieces")
    need(len(codes) <= _MOST_BITS, f"there are over {_MOST_BITS} pieces", "pieces")
    found, places, loose, dealt = Deadlock(), set[int](), set[int](), set[int]()
    for table in lasting(tables):
        kind, flows = table.kind, book.footprints[table.kind].flows
        if only_lands(kind) and kind.lands:
            places.update(kind.targets, kind.runs)
            _note_landings(found, table, homes, tables.piece_bytes)
        elif table.action != "turn_up":
            need_of_move(kind, table.action in ("draw", "fill"), "is no plain shift or deal")
            loose.update(zone for flow in flows for zone in flow.sources)
            dealt.update(zone for flow in flows for zone in flow.targets)
    carried = any(homes & table.kind.runs for table in tables.kinds)
    need(not carried, "runs come back from the foundations", "moves")
    places -= homes
    need(homes.isdisjoint(loose | dealt), "pieces are dealt to or from the foundations", "moves")
    need(places.isdisjoint(loose), "pieces are dealt from a pile that is built on", "moves")
    need_of_zones(tables, places | homes, lambda zone: zone.ordered, "is not a pile")
    # With a cell to use over and over, the relaxed game is never lost.
    need_of_zones(tables, places, lambda zone: zone.holds != 1, "is a cell to wait in")
    need(
        found.firsts + 1 != 1 << len(codes),
        "the piece that starts a foundation is not fixed in advance",
        "moves",
    )
    flows = [flow for flow in book.footprint.flows if not isinstance(flow.effect, fx.Put)]
    feeding = upstream(places & dealt, [f for f in flows if loose.issuperset(f.sources)]) - places

    def lying(zone: int) -> Lying:
        if zone in homes or zone in places:
            return Lying.HOME if zone in homes else Lying.PLACE
        heap = book.table.zones[zone].ordered and zone not in loose
        return Lying.DEALT if zone in feeding else Lying.HEAP if heap else Lying.LOOSE

    fill(found.lying, map(lying, zones))
    strict = [aims.forbidden[zone] for zone in zones if zone not in homes]
    needed = (n for n, code in enumerate(codes) if all(unflagged(code) in each for each in strict))
    found.needed = sum(1 << piece for piece in needed)
    need(found.needed, "the goal is not to put pieces away", "win")
    return found


def _note_landings(
    found: Deadlock, table: KindTable, homes: frozenset[int], piece_bytes: PieceBytes
) -> None:
    kind, pieces = table.kind, range(len(piece_bytes.codes))
    links = table.run_tests.allowed
    if kind.runs and table.action == "general":
        links = {(over, under) for over in pieces for under in pieces}
    for over, under in links:
        found.carries[under] |= 1 << over
    if kind.runs and not homes.isdisjoint(kind.targets):
        _note_whole_runs(found, table, homes)
        return
    blind = table.action != "general" and not table.reads_other
    # A foundation's suit is often the zone's own rule, and none about two pieces.
    homed = [{*piece_bytes.within([home]), NONE} for home in homes.intersection(kind.targets)]
    for piece, other in table.tests.allowed:
        for under in (*pieces, NONE) if blind else (other,):
            if not homes.issuperset(kind.targets):
                found.takes[under] |= 1 << piece
            if any(piece in each and under in each for each in homed):
                found.next_home[under] |= 1 << piece
    found.firsts = found.next_home[NONE]


def _note_whole_runs(found: Deadlock, table: KindTable, homes: frozenset[int]) -> None:
    links = table.run_tests.allowed
    above = {under: over for over, under in links}
    counts = (check.cells for check in table.tests.checks if list(check.domains) == ["count"])
    shortest = max((min(cells, default=(0,))[0] for cells in counts), default=0)
    single = len(above) == len(links) == len(set(above.values()))
    whole = single and homes.issuperset(table.kind.targets) and not found.leaders
    covered = 0
    for over, under in links:
        found.joins[under] = 1 << over
    for leader in above.keys() - above.values() if whole else ():
        run = [leader]
        while run[-1] in above:
            run.append(above[run[-1]])
        whole, covered = whole and len(run) <= shortest, covered + len(run) - 1
        found.leaders |= 1 << leader
        found.followers[leader] = sum(1 << piece for piece in run[1:])
    whole = whole and covered == len(links) and shortest > 1
    need_of_move(table.kind, whole, "puts away runs that need not be whole")
