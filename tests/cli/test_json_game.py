import json
import subprocess
import sys

import pytest

from commandline import states, tablegame


def test_each_command_gets_one_answer():
    opening, turned, undone, redone = states(
        "run", "aquarius", "--seed", 7, typed=["turn", "UNDO", "redo"]
    )
    assert (opening["ok"], opening["status"], opening["score"]) == (True, "playing", 1)
    assert opening["options"] == {"strict": False, "rotation": True, "must_play": False}
    assert "turn" in opening["legal"]
    assert turned["score"] == 2
    assert (undone, redone) == (opening, turned)


@pytest.mark.parametrize(
    "command", [b"main1 main2", b"", b"undo", b"redo", b"\xff\x00", b"x" * 9999]
)
def test_a_refused_command_changes_nothing(command):
    opening, answer = states("run", "aquarius", "--seed", 7, typed=command + b"\n")
    assert answer.pop("error")
    assert answer == opening | {"ok": False}


def test_input_from_windows_is_understood():
    *_, last = states("run", "aquarius", "--seed", 7, typed=b"\xef\xbb\xbfturn\r\nturn")
    assert last["score"] == 3


def test_face_down_cards_are_bare_unless_revealed():
    (hidden,) = states("run", "aquarius", "--seed", 7)
    (shown,) = states("run", "aquarius", "--seed", 7, "--reveal")
    assert hidden["piles"]["deck"] == ["~"] * 40
    assert all(len(card) > 1 and card[0] == "~" for card in shown["piles"]["deck"])


def test_a_revealed_state_is_a_position(tmp_path):
    *_, state = states("run", "aquarius-strict", "--seed", 7, "--reveal", typed=["main1 main3"])
    (tmp_path / "state.json").write_text(json.dumps(state))
    assert states("run", "aquarius", "--deal", tmp_path / "state.json", "--reveal") == [
        state | {"seed": None}
    ]
    (relaxed,) = states("run", "aquarius", "--deal", tmp_path / "state.json", "--set", "strict=no")
    assert relaxed["options"]["strict"] is False


def test_nothing_is_saved_unasked(home):
    states("run", "aquarius", typed=["turn"])
    assert list(home.iterdir()) == []


def test_a_save_resumes_with_its_history(tmp_path):
    save = tmp_path / "game.json"
    played = states("run", "aquarius", "--save", save, typed=["turn", "turn", "undo"])
    assert states("resume", save, typed=["redo", "undo", "undo"]) == played[::-1][:3] + played[:1]
    assert states("resume") == played[:1]


def test_a_move_that_cannot_be_saved_is_taken_back(tmp_path):
    folder = tmp_path / "saves"
    folder.mkdir()
    command = [sys.executable, "-m", "tablegame", "run", "aquarius", "--json"]
    with subprocess.Popen(
        [*command, "--save", folder / "game.json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as game:
        opening = json.loads(game.stdout.readline())
        folder.rename(tmp_path / "moved")
        folder.write_text("now a file")
        answer = json.loads(game.communicate(b"turn\n")[0])
    assert "can't save here" in answer.pop("error")
    assert answer == opening | {"ok": False}


def test_list_names_the_rulesets():
    (found,) = states("list")
    strict = next(each for each in found if each["name"] == "aquarius-strict")
    assert strict["options"]["strict"] is True
    assert all(each["name"] in tablegame("list").stdout for each in found)
