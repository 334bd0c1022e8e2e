"""Rulesets are compared on the same seeds, wherever a run is stopped."""

from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.loading import read_draft
from tablegame.simulation.measuring import measure


def test_every_running_total_counts_the_same_seeds_for_each_ruleset():
    registry = Registry()
    book = read_draft(catalog.installed(registry)["golf"], registry).build({})
    reports = list(measure([book] * 3, games=12, player="random"))
    assert all(first.lengths == second.lengths == third.lengths for first, second, third in reports)
    assert reports[-1][0].games == 12
