"""Runs, draws, jumps and the rest, in the small rulesets beside this file."""

import functools

import pytest

from kit import arrange, pile, refusal, small, written

runs = functools.partial(small, "runs", "home")
hands = functools.partial(small, "hands", "bag")


def pegs(holes, **options):
    return small("pegs", "box", options, **dict.fromkeys(holes.split(), "peg"))


def test_a_run_moves_together_and_is_named_by_its_deepest_card():
    game = runs(pile1="X1 X3 X2", pile2="X4")
    assert {"pile1 pile2", "pile1:X3 pile2"} <= set(game.legal_moves)
    game.play("pile1:X3 pile2")
    assert (pile(game, "pile1"), pile(game, "pile2"), game.score) == ("X1", "X4 X3 X2", 1)


def test_cards_that_break_the_rule_are_no_run():
    assert "no run" in refusal(runs(pile1="X1 X3 X2", pile2="X4"), "pile1:X1 pile2")


def test_two_zone_names_never_mean_a_run(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {card: {ids: [K, Q]}}
        zones: {pile: {count: 2}}
        setup: [{to: pile1}]
        moves: {move: {from: pile, to: pile, runs: pile, rules: [{starts-with: K}]}}
        win: [{empty: pile1}]
        """,
    )
    game = arrange(rules, pile1="K Q")
    assert refusal(game, "pile1 pile2").endswith("To move the run, type pile1:K pile2.")


def test_a_run_stops_at_a_face_down_card():
    game = runs(pile1="~X3 X2 X1", pile2="X4")
    assert [move for move in game.legal_moves if ":" in move] == [
        "pile1:X2 pile2",
        "pile1:X2 pile3",
    ]


def test_twins_in_a_run_are_told_apart_by_number():
    game = hands(pile1="R1 G1 R1 G2")
    assert {"pile1:R1 pile2", "pile1:R1#2 pile2"} <= set(game.legal_moves)
    game.play("p1:r1#2 p2")
    assert pile(game, "pile2") == "R1 G1 R1 G2"


def test_an_uncovered_card_turns_up_and_undo_turns_it_back():
    game = runs(pile1="~X4 ~X3 X2")
    game.play("pile1 home")
    assert pile(game, "pile1") == "~X4 X3"
    game.undo()
    assert pile(game, "pile1") == "~X4 ~X3 X2"


def test_a_full_zone_takes_no_more():
    assert refusal(runs(pile1="X1", cell1="X2"), "pile1 cell1") == "cell1 is full."


def test_a_zone_takes_only_its_own_pieces_even_by_a_swap():
    game = hands(hand="R1 G1", reds="R2")
    assert refusal(game, "hand:G1 reds:R2") == "reds takes only color red."
    assert "hand:R1 reds:R2" in game.legal_moves


def test_any_piece_of_an_unordered_zone_can_move_and_twins_are_listed_once():
    moves = [move for move in hands(hand="R1 R1 G2").legal_moves if move.endswith("pile1")]
    assert moves == ["hand:R1 pile1", "hand:G2 pile1"]


def test_a_piece_must_suit_every_piece_of_an_unordered_zone():
    game = hands(hand="R1 G1", tray="R2")
    assert "hand:R1 tray" in game.legal_moves
    assert "same color" in refusal(game, "hand:G1 tray")


def test_nothing_is_judged_against_a_face_down_piece():
    assert "face down" in refusal(hands(hand="R1", tray="~R2"), "hand:R1 tray")


def test_a_draw_turns_cards_one_by_one_and_the_last_may_be_short():
    game = runs({"draw": 2}, stock="~X1 ~X2 ~X3")
    game.play("draw")
    assert pile(game, "waste") == "X3 X2"
    game.play("draw")
    assert pile(game, "waste") == "X3 X2 X1"


def test_a_draw_onto_several_piles_gives_each_a_piece():
    game = hands()
    game.play("deal")
    assert [len(game.piles[zone]) for zone in ("bag", "pile1", "pile2")] == [6, 1, 1]


def test_a_redeal_turns_the_waste_over_until_none_is_left():
    game = runs(waste="X1 X2")
    game.play("draw")
    assert (pile(game, "stock"), pile(game, "waste")) == ("~X2 ~X1", "")
    game.play("draw")
    game.play("draw")
    assert refusal(game, "draw") == "stock is empty, and no redeal is left."
    assert game.position()["redeals"] == 1


def test_undo_gives_a_redeal_back():
    game = runs(waste="X1 X2")
    game.play("draw")
    game.undo()
    assert "draw" in game.legal_moves
    assert "redeals" not in game.position()


def test_a_draw_is_not_spelled_with_zones():
    assert "type `draw`" in refusal(runs(stock="~X1"), "stock waste")


def test_a_jump_captures_the_peg_between():
    game = pegs("a1 b1 d1")
    game.play("a1 c1")
    assert [zone for zone, held in game.piles.items() if held] == ["c1", "d1", "box"]
    game.play("d1 b1")
    assert (game.status, game.score, len(game.piles["box"])) == ("won", 2, 10)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a1 c1", "c1 is full."),
        ("a1 a3", "There is nothing on a2 to jump over."),
        ("a1 d1", "a1 to d1 is no jump: go straight over one neighbour."),
        ("b3 b1", "b3 is empty."),
    ],
)
def test_a_jump_needs_a_peg_a_neighbour_and_an_empty_place(move, reason):
    assert refusal(pegs("a1 b1 c1"), move) == reason


def test_a_jump_goes_only_in_the_directions_allowed():
    assert pegs("a1 b2", diagonal=True).legal_moves == ["a1 c3"]
    assert pegs("a1 b2").status == "lost"


def test_a_loss_of_the_rulesets_own_ends_the_game(tmp_path):
    rules = written(tmp_path, "{extends: lonely-ice, lose: [{score-at-least: 2}]}")
    game = rules.deal(1)
    statuses = [game.play(game.legal_moves[0]) and game.status for _ in range(2)]
    assert statuses == ["playing", "lost"]


def test_a_goal_along_a_pile_compares_each_piece_with_the_one_under_it(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {disc: {attributes: {name: [D], size: [1, 2, 3]}}}
        zones: {peg: {count: 2}}
        setup: [{to: peg1}]
        moves: {move: {from: peg, to: peg}}
        win: [{empty: peg1}, {smaller: size, along: peg}]
        """,
    )
    assert arrange(rules, peg2="D3 D2 D1").status == "won"
    assert arrange(rules, peg2="D3 D1 D2").status == "playing"
