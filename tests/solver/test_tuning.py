"""`tune` changes how soon a verdict is found, and never the verdict."""

import json
import math
from itertools import islice
from statistics import fmean

import pytest

from commandline import states, tablegame
from kit import load
from solver.comparing import compiled
from tablegame.simulation.workers.portable import PortableRuleset
from tablegame.solver import tuning
from tablegame.solver.heuristics.style import Style, numbers_of, style_from
from tablegame.solver.results import Limits
from tablegame.solver.search.fitting import Effort, Trial, fitted

pytestmark = pytest.mark.compile

CLUMSY = style_from(numbers_of(Style()) | {"astray": 2, "step": 40})


def test_practice_mends_a_clumsy_style():
    search = compiled(load("freecell")._referee).compiled_path().best_first
    trial = Trial(search, Limits(math.inf, 1 << 26, states=5000))
    *_, style = islice(fitted([trial], CLUMSY), 200)
    before, after = (fmean(e.measure for e in trial.efforts(s, range(20))) for s in (CLUMSY, style))
    assert after < before - 0.3


@pytest.mark.parametrize("gains", [True, False])
def test_a_style_is_kept_only_if_it_gains(gains, monkeypatch):
    def efforts(self, style, seeds):
        return [Effort(100, True, 5 - gains * style.step / 100 + seed % 2) for seed in seeds]

    monkeypatch.setattr(Trial, "efforts", efforts)
    monkeypatch.setattr(tuning, "_FITTING", 0.01)
    monkeypatch.setattr(tuning, "fitted", lambda *_, seed: iter(lambda: Style(step=250), None))
    result = tablegame("tune", "freecell", "--time-limit", 20)
    assert "On 1000 other deals" in result.stdout
    assert ("Kept." in result.stdout) == gains
    assert tuning.tuned_style(load("freecell")._referee.book) == (
        (gains and Style(step=250)) or None
    )


def test_a_kept_style_is_used_for_those_rules_alone():
    def solved(*flags):
        (line,) = states("solve", "freecell", "--seed", 1, "--first-win", *flags)
        return line["verdict"], line["states"]

    before, other = solved(), solved("--set", "cells=3")
    book = load("freecell")._referee.book
    tuning.path_for(book).parent.mkdir(parents=True)
    tuning.path_for(book).write_text(json.dumps(numbers_of(Style())))
    assert PortableRuleset.of(book).tuned == Style()
    verdict, count = solved()
    assert (verdict, count != before[1]) == ("winnable", True)
    assert solved("--set", "cells=3") == other


STORED_BY_0_2 = """
    astray=23 hidden=8 blocking=19 loose=19 parked=27 filled=8 undrawn=14 wasted=14 stocked=0
    reserved=0 unlinked=4 perched=7 rising=3 footing=15 overstaying=1 tall=0 uneven=1 clash=1
    remote=1 point=1 prospect=2 stake=1 inversion=0 smothering=1 stranded=2 sealing=0 buried=8
    buried_next=1 cramped=6 step=140 late=0 digression=2 repetition=12 greed=15 growth=0
    home_level=5 dealt_level=8
"""


def test_a_style_that_was_stored_with_other_weights_keeps_those_that_remain():
    book = load("freecell")._referee.book
    tuning.path_for(book).parent.mkdir(parents=True)
    stored = {name: int(n) for name, n in (word.split("=") for word in STORED_BY_0_2.split())}
    tuning.path_for(book).write_text(json.dumps(stored))
    numbers = numbers_of(tuning.tuned_style(book))
    assert (numbers.pop("on_face_down"), numbers.pop("foundation_level")) == (7, 5)
    assert numbers.items() <= (numbers_of(Style()) | stored).items()


@pytest.mark.parametrize("text", ["", "[]", '{"astray": 1}', "\xff", {"greed": 99}, {"step": 1.5}])
def test_a_damaged_style_is_passed_over(text):
    book = load("freecell")._referee.book
    tuning.path_for(book).parent.mkdir(parents=True)
    text = text if isinstance(text, str) else json.dumps(numbers_of(Style()) | text)
    tuning.path_for(book).write_text(text, "latin-1")
    assert tuning.tuned_style(book) is None


@pytest.mark.parametrize(
    "text",
    ["extends: golf", "extends: scoundrel\nfinish: {empty: stock}\nwin: {score-at-least: 9}"],
)
def test_it_says_when_there_is_nothing_to_tune(text, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(text)
    result = tablegame("tune", path, "--time-limit", 1)
    assert result.exit_code != 0
    assert "There is nothing to tune in this game, because" in result.stderr
