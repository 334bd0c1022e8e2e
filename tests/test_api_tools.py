"""Solving, measuring and drawing from Python, and the values that the API returns."""

import copy
import dataclasses
import json
import pickle
import re
import subprocess
import sys
from xml.etree import ElementTree

import pandas
import pytest
import yaml

import tablegame
from commandline import states
from kit import load


def test_a_move_is_a_string_with_parts():
    game = load("freecell").deal("ms1")
    move = game.play("t1 c1")
    parts = move.kind, move.source, move.target, move.piece["rank"], move.other, move.length
    assert parts == ("park", "tableau1", "cell1", 6, None, 1)
    assert json.loads(json.dumps(move)) == yaml.safe_load(yaml.safe_dump(move)) == "tableau1 cell1"
    assert pickle.loads(pickle.dumps(move)).piece == copy.deepcopy(move).piece == move.piece


def test_a_draw_tells_no_piece_and_a_swap_tells_both():
    draw = load("klondike").deal(1).play("draw")
    assert (draw.source, draw.target, draw.piece, draw.length) == ("stock", "waste", None, 0)
    swap = load("lonely-ice").deal(1).legal_moves[0]
    assert swap == f"{swap.source}:{swap.piece} {swap.target}:{swap.other}"


def test_positions_are_compared_and_hashed_and_their_key_leaves_out_the_score():
    game = load("klondike").deal(1)
    start = game.position(reveal=True)
    assert {start, load("klondike").deal(1).position(reveal=True)} == {start}
    game.play("draw")
    assert game.position(reveal=True).key != start.key
    for _ in range(8):
        game.play("draw")
    assert game.position(reveal=True) != start
    assert game.position(reveal=True).key == start.key
    assert yaml.safe_load(yaml.safe_dump(start)) == start


def test_a_ruleset_is_loaded_from_a_mapping_and_its_game_is_saved(tmp_path):
    rules = tablegame.load({"extends": "freecell", "zones": {"tableau": {"count": 6}}}, cells=2)
    game = rules.deal(1)
    assert sorted(game.piles)[:3] == ["cell1", "cell2", "foundation1"]
    assert sorted(game.piles)[-1] == "tableau6"
    game.save(tmp_path / "game.json")
    assert tablegame.resume(tmp_path / "game.json").position() == game.position()
    with pytest.raises(tablegame.RulesetError, match=r'(?s)Did you mean "zones".*"zonse"'):
        tablegame.load({"extends": "freecell", "zonse": {}})


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (lambda game: game.play(0), "move"),
        (lambda game: game.save(None), "path"),
        (lambda game: game.export(1), "format"),
        (lambda game: game.solve(time_limit="3"), "time_limit"),
        (lambda game: game.solve(time_limit=float("nan")), "time_limit"),
        (lambda game: game.solve(memory="1GB"), "memory"),
        (lambda game: tablegame.load({}), "ruleset"),
        (lambda game: tablegame.load(None), "ruleset"),
        (lambda game: tablegame.load({"name": object()}), "ruleset"),
        (lambda game: tablegame.resume(3), "path"),
        (lambda game: load("golf").arrange([]), "position"),
        (lambda game: load("golf").deal(1.5), "seed"),
        (lambda game: tablegame.simulate(game, games=1), "ruleset"),
        (lambda game: tablegame.simulate("golf", games="9"), "games"),
        (lambda game: tablegame.simulate("golf", games=0), "games"),
        (lambda game: tablegame.simulate("golf", games=1, seed=None), "seed"),
        (lambda game: tablegame.simulate("golf", games=1, player=3), "player"),
        (lambda game: tablegame.simulate("golf", games=1, player="best"), "player"),
        (lambda game: tablegame.simulate("golf", games=1, player=lambda view: 0), "player"),
        (lambda game: tablegame.simulate("golf", games=1, player=lambda view: "x"), "player"),
    ],
)
def test_a_wrong_argument_is_named(call, name):
    with pytest.raises((TypeError, tablegame.TablegameError), match=name):
        call(load("golf").deal(1))


@pytest.mark.compile
@pytest.mark.parametrize("seed", [1, 6])
def test_solve_gives_the_commands_answer_and_leaves_the_game_alone(seed):
    game, (line,) = load("golf").deal(seed), states("solve", "golf", "--seed", seed)
    answer = dataclasses.asdict(game.solve())
    assert answer | {"id": seed, "seconds": line["seconds"]} == line
    assert game.moves == []


@pytest.mark.compile
@pytest.mark.parametrize("player", ["random", "greedy", "solver"])
def test_simulate_gives_the_commands_counts_and_a_row_for_each_game(player):
    report = tablegame.simulate("golf", games=30, player=player, seed=5)
    (line,) = states("simulate", "golf", "--games", 30, "--player", player, "--seed", 5)
    fields = json.loads(json.dumps(dataclasses.asdict(report))) | {"seconds": line["seconds"]}
    assert fields.items() <= line.items()
    table = pandas.DataFrame(report.rows)
    assert table.seed.tolist() == list(range(5, 35))
    assert (table.status == "won").sum() == report.won == pandas.DataFrame([report]).won[0]
    assert load("golf").deal(table.seed[0]).seed == 5


def test_a_function_plays_from_what_is_visible():
    def first(view):
        assert {piece.id for piece in view.piles["stock"]} <= {"~"}
        assert not hasattr(view, "seed")
        return view.legal_moves[0]

    game = load("golf").deal(2)
    while game.legal_moves:
        game.play(game.legal_moves[0])
    row = tablegame.simulate(load("golf"), games=2, player=first).rows[1]
    assert row[:4] == (2, game.status, game.score, len(game.moves))


def test_a_function_that_gives_up_or_runs_out_of_moves_has_lost():
    for player, length in [(lambda view: None, 0), (lambda view: "draw", 7)]:
        report = tablegame.simulate("klondike", games=2, player=player, max_moves=7, draw=1)
        assert (report.lost, report.rows[0].length, report.options["draw"]) == (2, length, 1)


@pytest.mark.parametrize("name", ["klondike", "aquarius", "lonely-ice", "scoundrel"])
def test_a_game_is_drawn_as_text_and_as_a_picture_that_fetches_nothing(name):
    game = load(name).deal(1)
    assert str(game).startswith(f"{load(name).name}   playing")
    picture = game._repr_svg_()
    heading, *texts = ElementTree.fromstring(picture).findall(".//{*}text")
    assert heading.text.split(" · ") == str(game).splitlines()[0].split("   ")
    assert len(texts) > 10
    assert picture.count("://") == 1


def test_the_drawing_shows_the_face_up_cards_and_no_others():
    game = load("klondike").deal(1)
    symbols = str.maketrans("CDHS", "♣♦♥♠")
    # An empty foundation shows the card that it takes.
    drawn = re.sub("╎[^╎]*╎", "", str(game))
    for pile in game.position(reveal=True)["piles"].values():
        for card in pile:
            face = card.lstrip("~").translate(symbols)
            shown = face in drawn or face.replace("T", "10") in drawn
            assert shown is (card[0] != "~")


def test_importing_and_playing_load_neither_the_solver_nor_the_terminal():
    script = (
        "import sys, tablegame; tablegame.load('golf').deal(1).play('draw');"
        "heavy = ('rich', 'textual', 'click', 'numpy', 'tablegame.solver', 'tablegame.simulation');"
        "print([name for name in heavy if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"
