from tablegame_calculation import count_by_base

from tablegame import Piece
from tablegame.testing import check


def card(rank):
    return Piece(str(rank), {"rank": rank})


def test_the_count_starts_again_after_the_king():
    assert count_by_base(card(2), other=card(12), base=card(3)) is None
    assert "needs rank 2" in count_by_base(card(13), other=card(12), base=card(3))


def test_the_game_is_sound():
    check("calculation")
