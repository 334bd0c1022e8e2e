"""Times the vector environment beside OpenSpiel's Klondike: `python benchmarks/environment.py`.

Both play at random on one core, and give an observation and a mask at each step. The time taken to
choose the actions is left out on both sides. The peer is `pip install open-spiel`.
"""

import random
import time
from importlib import import_module, util

import gymnasium
import numpy as np

_SECONDS, _GAMES = 3, 256


def ours(ruleset: str) -> float:
    env = gymnasium.make_vec("tablegame.gym:tablegame/Table-v0", _GAMES, ruleset=ruleset)
    dice, spent, steps = np.random.default_rng(1), 0.0, 0
    _, info = env.reset(seed=1)
    while spent < _SECONDS / 3:
        rows, columns = np.nonzero(info["action_mask"])
        actions, order = np.zeros(_GAMES, np.int64), dice.permutation(len(rows))
        actions[rows[order]] = columns[order]
        started = time.process_time()
        info = env.step(actions)[-1]
        spent, steps = spent + time.process_time() - started, steps + _GAMES
    return steps / spent


def open_spiel() -> float:
    """Turning a card up is part of the step that calls for it, as it is here."""
    game, dice = import_module("pyspiel").load_game("solitaire"), random.Random(1)
    state, spent, steps, legal = None, 0.0, 0, list[int]()
    while spent < _SECONDS:
        action = dice.choice(legal) if legal else None
        started = time.process_time()
        if state is None or action is None:
            state = game.new_initial_state()
        else:
            state.apply_action(action)
        while state.is_chance_node() and not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
        state.observation_tensor(0)
        state.legal_actions_mask(0)
        spent, steps = spent + time.process_time() - started, steps + 1
        legal = state.legal_actions()
    return steps / spent


if __name__ == "__main__":
    peer = open_spiel() if util.find_spec("pyspiel") else None
    print(f"OpenSpiel's solitaire: {peer:,.0f} steps a second" if peer else "No OpenSpiel.")
    for name in ("klondike", "aquarius", "lonely-ice", "spider", "golf"):
        rate = ours(name)
        print(f"{name}: {rate:,.0f} steps a second" + (f": {rate / peer:.1f} x" if peer else ""))
