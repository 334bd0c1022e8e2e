from datetime import date, timedelta

import pytest

import tablegame
from tablegame.errors import TablegameError
from tablegame.hooks.registry import Registry
from tablegame.play.deals.chooser import Choices, level_of
from tablegame.play.deals.daily import deal_of_the_day
from tablegame.play.deals.difficulty import LEVELS, difficulty_of
from tablegame.play.deals.seeds import deals_vary, seed_within, typed_seed
from tablegame.play.deals.winnable import must_be_winnable
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.store import settings, statistics


@pytest.fixture(scope="module")
def choices():
    return Choices(Registry())


def found(choices, query=""):
    return [game.name for _, games in choices.found(query) for game in games]


def test_every_game_is_listed_once_under_its_family(choices):
    assert sorted(found(choices)) == sorted(game.name for game in choices.games)
    assert all(game.family == family for family, games in choices.found() for game in games)
    assert dict(choices.found())["Klondike"][0].name == "klondike"


def test_a_game_comes_first_when_its_title_is_searched_for(choices):
    assert [found(choices, game.title)[0] for game in choices.games] == [
        game.name for game in choices.games
    ]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("klo", "klondike"),
        ("free cell", "freecell"),
        ("lucy", "la-belle-lucie"),
        ("solitaire", "klondike"),
        ("spider solitaire", "spider"),
        ("spider sol", "spider"),
        ("peg solitaire", "peg-solitaire"),
        ("golf card game", "golf"),
        ("40 thieves", "forty-thieves"),
        ("8 off", "eight-off"),
        ("3 peaks", "tripeaks"),
    ],
)
def test_a_search_forgives_case_and_spaces_and_knows_other_names(choices, query, first):
    assert found(choices, query.upper())[0] == first
    assert found(choices, f"{query} zzz") == []


@pytest.mark.parametrize("level", LEVELS)
def test_a_difficulty_is_a_word_to_search_by(choices, level):
    wanted = {game.name for game in choices.games if level_of(game) == level}
    assert wanted
    assert set(found(choices, level)) == wanted


def test_every_bundled_game_and_no_other_has_a_difficulty(tmp_path):
    paths = bundled_rulesets()
    levels = {name: difficulty_of(path).level for name, path in paths.items()}
    assert set(levels.values()) == set(LEVELS)
    assert difficulty_of(tmp_path / "freecell.yaml") is None


@pytest.mark.parametrize(
    ("greedy", "solver", "level", "says"),
    [
        ([200, 0, 1000], [100, 0, 100], "easy", "wins 20% of deals, and 100% can be won."),
        ([3, 0, 1000], [50, 9, 100], "hard", "wins under 1% of deals, and 50 to 59% can"),
        ([3, 0, 1000], [100, 0, 100], "hard", "wins under 1% of deals, and 100% can"),
        ([100, 0, 1000], [60, 0, 100], "medium", "wins 10% of deals, and 60% can"),
        ([100, 0, 1000], [12, 80, 100], "medium", "wins 10% of deals, and 12 to 92% can"),
    ],
)
def test_a_difficulty_comes_from_both_players(monkeypatch, greedy, solver, level, says):
    rates = {"golf": {"greedy": greedy, "solver": solver}}
    monkeypatch.setattr("tablegame.play.deals.difficulty._rates", lambda: rates)
    found = difficulty_of(bundled_rulesets()["golf"])
    assert found.level == level
    assert says in found.says


def test_the_games_played_lately_come_last_played_first(choices):
    assert choices.recent() == []
    for name in ("golf", "yukon", "spider", "clock", "fan", "yukon"):
        statistics.note(tablegame.load(name).deal(1)._record)
    with statistics.log_file().open("a") as log:
        log.write("damaged\n")
    assert [game.name for game in choices.recent()] == ["yukon", "fan", "clock", "spider"]


def test_the_deal_of_the_day_depends_on_the_date_alone():
    day = date(2027, 1, 1)
    assert (deal_of_the_day(day).path.stem, deal_of_the_day(day).seed) == ("monte-carlo", 20270101)
    paths = [deal_of_the_day(day + timedelta(days)).path for days in range(13)]
    assert len(set(paths)) == 13
    assert all(deals_vary(tablegame.load(path)._referee) for path in paths)


def test_a_typed_seed_may_name_its_shuffle():
    rules = tablegame.load("freecell")
    assert typed_seed(" MS617 ", rules._draft, {}) == (617, {"shuffle": "microsoft"})
    assert seed_within("ms5", tablegame.load("freecell", shuffle="microsoft")._referee.book) == 5
    with pytest.raises(TablegameError, match="needs shuffle=microsoft"):
        seed_within("ms5", rules._referee.book)
    with pytest.raises(TablegameError, match="A seed is a whole number"):
        typed_seed(str(2**64), rules._draft, {})


def test_only_a_game_with_several_deals_heeds_the_winnable_setting():
    golf, pegs = (tablegame.load(name)._referee for name in ("golf", "peg-solitaire"))
    assert not must_be_winnable(golf)
    settings.change("winnable", True)
    assert must_be_winnable(golf)
    assert not must_be_winnable(pegs)
