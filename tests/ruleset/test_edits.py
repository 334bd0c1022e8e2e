import json

import pytest

import tablegame
from commandline import tablegame as command
from tablegame.ruleset.edits import read_variation
from tablegame.ruleset.fingerprint import fingerprint


def rules_of(ruleset, **edits):
    return fingerprint(tablegame.load(ruleset, **edits)._referee.book)


@pytest.mark.parametrize(
    ("path", "value", "variant"),
    [
        ("zones.main.count", 4, {"zones": {"main": {"count": 4}}}),
        ("zones.main.holds", "9", {"zones": {"main": {"holds": 9}}}),
        ("win.score-at-most", 20, {"win": {"score-at-most": 20}}),
        ("win.1.score-at-most", 20, {"win": {"score-at-most": 20}}),
        ("moves.home.from", "[main1, main2]", {"moves": {"home": {"from": ["main1", "main2"]}}}),
        ("lose", "null", {"lose": None}),
    ],
)
def test_a_path_changes_what_a_variant_would(path, value, variant):
    assert rules_of("aquarius", **{path: value}) == rules_of({"extends": "aquarius"} | variant)


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("zones.mian.count", 4, 'in zones, unknown key "mian". Did you mean "main"'),
        ("zones.main.cuont", 4, 'Did you mean "count"'),
        ("zones.main.count", "many", "aquarius with zones.main.count=many: "),
        ("zones.main.count.more", 4, "End the path there"),
        ("setup.9.count", 4, "That list has 3 items"),
        ("setup.to", "deck", "names no one entry"),
        ("options.strict.default", True, "by its name alone"),
        ("zones.main.count", "[", "aquarius with zones.main.count=["),
    ],
)
def test_a_slip_is_told_of(path, value, words):
    with pytest.raises(tablegame.RulesetError) as caught:
        rules_of("aquarius", **{path: value})
    assert words in str(caught.value)


def test_a_comma_within_brackets_is_part_of_a_value():
    assert read_variation("a.b=[1, 2],{c: [3, 4]}, 5") == ("a.b", ["[1, 2]", "{c: [3, 4]}", "5"])


@pytest.mark.compile
def test_simulate_and_study_vary_a_key():
    flags = ("--vary", "setup.1.count=1,5", "--games", 30, "--jobs", 1, "--json")
    lines = list(map(json.loads, command("simulate", "golf", *flags).stdout.splitlines()))
    studied = tablegame.study("golf", games=30, vary={"setup.1.count": [1, 5]})
    assert [each["options"]["setup.1.count"] for each in lines] == [1, 5]
    assert lines[0]["won"] > lines[1]["won"]
    assert [(e["options"], e["won"]) for e in studied] == [(e["options"], e["won"]) for e in lines]
