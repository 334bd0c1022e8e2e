"""Gives each foundation a suit of its own, where any of them could start any suit.

Such foundations differ only in their names. So a winning line can be copied with each suit on a
foundation that is chosen beforehand, and a search then knows where every piece will go.
"""

from contextlib import suppress
from copy import copy
from dataclasses import replace

from tablegame.analysis.answers import is_about_pair
from tablegame.analysis.facts import facts
from tablegame.analysis.normal_form import NormalForm
from tablegame.analysis.obstacles import ObstacleError, need
from tablegame.analysis.sequences import Sequences
from tablegame.form.footprint import footprint_of_conditions
from tablegame.table.pieces import Pieces
from tablegame.table.position import Position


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


def seated(book: NormalForm, position: Position) -> tuple[Position, dict[str, str]]:
    """With each suit on its own foundation; and by each one's name there, its real name.

    Raises ObstacleError if the piles are not the starts of those suits.
    """
    if book.suits is None:
        return position, {}
    piles, free, names = list(position.piles), dict(book.suits.of), {}
    for real in sorted(free, key=lambda zone: not position.piles[zone]):
        pile = position.piles[real]
        zone = next((z for z, suit in free.items() if suit[: len(pile)] == pile), min(free))
        piles[zone], names[book.table.zones[zone].name] = pile, book.table.zones[real].name
        del free[zone]
    position = position._replace(piles=tuple(piles))
    need(book.suits.hold_in(position), "a foundation is out of order")
    return position, names
