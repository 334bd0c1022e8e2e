"""Games and rulesets can go to other processes."""

import multiprocessing
import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from operator import methodcaller

import pytest

import tablegame


def pickled(value):
    return pickle.loads(pickle.dumps(value))


@pytest.mark.parametrize("name", ["aquarius", "lonely-ice", "klondike", "montana", "scoundrel"])
def test_a_game_keeps_its_history_and_its_shuffles_to_come(name):
    game, chance = tablegame.load(name).deal(3), random.Random(1)
    while game.legal_moves and len(game.moves) < 8:
        game.play(chance.choice(game.legal_moves))
    game.undo()
    twin = pickled(game)
    assert twin.redo() == game.redo()
    while game.legal_moves and len(game.moves) < 40:
        twin.play(game.play(chance.choice(game.legal_moves)))
    assert (twin.seed, twin.moves, str(twin)) == (3, game.moves, str(game))
    assert twin.position(reveal=True) == game.position(reveal=True)


def test_a_ruleset_needs_no_file_and_its_other_options_stay_open(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("extends: freecell\nname: Mine\n")
    rules = tablegame.load(path)
    data = pickle.dumps(rules)
    path.unlink()
    twin = pickle.loads(data)
    assert (twin.name, twin.deal("ms617").position()) == ("Mine", rules.deal("ms617").position())


def test_a_fresh_process_takes_a_ruleset_and_sends_back_a_game_or_an_error():
    rules = tablegame.load("klondike", draw=1)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        game = pool.submit(methodcaller("deal", 7), rules).result()
        assert game.position(reveal=True) == rules.deal(7).position(reveal=True)
        with pytest.raises(tablegame.PositionError, match="Missing: AC"):
            pool.submit(rules.arrange, {"piles": {}}).result()
