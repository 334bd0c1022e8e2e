"""An optional move does not make greedy, or the planner, report an easier game as harder."""

import time

import pytest

import tablegame
from commandline import states
from commandline import tablegame as command
from solver.comparing import compiled
from tablegame.solver.players.planner.planner import plan_game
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


@pytest.mark.parametrize(
    "moves",
    [
        {"park": {"to": ["cell", "pit"]}},
        {
            c: {"from": "tableau", "to": "pit", "rules": {"only": {"color": c}}}
            for c in ("red", "black")
        },
    ],
)
def test_it_throws_no_card_into_a_pit_by_any_move(moves):
    variant = {"extends": "freecell", "zones": {"pit": {}}, "moves": moves}
    plain, wider = (tablegame.simulate(each, games=100) for each in ("freecell", variant))
    assert wider.won >= 0.8 * plain.won > 0


def test_two_ruinous_moves_do_not_hide_each_other():
    bury = {"from": "tableau", "to": "stock", "under": True}
    moves = {color: bury | {"rules": {"only": {"color": color}}} for color in ("red", "black")}
    variant = {"extends": "klondike", "moves": moves}
    plain, both = (tablegame.simulate(each, games=300) for each in ("klondike", variant))
    assert both.won >= 0.8 * plain.won > 0


def test_a_game_too_wide_for_practice_gets_none(monkeypatch):
    rules = {"pieces": {"chip": {"copies": 100}}, "zones": {"pile": {"count": 100}, "home": {}}}
    rules["moves"] = {"home": {"from": "pile", "to": "home"}, "on": {"from": "pile", "to": "pile"}}
    wide = tablegame.load(rules | {"setup": [{"to": "pile"}], "win": {"all-in": "home"}})
    monkeypatch.setattr(Solver, "_play", lambda *_: pytest.fail("It practised."))
    assert Solver(wide._referee).last_resorts == set()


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
