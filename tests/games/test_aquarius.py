"""The rules of Aquarius. Fire is active unless a test says otherwise; ace3 is its pile."""

from collections import Counter

import pytest

from kit import ELEMENTS, aquarius, load, pieces, pile, refusal, written


def test_the_deck_is_five_goals_fifteen_actions_and_forty_element_cards():
    deck = pieces(load("aquarius").deal(1))
    assert [deck.pop(f"goal-{element}") for element in ELEMENTS] == [1] * 5
    assert [deck.pop(f"act-{element}") for element in ELEMENTS] == [3] * 5
    assert Counter(len(set(card)) for card in deck.elements()) == {1: 10, 2: 20, 4: 10}


@pytest.mark.parametrize("quadrant", range(4))
def test_each_element_appears_in_each_quadrant_equally_often(quadrant):
    cards = [card for card in pieces(load("aquarius").deal(1)).elements() if "-" not in card]
    assert Counter(card[quadrant] for card in cards) == dict.fromkeys("AEFWS", 8)


@pytest.mark.parametrize("seed", range(5))
def test_the_deal_turns_one_action_and_fills_the_five_main_piles(seed):
    game = load("aquarius").deal(seed)
    piles = game.piles
    assert (len(piles), len(piles["action"]), len(piles["actions"]), game.score) == (13, 1, 14, 1)
    assert [[card.kind for card in piles[f"main{n}"]] for n in range(1, 6)] == [["card"]] * 5
    assert {card.id for card in piles["deck"] + piles["actions"]} == {"~"}


def test_the_lowest_empty_main_pile_takes_the_top_card_of_the_deck():
    game = aquarius(deck="~AAAA ~EEEE ~WWWW", main1="FFFF", main3="FFWW", main5="AAEE")
    assert [pile(game, zone) for zone in ("main2", "main4", "deck")] == ["WWWW", "EEEE", "~AAAA"]
    game.play("main1 ace3")
    assert (pile(game, "main1"), pile(game, "deck")) == ("AAAA", "")


def test_a_goal_that_comes_up_goes_to_the_lowest_empty_ace_slot():
    game = aquarius(deck="~FFFF ~goal-air ~goal-water")
    assert (pile(game, "ace1"), pile(game, "ace4")) == ("goal-water", "goal-air")
    assert pile(game, "main1") == "FFFF"


def test_a_main_pile_stays_empty_once_the_deck_is_gone():
    game = aquarius(main1="FFFF", main2="AAAA")
    game.play("main1 ace3")
    assert (pile(game, "main1"), game.status) == ("", "playing")


def test_no_card_is_moved_from_the_deck_by_hand():
    assert "can't move anything from deck" in refusal(load("aquarius").deal(1), "deck main1")


def test_a_card_must_show_the_active_element():
    game = aquarius(main1="AAAA", main2="AAEE")
    assert refusal(game, "main1 main2") == "Fire is active, and this card shows no fire (F)."
    assert "main1 main2" in aquarius("air", main1="AAAA", main2="AAEE").legal_moves


def test_a_bare_goal_takes_only_its_one_element_card():
    game = aquarius(main1="FFFF", main2="FFWW")
    assert [move for move in game.legal_moves if "ace" in move] == ["main1 ace3"]
    assert "only the all-fire card, FFFF" in refusal(game, "main2 ace3")
    assert "only the all-air card, AAAA" in refusal(game, "main1 ace1")


def test_a_bare_goal_waits_for_its_element_to_be_active():
    assert "shows no air" in refusal(aquarius("air", main1="FFFF"), "main1 ace3")


def test_both_cards_must_show_the_active_element_in_one_quadrant():
    game = aquarius(main1="AEFW", main2="FWFW", main3="FFWW", main4="EFWS", main5="AAEE")
    assert {"main1 main2", "main4 main3"} <= set(game.legal_moves)
    assert "the card there shows no fire" in refusal(game, "main1 main5")


def test_matching_another_element_does_not_count():
    game = aquarius(main1="FWSA", main2="EFWS", main3="AEFW", main4="FSEW")
    assert "in different quadrants, either way up" in refusal(game, "main3 main4")


def test_a_card_is_turned_when_it_has_to_be_and_stays_as_laid():
    game = aquarius(main1="AAFF", main2="FFWW")
    game.play("main1 main2")
    assert pile(game, "main2") == "FFWW AAFF@180"
    assert game.piles["main2"][-1].turned


def test_a_card_that_fits_as_it_lies_is_not_turned():
    game = aquarius(main1="FFWW", main2="AAFF@180", main3="FFFF")
    game.play("main1 main3")
    game.play("main2 main3")
    assert pile(game, "main3") == "FFFF FFWW AAFF@180"


def test_a_turned_card_is_turned_back_when_it_has_to_be():
    game = aquarius(main1="AAFF@180", main2="EEFF")
    game.play("main1 main2")
    assert pile(game, "main2") == "EEFF AAFF"


def test_without_rotation_no_card_is_turned():
    game = aquarius(main1="AAFF", main2="FFWW", main3="FFFF", options={"rotation": False})
    assert refusal(game, "main1 main2").endswith("in different quadrants.")


def test_a_turned_card_reads_backwards():
    game = aquarius(main1="AAFF", main2="FFWW@180", options={"rotation": False})
    assert "main1 main2" in game.legal_moves


def test_only_the_top_card_moves_and_never_a_pile():
    game = aquarius(main1="FFSS FFWW", main2="FFFF")
    assert "FFSS is covered" in refusal(game, "main1:FFSS main2")
    game.play("main1 main2")
    assert (pile(game, "main1"), pile(game, "main2")) == ("FFSS", "FFFF FFWW")


def test_nothing_leaves_an_ace_pile():
    game = aquarius(main1="FFWW", ace3="FFFF")
    assert refusal(game, "ace3 main1") == "You can't move anything from ace3."


def test_nothing_goes_onto_an_empty_pile():
    assert refusal(aquarius(main1="FFFF"), "main1 main2") == "Nothing goes onto an empty pile."


def test_nothing_goes_onto_an_ace_slot_that_has_no_goal_yet():
    assert refusal(load("aquarius").deal(1), "main1 ace5") == "Nothing goes onto an empty pile."


def test_any_ace_pile_will_do_whatever_its_goal():
    assert "main1 ace1" in aquarius(main1="FFFF", ace1="AAAA AAFF").legal_moves


def test_strict_opens_an_ace_pile_only_while_its_goal_is_active():
    game = aquarius(main1="FFFF", main2="FFWW", ace1="AAAA AAFF", options={"strict": True})
    assert "only while air is active" in refusal(game, "main1 ace1")
    assert {"main1 ace3", "main1 main2"} <= set(game.legal_moves)


def test_turning_shows_the_next_action_and_adds_one_to_the_score():
    game = aquarius(main1="FFFF", actions="~act-water")
    game.play("turn")
    assert (pile(game, "action"), game.score) == ("act-fire act-water", 2)


def test_moving_a_card_does_not_add_to_the_score():
    game = aquarius(main1="FFFF", main2="FFWW", score=4)
    game.play("main1 main2")
    assert game.score == 4


def test_the_actions_repeat_in_the_same_order():
    game, seen = load("aquarius").deal(1), []
    for _ in range(30):
        seen.append(game.piles["action"][-1].id)
        game.play("turn")
    assert seen[:15] == seen[15:]
    assert (game.score, len(game.piles["action"])) == (31, 1)


def test_the_player_may_turn_while_cards_can_move():
    assert aquarius(main1="FFFF").legal_moves == ["main1 ace3", "turn"]


def test_must_play_refuses_a_turn_while_a_card_can_go_onto_an_ace_pile():
    game = aquarius(main1="FFFF", options={"must_play": True})
    assert game.legal_moves == ["main1 ace3"]
    assert "such as main1 ace3" in refusal(game, "turn")


def test_must_play_allows_a_turn_while_cards_can_only_move_between_main_piles():
    game = aquarius(main1="FFWW", main2="AAFF", options={"must_play": True})
    assert game.legal_moves == ["main1 main2", "main2 main1", "turn"]


def test_must_play_does_not_count_a_move_that_strict_forbids():
    both = {"must_play": True, "strict": True}
    game = aquarius(main1="FFWW", main2="AAAA", ace1="AAAA AAFF", options=both)
    assert game.legal_moves == ["turn"]


@pytest.mark.parametrize(("score", "status"), [(1, "won"), (15, "won"), (16, "finished")])
def test_the_last_card_home_wins_within_fifteen_actions(score, status):
    game = aquarius(main1="FFFF", score=score)
    game.play("main1 ace3")
    assert (game.status, game.legal_moves) == (status, [])
    assert "The game is over" in refusal(game, "turn")


def test_the_game_is_lost_when_no_card_can_move_whichever_element_is_active():
    game = aquarius(main1="FFWW", main2="AAEE")
    assert (game.status, game.legal_moves) == ("lost", [])


def test_the_game_goes_on_while_another_element_would_let_a_card_move():
    game = aquarius(main1="WWWW")
    assert (game.status, game.legal_moves) == ("playing", ["turn"])


def test_a_hopeless_game_goes_on_while_cards_can_be_shuffled_about():
    assert aquarius(main1="FFWW", main2="AAFF", score=99).status == "playing"


def test_the_dead_end_follows_the_options():
    piles = {"main1": "FFWW", "ace1": "AAAA AAFF"}
    assert aquarius(**piles).status == "playing"
    assert aquarius(**piles, options={"strict": True}).status == "lost"
    assert aquarius(**piles, options={"rotation": False}).status == "lost"


def test_the_strict_variant_only_sets_its_option():
    assert load("aquarius-strict").options == load("aquarius").options | {"strict": True}
    assert load("aquarius-strict").deal(3).piles == load("aquarius").deal(3).piles


def test_the_card_faces_change_with_a_yaml_edit(tmp_path):
    rules = written(
        tmp_path,
        """
        extends: aquarius
        pieces: {card: {attributes: {quadrants: {remove: [AEFW], add: [FAAF]}}}}
        """,
    )
    assert "AEFW" not in pieces(rules.deal(1))
    game = aquarius(rules=rules, main1="FAAF", main2="FWSA", main3="EFWS")
    assert "main1 main2" in game.legal_moves
    assert "main1 main3" not in game.legal_moves


def test_the_number_of_main_piles_changes_with_a_yaml_edit(tmp_path):
    rules = written(tmp_path, "{extends: aquarius, zones: {main: {count: 7}}}")
    assert len(rules.deal(1).piles["main7"]) == 1
    assert "main7 ace3" in aquarius(rules=rules, main7="FFFF").legal_moves


def test_moving_piles_as_groups_is_a_yaml_edit(tmp_path):
    rules = written(tmp_path, "{extends: aquarius, moves: {stack: {runs: main}}}")
    game = aquarius(rules=rules, main1="FFSS FFWW", main2="FFFF")
    game.play("main1:FFSS main2")
    assert pile(game, "main2") == "FFFF FFSS FFWW"
