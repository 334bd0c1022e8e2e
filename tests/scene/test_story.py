from tablegame.scene import story
from tui.driving import dealt


def test_the_score_line_says_when_a_win_is_out_of_reach():
    record = dealt("aquarius", 7, ["turn"] * 14)
    assert story.score_line(record) == "action cards: 15 of 15"
    record.play("turn")
    assert story.score_line(record) == "action cards: 16 of 15 (no win now, but you can finish)"
