import pytest

import tablegame
from kit import written


def test_a_variant_extends_over_several_levels_by_relative_paths(tmp_path):
    (tmp_path / "base").mkdir()
    (tmp_path / "base" / "one.yml").write_text("extends: freecell\nset: {cells: 1}\n")
    (tmp_path / "base" / "two.yaml").write_text("extends: one.yml\nzones: {tableau: {count: 4}}\n")
    game = written(tmp_path, "extends: base/two.yaml").deal(1)
    assert [len(pile) for pile in game.piles.values()] == [0] * 5 + [13] * 4


def test_null_removes_a_key(tmp_path):
    game = written(tmp_path, "extends: golf\nmoves: {draw: null}").deal(1)
    assert game.legal_moves == ["tableau5 hole"]


def test_add_and_remove_edit_a_list(tmp_path):
    rules = "{remove: build-up-or-down, add: [{same: color}]}"
    game = written(tmp_path, f"extends: golf\nmoves: {{play: {{rules: {rules}}}}}").deal(1)
    assert game.legal_moves == [*(f"tableau{n} hole" for n in (1, 3, 5, 7)), "draw"]


def test_replace_with_does_not_merge(tmp_path):
    game = written(tmp_path, "extends: freecell\nzones: {cell: {replace_with: {}}}").deal(1)
    game.play("tableau1 cell")
    game.play("tableau1 cell")
    assert len(game.piles["cell"]) == 2


@pytest.mark.parametrize(("level", "cells"), [("easy", 2), ("HARD", 0)])
def test_a_choice_can_size_a_zone(tmp_path, level, cells):
    text = """
        extends: golf
        options: {level: {default: easy, choices: [easy, hard]}}
        zones: {cell: {count: {when: {level: easy}, then: 2, else: 0}}}
    """
    piles = written(tmp_path, text, level=level).deal(1).piles
    assert sum(name.startswith("cell") for name in piles) == cells


def test_a_fault_is_reported_in_the_file_that_holds_it(tmp_path):
    (tmp_path / "parent.yaml").write_text("extends: golf\nwin: {empty: tablo}\n")
    with pytest.raises(tablegame.RulesetError) as caught:
        written(tmp_path, "extends: parent.yaml")
    assert [str(fault.place) for fault in caught.value.faults] == [f"{tmp_path}/parent.yaml:2:14"]


def test_a_variant_that_breaks_a_sound_parent_is_named_first(tmp_path):
    with pytest.raises(tablegame.RulesetError) as caught:
        written(tmp_path, "extends: golf\nzones: {tableau: {count: 20}}")
    own, parents = caught.value.faults
    assert str(own.place) == f"{tmp_path}/game.yaml:2:1"
    assert "deals 100 pieces" in parents.message
