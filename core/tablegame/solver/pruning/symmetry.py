"""Finds differences between positions that no rule can tell, so that a search may ignore them."""

from collections.abc import Hashable, Iterator

from tablegame.hooks.inputs import Role
from tablegame.solver.native.structs.layout import ALLOWED, DOWN, Game
from tablegame.solver.native.tables.answers import Answers
from tablegame.solver.native.tables.tables import GoalTable, Tables


def set_twins(game: Game, twins: list[int]) -> None:
    for zone, twin in enumerate(twins):
        game.piles[zone].twin, game.piles[zone].has_twin = twin, twins.count(twin) > 1


def find_twins(tables: Tables) -> list[int]:
    """For each zone, the first that can change places with it and leave every table as it was.

    Automatic steps also prefer low numbers. The kernels notice if that ever decides anything.
    """
    count = len(tables.book.table.zones)
    links = [_links(kind.ends, count) for kind in tables.kinds]
    groups = [set(map(frozenset, table.goal.groups)) for table in tables.goals]
    around = [[(some, g) for some in groups for g in some if z in g] for z in range(count)]

    def exchangeable(a: int, b: int) -> bool:
        both = 1 << a | 1 << b
        for rows in (rows for pair in links for rows in pair):
            # The same zones apart from these two, and the same toward each other.
            if (rows[a] ^ rows[b]) & ~both or rows[a] >> b & 1 != rows[b] >> a & 1:
                return False
        apart = ((some, g) for some, g in (*around[a], *around[b]) if not (a in g and b in g))
        return all(g ^ {a, b} in some for some, g in apart)

    firsts: dict[Hashable, list[int]] = {}
    twins = []
    named = {zone for footprint in tables.general for zone in footprint.reads}
    for zone in range(count):
        alike = firsts.setdefault(tuple(_traits(tables, zone, named)), [])
        twins.append(next((first for first in alike if exchangeable(first, zone)), zone))
        if twins[-1] == zone:
            alike.append(zone)
    return twins


def _links(ends: list[tuple[int, int]], count: int) -> tuple[list[int], list[int]]:
    """For each zone, as bits: where its routes lead, and where those to it come from."""
    leaving, coming = [0] * count, [0] * count
    for source, target in ends:
        leaving[source] |= 1 << target
        coming[target] |= 1 << source
    return leaving, coming


def _traits(tables: Tables, zone: int, named: set[int]) -> Iterator[Hashable]:
    place = tables.book.table.zones[zone]
    yield place.holds, place.ordered, place.face_down, place.takes and place.takes.ids
    covers = tables.book.table.covers
    yield covers[zone], tuple(zone in some for some in covers)
    yield from (zone in watch.zones for watch in tables.watches)
    yield from (zone == end.zone for end in tables.book.dead_ends)
    for table in tables.kinds:
        kind = table.kind
        roles = (zone in table.shape.sources, zone in table.shape.targets, zone in kind.runs)
        yield roles
        if zone == table.shape.box or (table.action in ("draw", "jump") and any(roles)):
            yield "itself", zone
    if zone in named:
        yield "itself", zone
    for answers in _checks(tables):
        names = [n for n in ("source", "target", "zone") if zone in answers.domains.get(n, ())]
        yield from (answers.slice(name, zone) for name in names)
        if names and {"source", "target"} <= set(answers.domains):
            yield "itself", zone


def _checks(tables: Tables) -> list[Answers]:
    checks = [check for kind in tables.kinds for check in kind.tests.checks + kind.run_tests.checks]
    return checks + [goal.answers for goal in tables.goals]


def sinks(tables: Tables) -> set[int]:
    """The piles that nothing leaves, and whose pieces no goal minds."""
    left = {zone for table in tables.kinds for zone in table.shape.sources}
    left.update(zone for footprint in tables.general for zone in footprint.depths)
    for table in tables.kinds:
        if table.action in ("swap", "turn_up") or table.shape.recycle:
            left.update(table.shape.targets)
    kept = (n for n, zone in enumerate(tables.book.table.zones) if zone.ordered and n not in left)
    return {n for n in kept if all(_indifferent(tables, goal, n) for goal in _goals(tables, n))}


def _goals(tables: Tables, zone: int) -> list[GoalTable]:
    return [goal for goal in tables.goals if any(zone in group for group in goal.goal.groups)]


def set_sinks(game: Game, tables: Tables) -> None:
    """Of a sink, a key has only the top, the base and the height, and those only if read."""
    measured = {zone for footprint in tables.general for zone in footprint.reads}
    footprints = [*tables.general, *tables.book.footprints.values()]
    topped = {zone for footprint in footprints for zone in footprint.tops}
    for number in sinks(tables):
        pile, zone = game.piles[number], tables.book.table.zones[number]
        pile.sink = True
        roles = {watch.role for watch in tables.watches if number in watch.zones}
        landing = [table for table in tables.kinds if number in table.shape.targets]
        read = {name for table in landing for check in table.tests.checks for name in check.domains}
        counted = any("count" in goal.reads for goal in _goals(tables, number))
        # A dead end replaces the top piece, which is the bottom one too if it lies alone.
        tried = any(end.zone == number for end in tables.book.dead_ends)
        pile.top_matters = number in topped or Role.TOP in roles
        pile.base_matters = "base" in read or Role.BOTTOM in roles
        counted = counted or Role.COUNT in roles or number in measured
        pile.height_matters = counted or tried or "height" in read or zone.holds is not None


def _indifferent(tables: Tables, goal: GoalTable, zone: int) -> bool:
    if not goal.reads & {"piece", "other"}:
        return True
    if goal.reads != {"piece", "zone"}:
        return False
    welcome = goal.answers.slice("zone", zone)
    piece_bytes = tables.piece_bytes.within([zone])
    return all(((byte | flag,), ALLOWED) in welcome for byte in piece_bytes for flag in (0, DOWN))
