"""Searches for points, the planner's scout, and one search on several cores."""

import math
import threading
from statistics import fmean

import pytest

from commandline import states
from kit import load
from solver.comparing import compiled
from tablegame.engine.record import Record
from tablegame.solver import crew
from tablegame.solver.compiled_path import CompiledPath
from tablegame.solver.players.planner.planner import Planner, plan_game
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.learning import Schooling
from tablegame.solver.solving import Solver

pytestmark = pytest.mark.compile

TIMELESS = Limits(math.inf, 1 << 28)


@pytest.fixture(scope="module")
def cribbage():
    return compiled(load("cribbage-solitaire")._referee)


def played(referee, deal, moves):
    record = Record(referee, deal)
    for move in moves:
        record.play(move)
    return record.standing.status, record.position.score


def test_with_no_time_the_solver_and_the_planner_still_score_as_greedy_does(cribbage):
    for seed, greedy in enumerate(cribbage.play("greedy", range(3), max_moves=1000)):
        deal = cribbage.referee.deal(seed)
        found = cribbage.solve(deal, seconds=1e-9, seed=seed)
        assert played(cribbage.referee, deal, found.moves)[1] == found.score >= greedy.score
        planned = plan_game(cribbage, seed, seconds=0, memory=1 << 26, max_moves=1000)
        assert planned.score >= greedy.score


def test_the_python_engine_scores_as_greedy_does_too():
    solver = Solver(load("poker-squares")._referee, compiled=False)
    line = solver.search(solver.referee.deal(4), TIMELESS._replace(states=1, seed=4)).line
    assert line.score >= solver.play_on_engine(True, 4, 1000, set(), []).score > 0


def test_a_counted_search_beats_greedy_by_far_and_always_alike(cribbage):
    limits, deal = TIMELESS._replace(states=6000, seed=1), cribbage.referee.deal(1)
    line = cribbage.search(deal, limits).line
    assert played(cribbage.referee, deal, line.moves) == ("won", line.score)
    assert line.score >= 1.25 * cribbage.play("greedy", [1], max_moves=1000)[0].score
    assert cribbage.search(deal, limits).line == line


def test_practice_teaches_the_scout_to_last_longer_in_scoundrel():
    solver = compiled(load("scoundrel")._referee)
    schooling = Schooling(solver.compiled_path().tables, solver.heuristic, 150_000)
    schooling.go_on(TIMELESS)
    scores = [score for _, _, score in schooling.games]
    assert fmean(scores[-100:]) > fmean(scores[:20]) + 20


def test_the_planner_deals_on_where_runs_must_first_be_split_to_fill_the_piles():
    solver = compiled(load("spider", suits=1)._referee)
    games = (plan_game(solver, n, seconds=0.3, memory=1 << 26, max_moves=1000) for n in (1, 3, 4))
    assert [game.status for game in games] == ["won"] * 3


def test_the_scout_plays_alike_whatever_it_played_before():
    def moves(solver, seed):
        record = Record.dealt(solver.referee, seed)
        planner = Planner(solver, record, TIMELESS, 100_000, practice=60_000)
        while move := planner.move():
            record.play(move)
        return record.moves

    fresh, used = (compiled(load("scoundrel")._referee) for _ in range(2))
    used.solve(used.referee.deal(2), seconds=0.05)
    moves(used, 2)
    assert moves(used, 1) == moves(fresh, 1)
    assert used.compiled_path().scout(60_000, TIMELESS, learns=True)


@pytest.fixture
def searches(monkeypatch):
    """The limits of each. The first gets nowhere until it is stopped."""
    given, search = [], CompiledPath.search

    def stuck_at_first(path, position, limits):
        given.append(limits)
        while limits.member == 0 and limits.states is None and not limits.reached():
            threading.Event().wait(0.005)
        return search(path, position, limits) if limits.member else Finding(None, False, 0)

    monkeypatch.setattr(CompiledPath, "search", stuck_at_first)
    monkeypatch.setattr(crew, "_HEAD_START", 0)
    return given


@pytest.mark.parametrize(("seed", "verdict"), [(1, "winnable"), (11982, "unwinnable")])
def test_any_core_may_settle_a_deal_within_the_memory_of_all(searches, seed, verdict):
    flags = ("--seed", f"ms{seed}", "--jobs", 3, "--memory", "512MB", "--time-limit", 60)
    (answer,) = states("solve", "freecell", *flags)
    assert answer["verdict"] == verdict
    assert {limits.member for limits in searches} <= {0, 1, 2}
    assert sum(limits.memory for limits in searches) <= 512 << 20


def test_counted_work_keeps_to_one_core(searches):
    solver = compiled(load("freecell")._referee)
    solver.search(solver.referee.deal(1), TIMELESS._replace(states=100, cores=4))
    assert [limits.member for limits in searches] == [0]
