"""What places are called where nobody types their names: "the third pile", "Foundations"."""

from functools import lru_cache
from typing import NamedTuple

from tablegame.play.view.scene import bare_position, takes_text
from tablegame.play.words.nouns import capital, ordinal, spaced
from tablegame.play.words.vocabulary import Words
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.zones import Zone

_HOURS = 12
_TELL_NOTHING = ("pile", "place", "space", "column", "row", "fan")
"""As a label."""


class Place(NamedTuple):
    called: str
    """In a sentence. Many places may share it, as all do in "the pyramid"."""
    label: str
    """On the table, over all its neighbours of one kind. Empty where none would help."""
    lettered: bool = False
    """It goes by its grid's letters and numbers, which the table then shows."""
    shared: bool = False
    """`called` does not tell it from the others."""


def spoken_nouns(book: Rulebook) -> dict[str, str]:
    return {"tableau": "pile", "foundation": "foundation", **book.display.places}


def spoken(place: Place, zone: Zone) -> str:
    """For a screen reader, which must tell it from all the others."""
    name = place.called.removeprefix("the ")
    if not place.shared:
        return name
    if zone.row is None:
        return f"{name}, place {zone.number}"
    return f"{name}, row {zone.row + 1}, column {(zone.column or 0) + 1}"


@lru_cache(8)
def places_of(book: Rulebook) -> tuple[Place, ...]:
    """By zone."""
    words = Words(book, spoken_nouns(book))
    return tuple(_place(number, words) for number in range(len(book.table.zones)))


def _place(number: int, words: Words) -> Place:
    book, zone = words.book, words.table.zones[number]
    given, kin, ring = book.display.places, words.zones.kinds[zone.kind], book.display.ring
    called, whole = words.zones.noun(zone.kind), words.zones.whole(zone.kind)
    if zone.name in given and zone.name != zone.kind:
        name = given[zone.name].removeprefix("the ")
        return Place(f"the {name}", capital(name))
    if number in ring and len(ring) == _HOURS:
        hour = ring.index(number) + 1
        return Place(f"the {hour} o'clock {called.one}", str(hour))
    if zone.row is not None:
        grid = (words.table.zones[each] for each in kin)
        if whole or any(each.footing or each.covered_by for each in grid):
            return Place(whole or f"the {spaced(zone.kind)}", "", shared=True)
        if all(face.shape == "card" for face in words.pieces.faces.values()):
            return Place(f"row {zone.row + 1}, column {(zone.column or 0) + 1}", "")
        return Place(zone.name, "", lettered=True)
    if whole or len(kin) == 1:
        name = whole.removeprefix("the ") or called.one
        label = name.removesuffix(" pile") if zone.kind in given else spaced(zone.kind)
        label *= label not in _TELL_NOTHING
        return Place(f"the {name}", capital(label), shared=len(kin) > 1)
    label = "" if called.one in _TELL_NOTHING or number in ring else capital(called.many)
    signs = [takes_text(book, bare_position(book), words.table.zones[each]) for each in kin]
    sign = signs[kin.index(number)]
    which = sign if sign and signs.count(sign) == 1 else ordinal(kin.index(number) + 1)
    return Place(f"the {which} {called.one}", label)
