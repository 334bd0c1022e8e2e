from collections import Counter

import pytest

import tablegame
from kit import load, pile, written
from tablegame.engine.deal.shuffle import SplitMix64

PAIRS = """
    pieces: {{chip: {{attributes: {{color: {colors}}}, copies: {copies}}}}}
    zones: {{cup: {{count: 4, holds: 2, ordered: false}}}}
    setup: [{{to: cup, redraw_if: {{same: color}}}}]
    moves: {{swap: {{swap: cup}}}}
    win: [{{same: color, in: cup}}]
"""


def test_the_generator_gives_the_reference_outputs_of_splitmix64():
    generator = SplitMix64(1234567)
    assert [generator.next() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
    assert SplitMix64(0).next() == 0xE220A8397B1DCDAF


def test_the_shuffle_gives_every_order_about_equally_often():
    orders = Counter()
    for seed in range(6000):
        items = [1, 2, 3]
        SplitMix64(seed).shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


@pytest.mark.parametrize("seed", [-1, 2**64, 1.5, "7.5", True])
def test_a_seed_is_a_whole_number_of_64_bits(seed):
    with pytest.raises(tablegame.RulesetError, match="a seed is a whole number"):
        load("aquarius").deal(seed)


def test_the_deal_starts_afresh_when_the_pieces_left_allow_nothing_else(tmp_path):
    rules = written(tmp_path, PAIRS.format(colors="[r, g, b, y]", copies=2))
    cups = [cup for seed in range(60) for cup in rules.deal(seed).piles.values()]
    assert {len(set(cup)) for cup in cups} == {2}


def test_a_deal_that_can_never_pass_its_check_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setattr("tablegame.engine.deal.dealing._PATIENCE", 5000)
    rules = written(tmp_path, PAIRS.format(colors="[r]", copies=8))
    with pytest.raises(tablegame.RulesetError, match="never gets past this check"):
        rules.deal(1)


def test_each_zone_can_be_dealt_its_own_count_face_down(tmp_path):
    rules = written(
        tmp_path,
        """
        pieces: {chip: {copies: 6}}
        zones: {pile: {count: 3}}
        setup: [{to: pile, count: [0, 1, 2], face: down}, {to: pile, count: 1}]
        moves: {move: {from: pile, to: pile}}
        win: [{empty: pile1}]
        """,
    )
    piles = [pile(rules.deal(1), f"pile{n}") for n in (1, 2, 3)]
    assert piles == ["chip", "~chip chip", "~chip ~chip chip"]


def test_a_fresh_deal_that_is_lost_at_once_is_passed_over(monkeypatch):
    monkeypatch.setattr("tablegame.engine.record.fresh_seed", iter([2, 3, 1]).__next__)
    rules = tablegame.load("elevens")
    assert (rules.deal().seed, rules.deal(2).status) == (1, "lost")
