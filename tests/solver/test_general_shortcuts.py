"""The shortcuts that hold beside general moves lose no win, and are taken."""

import math
from collections import Counter

import pytest

from kit import load, written
from solver import inventing, inventing_puzzles
from solver.comparing import arranged, brute_force, compiled, random_game
from solver.test_invented_games import ROUNDS
from tablegame.solver.results import Limits
from tablegame.solver.search.relaxed_games import RelaxedGames, RelaxedSearch

pytestmark = pytest.mark.compile

LIMITS = Limits(math.inf, 1 << 20, first_win=True)


@pytest.mark.parametrize(
    ("shape", "wanted"),
    [
        (inventing_puzzles.pairs, {"talon", "counted talon", "pairing", "relaxed"}),
        (inventing_puzzles.collections, {"talon", "counted talon", "members", "relaxed"}),
        (inventing_puzzles.boards, {"twins", "relaxed", "alike"}),
        (inventing_puzzles.tangles, {"deadlock", "whole runs", "used up", "settled"}),
        (inventing_puzzles.tiles, {"opening"}),
        (inventing.timed, {"turning"}),
    ],
)
def test_verdicts_are_those_of_brute_force(shape, wanted, tmp_path):
    seen = Counter()
    for seed in range(20 * ROUNDS):
        referee = inventing.invented(tmp_path, shape, seed)
        solver = compiled(referee)
        played = [[*random_game(referee, deal, 1 + deal % 3 * 2)][-1] for deal in range(6)]
        for position in (*played, arranged(referee, seed)):
            best, complete = brute_force(referee, position, 600)
            if not (complete and (path := solver.path_for(position))):
                continue
            ground, search = path.best_first.ground, path.best_first
            search.styles[0] = search.styles[0]._replace(horizon=1 + seed % 3)
            found = search.search(position, LIMITS)
            assert found.won == (best is not None), (seed, position)
            assert found.won or found.complete
            lost = RelaxedSearch(RelaxedGames(ground), position, LIMITS).is_lost(10_000)
            assert not (lost and found.won), (seed, position)
            talon, deadlock = ground.talon.value, ground.deadlock.value
            pairing = ground.pairing.value
            seen.update(
                {
                    found.won: 1,
                    "relaxed": lost,
                    "talon": bool(talon and talon.cycles),
                    "counted talon": bool(talon and not talon.cycles),
                    "pairing": bool(pairing) and found.states == 1,
                    "deadlock": bool(deadlock) and found.states == 1,
                    "whole runs": bool(deadlock and deadlock.leaders) and found.states == 1,
                    "used up": bool(ground.pruning and ground.heuristic.spending.signs),
                    "settled": bool(ground.pruning and ground.pruning.encoded.settles),
                    "alike": bool(ground.alike.value),
                    "turning": bool(ground.turning.value),
                    "opening": bool(pairing and pairing.opening >= 0) and found.states == 1,
                    "members": any(sink.members for sink in ground.sinks.values()),
                    "twins": len(set(ground.twins)) < len(ground.twins),
                }
            )
    assert {name for name in (True, False, *wanted) if seen[name] < 4} == set()


@pytest.mark.parametrize(
    "moves",
    [
        "{slant: {swap: card, rules: [{adjacent: {diagonal: true}}, {larger: size}]}}",
        "{attack: {rules: {any: [across-short-side, [adjacent, {same: size}]]}}}",
    ],
)
def test_the_beam_takes_swaps_whose_rules_differ_from_route_to_route(moves, tmp_path):
    text = f"extends: lonely-ice\nplugins: [lonely-ice, patience]\nmoves: {moves}"
    solver = compiled(written(tmp_path, text)._referee)
    assert solver.search(solver.referee.deal(1), LIMITS._replace(states=20_000)).won


def test_piles_are_spread_out_for_a_deal_that_needs_them_all_filled():
    suit = [f"{rank}S" for rank in "KQJT98765432A"]
    piles = {"done": suit * 6, "tableau1": suit[:3], "tableau2": suit}
    piles["stock"] = [f"~{card}" for card in reversed(suit[3:])]
    game = load("spider", suits=1).arrange({"piles": piles})
    limits = LIMITS._replace(memory=1 << 26, states=100_000)
    assert compiled(game._record.referee).search(game._record.position, limits).won


@pytest.mark.parametrize("seed", [4, 34, 41, 47])
def test_a_deadlock_is_seen_in_the_deal_where_foundations_have_their_suits(seed):
    solution = load("yukon").deal(seed).solve()
    assert (solution.verdict, solution.states) == ("unwinnable", 1)
