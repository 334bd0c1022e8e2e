"""The deal of the day, winnable deals and difficulties, on the command line."""

import shlex

import pytest

from commandline import refusal, states, tablegame
from tablegame.errors import TablegameError
from tablegame.play.deals.daily import NEXT_SEED, deal_of_the_day, seed_of
from tablegame.play.deals.difficulty import difficulty_of
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.solver import advice
from tablegame.store import settings


def test_daily_deals_the_days_game_or_any_other_with_the_days_seed():
    today = deal_of_the_day()
    assert states("run", "--daily") == states("run", today.path.stem, "--seed", today.seed)
    (golf,) = states("run", "golf", "--daily")
    assert golf["seed"] % NEXT_SEED == seed_of(today.day)
    assert states("solve", "golf", "--seed", golf["seed"])[0]["verdict"] == "winnable"


@pytest.mark.parametrize(
    ("words", "said"), [((), "Missing argument"), (("--daily", "--seed", 1), "leave out --seed")]
)
def test_run_needs_one_way_to_choose_its_deal(words, said):
    assert said in refusal("run", *words, status=2)


def test_the_winnable_setting_rules_a_persons_deals_that_name_no_seed(monkeypatch):
    seeds = [42, 41]

    def winnable_seed(*_, **__):
        if not seeds:
            raise TablegameError("the solver won none.")
        return seeds.pop()

    monkeypatch.setattr(advice, "winnable_seed", winnable_seed)
    settings.change("winnable", True)
    states("run", "golf")
    assert "seed 7" in tablegame("run", "golf", "--seed", 7).stdout
    shown = tablegame("run", "golf", typed=["new", "new 5", "new"]).output
    assert [f"seed {seed} " in shown for seed in (41, 42, 5)] == [True] * 3
    assert "This deal may not be winnable: the solver won none." in shown


def test_list_says_how_hard_each_game_is_and_searches_by_that():
    paths = bundled_rulesets()
    levels = {name: difficulty_of(paths[name]).level for name in ("tripeaks", "golf", "black-hole")}
    shown = tablegame("list", levels["tripeaks"], "golf").stdout
    assert f"{levels['tripeaks'].capitalize()}." in shown
    for name, level in levels.items():
        assert (f"{name} " in shown) == (level == levels["tripeaks"])


def begin(*words, move="draw"):
    assert tablegame("run", *words, "--plain", typed=[move]).exit_code == 0
    return tablegame("resume", "--list").stdout.splitlines()


def test_the_deal_of_the_day_is_carried_on_by_a_person():
    assert begin("golf", "--daily") == begin("golf", "--daily")
    assert states("resume")[0]["score"] == 2
    assert states("run", "golf", "--daily")[0]["score"] == 0


def test_a_game_is_removed_only_once_confirmed_and_can_be_brought_back():
    (save,) = begin("golf", "--seed", 1)
    assert tablegame("resume", "--remove", save).exit_code == 1
    told = tablegame("resume", "--remove", save, typed=["y"]).stdout
    assert tablegame("resume", "--list").stdout == ""
    states("resume", shlex.split(told.splitlines()[-1])[-1])
    assert tablegame("resume", "--list").stdout.splitlines() == [save]


def test_removing_a_game_leaves_a_file_of_the_players_own(tmp_path):
    begin("golf", "--save", own := tmp_path / "own.json")
    tablegame("resume", "--remove", own, "--yes")
    assert own.exists()
    assert tablegame("resume", "--list").stdout == ""


def test_statistics_are_cleared_only_once_confirmed_and_can_be_restored():
    begin("golf", "--seed", 1)
    before = tablegame("stats").stdout
    assert tablegame("stats", "--clear", typed=["n"]).exit_code == 1
    assert tablegame("stats").stdout == before
    tablegame("stats", "--clear", "--yes")
    assert "No game" in tablegame("stats").stdout
    assert tablegame("stats", "--restore").stdout == before
    assert tablegame("stats", "--restore").exit_code == 1
