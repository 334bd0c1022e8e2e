"""The simplest game that can be won from just the same positions.

Foundations of which any could start any suit differ only in their names. So a winning line can be
copied with each suit on one that is chosen beforehand, and a search then knows where each will go.
"""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from dataclasses import replace

from tablegame.analysis.answers import is_about_pair
from tablegame.analysis.facts import facts
from tablegame.analysis.normal_form import NormalForm
from tablegame.analysis.obstacles import ObstacleError, need
from tablegame.analysis.sequences import Sequences
from tablegame.analysis.slicing import merged, without_points
from tablegame.form.footprint import footprint_of_conditions
from tablegame.table.pieces import Pieces
from tablegame.table.position import SCORE, Position


def suited(book: NormalForm) -> NormalForm:
    """The same book, if its foundations are not all alike or take no fixed sequences."""
    known, table = facts(book), copy(book.table)
    homes = sorted(known.roles.foundations)
    if not homes[1:] or any(table.zones[zone].takes for zone in homes) or not known.safety.value:
        return book
    game, pairs = known.safety.value.game, known.pairs
    touching = [game.homing, *(kind for kind in game.builds if set(homes) & set(kind.sources))]
    alike = len({table.zones[zone].holds for zone in homes}) == 1 and all(
        not (kind.reach or kind.compound)
        and all(map(is_about_pair, kind.rules))
        and (kind is game.homing or set(homes) <= set(kind.sources))
        for kind in touching
    )
    read = footprint_of_conditions((c for k in game.builds for c in k.conditions), table).reads
    if not alike or not read.isdisjoint(homes):
        return book
    after = {under: pairs.landing(game.homing, under, pairs.all) for under in pairs.all}
    suits = []
    for first in sorted(pairs.all.difference(*after.values())):
        suit = {first}
        while more := suit.union(*(after[each] for each in suit)) - suit:
            suit |= more
        ids = frozenset(table.pieces[code].id for code in suit)
        suits += [Pieces(ids, "one suit")] * table.full_set.count(first)
    takes = dict(zip(homes, suits, strict=False))
    table.zones = tuple(replace(z, takes=takes.get(n, z.takes)) for n, z in enumerate(table.zones))
    with suppress(ObstacleError):
        need(len(suits) == len(homes), "the suits are not as many as the foundations")
        sliced = replace(book, table=table)
        return replace(sliced, suits=Sequences(sliced, facts(sliced).pairs, homes))
    return book


def for_verdict(book: NormalForm) -> NormalForm:
    """Raises ObstacleError if there is none simpler."""
    simpler = suited(merged(without_points(book)))
    need(simpler is not book, "there is nothing to leave out")
    return simpler


def entered(simpler: NormalForm, position: Position) -> tuple[Position, Callable[[str], str]]:
    """The position in that game, and how to spell its moves in the real one.

    Raises ObstacleError if the foundations' piles are not the starts of its suits.
    """
    suits, zones, names = simpler.suits, simpler.table.zones, dict[str, str]()
    piles, free = list(position.piles), dict(suits.of if suits else {})
    for real in sorted(free, key=lambda zone: not position.piles[zone]):
        pile = position.piles[real]
        zone = next((z for z, suit in free.items() if suit[: len(pile)] == pile), min(free))
        piles[zone], names[zones[zone].name] = pile, zones[real].name
        del free[zone]
    seated = Position(tuple(piles), (0, *position.counters[SCORE + 1 :]), position.chance)
    need(suits is None or suits.hold_in(seated), "a foundation is out of order")

    def spelled(move: str) -> str:
        ends = (end.partition(":") for end in move.split())
        return " ".join(names.get(zone, zone) + mark + piece for zone, mark, piece in ends)

    return seated, spelled
