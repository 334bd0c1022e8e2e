"""Finds zones that no rule can tell apart, so that a search may count them as one."""

from collections.abc import Hashable, Iterator

from tablegame.solver.native.structs.layout import Game
from tablegame.solver.native.tables.answers import Answers
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning.mentions import Mentions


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
    named = Mentions(tables)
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


def _traits(tables: Tables, zone: int, named: Mentions) -> Iterator[Hashable]:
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
    yield named.of(zone)
    for answers in _checks(tables):
        names = [n for n in ("source", "target", "zone") if zone in answers.domains.get(n, ())]
        yield from (answers.slice(name, zone) for name in names)
        if names and {"source", "target"} <= set(answers.domains):
            yield "itself", zone


def _checks(tables: Tables) -> list[Answers]:
    checks = [check for kind in tables.kinds for check in kind.tests.checks + kind.run_tests.checks]
    return checks + [goal.answers for goal in tables.goals]
