"""The equipment of one game: which pieces, zones and counters there are."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import replace

from tablegame.table.counters import Counter
from tablegame.table.messages import say, series
from tablegame.table.pieces import HIDDEN, Piece
from tablegame.table.position import DOWN, OWN, TURNED, Pile, Position, Spot, code_of, unflagged
from tablegame.table.zones import Zone, Zones
from tablegame.text import listed

_FEW = 12


class Table:
    def __init__(
        self,
        distinct: Sequence[Piece],
        box: Sequence[Piece],
        zones: Sequence[Zone],
        counters: Sequence[Counter],
    ) -> None:
        """`box` has the pieces that are dealt."""
        self.zones = tuple(zones)
        self.counters = tuple(counters)
        self.pieces = tuple(
            replace(piece, face_down=bool(flags & DOWN), turned=bool(flags & TURNED))
            for piece in distinct
            for flags in range(4)
        )
        """Every piece in every way that it can lie, by code."""
        self.piece_codes = {
            piece.id.lower(): code_of(index) for index, piece in enumerate(distinct)
        }
        self.typed_codes = {
            alias.lower(): code_of(index)
            for index, piece in enumerate(distinct)
            for alias in piece.aliases
        } | self.piece_codes
        self.zone_numbers = {zone.name.lower(): number for number, zone in enumerate(zones)}
        self.covers = tuple(
            tuple(self.zone_numbers[name.lower()] for name in zone.covered_by) for zone in zones
        )
        self.full_set = tuple(self.piece_codes[piece.id.lower()] for piece in box)
        """A code for each piece in the box, copies included, in the ruleset's order."""
        self._family = {code: code for code in self.piece_codes.values()}

    def relate(self, change: Mapping[int, int]) -> None:
        """While a ruleset is built: note which pieces can become which, by code."""
        for was, now in change.items():
            first, second = sorted((self._family[was], self._family[now]))
            if first != second:
                self._family = {c: first if f == second else f for c, f in self._family.items()}

    def family(self, code: int) -> str:
        """One id for all the pieces that can become one another, whose number never changes."""
        return self.pieces[self._family[unflagged(code)]].id

    def shown(self, code: int) -> Piece:
        """What a player sees of a piece. All output hides face-down pieces through this."""
        return HIDDEN if code & DOWN else self.pieces[code]

    def visible(self, position: Position) -> dict[str, tuple[Piece, ...]]:
        return {
            zone.name: tuple(map(self.shown, pile))
            for zone, pile in zip(self.zones, position.piles, strict=True)
        }

    def own_counters(self, position: Position) -> dict[str, int]:
        names = (counter.name for counter in self.counters[OWN:])
        return dict(zip(names, position.counters[OWN:], strict=True))

    def revealed(
        self, position: Position, unknown: Container[Spot] = ()
    ) -> dict[str, tuple[Piece, ...]]:
        """With the face-down pieces as they are, but for those that nobody knows."""
        return {
            zone.name: tuple(
                HIDDEN if (number, at) in unknown else self.pieces[code]
                for at, code in enumerate(position.piles[number])
            )
            for number, zone in enumerate(self.zones)
        }

    def spell_piles(
        self, position: Position, *, reveal: bool = False, unknown: Container[Spot] = ()
    ) -> dict[str, list[str]]:
        """The piles as a position file lists them."""
        piles = self.revealed(position, unknown) if reveal else self.visible(position)
        return {name: list(map(_spell, pile)) for name, pile in piles.items()}

    def names(self, numbers: Iterable[int]) -> list[str]:
        """Some zones in words. A kind's name stands for all of its zones."""
        chosen = set(numbers)
        partial = {zone.kind for number, zone in enumerate(self.zones) if number not in chosen}
        zones = [self.zones[number] for number in sorted(chosen)]
        return list(dict.fromkeys(z.name if z.kind in partial else z.kind for z in zones))

    def ranges(self, numbers: Iterable[int]) -> str:
        """As `names`, in a phrase in which a long unbroken stretch is given by its ends."""
        chosen = sorted(set(numbers))
        names = self.names(chosen)
        if len(names) > _FEW and chosen[-1] - chosen[0] + 1 == len(chosen) == len(names):
            return f"{names[0]} to {names[-1]}"
        return listed(names, "or")

    def some(self, numbers: Iterable[int], words: str = "") -> Zones:
        """For a slot of a message."""
        chosen = sorted(set(numbers))
        zones = tuple(self.zones[number] for number in chosen)
        return Zones(frozenset(map(str, zones)), words or listed(self.names(chosen), "or"), zones)

    def cover_refusal(self, zone: int, position: Position) -> str:
        over = [self.zones[cover] for cover in self.covered(zone, position)]
        if not over:
            return ""
        return say(
            "{place:it} is covered by {over:top}.", place=self.zones[zone], over=series(over)
        )

    def covered(self, zone: int, position: Position) -> list[int]:
        """The zones whose pieces keep this one out of play."""
        return [cover for cover in self.covers[zone] if position.piles[cover]]

    def arranged(self, zone: int, codes: Iterable[int]) -> Pile:
        if self.zones[zone].ordered:
            return tuple(codes)
        # Face-down pieces sort apart, or their neighbours would give them away.
        return tuple(sorted(sorted(codes), key=DOWN.__and__, reverse=True))

    def misfit(self, zone: int, pile: Pile, codes: Pile) -> str | None:
        """Why a zone can't take more pieces, whatever the rules say."""
        place = self.zones[zone]
        if place.holds is not None and len(pile) + len(codes) > place.holds:
            if len(pile) >= place.holds:
                return say("{place:one} is full.", place=place)
            return say("{place:one} has room for only {n}.", place=place, n=place.holds - len(pile))
        if place.takes is not None and any(self.pieces[code] not in place.takes for code in codes):
            return say("{place} takes only {some:all}.", place=place, some=place.takes)
        return None


def _spell(piece: Piece) -> str:
    if piece is HIDDEN:
        return piece.id
    return ("~" if piece.face_down else "") + piece.id + ("@180" if piece.turned else "")
