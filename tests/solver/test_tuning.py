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


@pytest.mark.parametrize("text", ["", "[]", '{"astray": 1}', "\xff", {"greed": 99}, {"step": 1.5}])
def test_a_damaged_style_is_passed_over(text):
    book = load("freecell")._referee.book
    tuning.path_for(book).parent.mkdir(parents=True)
    text = text if isinstance(text, str) else json.dumps(numbers_of(Style()) | text)
    tuning.path_for(book).write_text(text, "latin-1")
    assert tuning.tuned_style(book) is None


@pytest.mark.parametrize("name", ["golf", "scoundrel"])
def test_it_says_when_there_is_nothing_to_tune(name):
    result = tablegame("tune", name)
    assert result.exit_code != 0
    assert "There is nothing to tune in this game, because" in result.stderr
