"""The deal of the day, and deals of a game that asks for it, can be won."""

import json
import random
from datetime import date, timedelta

import pytest
from docs.winnable_deals import DAILY_STATES, SEED_STATES

import kit
import tablegame
from commandline import states
from solver.comparing import compiled
from tablegame import extras
from tablegame.play.deals import daily
from tablegame.play.deals.winnable import KNOWN_SEEDS
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.solver.winnable import is_won


def wins(name, seed, states):
    return is_won(compiled(kit.load(name)._referee), seed, 10 * states)


@pytest.mark.slow
def test_the_deal_of_the_day_can_be_won_on_any_date():
    chance = random.Random(1)
    days = [date(2020, 1, 1) + timedelta(chance.randrange(20_000)) for _ in range(26)]
    for today in map(daily.deal_of_the_day, days):
        assert wins(today.path.stem, today.seed, DAILY_STATES), today


def test_the_date_is_the_seed_unless_that_deal_is_lost():
    assert daily.deal_of_the_day(date(2027, 1, 5))[1:] == (daily.daily_games()[0], 20270105)
    yukon = daily.deal_of_the_day(date(2027, 1, 9))
    assert (yukon.path.stem, yukon.seed % daily.NEXT_SEED) == ("yukon", 20270109)
    assert kit.load("yukon").deal(20270109).solve(first_win=True).verdict == "unwinnable"
    assert kit.load("yukon").deal(yukon.seed).solve(first_win=True).verdict == "winnable"


def test_another_games_deal_of_the_day_is_winnable_and_the_same_without_the_compiler(monkeypatch):
    rules, today = kit.load("golf", wrap=True), daily.deal_of_the_day(date(2027, 1, 9))
    seed = daily.daily_seed(rules._referee, today, print)
    assert rules.deal(seed).solve(first_win=True).verdict == "winnable"
    monkeypatch.setattr(extras, "installed", lambda extra: False)
    assert daily.daily_seed(rules._referee, today, print) == seed


def test_mahjongg_with_no_seed_is_a_deal_that_the_solver_has_won():
    rules = kit.load("mahjongg")
    known = json.loads(KNOWN_SEEDS.read_bytes())[fingerprint(rules._referee.book)]
    assert {rules.deal().seed, states("run", "mahjongg")[0]["seed"]} <= set(known)
    assert all(wins("mahjongg", seed, SEED_STATES) for seed in known[::250])


def test_any_ruleset_can_ask_for_winnable_deals():
    rules = tablegame.load({"extends": "golf", "winnable": True})
    assert {rules.deal().solve(first_win=True).verdict for _ in range(8)} == {"winnable"}
    assert rules.deal(1).solve().verdict == "unwinnable"
