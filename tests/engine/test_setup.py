"""Steps of the setup that depend on what has been dealt."""

from itertools import combinations

import pytest

from kit import pieces, written

SEEDS = range(20)


@pytest.fixture
def deals(tmp_path):
    def deals(setup):
        text = f"""
            plugins: [patience]
            pieces: {{card: {{deck: playing-cards}}}}
            zones:
              home: {{one_per: suit}}
              pile: {{count: 3}}
              cell: {{count: 4, holds: 1}}
              rest: {{}}
            setup: [{setup}, {{to: rest}}]
            moves: {{put: {{from: rest, to: pile}}}}
            win: {{empty: rest}}
        """
        rules = written(tmp_path, text)
        return [rules.deal(seed).piles for seed in SEEDS]

    return deals


def lying(piles, kind):
    return [piece for zone, pile in piles.items() if zone.startswith(kind) for piece in pile]


def test_the_deal_sets_a_base_rank(deals):
    found = deals("{to: pile1, count: 1}, {to: home, total: 3, like: {rank: pile1}}")
    for piles in found:
        assert [piece["rank"] for piece in lying(piles, "home")] == [piles["pile1"][0]["rank"]] * 3
    assert len({piles["pile1"][0]["rank"] for piles in found}) > 5


def test_some_pieces_sink(deals):
    for piles in deals("{to: pile, count: 12, sink: {rank: K}}"):
        kings = [piece["rank"] == 13 for piece in piles["pile1"]]
        assert kings == sorted(kings, reverse=True)


def test_a_pile_is_drawn_again_unless_it_meets_a_rule(deals):
    for piles in deals("{to: pile, count: 6, redraw_unless: {different: rank}}"):
        assert len({piece["rank"] for piece in piles["pile2"]}) == 6


def test_gaps_fall_by_chance(deals):
    found = deals("{deal: [AS, KS, QS], to: cell, scatter: true}")
    gaps = {zone for piles in found for zone, pile in piles.items() if "cell" in zone and not pile}
    assert len(gaps) == 4
    assert {len(lying(piles, "cell")) for piles in found} == {3}


def test_named_pieces_are_laid_in_order(deals):
    piles = deals("{lay: [2C, AS, 3D, KH], to: pile}")[0]
    assert [piece.id for piece in lying(piles, "pile")] == ["2C", "KH", "AS", "3D"]


def test_a_scrambled_puzzle_can_be_solved_and_its_deal_is_fixed_for_ever(tmp_path):
    text = """
        pieces: {tile: {attributes: {number: [1, 2, 3, 4, 5]}}}
        zones: {board: {grid: [3, 2], holds: 1}}
        shuffle: unshuffled
        setup: [{to: board}]
        scramble: 50
        moves: {slide: {from: board, to: neighbours of source}}
        win: {in-order: {attribute: number, columns: 3}}
    """
    games = [written(tmp_path, text).deal(seed) for seed in SEEDS]
    orders = ["".join(piece.id for piece in lying(game.piles, "")) for game in games]
    assert orders[:2] == ["42135", "51234"]
    assert len(set(orders)) > 5
    # On a board of odd width, slides keep the number of inversions even.
    assert all(sum(a > b for a, b in combinations(order, 2)) % 2 == 0 for order in orders)
    assert {game.score for game in games} == {0}


def test_a_kind_can_have_derived_attributes_and_fewer_pieces_than_faces(tmp_path):
    text = """
        extends: golf
        pieces:
          card: {derive: {pips: {rank: {J: 10, Q: 10, K: 10}}}}
          die: {attributes: {spots: [1, 2, 3, 4, 5, 6]}, dealt: 2}
    """
    held = lying(written(tmp_path, text).deal(1).piles, "tableau")
    assert all(card["pips"] == min(card["rank"], 10) for card in held if card.kind == "card")
    assert pieces(written(tmp_path, text).deal(1)).total() == 54
