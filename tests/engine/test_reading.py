"""How people may spell moves, and what they are told when they get it wrong."""

import random

import pytest

from kit import aquarius, load, lonely_ice, path, refusal, small
from tablegame import AmbiguousMoveError, MoveError, UnreadableMoveError


@pytest.fixture(scope="module")
def cards():
    return aquarius(main1="FFFF", main2="FFWW", main3="AAEE")


@pytest.fixture(scope="module")
def pyramids():
    return lonely_ice(a1="R3 G1 G1", b1="B2 Y2 Y3")


@pytest.mark.parametrize(
    "text",
    [
        *("MAIN1 Ace3", "  main1 \t ace3 \n", "m1 a3", "m1a3", "m1-a3", "main1ace3", "m 1 a 3"),
        *("main1 to ace3", "main1 -> ace3", "main1,ace3", "main1 ace", "ffff a", "main1:FFFF ace3"),
        *("main1 : ffff ace3", "main1 goal-fire", " " * 300 + "m1 a3"),
    ],
)
def test_a_loose_spelling_that_fits_one_move_is_that_move(cards, text):
    assert cards.copy().play(text) == "main1 ace3"


@pytest.mark.parametrize(
    "text", ["A1:r3 B1:y2", "a1 r3 b1 y2", "a1r3 b1y2", "a1:r3-b1:y2", "a1 b1:y2", "a1 r3 > b1 y2"]
)
def test_a_swap_may_be_spelled_loosely(pyramids, text):
    assert pyramids.copy().play(text) == "a1:R3 b1:Y2"


@pytest.mark.parametrize("text", ["a1 b1", "a1b1"])
def test_two_cards_alone_will_do_where_only_one_attack_joins_them(text):
    assert lonely_ice(a1="R2 G1 G1", b1="Y2 Y3 Y3").play(text) == "a1:R2 b1:Y2"


@pytest.mark.parametrize("text", ["t", "TURN", " tu "])
def test_a_named_move_may_be_cut_short(cards, text):
    assert cards.copy().play(text) == "turn"


def test_a_source_alone_will_do_where_it_has_one_move(cards):
    assert cards.copy().play("main2") == "main2 main1"


def test_the_first_of_several_like_empty_piles_is_taken():
    assert small("runs", "home", pile1="X1").play("pile1 cell") == "pile1 cell1"


def test_a_short_form_that_fits_several_moves_lists_them(cards, pyramids):
    assert refusal(cards, "m1", AmbiguousMoveError) == '"m1" could be main1 ace3 or main1 main2.'
    assert "a1:R3 b1:B2, a1:R3 b1:Y2 or" in refusal(pyramids, "a1 b1", AmbiguousMoveError)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", '"" is not a move. Try a move such as main1 ace3.'),
        ("trun", '"trun" is not a move. Did you mean turn?'),
        ("mian1 ace3", 'There is no place "mian1". Did you mean main1?'),
        ("m9 a1", "The places are deck, actions, action, main1 to main5 and ace1 to ace5."),
        ("main1 ace9", 'There is no place "ace9".'),
        ("main1:ZZ ace3", 'There is no piece "ZZ".'),
        ("turn turn", "is not a move."),
        ("main1 ace3" + " " * 300 + "nonsense", 'There is no place "nonsense".'),
    ],
)
def test_text_that_is_no_move_gets_advice(cards, text, message):
    assert message in refusal(cards, text, UnreadableMoveError)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("main1 main1", "A move needs two different places, not main1 twice."),
        ("main4 main1", "main4 is empty."),
        ("main1 deck", "From main1, a piece can go only to main or ace."),
        ("main1:AAAA ace3", "No AAAA shows on main1."),
        ("m3 m1", "Fire is active, and this card shows no fire (F)."),
        ("actions action", "To draw from actions, type `turn`."),
    ],
)
def test_an_illegal_move_is_told_why(cards, text, message):
    assert refusal(cards, text) == message


def test_no_control_character_is_echoed(cards):
    assert "\x1b" not in refusal(cards, "\x1b[2J main1", UnreadableMoveError)


def answer(game, text):
    try:
        return game.copy().play(text)
    except MoveError as error:
        return type(error), str(error)


def test_no_answer_depends_on_what_lies_face_down():
    one = small("runs", "home", stock="~X1 ~X2", pile1="~X3 X2", pile2="~X4 X1")
    other = small("runs", "home", stock="~X4 ~X3", pile1="~X1 X2", pile2="~X2 X1")
    assert one.position() == other.position()
    zones = ["stock", "pile1", "pile2", "pile3", "p"]
    ids = ["X1", "X2", "X3", "X4"]
    ends = [*zones, *ids, *(f"{zone}:{id}" for zone in zones for id in ids)]
    texts = [*ends, *(f"{source} {target}" for source in ends for target in ends)]
    assert [answer(one, text) for text in texts] == [answer(other, text) for text in texts]


@pytest.mark.parametrize("name", ["aquarius", "lonely-ice", "runs", "hands", "pegs"])
def test_any_text_is_a_listed_move_or_a_move_error(name):
    game = load(path(name)).deal(1)
    words = [*game.piles, *(piece.id for held in game.piles.values() for piece in held[-1:])]
    words += [":", "#2", "@180", "-", "to", "1", "m", "t", "~", "é", "\0", "²", "\ud800"]
    chooser = random.Random(1)
    for _ in range(500):
        parts = chooser.choices(words, k=chooser.randint(1, 4))
        found = answer(game, "".join(part + chooser.choice(["", " ", " ", ":"]) for part in parts))
        assert found in game.legal_moves or found[1].endswith((".", "?"))
