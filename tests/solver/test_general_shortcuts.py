"""The shortcuts that hold beside general moves lose no win, and are taken."""

import math
from collections import Counter

import pytest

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
        (inventing_puzzles.pairs, {"talon", "counted talon", "pairing"}),
        (inventing_puzzles.collections, {"talon", "counted talon", "members", "relaxed"}),
        (inventing_puzzles.boards, {"twins", "relaxed"}),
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
            assert (found.complete, found.won) == (True, best is not None), (seed, position)
            lost = RelaxedSearch(RelaxedGames(ground), position, LIMITS).is_lost(10_000)
            assert not (lost and found.won), (seed, position)
            talon = ground.talon.value
            seen.update(
                {
                    found.won: 1,
                    "relaxed": lost,
                    "talon": bool(talon and talon.cycles),
                    "counted talon": bool(talon and not talon.cycles),
                    "pairing": bool(ground.pairing.value) and found.states == 1,
                    "members": any(sink.members for sink in ground.sinks.values()),
                    "twins": len(set(ground.twins)) < len(ground.twins),
                }
            )
    assert {name for name in (True, False, *wanted) if seen[name] < 4} == set()
