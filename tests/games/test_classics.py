import pytest

from kit import load, pile, refusal, small, wander
from tablegame import RulesetError


def test_microsofts_first_deal():
    game = load("freecell", shuffle="microsoft").deal(1)
    assert (
        " ".join(game.piles[f"tableau{n}"][0].id for n in range(1, 9)) == "JD 2D 9H JC 5D 7H 7C 5H"
    )


@pytest.mark.parametrize(
    ("seed", "first_pile"),
    [
        (2147483647, "9S JH 7S 5S 5D 5C 7D"),
        (2147483648, "QH 3H 7D 4D TS QD 6D"),
        (2147495630, "3H JD 6H 5D 6C KC JC"),
        (4294967295, "JS QH TC 7S KC 3H QS"),
        (4294967296, "TS 3S KC 4H 9H 3H 4D"),
        (8589934591, "TC 8S 8C 6C 5H 5C 9C"),
    ],
)
def test_microsofts_deals_go_on_through_freecell_pros_two_ranges(seed, first_pile):
    assert pile(load("freecell", shuffle="microsoft").deal(seed), "tableau1") == first_pile


@pytest.mark.parametrize("seed", [2**33, 2**64 - 1])
def test_a_number_beyond_microsofts_deals_is_refused_without_blaming_the_plugin(seed):
    with pytest.raises(RulesetError, match=r"^Microsoft's deals are numbered up to 8589934591"):
        load("freecell", shuffle="microsoft").deal(seed)


def crowded(name="freecell", options=None, **piles):
    """Every pile that is not named holds a card, and the spare ones lie on tableau8."""
    fillers = {f"tableau{n}": card for n, card in enumerate(["KS", "KH", "KD", "KC", "QS"], 3)}
    return small(name, "tableau8", options, **fillers | piles)


@pytest.mark.parametrize(
    ("cells", "free_piles", "target", "longest"),
    [(0, 0, "TD", 1), (2, 0, "TD", 3), (1, 1, "TD", 4), (1, 0, "", 2), (0, 2, "", 4)],
)
def test_a_freecell_run_moves_if_it_could_go_card_by_card(cells, free_piles, target, longest):
    run = ["9S", "8H", "7C", "6D", "5S"]
    for length in (longest, longest + 1):
        empty = {f"tableau{n}": "" for n in range(3, 3 + free_piles)}
        game = crowded(
            options={"cells": cells}, tableau1=" ".join(run[:length]), tableau2=target, **empty
        )
        move = "tableau1:9S tableau2" if length > 1 else "tableau1 tableau2"
        assert (move in game.legal_moves) == (length == longest)


def test_freecell_alternates_colours_and_bakers_game_follows_suit():
    assert "both are black" in refusal(crowded(tableau1="9S", tableau2="TS"), "9s 10s")
    assert crowded("bakers-game", tableau1="9S", tableau2="TS").play("9s 10s")
    assert "same suit" in refusal(crowded("bakers-game", tableau1="9S", tableau2="TD"), "9s td")


def test_a_foundation_starts_with_its_own_ace():
    game = crowded(tableau1="AD", tableau2="2H")
    assert "takes only suit clubs" in refusal(game, "tableau1 foundation1")
    assert "takes only rank A" in refusal(game, "tableau2 foundation3")
    assert game.play("t1 f") == "tableau1 foundation2"


@pytest.mark.parametrize(("name", "legal"), [("golf", False), ("black-hole", True)])
def test_king_and_ace_are_neighbours_only_in_black_hole(name, legal):
    game = small(name, "tableau3", hole="KS", tableau1="AD", tableau2="QD")
    assert ("tableau1 hole" in game.legal_moves) == legal
    assert "tableau2 hole" in game.legal_moves


def test_klondike_draws_three_then_only_turns_the_waste_over():
    game = small("klondike", "tableau7", stock="~2C ~3C ~4C ~5C")
    for waste in ("5C 4C 3C", "5C 4C 3C 2C", "", "5C 4C 3C"):
        game.play("draw")
        assert pile(game, "waste") == waste


def test_a_klondike_card_comes_back_from_its_foundation():
    game = small("klondike", "tableau7", foundation1="AC 2C", tableau1="3D")
    assert "foundation1 tableau1" in game.legal_moves
    assert "only rank K" in refusal(game, "tableau1 tableau2")


def test_a_yukon_card_takes_along_whatever_lies_on_it():
    game = small("yukon", "tableau7", tableau1="~2C 9S KD 4H", tableau2="TD")
    game.play("tableau1:9S tableau2")
    assert (pile(game, "tableau1"), pile(game, "tableau2")) == ("2C", "TD 9S KD 4H")


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("eight-off", [1] * 4 + [0] * 8 + [6] * 8),
        ("seahaven-towers", [1, 1] + [0] * 6 + [5] * 10),
        ("beleaguered-castle", [1] * 4 + [6] * 8),
        ("yukon", [0] * 4 + [1, 6, 7, 8, 9, 10, 11]),
    ],
)
def test_the_deal(name, sizes):
    assert [len(each) for each in load(name).deal(1).piles.values()] == sizes


@pytest.mark.parametrize(
    ("pegs", "move", "end"), [("d2 d3", "d2 d4", "won"), ("d3 d4", "d3 d5", "finished")]
)
def test_the_last_peg_wins_only_in_the_centre(pegs, move, end):
    game = small("peg-solitaire", "box", **dict.fromkeys(pegs.split(), "peg"))
    game.play(move)
    assert game.status == end


def test_stranded_pegs_lose():
    assert wander(load("peg-solitaire").deal(1), 40).status == "lost"
