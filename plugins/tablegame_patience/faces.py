"""What playing cards look like."""

from tablegame import Face, Piece
from tablegame_patience.motifs import motif

_SYMBOLS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K", 14: "A"}


def playing_cards(piece: Piece) -> Face:
    """The `rank` and the symbol of the `suit`, in red or black."""
    rank, suit = piece["rank"], piece["suit"]
    if suit not in _SYMBOLS:
        raise ValueError(f"its `suit` must be one of {', '.join(_SYMBOLS)}")
    red = suit in ("diamonds", "hearts")
    text = f"{_LETTERS.get(rank, rank)}{_SYMBOLS[suit]}"
    return Face(text, "red" if red else "black", motif=motif(rank, suit))
