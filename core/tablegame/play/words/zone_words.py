"""What players call zones: "the stock", "a tableau pile", "foundation piles 2 to 4"."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from tablegame.form.where import Where
from tablegame.play.words.nouns import Noun, all_of, noun, spaced
from tablegame.table.table import Table
from tablegame.table.zones import Zone

_WHOLES = {"stock", "waste", "deck", "talon", "reserve", "hand", "box", "bag", "hole", "pool"}
"""Names that need no "pile" after them."""
_PLACES = {"pile", "stack", "heap", "cell", "slot", "space", "place", "spot", "square", "corner"}
_PLACES |= {"column", "row", "tower", "pit", "card"}
"""The same, of which there can be several."""
_SHORT_LIST = 2


class ZoneWords:
    def __init__(self, table: Table, piece: Noun, given: Mapping[str, str]) -> None:
        """`given` are nouns for kinds of zone, and with "the" names for all of one."""
        self._zones, self._piece, self._given = table.zones, piece, given
        self.kinds: dict[str, list[int]] = {}
        for number, zone in enumerate(table.zones):
            self.kinds.setdefault(zone.kind, []).append(number)

    def noun(self, kind: str) -> Noun:
        zone, name = self._zones[self.kinds[kind][0]], spaced(kind)
        alone = len(self.kinds[kind]) == 1 and zone.row is None
        if (given := self._given.get(kind)) and (alone or not self.whole(kind)):
            *before, last = given.removeprefix("the ").split(" ")
            return noun(last).around("".join(f"{word} " for word in before))._replace(unique=alone)
        if self._is_a_place(kind) or (alone and name in _WHOLES):
            return noun(name)._replace(unique=alone)
        if zone.row is not None:
            return noun("place").around(after=f" {'on' if name == 'board' else 'in'} the {name}")
        sort = "space" if zone.holds == 1 else "pile" if zone.ordered else "area"
        return noun(sort).around(f"{name} ")._replace(unique=alone)

    def whole(self, kind: str) -> str:
        given = self._given.get(kind, "")
        return given if given.startswith("the ") else ""

    def _is_a_place(self, kind: str) -> bool:
        return kind in _PLACES and kind != self._piece.one

    def where(self, where: Where, form: str = "the") -> str:
        if where.anchor == "fixed":
            return self.say(where.zones, form)
        lead = {"a": "one of ", "any": "any of ", "each": "each of "}.get(form, "")
        return lead * where.several + where.words

    def say(self, numbers: Iterable[int], form: str = "the") -> str:
        """In the order given, and in the form `the`, `a`, `any`, `each` or `from`.

        The last is as `a`, but has a whole board for one of its places.
        """
        groups = groupby(numbers, lambda number: self._zones[number].kind)
        words = [self._of_kind(kind, list(members), form) for kind, members in groups]
        return all_of(words, "and" if form in ("the", "each") else "or") or "nowhere"

    def _of_kind(self, kind: str, numbers: list[int], form: str) -> str:
        called, zones = self.noun(kind), [self._zones[number] for number in numbers]
        on_grid = zones[0].row is not None
        if numbers == self.kinds[kind]:
            if called.unique:
                return called.a
            if self.whole(kind) and form != "each":
                return self.whole(kind)
            if on_grid and form in ("the", "from") and not self._is_a_place(kind):
                return f"the {spaced(kind)}"
            whole = {"a": called.a, "from": called.a, "the": f"the {called.many}"}
            return whole.get(form, f"{form} {called.one}")
        if len(zones) == 1:
            return f"place {zones[0]}" if on_grid else f"{called.one} {zones[0].number}"
        lead = "" if form == "the" else f"{form if form in ('any', 'each') else 'one'} of "
        return lead + (self._places(kind, zones) if on_grid else f"{called.many} {_numbers(zones)}")

    def _places(self, kind: str, zones: list[Zone]) -> str:
        first, last = zones[0], zones[-1]
        every = [self._zones[number] for number in self.kinds[kind]]
        columns = sorted((first.column or 0, last.column or 0))
        rows = sorted((first.row or 0, last.row or 0))
        block = [
            zone
            for zone in every
            if columns[0] <= (zone.column or 0) <= columns[1]
            and rows[0] <= (zone.row or 0) <= rows[1]
        ]
        if len(zones) > _SHORT_LIST + 1 and zones in (block, block[::-1]):
            line = first.row == last.row or first.column == last.column
            return f"the places {'' if line else 'in the block '}from {first} to {last}"
        names = {zone.name for zone in zones}
        others = [zone for zone in every if zone.name not in names]
        if 0 < len(others) < len(zones) and zones == [z for z in every if z.name in names]:
            return f"the {self.noun(kind).many} other than {all_of(others)}"
        return f"places {all_of(zones)}"


def _numbers(zones: list[Zone]) -> str:
    """Such as "1, 2 and 5 to 9"."""
    stretches: list[list[int]] = []
    for number in (zone.number or 0 for zone in zones):
        if stretches and abs(number - stretches[-1][-1]) == 1:
            stretches[-1].append(number)
        else:
            stretches.append([number])
    return all_of(
        word
        for each in stretches
        for word in ([f"{each[0]} to {each[-1]}"] if len(each) > _SHORT_LIST else map(str, each))
    )
