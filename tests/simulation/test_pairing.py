"""Two variants are compared seed by seed."""

from math import comb

import pytest

import tablegame as api
from commandline import states, tablegame
from simulation.course import PUTT
from tablegame.simulation.report.sections import paired as paired_section
from tablegame.simulation.results.pairing import Pairing, paired_interval

TWO = "simulate", PUTT, "--vary", "par=7,9", "--jobs", 1, "--games"


def test_the_difference_and_the_seeds_are_those_of_the_games_played_apart():
    first, second = states(*TWO, 60)
    rows = zip(*(api.simulate(PUTT, games=60, par=par).rows for par in (7, 9)), strict=True)
    seeds = [one.seed for one, other in rows if one.status != other.status]
    paired = second["paired"]
    assert "paired" not in first
    assert (paired["games"], paired["changed"], paired["seeds"]) == (60, len(seeds), seeds)
    assert paired["difference"] == pytest.approx(second["win_rate"] - first["win_rate"])
    assert 0 < paired["interval"][0] < paired["difference"] < paired["interval"][1]
    text = " ".join(tablegame(*TWO, 60).stdout.split())
    assert f"The win rate changes by {100 * paired['difference']:+.1f} points" in text
    gained = paired["gained"]
    assert f"Won only in putt par=9: {gained['games']} games (seeds {gained['seeds'][0]}," in text
    assert "may be chance" not in text


def test_the_seeds_are_told_by_the_way_that_they_changed():
    pairing = Pairing()
    pairs = ("lost won", "won finished", "finished lost", "won won", "finished won", "won unknown")
    for seed, (first, second) in enumerate(map(str.split, pairs), 1):
        pairing.add(seed, second, second=True)
        pairing.add(seed, first, second=False)
    pairing.add(7, "lost", second=False)
    pairing.add(7, "won", second=True)
    said, *ways = paired_section(pairing, "old", "new").entries
    assert said.text.endswith("That may be chance.")
    assert [(each.text, each.seeds) for each in ways] == [
        ("Won only in new: 3 games", [1, 5, 7]),
        ("Won only in old: 1 game", [2]),
        ("Finished in one and lost in the other: 1 game", [3]),
    ]


def test_a_resumed_run_pairs_the_games_of_its_file_too(tmp_path):
    states(*TWO, 25, "--csv", tmp_path / "games.csv")
    resumed = states(*TWO, 60, "--csv", tmp_path / "games.csv")
    assert resumed[1]["paired"] == states(*TWO, 60)[1]["paired"]


@pytest.mark.parametrize(("up", "down"), [(0.1, 0.1), (0.3, 0.05), (0.02, 0), (0.4, 0.5)])
def test_the_interval_covers_the_true_difference_about_19_times_in_20(up, down):
    games, covered = 60, 0
    for gained in range(games + 1):
        for given_up in range(games + 1 - gained):
            low, high = paired_interval(gained, given_up, games)
            ways = comb(games, gained) * comb(games - gained, given_up)
            odds = up**gained * down**given_up * (1 - up - down) ** (games - gained - given_up)
            covered += ways * odds * (low <= up - down <= high)
    assert covered > 0.94


def test_unknown_games_widen_the_interval_and_are_not_called_changed():
    pairing = Pairing()
    for seed in range(100):
        pairing.add(seed, "unknown" if seed < 30 else "lost", second=True)
        pairing.add(seed, "lost", second=False)
    assert (pairing.difference, pairing.changed) == (0, 0)
    assert pairing.interval == (paired_interval(0, 0, 100)[0], paired_interval(30, 0, 100)[1])
