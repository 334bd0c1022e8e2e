"""What playing cards and mahjong tiles look like."""

from tablegame import Color, Face, Piece
from tablegame_patience.motifs import motif
from tablegame_patience.tile_motifs import tile_motif

_SYMBOLS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K", 14: "A"}
_COLORS: dict[str, Color] = {
    **{"bamboo": "green", "characters": "red", "dots": "blue", "winds": "black"},
    **{"red": "red", "green": "green", "white": "cyan", "flowers": "purple", "seasons": "orange"},
}


def playing_cards(piece: Piece) -> Face:
    """The `rank` and the symbol of the `suit`, in red or black."""
    rank, suit = piece["rank"], piece["suit"]
    if suit not in _SYMBOLS:
        raise ValueError(f"its `suit` must be one of {', '.join(_SYMBOLS)}")
    red = suit in ("diamonds", "hearts")
    text = f"{_LETTERS.get(rank, rank)}{_SYMBOLS[suit]}"
    standard = rank in range(1, 15)
    return Face(text, "red" if red else "black", motif=motif(rank, suit), standard=standard)


def mahjong_tiles(piece: Piece) -> Face:
    """A tile's id, with a picture in the colour of its `suit`."""
    suit, name = piece["suit"], piece["set"]
    if (color := _COLORS.get(name if suit == "dragons" else suit)) is None:
        raise ValueError("it is no tile of a mahjong set")
    rank, one = piece["rank"], suit.removesuffix("s")
    called = f"{name} {one}" if not rank else f"{one} {rank}" if name == suit else name
    return Face(piece.id, color, motif=tile_motif(suit, rank, name), name=called)
