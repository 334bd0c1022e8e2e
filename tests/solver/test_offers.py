"""A game is told which search and which prunings it gets, and why not the others."""

import subprocess
import sys
from pathlib import Path

import pytest

import tablegame
from kit import load
from tablegame.solver import strategies
from tablegame.solver.offers import BEST_FIRST, offers
from tablegame.solver.solving import Solver

HEAPS, SWAPS = "depth-first search of heaps", "beam search of swaps"
SETS = "depth-first search over sets"


def offered(name, **changes):
    return offers(tablegame.load({"extends": name, **changes})._referee)


@pytest.mark.parametrize(
    ("name", "chosen", "prunings"),
    [
        ("golf", HEAPS, set()),
        ("black-hole", HEAPS, {"tours of the ranks"}),
        ("lonely-ice-trios", SWAPS, {"a bound on the swaps"}),
        ("klondike", SETS, {"safe moves to the foundations", "a deadlock is seen early"}),
        ("poker-squares", "beams and rollouts", set()),
        ("freecell", BEST_FIRST, {"twin zones count as one", "safe moves to the foundations"}),
        ("aquarius", BEST_FIRST, {"a bound on the score", "a bound from crowded piles"}),
    ],
)
def test_a_game_gets_what_suits_it_and_a_reason_for_the_rest(name, chosen, prunings):
    found = offered(name)
    assert (found.compiled.obstacle, found.chosen) == (None, chosen)
    assert prunings <= {each.name for each in found.prunings if not each.obstacle}
    refused = [each.obstacle for each in (*found.strategies, *found.prunings) if each.obstacle]
    assert len(refused) >= 3
    assert all(each.reason and each.culprit is not None for each in refused)


@pytest.mark.parametrize(
    ("name", "changes", "strategy", "reason", "culprit"),
    [
        ("golf", {"moves": {"draw": {"count": 2}}}, HEAPS, "draws several pieces", "draw"),
        ("golf", {"win": {"empty": ["tableau", "stock"]}}, HEAPS, "not just to clear", "win"),
        ("golf", {"zones": {"hole": {"holds": 52}}}, HEAPS, "refuses pieces", "hole"),
        ("freecell", {}, SETS, "more than one move", "moves"),
    ],
)
def test_an_obstacle_names_what_is_in_the_way(name, changes, strategy, reason, culprit):
    found = offered(name, **changes)
    (obstacle,) = (each.obstacle for each in found.strategies if each.name == strategy)
    assert found.chosen == BEST_FIRST
    assert reason in obstacle.reason
    assert getattr(obstacle.culprit, "name", obstacle.culprit) == culprit


def test_a_game_that_is_too_large_for_the_kernels_is_told_so():
    found = offered("freecell", zones={"cell": {"count": 250}})
    assert "zones, and the tables hold 255" in found.compiled.obstacle.reason
    assert (found.strategies, found.chosen) == ([], BEST_FIRST)


def test_nothing_is_compiled_or_loaded_to_say_so():
    program = """
import sys, tablegame
from tablegame.solver.offers import offers
for name in ("black-hole", "klondike", "lonely-ice", "poker-squares"):
    offers(tablegame.load(name)._referee)
assert not {"llvmlite", "numba", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_every_strategys_folder_has_its_row():
    folders = Path(strategies.__file__).parent.glob("*/strategy.py")
    assert {path.parent.name for path in folders} == set(strategies.STRATEGIES)


@pytest.mark.compile
@pytest.mark.parametrize(("name", "seed"), [("black-hole", 1), ("klondike", 2)])
def test_best_first_search_stands_in_for_a_strategy_that_is_gone(name, seed, monkeypatch):
    monkeypatch.setattr(strategies, "STRATEGIES", {})
    solver = Solver(load(name)._referee)
    assert solver.solve(solver.referee.deal(seed), seconds=60).verdict == "winnable"
    assert solver.compiled_path().strategy is None
