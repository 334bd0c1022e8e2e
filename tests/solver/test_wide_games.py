"""Limits hold even where one position has a quarter of a million moves."""

import itertools
import time
import tracemalloc

import pytest

from kit import written
from tablegame.engine.meeting_moves import MeetingMover
from tablegame.engine.referee import Referee
from tablegame.solver import advice
from tablegame.solver.analysis import heuristic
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
    assert all(mover.routes for mover in solver.referee.movers)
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


def test_the_time_limit_holds_among_a_million_refused_swaps(tmp_path, applied, monkeypatch):
    rules = written(
        tmp_path,
        f"""
        pieces: {{p: {{attributes: {{n: {list(range(1400))}}}}}}}
        zones: {{h: {{count: 2, ordered: false}}}}
        setup: [{{to: h}}]
        moves: {{m: {{swap: h, rules: {{same: n}}}}}}
        win: {{empty: h}}
        """,
    )
    tried, attempt = [], MeetingMover._attempt
    monkeypatch.setattr(MeetingMover, "_attempt", lambda *a: tried.append(None) or attempt(*a))
    solver = Solver(rules._referee)
    assert solver.solve(solver.referee.deal(1), seconds=0.004).verdict == "unknown"
    assert 0 < len(tried) < 100_000


def test_a_hint_does_not_try_every_one_of_very_many_moves(tmp_path, applied):
    record = written(tmp_path, WIDE % 100).deal(1)._record
    assert advice.hint(record).move in record.standing.legal
    assert len(applied) < len(record.standing.legal) / 4


def test_the_estimate_does_not_ask_about_every_piece_in_every_zone(tmp_path, monkeypatch):
    values = list(range(40))
    text = WIDE.replace(
        "copies: 2000", f"id: '{{a}}-{{b}}', attributes: {{a: {values}, b: {values}}}"
    )
    book = written(tmp_path, text.replace("empty: h", "all-in: o") % 100)._referee.book
    asked, ask = [], heuristic.ask
    monkeypatch.setattr(heuristic, "ask", lambda *given: asked.append(None) or ask(*given))
    assert heuristic.Heuristic(book).homes == {100}
    assert len(asked) < 1600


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
    assert "too many cases between them" in Solver(rules._referee).note
