"""What the first release did and stored still holds. `record.py` made the recordings."""

import json
import shutil

import pytest

import tablegame
from released import tracing
from released.tracing import HERE, STORED, command, located, recorded, settings
from tablegame import load

TRACES, VERDICTS = recorded("traces"), recorded("verdicts")


def title(case):
    if "file" in case:
        return case["file"]
    options = [f"{name}={value}" for name, value in case["options"].items()]
    return " ".join([case["ruleset"], *options, str(case.get("seed", ""))]).strip()


def each(cases):
    return pytest.mark.parametrize("case", cases, ids=title)


@pytest.fixture(scope="module", autouse=True)
def _first_plugin():
    with tracing.first_plugin():
        yield


@each(TRACES)
def test_a_seed_deals_plays_and_refuses_as_it_did(case):
    rules = load(located(case["ruleset"]), **case["options"])
    assert case["values"].items() <= rules.options.items()
    for seed, lines in case["games"]:
        tracing.replay(rules, seed, lines)


@each([case for case in TRACES if (HERE / f"rulesets/bundled/{title(case)}.yaml").exists()])
def test_a_copy_of_a_bundled_ruleset_plays_as_it_did(case):
    tracing.replay(load(located(f"bundled/{case['ruleset']}.yaml")), *case["games"][0])


@each(TRACES)
def test_a_ruleset_still_has_a_whole_rule_sheet_with_its_options(case):
    sheet = command("rules", located(case["ruleset"]), *settings(case["options"]))
    assert {"What you need", "Setup", "A turn", "The end", "The score"} <= {*sheet.splitlines()}
    for name, value in case["values"].items():
        assert f"  {name}={str(value).lower()} (" in sheet.lower()


@each([case for case in VERDICTS if case["moves"]])
def test_a_line_that_the_solver_found_ends_as_it_did(case):
    game = load(located(case["ruleset"]), **case["options"]).deal(case["seed"])
    for move in case["moves"]:
        game.play(move)
    assert tracing.standing(game) == case["end"]


@pytest.mark.long
@each(VERDICTS)
def test_the_solver_gives_the_verdict_that_it_gave(case):
    found = tracing.solved(case["ruleset"], case["options"], case["seed"], seconds=60)
    assert found["verdict"] == case["verdict"]


@each(recorded("saves"))
def test_a_save_opens_with_its_whole_history(case):
    assert tracing.history(tablegame.resume(STORED / case["file"])) == case["history"]


def test_the_statistics_add_up_as_they_did(home):
    shutil.copy(STORED / "statistics.jsonl", home)
    [wanted] = recorded("statistics")
    assert within(json.loads(command("stats", "--json")), wanted) == wanted


def within(found, wanted):
    """Without the keys that have been added since."""
    if isinstance(wanted, dict):
        return {key: within(found[key], value) for key, value in wanted.items()}
    if isinstance(wanted, list):
        return [within(*pair) for pair in zip(found, wanted, strict=True)]
    return found


@each(recorded("sheets"))
def test_a_simulation_resumes_from_its_csv_file_and_plays_no_game_again(case, tmp_path):
    sheet = tmp_path / case["file"]
    shutil.copy(STORED / case["file"], sheet)
    assert tracing.simulated(case["arguments"], sheet) == case["totals"]
    assert sheet.read_bytes() == (STORED / case["file"]).read_bytes()
