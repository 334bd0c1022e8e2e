"""Lays a board's cards on a game's zones, and checks that they are the game's cards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from tablegame import Piece, Zone
from tablegame_patience.boards.hole import played_order
from tablegame_patience.boards.words import UNKNOWN, Card, Word, card_id

Piles = Mapping[str, Sequence[Piece]]
Position = dict[str, dict[str, list[str]]]


def of_kind(zones: Sequence[Zone], kind: str) -> list[Zone]:
    return [zone for zone in zones if zone.kind == kind]


def is_patience(zones: Sequence[Zone], piles: Piles) -> bool:
    """Whether a game has playing cards and a tableau."""
    ids = (piece.id for pile in piles.values() for piece in pile)
    return bool(of_kind(zones, "tableau")) and all(card_id(id) == id for id in ids)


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
        """Fill the stock, the waste or the hole, bottom first."""
        if cards:
            down = kind == "stock"
            laid = [card._replace(down=card.down or down) for card in cards]
            self._piles[self.zones(kind, cards[0].word)[0].name] = laid

    def lay_tableau(self, piles: Sequence[Sequence[Card]], where: Word, advice: str = "") -> None:
        zones = self.zones("tableau", where)
        if len(piles) != len(zones):
            counts = f"this board has {len(piles)} piles, and the game has {len(zones)}."
            raise where.fault(f"{counts} {advice or 'Is it from another game?'}")
        self._piles |= {zone.name: list(pile) for zone, pile in zip(zones, piles, strict=True)}

    def lay_cells(self, cards: Sequence[Card | None]) -> None:
        cells = of_kind(self._zones, "cell")
        for number, card in enumerate(cards):
            if card and number >= len(cells):
                raise card.word.fault(
                    f"{card.id} is in cell {number + 1}, and the game has {len(cells)} cells. "
                    "Check the game and its options."
                )
            if card:
                self._piles[cells[number].name] = [card]

    def lay_foundations(self, cards: Iterable[Card]) -> None:
        """Each card goes on the first foundation that can have its suit, and lacks that card."""
        for card in sorted(cards, key=lambda card: card.id[-1]):
            self._check_known(card)
            fitting = [z for z in self.zones("foundation", card.word) if self._suits(z, card)]
            if not fitting:
                raise card.word.fault(f"no foundation of this game takes {card.id}.")
            piles = [self._piles.setdefault(zone.name, []) for zone in fitting]
            lacking = (pile for pile in piles if all(each.id != card.id for each in pile))
            next(lacking, piles[0]).append(card)

    def position(self) -> Position:
        cards = sorted(
            (card for pile in self._piles.values() for card in pile), key=lambda c: c.word[1:]
        )
        known = [card for card in cards if card.id != UNKNOWN]
        missing = list((self._box - Counter(card.id for card in known)).elements())
        self._check_repeats(known, missing)
        unknown = len(cards) - len(known)
        piles = {name: [card.spelled for card in pile] for name, pile in self._piles.items()}
        hole = next((zone.name for zone in of_kind(self._zones, "hole")), "")
        if len(missing) > unknown and len(self._piles.get(hole, ())) == 1:
            piles[hole][:0] = self._played(hole, missing, unknown)
        elif len(missing) > unknown:
            also = f", and only {unknown} marked as unknown" if unknown else ""
            unlisted = of_kind(self._zones, "stock") and "stock" not in self._piles
            where = ', with the stock on a line that starts "Talon:"' if unlisted else ""
            raise self._start.fault(f"cards are missing: {_some(missing)}{also}. Add them{where}.")
        elif len(missing) < unknown:
            last = [card for card in cards if card.id == UNKNOWN][-1]
            raise last.word.fault(
                f"{unknown} cards are marked as unknown, but only {len(missing)} are not named."
            )
        return {"piles": piles}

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


def _some(ids: Sequence[str]) -> str:
    more = f" and {len(ids) - 12} more" if len(ids) > 12 else ""
    return " ".join(sorted(ids)[:12]) + more
