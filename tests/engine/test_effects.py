"""Each effect, on a table small enough to read."""

import json

import pytest

import tablegame
from commandline import states
from kit import pile, refusal, state, written
from tablegame.testing import check

TABLE = """
pieces:
  n: {attributes: {value: [1, 2, 3, 4]}, id: "n{value}"}
  gem: {copies: 0}
zones: {a: {}, b: {}, down: {face: down}, cell: {count: 3, holds: 1}, rest: {}}
counters: {gold: {start: 2, min: 0, max: 5}, big: 999999999}
setup: [{to: rest}]
win: {filled: [a, b, down, cell, rest]}
"""


@pytest.fixture
def game(tmp_path):
    def game(move, more="", **piles):
        rules = written(
            tmp_path, f"{TABLE}moves: {{it: {move}, wait: {{do: [], even_if_idle: true}}}}\n{more}"
        )
        laid = {zone: text.split() for zone, text in piles.items()}
        used = {each.strip("~") for held in laid.values() for each in held}
        return rules.arrange({"piles": {"rest": sorted({"n1", "n2", "n3", "n4"} - used)} | laid})

    return game


def table(game):
    return {zone: pile(game, zone) for zone in game.piles if game.piles[zone] and zone != "rest"}


@pytest.mark.parametrize(
    ("effect", "before", "after"),
    [
        ("{move: a, to: b, count: 2}", {"a": "n1 n2 n3"}, {"a": "n1", "b": "n2 n3"}),
        ("{move: a, to: cell}", {"a": "n1", "cell1": "n2"}, {"cell1": "n2", "cell2": "n1"}),
        ("{move: a, to: a, under: true}", {"a": "n1 n2 n3"}, {"a": "n3 n1 n2"}),
        ("{move: a, to: a, under: face-down}", {"a": "n1 ~n2 n3"}, {"a": "n1 n3 ~n2"}),
        ("{move: a, to: a, bottom: true}", {"a": "n1 n2 n3"}, {"a": "n2 n3 n1"}),
        ("{gather: [b, a], to: down}", {"a": "n1 n2", "b": "n3"}, {"down": "~n3 ~n1 ~n2"}),
        ("{deal: down, to: [a, b], count: 2}", {"down": "~n1 ~n2 ~n3"}, {"a": "n3 n1", "b": "n2"}),
        (
            "{deal: down, to: [a, b], count: 2, by: pile}",
            {"down": "~n1 ~n2 ~n3"},
            {"a": "n2 n3", "b": "n1"},
        ),
        ("{fill: [a, b], from: down}", {"a": "n1", "down": "~n2"}, {"a": "n1", "b": "n2"}),
        ("{close_up: cell}", {"cell2": "~n1", "cell3": "n2"}, {"cell1": "~n1", "cell2": "n2"}),
        ("{close_up: cell3 to cell1}", {"cell1": "n1"}, {"cell3": "n1"}),
        ("{flip: [a, b]}", {"a": "n1 n2", "b": "~n3"}, {"a": "n1 ~n2", "b": "n3"}),
        ("{turn_up: a, whole: true}", {"a": "~n1 n2 ~n3"}, {"a": "n1 n2 n3"}),
        ("{change: [a, b], into: {n1: gem}}", {"a": "~n1", "b": "n2"}, {"a": "~gem", "b": "n2"}),
        (
            "{each: cell, if: {only: n2}, move: each, to: a, otherwise: {move: each, to: b}}",
            {"cell1": "n1", "cell2": "n2"},
            {"a": "n2", "b": "n1"},
        ),
        ("[{move: a, to: b}, {if: {empty: a}, flip: b}]", {"a": "n1"}, {"b": "~n1"}),
    ],
)
def test_an_effect_does_what_it_says(game, effect, before, after):
    played = game(f"{{do: {effect}}}", **before)
    played.play("it")
    assert table(played) == after


@pytest.mark.parametrize(
    ("effects", "score", "gold"),
    [
        ("{gain: value}", 3, 2),
        ("{lose: {excess: {over: b, attribute: value}}}", 0, 2),
        ("{lose: gold}", -2, 2),
        ("{gain: {per-piece: {zones: rest, points: 10}}}", 20, 2),
        ("{gain: 9, counter: gold}", 1, 5),
        ("{lose: 9, counter: gold}", 1, 0),
        ("{set: gold, to: value}", 1, 3),
    ],
)
def test_counters_change_within_their_bounds(game, effects, score, gold):
    played = game(f"{{from: a, to: b, also: {effects}}}", a="n3", b="n1")
    played.play("a b")
    assert (played.score, played.counters["gold"]) == (score, gold)


@pytest.mark.parametrize(
    ("move", "typed", "reason"),
    [
        ("{do: [{gain: 1}, {gather: a, to: cell1}]}", "it", "cell1 has room for only 1."),
        (
            "{do: {gain: 2, counter: big}}",
            "it",
            "That would take big past the limit of 1,000,000,000.",
        ),
        ("{do: {close_up: [a, b]}}", "it", "That would change nothing."),
        ("{do: {close_up: [cell1, a]}}", "it", "cell1 has room for only 1."),
        ("{from: a, to: cell, also: {move: a, to: target}}", "a cell1", "cell1 is full."),
        (
            "{from: a, to: cell, also: {move: a, to: before target}}",
            "a cell1",
            "There is nowhere for it to go.",
        ),
        ("{do: {flip: a}, times: 0}", "it", "You may play `it` never."),
    ],
)
def test_a_move_whose_effects_fail_is_refused_with_nothing_changed(game, move, typed, reason):
    played = game(move, a="n1 n2")
    assert typed not in played.legal_moves
    assert refusal(played, typed).startswith(reason)


def test_a_capture_makes_room_for_the_piece(game):
    played = game("{from: a, to: cell, captures_to: b}", a="n1", cell1="n2")
    played.play("a cell1")
    assert table(played) == {"b": "n2", "cell1": "n1"}


def test_a_whole_pile_moves_in_any_order(game):
    played = game("{from: [a, b], to: down, whole: true}", a="n2 n1", b="~n3 n4")
    assert played.legal_moves == ["a:n2 down", "wait"]


def test_a_move_can_be_made_only_so_many_times(game):
    played = game("{do: {flip: a}, times: 2}", a="n1")
    played.play("it")
    played.play("it")
    assert refusal(played, "it") == "You may play `it` only twice a game."
    played.undo()
    assert played.counters["it"] == 1


def test_automatic_steps_have_effects_too(game):
    steps = "automatic: [{turn_up: a, also: {gain: 5}}, {do: {close_up: cell}}]"
    played = game("{from: a, to: cell}", steps, a="~n1 n2")
    played.play("a cell3")
    assert (table(played), played.score) == ({"a": "n1", "cell1": "n2"}, 5)


def test_a_position_carries_its_counters_and_changed_pieces(game, tmp_path):
    played = game("{do: [{change: a, into: gem}, {gain: 1, counter: gold}]}", a="n1")
    played.play("it")
    position = played.position(reveal=True)
    assert position["counters"] == {"gold": 3, "big": 999999999}
    rules = tablegame.load(tmp_path / "game.yaml")
    assert rules.arrange(position).position(reveal=True) == position
    check(tmp_path / "game.yaml")
    for counters, problem in (({"gold": 6}, "stops at 5"), ({"glod": 1}, 'Did you mean "gold"')):
        with pytest.raises(tablegame.PositionError, match=problem):
            rules.arrange(position | {"counters": counters})


def test_a_roll_is_fair_and_the_same_after_undo(game):
    played = game("{do: {roll: [a, b], among: [n1, n2, n3], only: [n1, n2, n3]}}", a="n1", b="n4")
    rolls = []
    for _ in range(300):
        played.play("it")
        rolls.append(pile(played, "a"))
    assert all(80 < rolls.count(face) < 120 for face in ("n1", "n2", "n3"))
    played.undo()
    played.redo()
    assert table(played) == {"a": rolls[-1], "b": "n4"}


def test_the_start_is_made_for_a_deal_but_not_for_a_position(game, tmp_path):
    assert table(game("{from: a, to: b}", "start: {fill: cell, from: rest}")) == {}
    assert len(table(tablegame.load(tmp_path / "game.yaml").deal(1))) == 3


def test_a_variant_s_effect_replaces_its_parent_s_whole(tmp_path):
    game = written(tmp_path, "extends: tripeaks\nmoves: {draw: {also: {lose: 5}}}").deal(1)
    game.play("draw")
    assert game.score == -57


class TestAShuffle:
    def test_gives_the_same_cards_for_ever(self):
        game = tablegame.load("la-belle-lucie").deal(1)
        found = []
        for _ in range(2):
            game.play("redeal")
            found.append(pile(game, "tableau1"))
        assert found == ["AC 3H 6C", "7H 8H TC"]

    def test_gives_the_same_cards_after_undo_resume_and_a_position(self, tmp_path):
        rules = tablegame.load("la-belle-lucie")
        game = rules.deal(7)
        game.play("redeal")
        twin = rules.arrange(json.loads(json.dumps(game.position(reveal=True))))
        game.play("redeal")
        twin.play("redeal")
        after = state(game)
        game.undo()
        game.save(tmp_path / "save.json")
        for each in (game, tablegame.resume(tmp_path / "save.json")):
            each.redo()
            assert state(each) == after
        assert twin.piles == game.piles

    def test_keeps_each_place_s_face(self, game):
        played = game("{do: {shuffle: [a, b]}}", a="~n1 n2", b="n3 ~n4")
        seen = set()
        for _ in range(30):
            played.play("it")
            assert [p.face_down for zone in "ab" for p in played.piles[zone]] == [1, 0, 0, 1]
            seen.add(played.piles["a"][1].id)
        assert len(seen) == 4

    def test_is_not_given_away(self):
        lines = states("run", "la-belle-lucie", "--seed", 1, typed=["redeal"])
        assert [line["counters"] for line in lines] == [{"redeal": 2}, {"redeal": 1}]
        assert not any("chance" in line for line in lines)
