import pickle
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tablegame
from kit import SMALL_RULESETS, load
from tablegame.gym.vector import TableVectorEnv
from tablegame.ruleset.catalog import bundled_rulesets

ID = "tablegame.gym:tablegame/Table-v0"
GAMES = [*sorted(bundled_rulesets()), *map(str, sorted(SMALL_RULESETS.glob("*.yaml")))]
every_game = pytest.mark.parametrize("name", GAMES, ids=lambda name: name.rpartition("/")[2])


def make(name, **given):
    return gymnasium.make(ID, ruleset=name, **given).unwrapped


def legal_action(mask, dice):
    return dice.choice(np.flatnonzero(mask)) if mask.any() else 0


@pytest.mark.slow
@every_game
def test_gymnasium_s_own_check_passes_without_a_warning(name):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(name, render_mode="ansi"))


@pytest.mark.slow
@every_game
def test_it_plays_in_lockstep_with_the_engine(name):
    env, dice, game = make(name, reward="score"), np.random.default_rng(1), load(name).deal(7)
    (seen, info), ids = env.reset(seed=7), {}
    for _ in range(30):
        assert np.flatnonzero(info["action_mask"]).tolist() == sorted(env.moves)
        assert list(env.moves.values()) == (game.legal_moves or [""] * (not game.moves))
        assert seen["counters"][0] == game.score
        for zone, pile in game.piles.items():
            numbers = [number for number in seen["piles"][env.zones[zone]] if number]
            for number, piece in zip(numbers, reversed(pile), strict=True):
                assert ids.setdefault(number, piece) == piece
        if not game.legal_moves:
            break
        action, before = legal_action(info["action_mask"], dice), game.score
        game.play(env.moves[action])
        seen, reward, over, _, info = env.step(action)
        assert (abs(reward), over) == (abs(game.score - before), game.status != "playing")
    assert len(set(ids.values())) == len(ids)


def assert_same(found, wanted):
    if isinstance(wanted, dict):
        assert found.keys() == wanted.keys()
        found, wanted = [found[key] for key in wanted], list(wanted.values())
    if isinstance(wanted, list | tuple):
        for pair in zip(found, wanted, strict=True):
            assert_same(*pair)
    else:
        assert (found.dtype, found.tolist()) == (wanted.dtype, wanted.tolist())


def compare_with_single_games(ruleset, reward="score", steps=40):
    given = {"ruleset": ruleset, "reward": reward, "max_moves": 25}
    compiled = gymnasium.make_vec(ID, 2, **given)
    looped = gymnasium.make_vec(ID, 2, "sync", **given)
    assert isinstance(compiled, TableVectorEnv)
    assert (compiled.observation_space, compiled.action_space) == (
        looped.observation_space,
        looped.action_space,
    )
    dice, wanted = np.random.default_rng(1), looped.reset(seed=3)
    assert_same(compiled.reset(seed=3), wanted)
    for step in range(steps):
        actions = np.array([legal_action(mask, dice) for mask in wanted[-1]["action_mask"]])
        actions[0] += step % 9 == 0
        wanted = looped.step(actions)
        assert_same(compiled.step(actions), wanted)
        if step % 7 == 0:
            assert_same(compiled.call("action_masks"), looped.call("action_masks"))
            assert compiled.get_attr("moves") == looped.get_attr("moves")
            assert histories(compiled) == histories(looped)


def histories(envs):
    return [(game.seed, game.moves) for game in envs.get_attr("game")]


@pytest.mark.compile
@every_game
def test_the_kernels_step_as_single_games_do(name):
    compare_with_single_games(name)


@pytest.mark.compile
def test_the_engine_steps_a_game_that_leaves_the_tables():
    counting = {"moves": {"draw": {"rules": {"score-at-least": 0}}}, "score": {"start": 1020}}
    compare_with_single_games({"extends": "golf", **counting})


@pytest.mark.compile
def test_a_win_is_rewarded_once():
    compare_with_single_games({"extends": "golf", "win": {"empty": "stock"}}, "win", 80)
    env = make({"extends": "golf", "win": {"total": {"zones": "hole", "exactly": 2}}})
    env.reset(seed=1)
    action = next(iter(env.moves))
    assert [env.step(action)[1:3] for _ in range(2)] == [(1.0, True), (0.0, True)]


def test_deals_that_differ_only_in_face_down_cards_look_the_same():
    def first_look(hidden):
        env = make(
            {
                "extends": "klondike",
                "shuffle": "unshuffled",
                "setup": [
                    {"lay": hidden, "to": ["tableau1", "stock"], "face": "down"},
                    {"to": "tableau", "count": 1},
                    {"to": "stock"},
                ],
            }
        )
        seen, info = env.reset(seed=1)
        return env.game.position(reveal=True), [seen, info["action_mask"]]

    (one, seen), (other, seen_too) = first_look(["KS", "7H"]), first_look(["9D", "KS"])
    assert one != other
    assert_same(seen, seen_too)


@pytest.mark.parametrize("action", [-1, 0, 10**9])
def test_an_illegal_action_changes_nothing_and_says_so(action):
    env = make("klondike", max_moves=2)
    before, _ = env.reset(seed=1)
    assert action not in env.moves
    seen, reward, over, cut_short, info = env.step(action)
    assert_same(seen, before)
    assert (reward, over, cut_short, info["illegal"]) == (0, False, False, True)
    assert env.step(action)[3]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({}, "Say which game"),
        ({"ruleset": "golf", "reward": "points"}, "Use win or score"),
        ({"ruleset": "golf", "max_moves": 0}, "`max_moves` must be"),
        ({"ruleset": "golf", "options": {"wrapp": True}}, 'Did you mean "wrap"'),
    ],
)
def test_a_wrong_argument_is_named(given, message):
    with pytest.raises(tablegame.TablegameError, match=message):
        gymnasium.make(ID, **given)


def test_the_table_is_drawn_as_text_and_as_pixels():
    text, picture = (make("golf", render_mode=mode) for mode in ("ansi", "rgb_array"))
    text.reset(seed=1)
    assert text.render() == str(load("golf").deal(1))
    picture.reset(seed=1)
    before = picture.render()
    picture.step(next(iter(picture.moves)))
    assert before.shape == picture.render().shape == (640, 960, 3)
    assert (before != picture.render()).any()


def test_a_ruleset_s_option_is_not_ignored_by_reset():
    env = make("golf")
    with pytest.raises(tablegame.TablegameError, match="wrap"):
        env.reset(seed=1, options={"wrap": True})


WON_AS_DEALT = {"extends": "golf", "win": {"empty": "tableau1"}, "setup": [{"to": "stock"}]}


@pytest.mark.parametrize(("ruleset", "won"), [("black-hole", False), (WON_AS_DEALT, True)])
def test_a_game_that_is_over_as_dealt_is_kept_and_ends_at_its_first_step(ruleset, won):
    env = make(ruleset)
    _, info = env.reset(seed=35)
    assert (env.game.seed, env.game.legal_moves) == (35, [])
    (action,) = np.flatnonzero(info["action_mask"])
    _, reward, over, _, info = env.step(action)
    assert (reward, over, info["won"], info["illegal"]) == (won, True, won, False)
    assert env.step(action)[1] == 0


@pytest.mark.compile
def test_the_kernels_too_give_one_step_to_a_game_that_is_over_as_dealt():
    compare_with_single_games(WON_AS_DEALT, "win", 12)
    envs = gymnasium.make_vec(ID, 2, ruleset="black-hole")
    masks = envs.reset(seed=35)[1]["action_mask"]
    _, rewards, over, _, info = envs.step(masks.argmax(axis=1))
    assert (masks[0].sum(), rewards[0], over[0], info["illegal"][0]) == (1, 0, True, False)


@pytest.mark.compile
def test_a_reset_mask_has_a_boolean_for_each_game():
    envs = gymnasium.make_vec(ID, 3, ruleset="golf")
    envs.reset(seed=1)
    for wrong in ([0, 1, 2], [2], [True]):
        with pytest.raises(TypeError, match="3 booleans"):
            envs.reset(seed=10, options={"reset_mask": np.array(wrong)})
    envs.reset(seed=10, options={"reset_mask": np.array([True, False, True])})
    assert [game.seed for game in envs.get_attr("game")] == [10, 2, 12]


@pytest.mark.compile
def test_attributes_are_set_and_read_for_each_game():
    envs = gymnasium.make_vec(ID, 2, ruleset="golf")
    envs.set_attr("render_mode", ["ansi", None])
    envs.reset(seed=1)
    assert envs.call("render") == envs.render() == (str(load("golf").deal(1)), None)
    assert envs.get_attr("np_random_seed") == (1, 2)
    with pytest.raises(TypeError, match="a list of 2"):
        envs.set_attr("render_mode", ["ansi"])
    with pytest.raises(tablegame.TablegameError, match="own `reset`"):
        envs.call("reset")


def test_an_environment_is_pickled_with_its_game_and_its_dice():
    env = gymnasium.make(ID, ruleset=load("klondike"))
    env.step(env.reset(seed=1)[1]["action_mask"].argmax())
    twin = pickle.loads(pickle.dumps(env))
    action = max(env.unwrapped.moves)
    assert_same(twin.step(action)[0], env.step(action)[0])
    assert twin.unwrapped.game.moves == env.unwrapped.game.moves
    assert_same(twin.reset()[0], env.reset()[0])


@pytest.mark.parametrize("compiled", [pytest.param(True, marks=pytest.mark.compile), False])
def test_a_vector_environment_is_pickled_in_mid_game(compiled, monkeypatch):
    if not compiled:
        monkeypatch.setattr(tablegame.extras, "installed", lambda extra: False)
    envs, dice = gymnasium.make_vec(ID, 2, ruleset="montana", max_moves=9), np.random.default_rng(1)
    assert isinstance(envs, TableVectorEnv) == compiled
    wanted = envs.reset(seed=1)
    for _ in range(12):
        twin = pickle.loads(pickle.dumps(envs))
        actions = np.array([legal_action(mask, dice) for mask in wanted[-1]["action_mask"]])
        wanted = envs.step(actions)
        assert_same(twin.step(actions), wanted)
    assert histories(twin) == histories(envs)
