"""The 144 tiles of a mahjong set."""

from tablegame import Piece

_SUITS = {"B": "bamboo", "C": "characters", "D": "dots"}
_HONOURS = {
    **{"EW": "east", "SW": "south", "WW": "west", "NW": "north"},
    **{"RD": "red", "GD": "green", "WD": "white"},
}


def mahjong_tiles() -> list[Piece]:
    """144 tiles with `suit`, `rank` and `set`, which tiles that match share. Four each of 1B to 9B
    (bamboo), 1C to 9C (characters), 1D to 9D (dots), the winds EW, SW, WW and NW, and the dragons
    RD, GD and WD; one each of the flowers F1 to F4 and the seasons S1 to S4."""
    # Every seed's deal depends on this order.
    tiles = [
        Piece(f"{rank}{letter}", {"suit": suit, "rank": rank, "set": f"{rank} {suit}"})
        for letter, suit in _SUITS.items()
        for rank in range(1, 10)
    ]
    tiles += [
        Piece(id, {"suit": "winds" if id[1] == "W" else "dragons", "rank": 0, "set": name})
        for id, name in _HONOURS.items()
    ]
    return 4 * tiles + [
        Piece(f"{suit[0].upper()}{rank}", {"suit": suit, "rank": rank, "set": suit})
        for suit in ("flowers", "seasons")
        for rank in range(1, 5)
    ]
