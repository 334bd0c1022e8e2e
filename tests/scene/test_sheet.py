"""The rule sheet."""

import pytest

from kit import SMALL_RULESETS
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.build import read_draft
from tablegame.scene.sheet import rule_sheet


@pytest.mark.parametrize(
    ("path", "point"),
    [
        (catalog.installed(Registry())["klondike"], "Each foundation takes only its own suit."),
        (SMALL_RULESETS / "hands.yaml", "Only color red may go to reds."),
    ],
)
def test_it_says_what_a_zone_takes(path, point):
    sections = dict(rule_sheet(read_draft(path, Registry()).build({})))
    assert any(point in entry.points for entry in sections["Moves"])
