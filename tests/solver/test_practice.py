"""An optional move does not make greedy, or the planner, report an easier game as harder."""

import time

import pytest

import tablegame
from commandline import states
from commandline import tablegame as command
from solver.comparing import compiled
from tablegame.solver.planning.planner import plan_game
from tablegame.solver.solving import Solver

pytestmark = pytest.mark.compile

BURY = {"from": "main", "to": "deck", "under": True}
SPARE = [
    ("aquarius", BURY),
    ("aquarius", {"from": "main", "to": "junk"}),
    ("aquarius", {"do": {"shuffle": "actions"}}),
    ("klondike", {"from": "tableau", "to": "stock", "under": True}),
    ("klondike", {"from": "tableau", "to": "foundation", "times": 1}),
    ("freecell", {"from": "tableau", "to": "junk"}),
    ("tripeaks", {"do": {"move": "stock", "to": "junk"}}),
    ("pyramid", {"from": "waste", "to": "junk"}),
]


def with_spare(name, move):
    zones = {"zones": {"junk": {}}} if "junk" in str(move) else {}
    return tablegame.load({"extends": name, "moves": {"spare": move}, **zones})


@pytest.mark.parametrize(("name", "move"), SPARE, ids=str)
def test_greedy_wins_about_as_often_with_a_ruinous_move_as_without(name, move):
    plain, spare = (tablegame.simulate(r, games=300) for r in (name, with_spare(name, move)))
    assert spare.won >= 0.8 * plain.won > 0


def test_it_keeps_a_spare_move_that_helps():
    plain = tablegame.simulate("klondike", games=300)
    helped = tablegame.simulate(with_spare("klondike", {"do": {"shuffle": "stock"}}), games=300)
    assert helped.won > 2 * plain.won


def test_both_paths_learn_the_same():
    referee = with_spare("tripeaks", {"do": {"move": "stock", "to": "junk"}})._referee
    fast, slow = compiled(referee), Solver(referee, compiled=False)
    assert fast.last_resorts == slow.last_resorts == {len(referee.book.moves) - 1}
    assert fast.play("greedy", range(5), max_moves=99) == slow.play(
        "greedy", range(5), max_moves=99
    )


def test_the_planner_does_not_bury_for_ever():
    rules = with_spare("aquarius", BURY)
    assert tablegame.simulate(rules, games=6, player="planner", time_limit=0.3).gave_up == 0


def test_the_table_counts_games_given_up_apart_and_names_a_last_resort(tmp_path):
    (file := tmp_path / "bury.yaml").write_text(f"extends: aquarius\nmoves: {{bury: {BURY}}}")
    run = "simulate", file, "klondike", "--games", 50, "--jobs", 1
    bury, klondike = states(*run)
    assert (bury["last_resorts"], klondike["last_resorts"]) == (["bury"], [])
    assert 0 < klondike["gave_up"] <= klondike["lost"]
    lines = command(*run).stdout.splitlines()
    assert lines[2].split()[-3:] == ["lost", "given", "up"]
    lost = klondike["lost"] - klondike["gave_up"]
    assert lines[4].split()[-2:] == [str(lost), str(klondike["gave_up"])]


@pytest.mark.parametrize(
    "name", ["klondike", "aquarius", "lonely-ice", "freecell", "poker-squares"]
)
def test_the_planner_plays_alike_whatever_the_clock_and_the_games_before(name, monkeypatch):
    def played(solver, seed):
        plan_game(solver, seed, seconds=0.15, memory=1 << 26, max_moves=60, line=(line := []))
        return line

    referee = tablegame.load(name)._referee
    usual, used = played(compiled(referee), 2), compiled(referee)
    played(used, 1)
    clock = time.monotonic
    monkeypatch.setattr(time, "monotonic", lambda: 1000 * clock())
    assert played(used, 2) == usual
