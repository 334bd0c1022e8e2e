"""The planner plays well, and never by what it has not seen."""

import random
from itertools import islice

import pytest

import tablegame
from commandline import states
from kit import load
from simulation.course import PUTT, timeless
from solver import inventing
from solver.comparing import compiled
from solver.test_invented_games import ROUNDS, SHAPES
from tablegame.engine.record import Record
from tablegame.solver.players.planner.hidden_pieces import Recall, view
from tablegame.solver.players.planner.planner import Planner, plan_game
from tablegame.solver.results import Limits
from tablegame.solver.solving import Solver

pytestmark = pytest.mark.compile

TIMELESS = Limits(float("inf"), 1 << 26)
WINNABLE = (5002, 5003, 5004, 5007, 5008, 5015, 5016, 5017, 5028, 5029, 5039, 5045)
"""Seeds of Aquarius."""


def planned(solver, deal, work, most=1000):
    """What was in sight before each move, and the move."""
    record = Record(solver.referee, deal)
    planner, game = Planner(solver, record, TIMELESS, work), []
    while len(game) < most and (move := planner.move()):
        game.append((view(record.position), move))
        record.play(move)
    return record, game


def with_deepest_exchanged(record, seed):
    """The deal, but for the order of the two lowest unseen pieces of each pile, and the chance."""
    piles, places = list(map(list, record.deal.piles)), Recall(record).unknown_places()
    for zone in {zone for zone, at in places if at == 1 and (zone, 0) in places}:
        piles[zone][:2] = piles[zone][1::-1]
    chance = record.deal.chance and random.Random(seed).getrandbits(60)
    return record.deal._replace(piles=tuple(map(tuple, piles)), chance=chance)


@pytest.mark.parametrize("name", ["klondike", "aquarius", "golf", "scoundrel", "poker-squares"])
def test_deals_that_differ_only_in_unseen_pieces_get_the_same_moves(name):
    solver = compiled(load(name)._referee)
    record = Record.dealt(solver.referee, 3)
    deals = record.deal, with_deepest_exchanged(record, 3)
    assert deals[0] != deals[1]
    one, other = (planned(solver, deal, 500_000, 15)[1] for deal in deals)
    alike = 0
    for (seen, move), (also_seen, other_move) in zip(one, other, strict=False):
        if seen != also_seen:
            break
        assert move == other_move
        alike += 1
    assert alike >= 4
    for deal in islice(Recall(record).determinisations(solver.may_lie()), 3):
        assert deal != record.deal
        assert planned(solver, deal, 500_000, 1)[1] == one[:1]


@pytest.mark.parametrize("shape", SHAPES)
def test_it_plays_any_ruleset_to_an_end_on_either_path(shape, tmp_path):
    moves = 0
    for seed in range(8 * ROUNDS):
        referee = inventing.invented(tmp_path, shape, seed)
        for solver in (compiled(referee), Solver(referee, compiled=False)):
            record, game = planned(solver, referee.deal(seed), 40_000, 30)
            assert record.moves == [move for _, move in game]
            moves += len(game)
    assert moves > 0


def test_where_nothing_is_hidden_it_wins_as_the_solver_does():
    solver = compiled(load("freecell")._referee)
    record, _ = planned(solver, solver.referee.deal(1), 10**7)
    assert record.standing.status == "won"
    assert tuple(record.moves) == solver.solve(record.deal).moves


def test_it_wins_lonely_ice_in_far_fewer_attacks_than_greedy():
    solver = compiled(load("lonely-ice")._referee)
    record, _ = planned(solver, solver.referee.deal(1), 300_000)
    assert record.standing.status == "won"
    assert record.position.score <= 30


@pytest.mark.long
def test_it_wins_more_aquarius_than_greedy():
    solver, seeds = compiled(load("aquarius")._referee), WINNABLE
    ends = [planned(solver, solver.referee.deal(seed), 600_000)[0].standing for seed in seeds]
    greedy = solver.play("greedy", seeds, max_moves=1000)
    assert [end.status for end in ends].count("won") > [g.status for g in greedy].count("won") + 1


def test_it_plays_for_a_score_that_wins():
    solver = compiled(load("aquarius")._referee)
    game = plan_game(solver, 9, seconds=2, memory=1 << 26, max_moves=1000)
    assert (game.status, game.score) == ("won", 15)


def test_with_no_time_it_still_plays_and_keeps_to_max_moves():
    solver = compiled(load("klondike")._referee)
    game = plan_game(solver, 1, seconds=0, memory=1 << 26, max_moves=7)
    assert (game.status, game.length) == ("lost", 7)


def test_the_command_and_the_api_play_the_same_games_on_any_number_of_cores():
    command = "simulate", PUTT, "--games", 4, "--player", "planner", "--jobs"
    (line,), shared = (states(*command, jobs) for jobs in (1, 2))
    assert timeless([line]) == timeless(shared)
    assert (line["player"], line["sees_hidden"], line["unknown"]) == ("planner", False, 0)
    report = tablegame.simulate(PUTT, games=4, player="planner")
    assert (report.won, report.finished) == (line["won"], line["finished"])
    assert report.won > 0


def test_points_that_decide_nothing_do_not_cost_it_a_win():
    plain, vegas = (compiled(load("klondike", scoring=s)._referee) for s in ("moves", "vegas"))
    wins = 0
    for seed in range(1, 7):
        if planned(plain, plain.referee.deal(seed), 100_000)[0].standing.status == "won":
            assert planned(vegas, vegas.referee.deal(seed), 100_000)[0].standing.status == "won"
            wins += 1
    assert wins >= 2
