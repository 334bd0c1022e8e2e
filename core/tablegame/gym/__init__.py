"""Any ruleset as a Gymnasium environment. Importing this registers it.

gymnasium.make("tablegame.gym:tablegame/Table-v0", ruleset="klondike")
"""

from tablegame import extras

extras.require("gym", "The Gymnasium environment")

import gymnasium  # noqa: E402

gymnasium.register(
    "tablegame/Table-v0",
    entry_point="tablegame.gym.env:TableEnv",
    vector_entry_point="tablegame.gym.vector:vector_env",
)
