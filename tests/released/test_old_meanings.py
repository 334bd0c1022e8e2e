"""A save keeps the rules that it began with. `record_meanings.py` made the recordings."""

import json
import shutil

import pytest

import tablegame
from released import tracing
from released.record_meanings import SAVES
from released.tracing import recorded

CASES = {case["file"].removesuffix(".json"): case for case in recorded("meanings")}
UNCHANGED = ("no-move", "montana")


def check(path, case):
    assert tracing.history(tablegame.resume(path)) == case["history"]
    for line in case["onward"]:
        game = tablegame.resume(path).copy()
        assert [[game.play(move), tracing.standing(game)] for move, _ in line] == line


@pytest.mark.parametrize("name", CASES)
def test_a_save_opens_whole_and_goes_on_as_it_would_have(name, tmp_path):
    path = shutil.copy(SAVES / CASES[name]["file"], tmp_path)
    check(path, CASES[name])
    tablegame.resume(path).save(tmp_path / "again.json")
    check(tmp_path / "again.json", CASES[name])
    before, after = (
        json.loads(p.read_bytes()) for p in (SAVES / f"{name}.json", tmp_path / "again.json")
    )
    assert (before["format"], after["format"]) == (1, 2)
    assert (before["ruleset"] == after["ruleset"]) == (name in UNCHANGED)


@pytest.mark.parametrize("name", [name for name in CASES if name not in UNCHANGED])
def test_without_the_migration_it_would_be_another_game(name, tmp_path):
    data = json.loads((SAVES / f"{name}.json").read_bytes())
    (tmp_path / "save.json").write_text(json.dumps(data | {"format": 2}))
    with pytest.raises((AssertionError, tablegame.TablegameError)):
        check(tmp_path / "save.json", CASES[name])
