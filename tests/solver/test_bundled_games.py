"""Every bundled game runs compiled, and there plays as it does on the engine."""

import itertools
import subprocess
import sys
from pathlib import Path

import pytest

import tablegame
from kit import SMALL_RULESETS, load
from solver.comparing import assert_same_standing, compiled, random_game
from tablegame.solver.native.tables.encoding import position_on
from tablegame.solver.solving import Solver

pytestmark = pytest.mark.compile


def settings(name):
    """Each option's other values in turn; and every combination of the flags."""
    options = load(name)._referee.book.options
    flags = [key for key, option in options.items() if isinstance(option.default, bool)]
    for values in itertools.product([False, True], repeat=len(flags)):
        yield dict(zip(flags, values, strict=True))
    for key in sorted(options.keys() - flags):
        option = options[key]
        for value in option.choices or {option.least, option.most or option.least}:
            yield {key: value}


VARIANTS = {"aquarius-strict", "bakers-game", "black-ice", "lonely-ice-rows", "lonely-ice-trios"}
GAMES = [
    pytest.param(name, options, id=f"{Path(name).stem} {options}")
    for name in [*tablegame.rulesets(), *sorted(map(str, SMALL_RULESETS.glob("*.yaml")))]
    for options in ([{}] if name in VARIANTS else settings(name))
]


@pytest.mark.parametrize(("name", "options"), GAMES)
def test_both_paths_agree_on_moves_status_deals_and_players(name, options):
    referee = load(name, **options)._referee
    solver, plain = compiled(referee), Solver(referee, compiled=False)
    for seed in (1, 2):
        for position in random_game(referee, seed, 80):
            assert_same_standing(solver, position)
    players = solver._path.players
    seeds = 2**33 if options.get("shuffle") == "microsoft" else 2**64
    for seed in (0, 3, seeds // 2, seeds - 1):
        assert players.play(False, [seed], 40) == plain.play("random", [seed], max_moves=40)
    for seed in range(20):
        players.play(False, [seed], 0)
        assert position_on(players.game, solver._path.tables) == referee.deal(seed)
    length = 4 if "ice" in name else 40
    plain.last_resorts = solver.last_resorts
    games = players.play(True, [5], length, solver.last_resorts)
    assert games == plain.play("greedy", [5], max_moves=length)


@pytest.mark.parametrize(
    ("name", "seed"),
    [
        *[("aquarius", 4), ("bakers-game", 2), ("beleaguered-castle", 2), ("black-hole", 1)],
        *[("black-ice", 1), ("eight-off", 1), ("freecell", 1), ("golf", 6), ("klondike", 2)],
        *[("lonely-ice-trios", 1), ("peg-solitaire", 1), ("seahaven-towers", 3), ("yukon", 3)],
    ],
)
def test_a_winning_line_wins(name, seed):
    game = load(name).deal(seed)
    found = Solver(game._record.referee).solve(game._record.position, seconds=60, first_win=True)
    for move in found.moves:
        game.play(move)
    assert (found.verdict, game.status, game.score) == ("winnable", "won", found.score)


def test_the_one_lost_deal_of_microsofts_32000_is_proved_lost():
    referee = load("freecell", shuffle="microsoft")._referee
    assert Solver(referee).solve(referee.deal(11982), seconds=60)[:3] == ("unwinnable", None, None)


def test_a_game_that_cant_be_won_in_time_is_finished_late():
    game = load("aquarius").deal(1)
    found = Solver(game._record.referee).solve(game._record.position, seconds=60)
    for move in found.moves:
        game.play(move)
    assert (found.verdict, game.status, game.score) == ("unwinnable", "finished", found.score)


@pytest.mark.parametrize("name", ["aquarius", "freecell", "klondike", "lonely-ice"])
def test_greedy_wins_more_than_random(name):
    solver = Solver(load(name)._referee)
    games = 20 if name == "lonely-ice" else 200
    random, greedy = (
        sum(game.status == "won" for game in solver.play(player, range(games), max_moves=1000))
        for player in ("random", "greedy")
    )
    assert greedy > 2 * random + 2


def test_solving_imports_neither_numba_nor_numpy():
    program = """
import sys, tablegame
from tablegame.solver import advice
assert "llvmlite" not in sys.modules
assert advice.outlook(tablegame.load("freecell").deal(1)._record, seconds=60).moves
assert "llvmlite" in sys.modules and not {"numba", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("name", ["aquarius", "aquarius-strict", "klondike", "yukon"])
def test_no_deal_that_greedy_wins_is_called_unwinnable(name):
    solver = Solver(load(name)._referee)
    games = solver.play("greedy", range(300), max_moves=1000)
    won = [seed for seed, game in enumerate(games) if game.status == "won"]
    assert len(won) >= 5
    for seed in won:
        found = solver.solve(solver.referee.deal(seed), memory=1 << 22, first_win=True)
        assert found.verdict != "unwinnable", seed
