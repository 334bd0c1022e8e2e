from collections import Counter

import pytest

from simulation.course import book
from tablegame.cli.progress import describe
from tablegame.simulation.results.quartiles import spread
from tablegame.simulation.results.totals import Totals, wilson
from tablegame.simulation.results.wording import rate


def totals(**counts):
    return Totals(book(), "solver", Counter(counts))


@pytest.mark.parametrize(("won", "games"), [(44, 1000), (1, 2), (81, 263), (999, 1000)])
def test_each_end_of_the_interval_is_1_96_standard_errors_from_the_rate(won, games):
    low, high = wilson(won, games)
    errors = [(won / games - end) / (end * (1 - end) / games) ** 0.5 for end in (low, high)]
    assert errors == pytest.approx([1.959964, -1.959964])


def test_the_interval_reaches_the_edge_only_when_every_game_agrees():
    assert wilson(0, 10) == (0, pytest.approx(0.27753, abs=1e-5))
    assert wilson(10, 10) == (pytest.approx(0.72247, abs=1e-5), 1)
    assert wilson(0, 0) == (0, 1)


def test_unknown_games_widen_the_interval_upward():
    found = totals(won=30, lost=50, unknown=20)
    assert (found.games, found.win_rate) == (100, 0.3)
    assert found.interval == (wilson(30, 100)[0], wilson(50, 100)[1])


def test_a_lost_game_has_a_length_but_no_score():
    found = totals()
    for outcome in [("won", 5, 6, 0), ("finished", 9, 7, 0), ("lost", 1, 2, 0)]:
        found.add(1, (*outcome, False))
    found.add(1, ("unknown", None, None, 0, False))
    assert (found.games, found.scores, found.lengths) == (4, {5: 1, 9: 1}, {6: 1, 7: 1, 2: 1})


def test_quartiles_are_values_that_occurred():
    assert spread(Counter([1, 2, 2, 3, 5, 8, 13, 30])) == (1, 2, 3, 8, 30, 8)
    assert spread(Counter([7])) == (7, 7, 7, 7, 7, 7)
    assert spread(Counter()) is None


def test_a_rate_has_enough_places_to_tell_the_ends_of_its_interval_apart():
    assert rate(totals(won=44, lost=956)) == ("4.4%", "3.3-5.9%")
    assert rate(totals(won=99_999, lost=1)) == ("99.9990%", "99.9943-99.9998%")


def test_the_time_left_goes_by_this_runs_games_alone():
    assert describe(600, 1000, "game", 30, 100, "7 won") == "600 of 1,000 games, 7 won, 2:00 left"
    assert describe(500, 1000, "game", 3, 0) == "500 of 1,000 games, 0:03 so far"
    assert describe(12, None, "deal", 3, 12) == "12 deals, 0:03 so far"
