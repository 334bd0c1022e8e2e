"""The rule sheet."""

import pytest

from kit import SMALL_RULESETS
from tablegame.hooks.registry import Registry
from tablegame.play.sheet import rule_sheet
from tablegame.ruleset import catalog
from tablegame.ruleset.build import read_draft


@pytest.mark.parametrize(
    ("path", "point"),
    [
        (catalog.installed(Registry())["klondike"], "Each foundation takes only its own suit."),
        (SMALL_RULESETS / "hands.yaml", "Only color red may go to reds."),
        (SMALL_RULESETS / "frogs.yaml", "Direction: w."),
        (SMALL_RULESETS / "towers.yaml", "On an empty place, no match is needed."),
    ],
)
def test_it_says_where_a_piece_may_go(path, point):
    sections = dict(rule_sheet(read_draft(path, Registry()).build({})))
    assert any(point in entry.points for entry in sections["Moves"])
