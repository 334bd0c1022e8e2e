"""Records what the first release does, for the tests beside it to replay. From `tests/`:

    git worktree add ../../first da0c4e2
    PYTHONPATH=../../first/core:../../first/plugins python -m released.record

Never record with a later commit: the recordings are what that commit is held against.
"""

import json
import os
import random
import shutil
import tempfile
from pathlib import Path

import yaml

import tablegame
from released import tracing
from released.tracing import HERE, STORED, command, located, settings

SIMULATIONS = {
    "greedy.csv": ["golf", "aquarius", "--games", 12],
    "random.csv": ["klondike", "--games", 5, "--player=random", "--vary=draw=1,3", "--seed=9"],
    "solver.csv": ["golf", "--games", 6, "--player=solver", "--first-win"],
}


def cases():
    """Each ruleset as it comes, and with each other value of each option."""
    files = {path.stem: path for path in sorted(HERE.glob("rulesets/bundled/*.yaml"))}
    files |= {path.name: path for path in sorted(HERE.glob("rulesets/*.yaml"))}
    files |= {path.stem: path for path in sorted(HERE.glob("plugin/*.yaml"))}
    for ruleset, path in files.items():
        yield ruleset, {}
        defaults = tablegame.load(located(ruleset)).options
        for name, option in (yaml.safe_load(path.read_bytes()).get("options") or {}).items():
            ends = [option["min"], option["max"]] if "max" in option else [False, True]
            for value in option.get("choices", ends):
                if value != defaults[name]:
                    yield ruleset, {name: value}


def write(name, rows):
    text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    (HERE / f"{name}.jsonl").write_bytes(text.encode())


def traces():
    for ruleset, options in cases():
        rules = tablegame.load(located(ruleset), **options)
        seeds = [7, 2**31 - 1] if options else [1, 617, 2**64 - 1]
        yield {
            "ruleset": ruleset,
            "options": options,
            "values": rules.options,
            "games": [[seed, tracing.trace(rules, seed, 45)] for seed in seeds],
        }


def verdicts():
    for ruleset, options in cases():
        for seed in (1,) if options else (1, 2, 3):
            found = tracing.solved(ruleset, options, seed, 0.3)
            if found["verdict"] == "unknown":
                break
            game = tablegame.load(located(ruleset), **options).deal(seed)
            for move in found["moves"] or []:
                game.play(move)
            yield {
                **{"ruleset": ruleset, "options": options, "seed": seed},
                **{"verdict": found["verdict"], "moves": game.moves, "end": tracing.standing(game)},
            }


def saves():
    starts = [(ruleset, options) for ruleset, options in cases() if not options]
    starts += [("klondike", {"draw": 1}), ("freecell", {"shuffle": "microsoft"})]
    for number, (ruleset, options) in enumerate(starts):
        rules, chooser = tablegame.load(located(ruleset), **options), random.Random(number)
        game = rules.deal(number + 1)
        # Drawing whenever it can takes a game through its redeals.
        for step in range(70 if "draw" in game.legal_moves else 20):
            if step == 4 and number % 3 == 0:
                game = rules.arrange(game.position(reveal=True))
            if legal := game.legal_moves:
                game.play("draw" if "draw" in legal and step % 5 else chooser.choice(legal))
        for _ in range(min(number % 4, len(game.moves))):
            game.undo()
        name = f"{number:02}-{Path(ruleset).stem}.json"
        game.save(STORED / name)
        yield {"file": name, "history": tracing.history(game)}


def statistics(home, lines):
    """Play some of the solver's lines: whole, with an undo, and broken off."""
    for number, line in enumerate(lines):
        moves = line["moves"]
        typed = [moves, [moves[0], "undo", *moves], moves[:2]][number % 3]
        flags = ["--seed", line["seed"], *settings(line["options"]), "--plain"]
        command("run", line["ruleset"], *flags, typed=typed)
    shutil.copy(home / "statistics.jsonl", STORED)
    return [json.loads(command("stats", "--json"))]


def sheets():
    for name, arguments in SIMULATIONS.items():
        totals = tracing.simulated(arguments, STORED / name)
        yield {"file": name, "arguments": arguments, "totals": totals}


if __name__ == "__main__":
    shutil.rmtree(STORED, ignore_errors=True)
    STORED.mkdir()
    with tempfile.TemporaryDirectory() as home, tracing.first_plugin():
        os.environ["TABLEGAME_HOME"] = home
        write("traces", traces())
        write("saves", saves())
        write("verdicts", verdicts())
        games = ("aquarius", "golf", "lonely-ice")
        played = [row for row in tracing.recorded("verdicts") if row["ruleset"] in games]
        write("statistics", statistics(Path(home), [row for row in played if row["moves"]]))
        write("sheets", sheets())
