"""What the table shows of the rules: where pieces end up, who attacks whom, what a card covers."""

from functools import lru_cache
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.errors import PluginError
from tablegame.form.asking import routes_of
from tablegame.form.moves import MoveKind
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.play.view.scene import Scene, seen_in
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import TURNED

_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Traits(NamedTuple):
    """What the rules say of the zones, whatever lies there."""

    growing: frozenset[int]
    """Those that pieces can come to."""
    wells: frozenset[int]
    """Those that are alone of their kind, and swallow for good what a player puts there."""
    fronts: tuple[tuple[int, int], ...]
    """Neighbours on a grid, of which the first attacks the second."""


class Cover(NamedTuple):
    """How a piece with panels would lie on another."""

    target: Pick
    panels: frozenset[tuple[int, int]]
    """The row and column of each that is marked on both."""
    turned: bool


class Aids(NamedTuple):
    """For the piece that the player holds or points at."""

    prey: frozenset[Pick] = frozenset()
    attackers: frozenset[Pick] = frozenset()
    covers: tuple[Cover, ...] = ()
    idle: frozenset[tuple[int, tuple[int, int]]] = frozenset()
    """Whatever is pointed at: the zones, each with a step on the grid, with no attack that way."""


@lru_cache(8)
def traits_of(book: Rulebook) -> Traits:
    zones = book.table.zones
    flows = [flow for kind in book.all_kinds for flow in book.footprints[kind].flows]
    aimed = {zone for kind in book.moves if kind.choice == "onto" for zone in kind.targets}
    kept = aimed - {zone for flow in flows for zone in flow.sources}
    # One that is dealt nothing is only a heap of discards.
    kept &= {zone for step in book.setup for zone in step.zones}
    kinds = [zone.kind for zone in zones]
    fronts = {
        (source, target)
        for kind in filter(_attacks, book.moves)
        for source, targets in routes_of(kind, book.table).items()
        for target in targets
        if sum(map(abs, zones[source].offset(zones[target]) or ())) == 1
    }
    return Traits(
        frozenset(zone for flow in flows for zone in flow.targets),
        frozenset(zone for zone in kept if kinds.count(kinds[zone]) == 1),
        # Where every neighbour attacks every other, arrows would tell nothing.
        tuple(sorted(fronts)) if any(pair[::-1] not in fronts for pair in fronts) else (),
    )


def _attacks(kind: MoveKind) -> bool:
    return kind.choice == "meet" and kind.exchanges


def attacks(record: Record, picker: Picker) -> list[tuple[Pick, Pick]]:
    """Each attacker with each piece that it can attack now."""
    if not traits_of(record.book).fronts:
        return []
    return [
        (held, target)
        for held in picker.movable
        for target, move in picker.targets(held).items()
        if _attacks(record.book.moves[move.kind])
    ]


def covers(record: Record, scene: Scene, picker: Picker, held: Pick) -> list[Cover]:
    """For each place where a piece may go, if it lands on one with panels like its own."""
    at, found = held.at, list[Cover]()
    face = None if at is None else scene.spots[held.zone].pieces[at].face
    if at is None or not (face and face.panels):
        return found
    for target, move in picker.targets(held).items():
        pile = scene.spots[target.zone].pieces
        under = pile[-1].face if pile and record.book.moves[move.kind].choice == "onto" else None
        code = record.position.piles[held.zone][at] ^ (TURNED * move.turn)
        try:
            over = seen_in(record.book, record.position, code).face
        except PluginError:
            continue  # It is reported if the piece ever lies that way.
        if under and over and list(map(len, under.panels)) == list(map(len, over.panels)):
            panels = frozenset(
                (row, column)
                for row, line in enumerate(under.panels)
                for column, panel in enumerate(line)
                if panel.marked and over.panels[row][column].marked
            )
            if panels:
                found.append(Cover(Pick(target.zone, len(pile) - 1), panels, move.turn))
    return found


def aids_for(
    record: Record, scene: Scene, picker: Picker, held: Pick | None, pointed: Pick | None
) -> Aids:
    pick = held or pointed
    pairs, zones = attacks(record, picker), record.book.table.zones
    live = {(one.zone, zones[one.zone].offset(zones[other.zone])) for one, other in pairs}
    fronts = {zone for zone, _ in traits_of(record.book).fronts}
    return Aids(
        frozenset(target for attacker, target in pairs if attacker == pick),
        frozenset(attacker for attacker, target in pairs if target == pick),
        tuple(covers(record, scene, picker, held)) if held else (),
        frozenset({(zone, step) for zone in fronts for step in _STEPS if (zone, step) not in live}),
    )
