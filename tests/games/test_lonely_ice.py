"""The rules of Lonely Ice."""

import itertools

import pytest

from kit import arrange, load, lonely_ice, pieces, pile, refusal, written

TRIOS = ["1 2 3"] * 5
NO_TRIOS = ["1 1 1", "2 2 2", "3 3 3", "1 1 2", "2 3 3"]


def sorted_board(colors, sizes, *, mix_rows=False):
    """One colour to a row; with `mix_rows`, a1 and a2 have changed places."""
    cards = {
        f"{column}{row}": " ".join(color + size for size in three.split())
        for row, color in enumerate(colors, 1)
        for column, three in zip("abcde", sizes, strict=True)
    }
    return cards | {"a1": cards["a2"], "a2": cards["a1"]} if mix_rows else cards


def routes(game):
    return {tuple(end.split(":")[0] for end in move.split()) for move in game.legal_moves}


@pytest.mark.parametrize(
    ("black", "colors", "last"), [(False, "RGBY", "e4"), (True, "RGBYK", "e5")]
)
def test_five_pyramids_of_each_colour_and_size_lie_three_to_a_card(black, colors, last):
    game = load("lonely-ice", black=black).deal(1)
    assert pieces(game) == {color + size: 5 for color in colors for size in "123"}
    assert {len(card) for card in game.piles.values()} == {3}
    assert list(game.piles)[-1] == last


def test_no_card_is_dealt_three_of_one_colour():
    deals = [load("lonely-ice").deal(seed).piles for seed in range(100)]
    assert min(len({p["color"] for p in card}) for deal in deals for card in deal.values()) == 2


def test_a_card_attacks_only_across_its_short_sides():
    mixed = {"a1": "R3 G2 B1", "b1": "R3 G2 B1", "a2": "R3 G2 B1", "b2": "R3 G2 B1"}
    near = {route for route in routes(lonely_ice(**mixed)) if set(route) <= set(mixed)}
    assert near == {("a1", "b1"), ("b1", "b2"), ("b2", "a2"), ("a2", "a1")}


def test_of_two_neighbours_exactly_one_can_attack_the_other():
    found = set().union(*(routes(load("lonely-ice").deal(seed)) for seed in range(10)))
    assert len(found) == len({frozenset(route) for route in found}) == 4 * 4 + 5 * 3


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a1:R3 a2:G1", "a1 lies horizontal, so it attacks only left and right."),
        ("b1:R3 a1:G1", "b1 lies vertical, so it attacks only up and down."),
        ("a1:R3 b2:G1", "a1 is not next to b2"),
        ("a1:R3 e1:G1", "a1 is not next to e1"),
    ],
)
def test_no_attack_crosses_a_long_side_or_a_corner_or_wraps_round(move, reason):
    game = lonely_ice(**dict.fromkeys(["a1", "b1", "a2", "b2", "e1"], "R3 G1 B2"))
    assert reason in refusal(game, move)


def test_a_pyramid_attacks_one_of_equal_or_smaller_size():
    game = lonely_ice(a1="R2 R2 R2", b1="G1 G2 G3", e4="R1 G1 B1")
    attacks = [move for move in game.legal_moves if move.startswith("a1")]
    assert attacks == ["a1:R2 b1:G1", "a1:R2 b1:G2"]
    assert refusal(game, "a1:R2 b1:G3") == "R2 is too small to attack G3."


def test_an_attack_swaps_the_two_pyramids_and_scores_one():
    game = lonely_ice(a1="R3 R3 B2", b1="G1 Y1 Y2")
    game.play("a1:R3 b1:G1")
    assert (pile(game, "a1"), pile(game, "b1"), game.score) == ("R3 G1 B2", "R3 Y1 Y2", 1)


def test_swapping_identical_pyramids_is_no_move():
    assert "identical" in refusal(lonely_ice(a1="R3 G1 B1", b1="R3 Y1 Y2"), "a1:R3 b1:R3")


def test_pyramids_of_one_colour_may_attack_each_other():
    assert "a1:R3 b1:R1" in lonely_ice(a1="R3 G1 B1", b1="R1 Y1 Y2").legal_moves


def test_the_pyramids_on_a_card_are_in_no_order():
    assert lonely_ice(a1="B1 G1 R3").piles == lonely_ice(a1="R3 B1 G1").piles


@pytest.mark.parametrize(
    ("row_color", "trio", "black"), list(itertools.product([False, True], repeat=3))
)
def test_the_game_is_won_when_each_card_holds_one_colour_and_each_goal_is_met(
    row_color, trio, black
):
    rules = load("lonely-ice", row_color=row_color, trio=trio, black=black)
    colors = "YKRBG" if black else "YRBG"
    for rows, trios in itertools.product([False, True], repeat=2):
        board = sorted_board(colors, TRIOS if trios else NO_TRIOS, mix_rows=not rows)
        won = (rows or not row_color) and (trios or not trio)
        assert arrange(rules, **board).status == ("won" if won else "playing")


def test_the_attack_that_sorts_the_last_card_wins_and_can_be_undone():
    game = lonely_ice(**sorted_board("RGBY", TRIOS) | {"a1": "R1 R2 G3", "a2": "G1 G2 R3"})
    assert game.status == "playing"
    game.play("a2:R3 a1:G3")
    assert (game.status, game.score, game.legal_moves) == ("won", 1, [])
    game.undo()
    assert (game.status, game.score) == ("playing", 0)


@pytest.mark.parametrize(
    ("name", "switched_on"),
    [
        ("lonely-ice", []),
        ("lonely-ice-rows", ["row_color"]),
        ("lonely-ice-trios", ["row_color", "trio"]),
        ("black-ice", ["black"]),
    ],
)
def test_a_named_variant_switches_on_its_options(name, switched_on):
    assert [option for option, on in load(name).options.items() if on] == switched_on


def test_the_grid_changes_with_a_yaml_edit(tmp_path):
    game = written(tmp_path, "{extends: lonely-ice, zones: {card: {grid: [10, 2]}}}").deal(1)
    assert list(game.piles)[-1] == "j2"
    assert ("i1", "j1") in routes(game)


def test_the_way_that_the_cards_lie_changes_with_a_yaml_edit(tmp_path):
    rules = written(tmp_path, "{extends: lonely-ice, zones: {card: {orientation: vertical}}}")
    assert {source[0] == target[0] for source, target in routes(rules.deal(1))} == {True}
