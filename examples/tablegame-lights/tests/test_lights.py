import tablegame
from tablegame.testing import check


def test_a_press_switches_a_light_and_its_neighbours():
    board = {column + row: ["out"] for row in "123" for column in "abc"}
    board |= {"a1": ["lit"], "b1": ["lit"], "a2": ["lit"]}
    game = tablegame.load("lights").arrange({"piles": board | {"box": ["~lit"] * 9}})
    game.play("press a1")
    assert game.status == "won"


def test_the_game_is_sound():
    check("lights")
