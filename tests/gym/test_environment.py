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
        assert list(env.moves.values()) == game.legal_moves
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
