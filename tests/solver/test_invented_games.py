"""A wrong `unwinnable` is the worst thing that the solver could say."""

import math
import os
from collections import Counter
from itertools import product
from typing import get_args

import pytest

from solver import inventing, inventing_choices, inventing_forms
from solver.comparing import (
    arranged,
    assert_same_standing,
    brute_force,
    compiled,
    every_arrangement,
    random_game,
    scored,
    winnable_from,
)
from tablegame.analysis.obstacles import need
from tablegame.form.conditions import Condition, within
from tablegame.form.effects import Effect, nested
from tablegame.form.moves import Choice
from tablegame.solver.pruning.foundation_pruning import FoundationPruning
from tablegame.solver.results import Limits
from tablegame.solver.search import best_first
from tablegame.solver.solving import Solver
from tablegame.solver.strategies.whole_runs import strategy as set_search

pytestmark = pytest.mark.compile

ROUNDS = int(os.environ.get("TABLEGAME_TEST_ROUNDS", "1"))
"""Raise it for a longer hunt."""
SHAPES = (*inventing.SHAPES, *inventing_forms.SHAPES, *inventing_choices.SHAPES)
MORE = {inventing.anything: 5, inventing_forms.general: 20, inventing_choices.choosing: 10}
"""The shapes that have many parts need more rulesets."""


@pytest.mark.parametrize("shape", SHAPES)
def test_both_paths_play_alike(shape, tmp_path):
    for seed in range(8 * MORE.get(shape, 1) * ROUNDS):
        referee = inventing.invented(tmp_path, shape, seed)
        solver, plain = compiled(referee), Solver(referee, compiled=False)
        for position in random_game(referee, seed, 25):
            assert_same_standing(solver, position)
        plain.last_resorts = frozenset(range(seed % 2))
        for player in ("random", "greedy"):
            games = solver._path.players.play(player == "greedy", range(3), 20, plain.last_resorts)
            assert games == plain.play(player, range(3), max_moves=20), (seed, player)


@pytest.mark.long
@pytest.mark.parametrize("shape", SHAPES)
def test_verdicts_are_those_of_brute_force(shape, tmp_path):
    verdicts = Counter()
    for seed in range((100 if MORE.get(shape, 1) >= 10 else 25) * ROUNDS):
        referee = inventing.invented(tmp_path, shape, seed)
        solver, plain = compiled(referee), Solver(referee, compiled=False)
        for deal in range(4):
            *_, position = random_game(referee, deal, 1 + deal % 2 * 3)
            best, complete = brute_force(referee, position, 1500)
            if not complete:
                continue
            expected = "unwinnable" if best is None else "winnable"
            # A score that rules read can grow for ever, and so no search of it need end.
            endless = best is None and solver._tables.scoring.read and solver._tables.scoring.rises
            for each in (solver, plain) if deal == 0 else (solver,):
                found = each.solve(position, seconds=0.05 if endless else 60, first_win=True)
                assert found.verdict in (expected, endless and "unknown"), (seed, deal)
            verdicts[expected] += 1
            if best is not None and (shape is inventing.timed or referee.book.score.in_points):
                for each in (solver, plain) if deal == 0 else (solver,):
                    assert each.solve(position, seconds=60).score == best, (seed, deal)
    assert min(verdicts["winnable"], verdicts["unwinnable"]) >= 5


@pytest.mark.long
@pytest.mark.parametrize("shape", SHAPES)
def test_no_win_is_missed_from_arranged_positions_or_those_that_follow(shape, tmp_path):
    wins = 0
    for seed in range((60 if MORE.get(shape, 1) >= 10 else 12) * ROUNDS):
        referee = inventing.invented(tmp_path, shape, seed)
        solver = compiled(referee)
        for number in range(8):
            start = arranged(referee, 8 * seed + number)
            assert_same_standing(solver, start)
            # The last are the furthest from a win, and so have the most ways to lose it.
            winnable = winnable_from(referee, start, 300)
            for position in winnable[-4:] + winnable[:-4:25]:
                found = solver.solve(position, seconds=60, memory=1 << 24, first_win=True)
                assert found.verdict == "winnable", (seed, number, position)
                wins += 1
    assert wins >= 25


def test_every_position_of_a_tiny_game_that_is_called_lost_is_lost(tmp_path):
    lost = 0
    for seed in range(16 * ROUNDS):
        referee = inventing.invented(tmp_path, inventing.tiny, seed)
        solver = compiled(referee)
        for position in every_arrangement(referee):
            if solver.solve(position, seconds=60, memory=1 << 16).verdict != "winnable":
                assert brute_force(referee, position) == (None, True), (seed, position)
                lost += 1
    assert lost >= 500


@pytest.mark.long
@pytest.mark.parametrize(
    ("shape", "sizes", "wanted"),
    [
        (inventing.building, {"ranks": 5, "suits": [4]}, {"whole_runs", "talon"}),
        (inventing.klondikes, {"ranks": 6, "suits": [4]}, {"sets", "redeals"}),
        (inventing.with_extras, {"ranks": 6}, {"fetches", "decks", "deals"}),
    ],
)
def test_shortcuts_change_no_verdict_in_larger_games(shape, sizes, wanted, tmp_path, monkeypatch):
    # So that the relaxed game and each style have their turn even in games as small as these.
    monkeypatch.setattr(set_search, "_FIRST_TURN", 30)
    monkeypatch.setattr(best_first, "_FIRST_TURN", 30)
    verdicts, shortcuts = Counter(), Counter()
    for seed in range(25 * ROUNDS):
        referee = inventing.invented(tmp_path, shape, seed, **sizes)
        solver, thorough = compiled(referee), compiled(referee)
        if not (building := solver._path.best_first.ground.pruning):
            continue
        shortcuts.update(
            whole_runs=building.whole_runs,
            talon=bool(talon := solver._path.best_first.ground.talon.value),
            sets=isinstance(solver._path.strategy, set_search.SetSearch),
            redeals=bool(talon and not talon.cycles),
            fetches=building.encoded.fetches,
            decks=not building._single,
            deals=bool(building._dealing),
        )
        with monkeypatch.context() as patch:
            patch.setattr(FoundationPruning, "_check_tables", lambda _: need(False, "it is off"))
            assert not thorough._path.best_first.ground.pruning
            assert not thorough._path.strategy
        for position in map(referee.deal, range(25)):
            found = solver.solve(position, seconds=60, memory=1 << 21, counted=True)
            verdicts[found.verdict] += 1
            if found.verdict == "unwinnable":
                found = thorough.solve(position, seconds=60, memory=1 << 21)
                assert found.verdict != "winnable", seed
                verdicts["confirmed"] += found.verdict == "unwinnable"
            elif found.moves:
                for move in found.moves:
                    position = referee.after(position, referee.standing(position).legal[move])
                assert (referee.standing(position).status, position.score) == ("won", found.score)
    assert min(verdicts["winnable"], verdicts["confirmed"]) >= 50
    assert {name for name in wanted if shortcuts[name] < 2} == set()


@pytest.mark.long
def test_the_bound_from_crowded_piles_changes_no_verdict_or_best_score(tmp_path):
    seen = Counter()
    for seed in range(40 * ROUNDS):
        referee = inventing.invented(tmp_path, inventing.timed, seed, cards=8)
        solver, thorough = compiled(referee), compiled(referee)
        bounder = thorough._path.best_first.ground.score_bounder
        if not (bounder and bounder.crowder.value):
            continue
        bounder.crowder = bounder.crowder._replace(value=None)
        for deal in range(12):
            *_, position = random_game(referee, deal, 1 + deal % 4 * 2)
            found, known = (each.solve(position, seconds=60) for each in (solver, thorough))
            assert (found.verdict, found.score) == (known.verdict, known.score), (seed, deal)
            seen.update({found.verdict: 1, "pruned": found.states < known.states})
    assert min(seen["winnable"], seen["unwinnable"], seen["pruned"]) >= 50


@pytest.mark.long
def test_the_bound_on_the_score_loses_no_win_where_there_are_cells_or_runs(tmp_path):
    seen, limits = Counter(), Limits(math.inf, 1 << 24, first_win=True, wins_only=True)
    for seed in range(40 * ROUNDS):
        referee = inventing.invented(tmp_path, inventing.timed_variants, seed)
        solver = compiled(referee)
        bound = solver._path.best_first.ground.score_bounder.score_bound(referee.deal(0))
        runs = any(bound.carried[: bound.pile_count])
        played = ([*random_game(referee, deal, 1 + deal % 3)][-1] for deal in range(9))
        for position in (*played, *(arranged(referee, 3 * seed + n) for n in range(3))):
            best, complete = brute_force(referee, position, 600)
            if not complete or best is None:
                continue
            # With nothing to spare, any bound that is too high loses the win.
            latest = position.score + solver._tables.scoring.limit - best
            just, late = (solver.search(scored(position, latest + n), limits) for n in (0, 1))
            assert (just.won, late.won, late.complete) == (True, False, True), (seed, position)
            exact = late.states == 1 and best > position.score
            seen.update(cells=exact and bound.cell_count > 0, runs=exact and runs)
    assert min(seen["cells"], seen["runs"]) >= 10


def test_the_invented_rulesets_use_the_whole_form(tmp_path):
    used = Counter()
    for shape, seed in product((inventing_forms.general, inventing_choices.choosing), range(80)):
        book = inventing.invented(tmp_path, shape, seed).book
        effects = list(nested(effect for kind in book.all_kinds for effect in kind.effects))
        conditions = [each for kind in book.all_kinds for each in kind.conditions]
        used.update({*map(type, effects), *map(type, within(conditions))})
        used.update({kind.choice for kind in book.moves})
        used.update(groups=bool(book.score.groups), steps=bool(book.automatic))
    parts = [*get_args(Effect), *get_args(Condition), *get_args(Choice), "groups", "steps"]
    assert [part for part in parts if used[part] < 5] == []
