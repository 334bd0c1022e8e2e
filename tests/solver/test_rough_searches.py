"""Beams and rollouts win where best-first search keeps to an early mistake."""

import math

import pytest

from kit import load, written
from solver.comparing import compiled
from tablegame.solver.heuristics.stakes import thresholds
from tablegame.solver.results import Limits

pytestmark = pytest.mark.compile

LIMITS = Limits(math.inf, 1 << 28, first_win=True)
POCKET = """
extends: aquarius
zones: {pocket: {holds: 1}}
layout: [[actions, action, ace], [deck, pocket, main]]
moves:
  home: {from: [main, pocket]}
  stack: {from: [main, pocket]}
  park: {from: main, to: pocket}
"""


def test_a_foes_life_is_a_threshold_and_neither_its_threat_nor_the_phase_is():
    book = load("regicide")._referee.book
    assert [(book.table.counters[s.counter].name, s.most) for s in thresholds(book)] == [
        ("health", 0)
    ]


@pytest.mark.parametrize(("game", "seed"), [("regicide", 4), ("regicide", 11), (POCKET, 4)])
def test_they_win_in_fewer_positions_than_best_first_search_fails_in(game, seed, tmp_path):
    rules = written(tmp_path, game) if "\n" in game else load(game)
    search, played = compiled(rules._referee)._path.best_first, rules.deal(seed)
    start = rules._referee.deal(seed)
    found = search.search(start, LIMITS)
    assert found.won
    assert not search.search(start, LIMITS._replace(states=found.states)).won
    for move in found.line.moves:
        played.play(move)
    assert played.status == "won"


def test_a_better_score_is_still_sought_after_their_win(tmp_path):
    referee = written(tmp_path, POCKET)._referee
    search = compiled(referee)._path.best_first
    first = search.search(referee.deal(4), LIMITS)

    class Counted:
        """Stops a search once it has gone on well past their win."""

        def is_set(self):
            return search.explorations[0].states > 2 * first.states

    search.explorations[0].search.node_count = 0
    later = search.search(referee.deal(4), LIMITS._replace(first_win=False, stop=Counted()))
    assert later.won
    assert later.line.score <= first.line.score
    assert later.states > first.states


def test_a_goal_about_a_selection_is_the_nearer_the_fewer_pieces_fail_it(tmp_path):
    rules = written(
        tmp_path,
        """
pieces: {tile: {attributes: {color: [red, blue]}, copies: 3}}
zones: {board: {grid: [3, 1], holds: 1}, box: {}}
setup: [{to: board}, {to: box}]
moves: {trade: {swap: [board, box]}}
win: {same: color, in: all of board}
""",
    )
    heuristic, counts = compiled(rules._referee).heuristic, []
    for row in (["red", "blue", "blue"], ["red", "red", "blue"], ["red", "red", "red"]):
        box = ["red"] * (3 - row.count("red")) + ["blue"] * row.count("red")
        piles = {f"{column}1": [each] for column, each in zip("abc", row, strict=True)}
        position = rules.arrange({"piles": piles | {"box": box}})._record.position
        counts.append(heuristic.unmet_count(position))
    assert counts == [2, 1, 0]
