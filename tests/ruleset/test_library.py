"""Finding a game, and the options of the bundled games."""

import pytest

from commandline import states, tablegame
from kit import arrange, load, pieces, written
from tablegame.testing import check


def listed(*words):
    return [each["name"] for each in states("list", *words)[0]]


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["gaps"], ["montana"]),
        (["Idiots", "delight"], ["aces-up"]),
        (["spider"], ["scorpion", "simple-simon", "spider"]),
        (["whist"], []),
    ],
)
def test_a_game_is_found_by_any_of_its_names_or_its_family(words, names):
    assert listed(*words) == names


def test_the_list_is_grouped_by_family():
    lines = tablegame("list", "golf").stdout.splitlines()
    assert [line.split()[0] for line in lines if line[:3].strip()] == [
        *("Golf", "black-hole", "golf", "tripeaks", "worm-hole")
    ]


def test_a_variant_has_its_parent_s_family_but_not_its_other_names(tmp_path):
    document = written(tmp_path, "extends: montana")._referee.book.document
    assert (document["family"], "also_called" in document) == ("One of a kind", False)


def test_a_variant_s_own_option_shadows_one_of_another_kind_in_its_parent(tmp_path):
    text = """
        extends: klondike
        options: {redeals: {default: 7, min: 0, max: 9}, scoring: {default: true}}
        moves: {draw: {count: $redeals}, home: {when: scoring}}
    """
    rules = written(tmp_path, text, redeals=5)
    assert rules.options == {"draw": 3, "redeals": 5, "scoring": True, "any_fills": False}
    game = rules.deal(1)
    for _ in range(60):
        game.play("draw")
    assert game.score == 60


def test_a_variant_that_redeclares_an_option_shares_it_with_its_parent(tmp_path):
    text = """
        extends: klondike
        options: {draw: {default: 5, max: 5}}
        zones: {cell: {count: $draw}}
        layout: null
    """
    game = written(tmp_path, text).deal(1)
    game.play("draw")
    assert (len(game.piles["waste"]), "cell5" in game.piles) == (5, True)


def test_a_variant_need_not_suit_each_option_of_a_bundled_parent(tmp_path):
    text = """
        extends: klondike
        zones: {waste: null}
        layout: null
        moves: {home: {from: tableau}, build: {from: tableau}, draw: {to: tableau, recycle: false}}
    """
    written(tmp_path, text)
    result = tablegame("validate", tmp_path / "game.yaml")
    assert (result.exit_code, "parent's scoring=standard." in result.output) == (0, True)
    check(tmp_path / "game.yaml", games=1, moves=2)


def klondike(options, score=None, **piles):
    rules = load("klondike", **options)
    used = {card.strip("~") for text in piles.values() for card in text.split()}
    rest = " ".join(card for card in pieces(rules.deal(1)) if card not in used)
    return arrange(rules, score, tableau7=rest, **piles)


@pytest.mark.parametrize(
    ("scoring", "scores"),
    [
        ("vegas", [-52, -47, -47, -42, -47, -47, -47]),
        ("standard", [0, 15, 20, 30, 15, 15, 0]),
        ("moves", [0, 1, 2, 3, 4, 5, 6]),
    ],
)
def test_klondike_is_scored_as_chosen(scoring, scores):
    piles = {"tableau1": "~2H AH", "tableau2": "4D", "waste": "3C", "stock": "~9S"}
    game = klondike({"scoring": scoring}, **piles)
    found = [game.score]
    home, back = "tableau1 foundation3", "foundation3 tableau2"
    for move in (home, "waste tableau2", home, back, "draw", "draw"):
        game.play(move)
        found.append(game.score)
    assert found == scores


def test_klondike_can_limit_its_redeals():
    game = klondike({"redeals": 1}, stock="~9S")
    for _ in range(3):
        game.play("draw")
    assert "draw" not in game.legal_moves


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_spider_has_104_cards_in_so_many_suits(suits):
    cards = pieces(load("spider", suits=suits).deal(1))
    assert (cards.total(), len({card[1] for card in cards})) == (104, suits)


def test_pyramid_can_be_won_by_clearing_the_pyramid_alone():
    cards = " ".join(card for card in pieces(load("pyramid").deal(1)) if card != "KS")
    for alone, status in ((True, "won"), (False, "playing")):
        game = arrange(load("pyramid", pyramid_only=alone), g1="KS", waste=cards)
        game.play("g1 discard")
        assert game.status == status


def test_golf_can_wrap():
    cards = " ".join(card for card in pieces(load("golf").deal(1)) if card not in ("AS", "KS"))
    for wrap in (True, False):
        game = arrange(load("golf", wrap=wrap), tableau1="AS", hole="KS", stock=cards)
        assert ("tableau1 hole" in game.legal_moves) is wrap


@pytest.mark.slow
def test_the_triangle_can_be_won_with_jumps_along_its_rows():
    (found,) = states("solve", "peg-solitaire", "--set", "board=triangle", "--seed", 1)
    assert (found["verdict"], len(found["moves"])) == ("winnable", 13)
    assert any(move[1] == move[4] for move in found["moves"])


def test_the_european_board_has_37_holes():
    piles = load("peg-solitaire", board="european").deal(1).piles
    assert (len(piles) - 1, sum(map(len, piles.values()))) == (37, 36)
