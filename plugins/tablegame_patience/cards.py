"""The deck, and its numbered deals."""

from typing import Annotated

from tablegame import Piece, RulesetError

RANKS = "A23456789TJQK"
_SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡", "S": "♠♤"}


def playing_cards(*, aces_high: Annotated[bool, "Gives aces rank 14."] = False) -> list[Piece]:
    """52 cards, AC to KS, with `rank` (A = 1 to K = 13), `suit` (clubs, diamonds, hearts,
    spades) and `color` (red, black)."""
    # Every seed's deal depends on this order.
    return [
        Piece(
            label + letter,
            {
                "rank": 14 if aces_high and rank == 1 else rank,
                "suit": suit,
                "color": "red" if letter in "DH" else "black",
            },
            labels={"rank": label, "suit": letter},
            names={"rank": _NAMES.get(label, label), "suit": suit.removesuffix("s")},
            aliases=_aliases(label, letter),
        )
        for rank, label in enumerate(RANKS, 1)
        for letter, suit in _SUITS.items()
    ]


def _aliases(label: str, letter: str) -> tuple[str, ...]:
    # Phones add an invisible mark to suit symbols.
    suits = [letter, *SYMBOLS[letter], SYMBOLS[letter][0] + "\ufe0f"]
    ranks = [label, "10"] if label == "T" else [label]
    return tuple(rank + suit for suit in suits for rank in ranks)[1:]


def microsoft(pieces: list[Piece], seed: int) -> list[Piece]:
    """The numbered deals of Microsoft's FreeCell."""
    if seed >= 2**33:
        raise RulesetError(
            f"Microsoft's deals are numbered up to {2**33 - 1}, so there is no deal {seed}. "
            "Choose a lower seed, or the standard shuffle."
        )
    left, dealt, state = list(pieces), [], seed
    while left:
        state = (state * 214013 + 2531011) % 2**32
        index = _random_number(state >> 16, seed) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return dealt


def _random_number(bits: int, seed: int) -> int:
    """FreeCell Pro added two ranges of deals, which differ from the first only here."""
    if seed < 2**31:
        return bits & 0x7FFF
    return bits | 0x8000 if seed < 2**32 else bits + 1
