"""`bound` and `optimal` are claims of proof, so they are held against brute force."""

from collections import Counter
from itertools import islice

import pytest

import tablegame
from kit import load, written
from solver import inventing
from solver.comparing import brute_force, compiled, random_game
from solver.test_invented_games import ROUNDS, SHAPES
from tablegame.engine.record import Record
from tablegame.solver.native.kernels.search.transpositions import SCORE_BITS
from tablegame.solver.results import Limits, Line
from tablegame.solver.search.exploration import POINTS_TOLD_APART
from tablegame.solver.search.shortening import shortened
from tablegame.solver.solving import Solver
from tablegame.solver.strategies.swaps.bound import SwapBound

pytestmark = pytest.mark.compile

WANDERING = """
    pieces: {chip: {}}
    zones: {start: {}, aside: {count: 2}, home: {}}
    setup: [{to: start}]
    moves: {go: {from: [start, aside], to: [start, aside, home]}}
    win: {all-in: home}
"""
WINDFALLS = """
    pieces: {chip: {}}
    zones: {start: {}, middle: {}, aside: {}, home: {}}
    setup: [{to: start}]
    moves:
      direct: {from: start, to: middle, also: {gain: 40000}}
      stray: {from: start, to: aside}
      rejoin: {from: aside, to: middle, also: {gain: 50000}}
      end: {from: middle, to: home}
    score: {better: higher}
    win: {all-in: home}
"""
SORTING = """
    pieces: {chip: {attributes: {color: [R, G], size: [1, 2, 3, 4]}}}
    zones: {board: {grid: [%s], orientation: alternating, holds: 2, ordered: false}}
    setup: [{to: board}]
    plugins: [lonely-ice]
    moves: {trade: {swap: board, rules: [across-short-side, {not-smaller: size}]}}
    score: {name: swaps}
    win: {same: color, in: %s}
"""


def assert_wins(referee, position, moves, score):
    record = Record(referee, position)
    for move in moves:
        record.play(move)
    assert (record.standing.status, record.position.score) == ("won", score)


@pytest.mark.long
@pytest.mark.parametrize("shape", SHAPES)
def test_no_win_beats_a_bound_and_an_optimal_one_is_the_best(shape, tmp_path):
    claims = Counter()
    for seed in range(20 * ROUNDS):
        referee = inventing.invented(tmp_path, shape, seed)
        solver, plain = compiled(referee), Solver(referee, compiled=False)
        sign = -1 if referee.book.score.higher else 1
        for deal in range(2):
            *_, position = random_game(referee, deal, 1 + 3 * deal)
            best, complete = brute_force(referee, position, 400)
            if best is None or not complete:
                continue
            for each, how in (
                (solver, {"prove": True, "shorten": True}),
                (solver, {"memory": 1 << 12, "prove": True}),
                (solver, {"first_win": True}),
                (solver, {}),
                (plain, {"shorten": True}),
            ):
                found = each.solve(position, seconds=60, **{"memory": 1 << 24} | how)
                assert found.bound is None or sign * found.bound <= sign * best, (seed, deal, how)
                assert not found.optimal or found.score == found.bound == best, (seed, deal, how)
                if found.verdict == "winnable":
                    assert_wins(referee, position, found.moves, found.score)
                claims[found.optimal] += 1
    assert claims[True] >= 3


def test_points_too_large_for_the_table_of_positions_prove_nothing_false(tmp_path):
    found = written(tmp_path, WINDFALLS).deal(1).solve()
    assert found.optimal == (found.bound == 50000)
    assert found.bound in (None, 50000)
    assert POINTS_TOLD_APART == SCORE_BITS >> 1


def test_loops_and_detours_are_cut(tmp_path):
    referee = written(tmp_path, WANDERING)._referee
    moves = ("start aside1", "aside1 start", "start aside2", "aside2 aside1", "aside1 home")
    line = shortened(referee, referee.deal(1), Line(moves, "won", 5), Limits(float("inf"), 1 << 24))
    assert line == Line(("start home",), "won", 1)


def test_a_lone_deal_gets_a_shorter_line_than_the_first_win():
    referee = load("freecell")._referee
    first = Solver(referee).solve(referee.deal(1), first_win=True)
    found = tablegame.load("freecell").deal(1).solve()
    assert 52 <= found.bound < found.score < first.score
    assert (found.optimal, first.optimal, first.bound) == (False, False, None)
    assert_wins(referee, referee.deal(1), found.moves, found.score)


def test_every_win_of_black_hole_is_optimal():
    found = tablegame.load("black-hole").deal(1).solve(first_win=True)
    assert (found.score, found.bound, found.optimal) == (51, 51, True)


def test_no_line_of_swaps_beats_the_bound_on_them(tmp_path):
    tight = Counter()
    for number, (grid, goal) in enumerate([("4, 1", "board"), ("2, 2", "board"), ("2, 2", "row")]):
        referee = written(tmp_path, SORTING % (grid, goal))._referee
        path = compiled(referee).compiled_path()
        for seed in range(6 * ROUNDS):
            best, complete = brute_force(referee, referee.deal(seed), 10_000)
            assert complete
            if best is None:
                continue
            bound = SwapBound(path.tables, referee.deal(seed))
            for _ in islice(bound.steps(), 60):
                assert bound.fewest <= best, (number, seed)
            tight[bound.fewest == best > 1] += 1
    assert tight[True] >= 6


def test_a_win_of_lonely_ice_is_proved_the_shortest():
    referee = load("lonely-ice")._referee
    found = compiled(referee).search(referee.deal(10), Limits(float("inf"), 1 << 28, states=10**6))
    assert (found.line.status, found.line.score, found.bound) == ("won", 17, 17)


@pytest.mark.parametrize(("name", "most"), [("klondike", 125), ("freecell", 85)])
def test_a_second_search_takes_many_moves_off_a_line(name, most):
    solver = compiled(load(name)._referee)
    deal, limits = solver.referee.deal(1), Limits(float("inf"), 1 << 28, states=100_000)
    first = solver.search(deal, limits).line
    line = solver.compiled_path().best_first.shorter(deal, limits, first)
    assert line.score <= most < first.score
    assert_wins(solver.referee, deal, line.moves, line.score)
