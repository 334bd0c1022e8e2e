import pytest

import tablegame
from commandline import tablegame as command
from tablegame.testing import check

PILES = "piles: {tableau1: [9S, 8H], tableau2: 9C, cell1: []}"


def faults(tmp_path, example):
    (path := tmp_path / "mine.yaml").write_text(
        f"extends: freecell\nexamples:\n  - {{{example}}}\n"
    )
    return command("validate", path).stderr


def test_a_true_example_passes(tmp_path):
    claims = "play: tableau1 tableau2, legal: t2 c1, refused: t1 t2, status: playing"
    assert not faults(tmp_path, f"{PILES}, {claims}, gives: {{tableau2: [9C, 8H], score: 1}}")


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("legal: tableau2 tableau1", "\"tableau2 tableau1\" can't be played. 9C can't go on 8H"),
        ("refused: tableau1 tableau2", '"tableau1 tableau2" is legal, and should not be'),
        ("refused: tablo1 tableau2", '"tablo1 tableau2" can\'t be played'),
        ("refused: cell1 tableau2", "is refused only because cell1 is empty"),
        ('refused: "tableau1:5H tableau2"', "is refused only because tableau1 has no 5H"),
        ("gives: {tableau1: 9S}", "tableau1 holds [9S, 8H]"),
        ("gives: {score: 3}", "score is 0"),
        ("gives: {scor: 3}", 'Did you mean "score"'),
        ("status: won", "the status is playing"),
        ("says: Idle.", 'in the example "Idle.", nothing is checked'),
        ("status: playing, rest: tablea", 'Did you mean "tableau'),
        ("status: playing, options: {cell: 2}", 'Did you mean "cells"'),
    ],
)
def test_a_false_one_is_a_fault_at_its_line(tmp_path, claim, words):
    told = faults(tmp_path, f"{PILES}, {claim}")
    assert "mine.yaml:3:" in told
    assert words in told


def test_a_refusal_shows_nothing_once_the_game_is_over(tmp_path):
    example = "{piles: {hole: 5S, tableau1: 4H}, play: tableau1 hole, refused: draw}"
    (path := tmp_path / "mine.yaml").write_text(f"extends: golf\nexamples: [{example}]\n")
    assert "is refused only because the game is over" in command("validate", path).stderr


def test_the_test_kit_plays_them_and_a_variant_does_not_inherit_them(tmp_path):
    faults(tmp_path, f"{PILES}, status: won")
    with pytest.raises(AssertionError, match="the status is playing"):
        check(tmp_path / "mine.yaml", moves=0, cells=4, shuffle="standard", take_back=False)
    (tmp_path / "child.yaml").write_text("extends: ./mine.yaml\nname: Child\n")
    assert command("validate", tmp_path / "child.yaml").exit_code == 0


def test_a_position_from_before_health_was_a_counter_keeps_its_health():
    rules = tablegame.load("scoundrel")
    position = rules.deal(1).position(reveal=True) | {"score": 7, "counters": {"potions": 0}}
    assert rules.arrange(position).position()["counters"]["health"] == 7


def test_a_placed_piece_is_not_dealt_again_where_pieces_can_change(tmp_path):
    (path := tmp_path / "marks.yaml").write_text("""
pieces: {box: {ids: [A, B, C]}, tick: {copies: 0}}
zones: {row: {count: 3, holds: 1}}
setup: [{lay: [A, B, C], to: row}]
moves: {mark: {choose: {spot: {from: row, only: box}}, do: {change: spot, into: tick}}}
win: {empty: box in row}
examples: [{piles: {row2: B}, play: mark row2, gives: {row1: A, row2: tick, row3: C}}]
""")
    assert command("validate", path).stderr == ""
