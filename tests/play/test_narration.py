from kit import small
from tablegame.play import narration as story
from tablegame.play.animation import traces_of
from tablegame.web.frames import frames
from terminal.driving import dealt


def test_the_score_line_says_when_a_win_is_out_of_reach():
    record = dealt("aquarius", 7, ["turn"] * 14)
    assert story.score_line(record) == "action cards: 15 of 15"
    record.play("turn")
    assert story.score_line(record) == "action cards: 16 of 15 (no win now, but you can finish)"


def test_a_run_that_leaves_by_itself_is_told_marked_and_animated_whole():
    game = small("suits", "pile4", pile1="1y 3x 2x", pile2="1x", pile3="3y 2y")
    game.play("pile2 pile1")
    record = game._record
    assert story.latest(record) == "pile2 pile1. Then 3x and 2 more went to done."
    assert len(traces_of(record).followed) == 3
    assert [len(frame.position.piles[0]) for frame in frames(record)] == [4]
