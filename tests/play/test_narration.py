import pytest

from kit import arrange, small, written
from play.forms import every_way
from tablegame.play.words import status
from tablegame.play.words.narration import Narrator
from terminal.driving import dealt


def told(record, move, *, typed=True):
    record.play(move)
    return Narrator(record, typed=typed).latest()


def test_the_score_line_says_when_a_win_is_out_of_reach():
    record = dealt("aquarius", 7, ["turn"] * 14)
    assert status.score_line(record) == "action cards: 15 of 15"
    record.play("turn")
    assert status.score_line(record) == "action cards: 16 of 15 (no win now, but you can finish)"


def test_a_run_that_leaves_by_itself_is_told_whole():
    record = small("suits", "pile4", pile1="1y 3x 2x", pile2="1x", pile3="3y 2y")._record
    assert (
        told(record, "pile2 pile1")
        == "Moved 1x from pile2 to pile1. Then 3x and 2 more went to done."
    )


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (
            "accordion",
            "tableau2 tableau1",
            "Moved Q♦ from tableau2 to tableau1. Then Q♠ went to discard and tableau closed up.",
        ),
        ("scoundrel", "room1 discard", "Moved K♠ from room1 to discard. Points -13, health now 7."),
        ("scoundrel", "run", "Played run."),
        ("la-belle-lucie", "redeal", "Played redeal. Then stock was shuffled. Redeals left now 1."),
        ("tripeaks", "c4 waste", "Moved 2♠ from c4 to waste. Points +1, streak now 1."),
        ("monte-carlo", "a1 b1", "Matched Q♠ on a1 with Q♦ on b1."),
    ],
)
def test_a_move_is_told_with_what_came_of_it(game, move, words):
    assert told(dealt(game), move) == words


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        ("scoundrel", "room1 discard", "You fought the K♠ bare-handed. Points -13, health: 7."),
        ("scoundrel", "run", "You ran from the room."),
        ("tripeaks", "c4 waste", "Moved 2♠ to the waste. Points +1, streak: 1."),
        ("monte-carlo", "a1 b1", "Matched Q♠ with Q♦."),
        ("spider", "deal", "Dealt from the stock."),
    ],
)
def test_one_who_points_is_told_a_move_in_the_games_own_words(game, move, words):
    assert told(dealt(game), move, typed=False) == words


def test_a_move_on_one_zone_and_a_whole_pile_are_told():
    record = every_way(lamp1="1", pile1="2 3")
    assert told(record, "raise lamp1") == "Played raise on lamp1."
    assert told(record, "pile1 pile2") == "Moved 3 and 1 more from pile1 to pile2."


def test_only_the_counters_on_show_are_told():
    record = every_way(stock="~1 ~2 ~3")
    assert told(record, "burn") == "Drew from stock. Points -2, burnt now 1."
    assert status.heading(record)[-2:] == ("points: -2", ["burnt: 1"])


def test_a_piece_that_shows_only_in_the_middle_of_a_move_is_not_named(tmp_path):
    rules = written(
        tmp_path,
        """
        format: 1
        pieces: {card: {ids: [ant, bee, cat]}}
        zones: {hand: {}, box: {}, stock: {face: down}, pit: {}}
        setup: [{to: hand, count: 1}, {to: stock}]
        moves:
          go:
            from: hand
            to: box
            also: [{shuffle: stock}, {move: stock, to: pit}, {turn_down: pit}]
        win: {all-in: box}
        """,
    )
    words = told(arrange(rules, hand="ant", stock="~bee ~cat")._record, "hand box")
    assert (
        words == "Moved ant from hand to box. Then stock was shuffled, "
        "a card went to pit and pit turned face down."
    )
