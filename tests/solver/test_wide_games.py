"""Limits hold even where one position has a quarter of a million moves."""

import itertools
import sys
import time
import tracemalloc

import pytest
from click.testing import CliRunner

import tablegame
from kit import written
from tablegame.analysis.answers import allows
from tablegame.cli import main
from tablegame.engine.moves.meetings import MeetingMover
from tablegame.engine.referee import Referee
from tablegame.form.asking import ask
from tablegame.ruleset import limits
from tablegame.solver import advice
from tablegame.solver.heuristics import heuristic
from tablegame.solver.native.tables import answers, tables
from tablegame.solver.native.tables.allowance import FREE
from tablegame.solver.results import Finding
from tablegame.solver.solving import Solver

WIDE = """
    pieces: {p: {copies: 2000}}
    zones: {h: {count: %d}, o: {}}
    setup: [{to: h}]
    moves: {m: {from: h, to: o}, n: {from: h, to: h}}
    win: {empty: h}
"""


@pytest.fixture
def applied(monkeypatch):
    """Counts the moves made, on a clock that gains a millisecond whenever it is read."""
    ticks, moves, apply = itertools.count(), [], Referee.after
    monkeypatch.setattr(time, "monotonic", lambda: next(ticks) / 1000)
    monkeypatch.setattr(Referee, "after", lambda *given: moves.append(None) or apply(*given))
    return moves


@pytest.mark.parametrize("zones", [40, 499])
def test_the_memory_limit_holds_within_one_position(tmp_path, zones):
    solver = Solver(written(tmp_path, WIDE % zones)._referee)
    deal = solver.referee.deal(1)
    assert all(mover.routes for mover in solver._normal.movers)
    tracemalloc.start()
    found = solver.solve(deal, seconds=3600, memory=1 << 22)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found.verdict == "unknown"
    assert peak < 1.5 * (1 << 22)


def test_the_time_limit_holds_within_one_position(tmp_path, applied):
    solver = Solver(written(tmp_path, WIDE % 60)._referee)
    assert solver.solve(solver.referee.deal(1), seconds=0.1).verdict == "unknown"
    assert 0 < len(applied) <= 100


def test_the_time_limit_holds_among_very_many_refused_swaps(tmp_path, applied, monkeypatch):
    rules = written(
        tmp_path,
        f"""
        pieces: {{p: {{attributes: {{n: {list(range(700))}}}}}}}
        zones: {{h: {{count: 2, ordered: false}}}}
        setup: [{{to: h}}]
        moves: {{m: {{swap: h, rules: {{same: n}}}}}}
        win: {{empty: h}}
        """,
    )
    tried, attempt = [], MeetingMover._attempt
    monkeypatch.setattr(MeetingMover, "_attempt", lambda *a: tried.append(None) or attempt(*a))
    solver = Solver(rules._referee)
    assert solver.solve(solver.referee.deal(1), seconds=0.008).verdict == "unknown"
    assert 0 < len(tried) < 100_000


def test_a_hint_does_not_try_every_one_of_very_many_moves(tmp_path, applied):
    record = written(tmp_path, WIDE % 100).deal(1)._record
    assert advice.hint(record).move in record.standing.legal
    assert len(applied) < len(record.standing.legal) / 4


def questions(monkeypatch):
    """Gains an item whenever the tables or the analysis ask a rule something."""
    asked = []
    monkeypatch.setattr(answers, "ask", lambda *given: asked.append(None) or ask(*given))
    for name, module in list(sys.modules.items()):
        if name.startswith("tablegame.analysis.") and hasattr(module, "allows"):
            monkeypatch.setattr(module, "allows", lambda *g: asked.append(None) or allows(*g))
    return asked


def test_the_estimate_does_not_ask_about_every_piece_in_every_zone(tmp_path, monkeypatch):
    values = list(range(40))
    text = WIDE.replace(
        "copies: 2000", f"id: '{{a}}-{{b}}', attributes: {{a: {values}, b: {values}}}"
    )
    book = written(tmp_path, text.replace("empty: h", "all-in: o") % 100)._referee.book
    asked = questions(monkeypatch)
    assert heuristic.Heuristic(book).foundations == {100}
    assert 0 < len(asked) < 1600


def test_rules_with_too_many_cases_between_them_are_left_to_the_engine(tmp_path):
    rules = written(
        tmp_path,
        f"""
        pieces: {{p: {{attributes: {{n: {list(range(120))}}}}}}}
        zones: {{h: {{count: 2}}, o: {{}}}}
        setup: [{{to: h}}]
        moves: {{{", ".join(f"m{n}: {{swap: h}}" for n in range(50))}}}
        win: {{empty: h}}
        """,
    )
    assert "too many cases between them" in Solver(rules._referee, allowance=FREE).note


GOALS = {
    "pieces": {"p": {"attributes": {"n": list(range(120))}}},
    "zones": {"h": {"count": 120}, "o": {}},
    "setup": [{"to": "h"}],
    "moves": {"m": {"from": "h", "to": "o"}},
    "win": [{"all-in": {"zones": "o", "pieces": {"n": n}}} for n in range(50)],
}


@pytest.mark.parametrize("given", [{"time_limit": 0.01}, {"memory": 1 << 20, "time_limit": 2}])
def test_preparing_a_game_keeps_to_the_limits(given, monkeypatch):
    asked = questions(monkeypatch)
    tablegame.load(GOALS).deal(1).solve(**given)
    # A table for each goal would take 1,450,000 questions, and the estimate half as many.
    assert 10_000 < len(asked) < 400_000


def test_a_rule_that_there_is_no_time_to_tabulate_is_asked_as_the_search_comes_to_it():
    solver = Solver(tablegame.load("freecell")._referee, allowance=100_000)
    path = solver.compiled_path()
    assert "general" in [table.action for table in path.tables.moves]
    assert solver.solve(solver.referee.deal(1), first_win=True).verdict == "winnable"


@pytest.mark.parametrize("name", ["aquarius", "calculation", "freecell"])
def test_the_largest_tables_of_the_bundled_games_count_against_no_limit(name):
    made = tables.Tables(tablegame.load(name)._referee, allowance=FREE)
    assert (made.general, made.beyond_free) == ([], 0)


def test_costly_tables_leave_the_search_less_time_once(applied, monkeypatch):
    monkeypatch.setattr(tables, "FREE", 0)
    solver, left = Solver(tablegame.load("golf")._referee), []
    solver.prepare()
    monkeypatch.setattr(
        solver,
        "search",
        lambda _, limits: (
            left.append(limits.deadline - time.monotonic()) or Finding(None, False, 0)
        ),
    )
    for _ in range(2):
        solver.solve(solver.referee.deal(1), seconds=1)
    assert left[0] < left[1] < 1


def test_solve_lists_no_moves_outside_its_search(tmp_path, monkeypatch):
    written(tmp_path, WIDE % 300)
    pulses, standing = [], Referee.standing
    monkeypatch.setattr(Referee, "standing", lambda *a: pulses.append(a[2:]) or standing(*a))
    arguments = ["solve", str(tmp_path / "game.yaml"), "--seed=1", "--memory=16MB", "--json"]
    assert '"unknown"' in CliRunner().invoke(main, arguments).stdout
    assert pulses
    assert all(pulses)


def test_a_winning_line_is_checked_without_listing_each_positions_moves(monkeypatch):
    moves = {"m": {"pair": "h", "captures_to": "o"}}
    small = {"pieces": {"p": {"copies": 30}}, "zones": {"h": {"count": 30}, "o": {}}}
    rules = tablegame.load(GOALS | small | {"moves": moves, "win": {"empty": "h"}})
    listed, standing = [], Referee.standing
    monkeypatch.setattr(Referee, "standing", lambda *a: listed.append(None) or standing(*a))
    found = Solver(rules._referee).solve(rules._referee.deal(1), first_win=True)
    assert (found.verdict, len(found.moves), len(listed)) == ("winnable", 15, 1)


HANDS = {
    "pieces": {"p": {"attributes": {"n": list(range(10))}, "copies": 180}},
    "zones": {"h": {"grid": [20, 15], "holds": 6, "ordered": False}},
    "setup": [{"to": "h"}],
    "moves": {"m": {"swap": "h"}},
    "win": {"same": "n", "in": "h"},
}
_LOOP = {"from": "h", "to": "h", "rules": {"every": "a1 to t1", "rules": {"filled": "each"}}}
_PILES = {"zones": {"h": {"grid": [20, 12]}}}


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({}, "3,229,200 ways to choose a move, which is over the limit of 500,000"),
        (_PILES | {"moves": {"m": _LOOP}}, "over 1,000,000 steps"),
        (_PILES | {"scramble": 1000}, "Scramble by 87 moves at most"),
    ],
)
def test_a_game_with_too_much_to_try_in_one_position_is_refused(changes, problem):
    with pytest.raises(tablegame.RulesetError, match=problem):
        tablegame.load(HANDS | changes)


def test_a_large_game_whose_moves_reach_only_neighbours_is_not():
    tablegame.load(HANDS | {"moves": {"m": {"swap": "h", "rules": "adjacent"}}})


def test_a_save_opens_though_its_ruleset_would_now_be_refused(tmp_path, monkeypatch):
    tablegame.load("lonely-ice").deal(1).save(tmp_path / "save.json")
    monkeypatch.setattr(limits, "CHOICES", 10)
    with pytest.raises(tablegame.RulesetError, match="limit of 10"):
        tablegame.load("lonely-ice")
    assert tablegame.resume(tmp_path / "save.json").legal_moves
