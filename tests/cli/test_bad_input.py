import json

import pytest

from commandline import refusal, states, tablegame


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("run nope.yaml", "nope.yaml: no such file"),
        ("run aquarious", 'Did you mean "aquarius"?'),
        ("rules aquarious", 'Did you mean "aquarius"?'),
        ("run aquarius --set stric=true", 'unknown option "stric". Did you mean "strict"?'),
        ("run aquarius --set strict=maybe", 'takes true or false, not "maybe"'),
        ("run aquarius --seed -1", "a seed is a whole number from 0"),
        *(
            (f"{command} freecell --set shuffle=microsoft --seed {2**33}", "is no deal 8589934592")
            for command in ("run", "solve")
        ),
        ("run aquarius --deal nope.json", "nope.json: no such file"),
        ("run aquarius --deal .", "this is a folder"),
        ("run aquarius --save .", "this is a folder"),
        ("resume", "There is no unfinished game"),
        ("resume nope.json", "nope.json: no such file"),
    ],
)
def test_bad_input_gets_one_line_and_status_1(arguments, message):
    (line,) = refusal(*arguments.split()).splitlines()
    assert message in line


@pytest.mark.parametrize(
    "arguments",
    [
        "run",
        "walk",
        "run aquarius --seed x",
        "run aquarius --seed 1 --deal x",
        "run aquarius --reveal",
        "run aquarius --set strict",
    ],
)
def test_bad_usage_gets_status_2(arguments):
    assert "Error" in refusal(*arguments.split(), status=2)


def test_a_simulation_stops_where_microsofts_deals_end_and_keeps_its_games():
    command = f"simulate freecell --set shuffle=microsoft --seed {2**33 - 2} --games 5 --json"
    result = tablegame(*command.split())
    assert (result.exit_code, json.loads(result.stdout)["games"]) == (1, 2)
    assert "there is no deal 8589934592. Choose" in result.stderr


def test_the_headline_command_works_from_any_folder():
    result = tablegame("run", "rulesets/aquarius.yaml", "--json")
    assert json.loads(result.stdout)["status"] == "playing"
    assert "bundled" in result.stderr


def test_a_position_with_the_wrong_pieces_names_them(tmp_path):
    (state,) = states("run", "aquarius", "--seed", 7, "--reveal")
    state["piles"]["main2"] = ["FFFF"]
    (tmp_path / "wrong.json").write_text(json.dumps(state))
    assert "Missing: AAAA. Extra: FFFF." in refusal("run", "aquarius", "--deal", "wrong.json")


def test_a_damaged_save_is_reported_and_left_alone(tmp_path):
    save = tmp_path / "game.json"
    states("run", "aquarius", "--save", save)
    damaged = save.read_bytes()[:900]
    save.write_bytes(damaged)
    assert "damaged" in refusal("resume", save)
    assert "left as it is" in refusal("run", "aquarius", "--save", save)
    assert save.read_bytes() == damaged


def test_resume_passes_over_a_damaged_save(home):
    tablegame("run", "lonely-ice")
    (home / "saves" / "bad.json").write_text("{")
    result = tablegame("resume")
    assert "bad.json" in result.stderr
    assert result.stdout.startswith("Lonely Ice")


def test_a_home_that_cannot_be_written_warns_once_and_play_goes_on(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TABLEGAME_HOME", str(tmp_path / "file"))
    result = tablegame("run", "aquarius", typed=["turn", "turn"])
    assert result.stderr.count("can't save here") == 1
    assert "action cards: 3" in result.stdout
    assert "is saved" not in result.stdout


def test_every_command_has_help():
    commands = tablegame("--help").stdout.partition("Commands:\n")[2].splitlines()
    assert len(commands) == 17
    for name in (line.split()[0] for line in commands):
        assert "Usage:" in tablegame(name, "--help").stdout
    assert "Commands:" in tablegame().stdout
    assert tablegame("--version").stdout.startswith("tablegame ")
