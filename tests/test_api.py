import copy
import json

import pytest

import tablegame
from kit import load, state, wander


@pytest.fixture
def game():
    return load("aquarius").deal(seed=7)


def test_a_game_is_loaded_dealt_played_and_undone():
    game = tablegame.load("aquarius", strict=True).deal(seed=7)
    move = game.legal_moves[0]
    assert (game.play(move), game.moves) == (move, [move])
    assert (game.undo(), game.moves, game.seed) == (move, [], 7)
    assert game.options == {"strict": True, "rotation": True, "must_play": False}


def test_a_game_dealt_without_a_seed_tells_which_it_took():
    game = load("aquarius").deal()
    assert state(load("aquarius").deal(game.seed)) == state(game)


def test_there_is_nothing_to_undo_or_redo_at_first(game):
    with pytest.raises(tablegame.IllegalMoveError, match="no move to undo"):
        game.undo()
    with pytest.raises(tablegame.IllegalMoveError, match="no move to redo"):
        game.redo()


def test_a_new_move_ends_the_redo_history_and_a_refused_one_does_not(game):
    wander(game, 2)
    game.undo()
    move = game.undo()
    with pytest.raises(tablegame.MoveError):
        game.play("nonsense")
    assert game.redo() == move
    game.play("turn")
    with pytest.raises(tablegame.IllegalMoveError):
        game.redo()


@pytest.mark.parametrize("duplicate", [tablegame.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_independent(game, duplicate):
    before = state(wander(game, 3))
    twin = duplicate(game)
    assert state(twin) == before
    twin.undo()
    wander(twin, 5)
    assert state(game) == before


def test_changing_what_a_game_returns_does_not_change_the_game(game):
    before = copy.deepcopy(state(wander(game, 2)))
    for value in (game.legal_moves, game.moves, game.options, game.position()["piles"]):
        value.clear()
    assert state(game) == before


def test_a_face_down_piece_is_blank(game):
    card = game.piles["deck"][-1]
    assert (card.id, dict(card.attributes), card.kind, card.face_down) == ("~", {}, "", True)
    assert set(game.position()["piles"]["deck"]) == {"~"}


def test_a_revealed_position_loads_from_a_file_with_its_options(tmp_path):
    game = wander(load("lonely-ice", black=True).deal(1), 3)
    file = tmp_path / "position.json"
    file.write_text(json.dumps(game.position(reveal=True)))
    twin = load("lonely-ice").arrange(file)
    assert (twin.position(), twin.seed, twin.moves) == (game.position(), None, [])


def test_options_given_to_load_override_a_positions(game):
    assert load("aquarius", strict=True).arrange(game.position(reveal=True)).options["strict"]


def test_a_position_that_is_not_revealed_keeps_its_pieces_unknown(game):
    assert load("aquarius").arrange(game.position()).position(reveal=True) == game.position()


def test_a_position_with_the_wrong_pieces_names_them():
    position = load("lonely-ice").deal(1).position()
    position["piles"]["a1"] = ["G1", "B3", "R1"]
    with pytest.raises(tablegame.PositionError, match=r"Missing: Y1\. Extra: R1\."):
        load("lonely-ice").arrange(position)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("aquarios", {}, 'Did you mean "aquarius"'),
        ("nowhere/game.yaml", {}, "no such file"),
        ("aquarius", {"strikt": True}, 'Did you mean "strict"'),
        ("aquarius", {"strict": 3}, "takes true or false"),
    ],
)
def test_a_wrong_name_option_or_value_is_a_ruleset_error(name, options, message):
    with pytest.raises(tablegame.RulesetError, match=message):
        tablegame.load(name, **options)


def test_the_installed_rulesets_are_listed():
    assert {"aquarius", "aquarius-strict", "lonely-ice", "black-ice"} <= set(tablegame.rulesets())


def test_a_ruleset_and_a_game_say_what_they_are(game):
    assert repr(load("aquarius")) == "<Ruleset Aquarius Solitaire>"
    assert repr(game) == "<Game of Aquarius Solitaire: playing, score 1>"
