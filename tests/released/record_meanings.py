"""Records saves of rulesets whose words have changed their meaning since f44d25f. From `tests/`:

    git worktree add ../../second f44d25f
    PYTHONPATH=../../second/core:../../second/plugins python -m released.record_meanings

Never record with a later commit.
"""

import random
import shutil

import tablegame
from released import tracing
from released.record import write
from released.tracing import HERE

SAVES = HERE / "meanings"
RED, SAME = {"only": {"color": "R"}}, {"same": "size"}
SHIFT = {"from": "pile", "to": "pile"}
TABLE = {
    "pieces": {"tile": {"attributes": {"color": ["R", "B"], "size": [1, 2, 3]}}},
    "zones": {"pile": {"count": 4}, "out": {}},
    "counters": {"gold": 0},
    "setup": [{"to": "pile"}],
    "moves": {"shift": SHIFT},
    "win": {"filled": "out"},
}
STEPS = {"any": [{"smaller": "size"}, SAME]}
BOARD = {"zones": {"pile": {"grid": [2, 2]}, "out": {}}}


def moves(**more):
    return TABLE | {"moves": TABLE["moves"] | more}


def die(among):
    return moves(throw={"pick": "pile", "do": {"roll": "source", "among": among}})


RULESETS = {
    "goal-if": TABLE | {"lose": {"not": {"smaller": "size", "along": "pile1", "if": RED}}},
    "along-row": TABLE | BOARD | {"win": [{"same": "color", "along": "row"}, {"empty": "a1"}]},
    "repeated-faces": die([{"size": [1, 1, 1, 2, 3]}, "R2"]),
    "other-pieces": die(["R1", "B1"]),
    "effect-if": moves(shift=SHIFT | {"also": {"gain": 1, "if": SAME}}),
    "each-if": moves(tick={"do": {"each": "pile", "gain": 1, "if": {"not": RED}}}),
    "pick-not": moves(tick={"pick": "pile", "rules": {"not": RED}, "do": {"gain": 1}}),
    "amount": moves(
        tick={"pick": "pile", "rules": {"not": {"amount": "size", "exactly": 1}}, "do": {"gain": 1}}
    ),
    "move-not": moves(shift=SHIFT | {"rules": {"not": SAME}}),
    "move-if": moves(shift=SHIFT | {"rules": RED | {"if": SAME}}),
    "every-not": TABLE
    | {"lose": {"every": ["pile1", "out"], "rules": {"not": {"only": {"size": [1, 2]}}}}},
    "runs": moves(shift=SHIFT | {"runs": "pile", "rules": STEPS}) | {"setup": [{"to": "pile1"}]},
    "bounds": moves(
        tick={"do": {"gain": 1, "counter": "gold"}},
        cash={"rules": {"counter": "gold", "exactly": 3, "at_least": 1}, "do": {"gain": 1}},
    ),
    "compare-each": moves(
        tick={
            "do": {
                "each": "pile",
                "gain": 1,
                "if": {"compare": "after each", "with": "each", "rules": SAME},
            }
        }
    ),
    "no-move": {"extends": "aquarius", "moves": {"trade": {"swap": "main"}}},
    "montana": "montana",
}


def wandered(game, moves, seed):
    chooser, lines = random.Random(seed), []
    while game.legal_moves and len(lines) < moves:
        lines.append([game.play(chooser.choice(game.legal_moves)), tracing.standing(game)])
    return lines


def saves():
    for name, ruleset in RULESETS.items():
        rules = tablegame.load(ruleset)
        games = (rules.deal(seed) for seed in range(1, 100))
        game = next(each for each in games if len(wandered(each, 12, each.seed)) > 4)
        game.undo()
        game.undo()
        game.save(SAVES / f"{name}.json")
        onward = [wandered(game.copy(), 15, seed) for seed in range(4)]
        yield {"file": f"{name}.json", "onward": onward, "history": tracing.history(game)}


if __name__ == "__main__":
    shutil.rmtree(SAVES, ignore_errors=True)
    SAVES.mkdir()
    write("meanings", saves())
