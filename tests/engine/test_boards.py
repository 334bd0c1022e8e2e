import pytest

from kit import arrange, load, path, pile, refusal, small, written
from tablegame.testing import check


def test_a_pair_is_captured():
    game = small("peak", "box", b1="2x", a2="1x", c2="4x")
    assert game.legal_moves == ["a2 c2", "c2 a2"]
    game.play("1x 4x")
    assert (pile(game, "a2"), pile(game, "c2")) == ("", "")
    assert pile(game, "box").endswith("1x 4x")


def test_a_pair_may_keep_its_second_piece():
    game = small("peak", "box", {"keep": True}, a2="1x", c2="2x", hand="4x 2y")
    assert "don't add up to 5" in refusal(game, "a2 c2")
    assert game.play("a2 hand") == "a2 hand:4x"
    assert (pile(game, "a2"), pile(game, "hand")) == ("", "2y 4x")


def test_a_covered_piece_is_out_of_play():
    game = small("peak", "box", b1="2x", a2="3x", c2="1x", hand="4x 3y")
    assert game.legal_moves == ["c2 hand:4x", "hand:4x c2"]
    assert refusal(game, "b1 a2") == refusal(game, "3y b1") == "b1 is covered by a2 and c2."


def test_a_piece_turns_up_only_once_nothing_covers_it():
    game = small("peak", "box", b1="~2x", a2="1x", c2="1y", hand="4x 4y 3x")
    game.play("a2 4x")
    assert pile(game, "b1") == "~2x"
    game.play("c2 4y")
    assert pile(game, "b1") == "2x"


def test_frogs_and_toads_pass_each_other_without_a_capture():
    game = load(path("frogs")).deal(5)
    assert game.legal_moves == ["b1 c1", "d1 c1"]
    for move in ["b1 c1", "d1 b1", "e1 d1", "c1 e1", "a1 c1", "b1 a1", "d1 b1", "c1 d1"]:
        game.play(move)
    assert game.status == "won"


def test_in_order_counts_along_the_rows(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {tile: {attributes: {n: [1, 2, 3]}}}
        zones: {board: {grid: [2, 2], holds: 1}}
        setup: [{to: board}]
        moves: {slide: {from: board, to: board, rules: adjacent}}
        win: {in-order: {attribute: n, columns: 2}}
        """,
    )
    game = arrange(rules, a1="1", b1="2", b2="3")
    game.play("b2 a2")
    assert game.status == "won"


def test_a_foundation_can_start_like_the_first_and_aces_can_be_high(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {card: {deck: {playing-cards: {aces_high: true}}, only: [KS, AS, 2S, KH]}}
        zones: {hand: {ordered: false}, up: {count: 2}}
        setup: [{deal: KS, to: up1}, {to: hand}]
        moves: {put: {from: hand, to: up, rules: [{starts-like: up1}, {build-up: {wrap: true}}]}}
        win: {empty: hand}
        """,
    )
    game = rules.deal(1)
    assert game.legal_moves == ["hand:AS up1", "hand:KH up2"]
    game.play("as up1")
    assert (game.piles["up1"][-1]["rank"], game.play("2s")) == (14, "hand:2S up1")


def test_a_jump_the_wrong_way_is_told_the_right_one(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {frog: {copies: 2}}
        zones: {pond: {grid: [4, 1], holds: 1}}
        setup: [{to: [b1, c1]}]
        moves: {hop: {jump: pond, directions: [e]}}
        win: {filled: d1}
        """,
    )
    assert refusal(rules.deal(1), "c1 a1") == "A jump goes only to the e."


def test_a_knight_leaps(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {knight: {}}
        zones: {board: {grid: [3, 3], holds: 1}}
        setup: [{to: a1}]
        moves: {go: {from: board, to: board, rules: {leap: [1, 2]}}}
        win: {filled: c3}
        """,
    )
    game = rules.deal(1)
    assert sorted(game.legal_moves) == ["a1 b3", "a1 c2"]
    assert refusal(game, "a1 c3") == "a1 to c3 is no leap of 1 and 2 places."


def test_a_move_waits_for_a_top_piece_and_a_goal_counts_empty_places(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {tile: {attributes: {size: [1, 2]}, copies: 2}}
        zones: {tower: {count: 3}, sign: {}}
        setup: [{to: sign, count: 1}, {to: tower}]
        moves:
          stack:
            from: tower
            to: tower
            rules: [{not-larger: size}, {topped-by: {zone: sign, pieces: {size: 2}}}]
        win: {vacant: {zones: tower, at_least: 2}}
        """,
    )
    assert arrange(rules, sign="1", tower1="1", tower2="2", tower3="2").status == "lost"
    game = arrange(rules, sign="2", tower1="1", tower2="1", tower3="2")
    assert refusal(game, "tower3").endswith("2 must not have a larger size than 1.")
    game.play("tower1 tower3")
    assert game.status == "playing"
    game.play("tower2 tower3")
    assert game.status == "won"


def test_a_finished_run_leaves_by_itself():
    game = small("suits", "done", pile1="1y 3x 2x", pile2="1x", pile3="3y 2y")
    game.play("pile2 pile1")
    assert pile(game, "pile1") == "1y"
    assert pile(game, "done").endswith("3x 2x 1x")


def test_a_run_of_mixed_suits_stays():
    game = small("suits", "done", pile1="3x 2x", pile2="1y")
    game.play("pile2 pile1")
    assert pile(game, "pile1") == "3x 2x 1y"


@pytest.mark.parametrize("name", ["peak", "frogs", "suits", "towers"])
def test_these_games_are_sound(name):
    check(path(name))
