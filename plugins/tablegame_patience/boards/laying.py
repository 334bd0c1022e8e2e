"""Lays a board's cards on a game's zones, and checks that they are the game's cards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from tablegame import Piece, Zone
from tablegame_patience.boards.hole import played_order
from tablegame_patience.boards.words import UNKNOWN, Card, Word, card_id
from tablegame_patience.cards import RANKS

Piles = Mapping[str, Sequence[Piece]]
Position = dict[str, dict[str, list[str]]]
_LINES = {"stock": "Talon:", "discard": "Discard:"}
_MARK_GAPS = "Write -- for a place that is empty."


def of_kind(zones: Sequence[Zone], kind: str) -> list[Zone]:
    return [zone for zone in zones if zone.kind == kind]


def has_playing_cards(piles: Piles) -> bool:
    return all(card_id(piece.id) == piece.id for pile in piles.values() for piece in pile)


def is_patience(zones: Sequence[Zone], piles: Piles) -> bool:
    """Whether a game has playing cards and a tableau."""
    return bool(of_kind(zones, "tableau")) and has_playing_cards(piles)


def grid_rows(zones: Sequence[Zone]) -> list[list[Zone]]:
    """The places of a game that is played on a grid of single cards; none for any other."""
    places = [zone for zone in zones if zone.row is not None]
    kinds = {zone.kind for zone in places}
    if of_kind(zones, "tableau") or len(kinds) != 1 or any(zone.holds != 1 for zone in places):
        return []
    places.sort(key=lambda zone: (zone.row, zone.column))
    return [list(row) for _, row in groupby(places, lambda zone: zone.row)]


def hole_of(zones: Sequence[Zone]) -> Zone | None:
    """The pile that all cards are played to. Where there is no other, that is the waste."""
    homes = [zone for zone in zones if zone.kind in ("foundation", "done", "discard")]
    found = of_kind(zones, "hole") or ([] if homes else of_kind(zones, "waste"))
    return found[0] if found else None


class Board:
    def __init__(self, zones: Sequence[Zone], dealt: Piles, start: Word) -> None:
        """`dealt` is some fresh deal of the game. Faults of the whole board are put at `start`."""
        self._zones, self._dealt, self._start = zones, dealt, start
        self._pieces = {piece.id: piece for pile in dealt.values() for piece in pile}
        self._box = Counter(piece.id for pile in dealt.values() for piece in pile)
        self._piles: dict[str, list[Card]] = {}

    def zones(self, kind: str, where: Word) -> list[Zone]:
        if found := of_kind(self._zones, kind):
            return found
        raise where.fault(f"this game has no {kind}. Is the board from another game?")

    def lay(self, kind: str, cards: Sequence[Card]) -> None:
        """Fill one pile, bottom first. Its cards lie face up or down as the game has them."""
        if not cards:
            return
        zone = self.zones(kind, cards[0].word)[0]
        if zone.name in self._piles:
            raise cards[0].word.fault(f"the cards of {zone} are given twice. Keep one list.")
        hides = any(piece.face_down for piece in self._dealt[zone.name])
        self._piles[zone.name] = [
            card._replace(down=kind == "stock" or (hides and (card.down or at < len(cards))))
            for at, card in enumerate(cards, 1)
        ]

    def lay_reserve(self, cards: Sequence[Card | None]) -> None:
        """One pile, or a card for each of several places."""
        if len(of_kind(self._zones, "reserve")) > 1:
            self.lay_each("reserve", cards)
        else:
            self.lay("reserve", list(filter(None, cards)))

    def lay_grid(self, rows: Sequence[Sequence[Card | None]], starts: Sequence[Word]) -> None:
        """None is an empty place. `starts` has a word of each row, for faults."""
        places = grid_rows(self._zones)
        if len(rows) != len(places):
            counts = f"this board has {len(rows)} rows, and the game has {len(places)}."
            raise [self._start, *starts][: len(places) + 2][-1].fault(f"{counts} {_MARK_GAPS}")
        for row, zones, start in zip(rows, places, starts, strict=True):
            if len(row) != len(zones):
                raise start.fault(
                    f"this row needs {len(zones)} cards, not {len(row)}. {_MARK_GAPS}"
                )
        laid = {z: c for pair in zip(places, rows, strict=True) for z, c in zip(*pair, strict=True)}
        filled = {zone.name for zone, card in laid.items() if card}
        for zone, card in laid.items():
            hides = any(piece.face_down for piece in self._dealt[zone.name])
            if card:
                covered = not filled.isdisjoint(zone.covered_by)
                self._piles[zone.name] = [card._replace(down=card.down or (hides and covered))]

    def lay_tableau(self, piles: Sequence[Sequence[Card]], where: Word, advice: str = "") -> None:
        zones = self.zones("tableau", where)
        if len(piles) != len(zones):
            counts = f"this board has {len(piles)} piles, and the game has {len(zones)}."
            raise where.fault(f"{counts} {advice or 'Is it from another game?'}")
        self._piles |= {zone.name: list(pile) for zone, pile in zip(zones, piles, strict=True)}

    def lay_each(self, kind: str, cards: Sequence[Card | None]) -> None:
        """A card for each zone of a kind, such as the cells. None skips one."""
        zones = of_kind(self._zones, kind)
        for number, card in enumerate(cards):
            if card and number >= len(zones):
                raise card.word.fault(
                    f"{card.id} is in {kind} {number + 1}, and the game has {len(zones)}. "
                    "Check the game and its options."
                )
            if card:
                self._piles[zones[number].name] = [card]

    def lay_foundations(self, cards: Iterable[Card]) -> None:
        """Each card goes on the first foundation that can have its suit, and lacks that card."""
        if of_kind(self._zones, "done") and not of_kind(self._zones, "foundation"):
            self.lay("done", _whole_suits(list(cards)))
            return
        for card in sorted(cards, key=lambda card: card.id[-1]):
            self._check_known(card)
            fitting = [z for z in self.zones("foundation", card.word) if self._suits(z, card)]
            if not fitting:
                raise card.word.fault(f"no foundation of this game takes {card.id}.")
            piles = [self._piles.setdefault(zone.name, []) for zone in fitting]
            lacking = (pile for pile in piles if all(each.id != card.id for each in pile))
            next(lacking, piles[0]).append(card)

    def position(self) -> Position:
        self._add_dealt_aces()
        cards = sorted(
            (card for pile in self._piles.values() for card in pile), key=lambda c: c.word[1:]
        )
        known = [card for card in cards if card.id != UNKNOWN]
        missing = list((self._box - Counter(card.id for card in known)).elements())
        self._check_repeats(known, missing)
        unknown = len(cards) - len(known)
        piles = {name: [card.spelled for card in pile] for name, pile in self._piles.items()}
        hole = str(hole_of(self._zones) or "")
        if len(missing) > unknown and len(self._piles.get(hole, ())) == 1:
            piles[hole][:0] = self._played(hole, missing, unknown)
        elif len(missing) > unknown:
            also = f", and only {unknown} marked as unknown" if unknown else ""
            unlisted = [k for k in _LINES if of_kind(self._zones, k) and k not in self._piles]
            where = "".join(
                f', with the {k} on a line that starts "{_LINES[k]}"' for k in unlisted[:1]
            )
            raise self._start.fault(f"cards are missing: {_some(missing)}{also}. Add them{where}.")
        elif len(missing) < unknown:
            last = [card for card in cards if card.id == UNKNOWN][-1]
            raise last.word.fault(
                f"{unknown} cards are marked as unknown, but only {len(missing)} are not named."
            )
        return {"piles": piles}

    def _add_dealt_aces(self) -> None:
        """Where each foundation is dealt an ace, a board may leave them all out."""
        dealt = {zone.name: self._dealt[zone.name] for zone in of_kind(self._zones, "foundation")}
        listed = {card.id[0] for pile in self._piles.values() for card in pile}
        if "A" not in listed and all([p.id[0] for p in pile] == ["A"] for pile in dealt.values()):
            for name, (ace,) in dealt.items():
                self._piles.setdefault(name, [Card(ace.id, self._start)])

    def _suits(self, zone: Zone, card: Card) -> bool:
        if zone.takes is not None:
            return self._pieces[card.id] in zone.takes
        return all(each.id[-1] == card.id[-1] for each in self._piles.get(zone.name, ()))

    def _check_known(self, card: Card) -> None:
        if card.id not in self._box:
            what = "an unknown card here" if card.id == UNKNOWN else card.id
            raise card.word.fault(f"this game can't have {what}. Check the game and its options.")

    def _check_repeats(self, cards: Sequence[Card], missing: Sequence[str]) -> None:
        seen: dict[str, list[Card]] = {}
        for card in cards:
            self._check_known(card)
            earlier = seen.setdefault(card.id, [])
            if len(earlier) == self._box[card.id]:
                often = "twice" if len(earlier) == 1 else "once too often"
                advice = f"Missing: {_some(missing)}." if 0 < len(missing) < 5 else "Remove one."
                raise card.word.fault(
                    f"{card.id} is on the board {often}: see also line {earlier[0].word.line}. "
                    + advice
                )
            earlier.append(card)

    def _played(self, hole: str, missing: list[str], unknown: int) -> list[str]:
        """What lies under the hole's top card, which is all that boards give of it."""
        if unknown:
            return [UNKNOWN] * (len(missing) - unknown)
        stocks = [zone.name for zone in of_kind(self._zones, "stock")]
        if any(len(self._piles.get(name, ())) < len(self._dealt[name]) for name in stocks):
            return missing  # Any card can have been drawn onto any other.
        top = self._piles[hole][0]
        fixed = not stocks and [piece.id for piece in self._dealt[hole]] == ["AS"]
        for first in missing:
            if (first == "AS" or not fixed) and (order := played_order(missing, first, top.id)):
                return order
        raise top.word.fault(
            f"cards are missing: {_some(missing)}. They can't all have been played before "
            f"{top.id}, so add those that are still on the table."
        )


def _whole_suits(cards: list[Card]) -> list[Card]:
    """As they left the table: in runs from king to ace."""
    runs = []
    while cards:
        first = cards[0]
        for rank in reversed(RANKS):
            found = next((card for card in cards if card.id == rank + first.id[-1]), None)
            if found is None:
                raise first.word.fault(
                    "in this game only a whole suit, from ace to king, leaves the table. "
                    "Put these cards back on their piles."
                )
            cards.remove(found)
            runs.append(found)
    return runs


def _some(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - 12} more" if len(ids) > 12 else ""
    return " ".join(sorted(ids)[:12]) + more
