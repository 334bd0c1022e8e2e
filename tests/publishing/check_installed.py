"""Every bundled game, and a variant with another package's plugin, against `run --json`.

`.ci/installed` runs it, with TABLEGAME_COMMAND set to an installed wheel's `tablegame`, which also
has examples/tablegame-lights.
"""

import gzip
import json
import os
import random
import re
import subprocess
from collections import Counter

import tablegame
from publishing.hosting import ask, hosted, ready, runtime
from tablegame.ruleset.catalog import bundled_rulesets

COMMAND = os.environ["TABLEGAME_COMMAND"]
MOVES = 12


def played(ruleset, seed):
    """The moves of a random game, and each state."""
    command, chance = [COMMAND, "run", ruleset, "--seed", str(seed), "--json"], random.Random(seed)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        moves, states = [], [json.loads(run.stdout.readline())]
        while states[-1]["legal"] and len(moves) < MOVES:
            moves.append(chance.choice(states[-1]["legal"]))
            print(moves[-1], file=run.stdin, flush=True)
            states.append(json.loads(run.stdout.readline()))
    return moves, states


def peeping_zones(ruleset):
    if ruleset not in bundled_rulesets():
        return []
    book = tablegame.load(ruleset)._referee.book
    return [book.table.zones[number].name for number in book.display.peeping]


def assert_same(table, state, peeping):
    piles = {
        zone["name"]: [each["id"] + "@180" * each["turned"] if each else "~" for each in pile]
        for zone, pile in zip(table["zones"], table["piles"], strict=True)
    }
    piles |= {z["name"]: state["piles"][z["name"]] for z in table["zones"] if z["show"] == "none"}
    # The page alone shows a face that peeps out, which has tests of its own.
    for zone in peeping:
        piles[zone][-1:] = ["~"] if state["piles"][zone][-1:] == ["~"] else piles[zone][-1:]
    assert (piles, table["status"]) == (state["piles"], state["status"]), table["game"]
    assert str(state["score"]) in re.findall(r"-?\d+", table["score"]), table["game"]


def test_a_seeded_game_in_the_browser_is_that_of_the_command(visitor, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "corners.yaml").write_text("extends: lights\nmoves: {press: {diagonal: true}}\n")
    rulesets = [*sorted(bundled_rulesets()), "corners.yaml"]
    options = ["--out", "site", "--runtime", runtime(), "--time-limit", "0"]
    subprocess.run([COMMAND, "publish", *rulesets, *options], check=True)
    ours = [p for p in tmp_path.glob("site/**/*") if p.is_file() and "pyodide" not in p.parent.name]
    sizes = Counter()
    for path in ours:
        game = path.parent.name if path.parent.parent.name == "games" else "all"
        sizes[game] += len(gzip.compress(path.read_bytes()))
    # To play one game takes its own early deals, and the files that all share.
    assert sizes.pop("all") + max(sizes.values()) < 1_000_000
    with hosted(tmp_path / "site") as address:
        visitor.goto(address)
        ready(visitor)
        assert visitor.locator(".tile").count() == len(rulesets)
        # `run --json` sends nothing home by itself.
        ask(visitor, "settings", name="autoplay", value=False)
        for seed, ruleset in enumerate(rulesets, 1):
            moves, states = played(ruleset, seed)
            table = ask(visitor, "open", game=ruleset.removesuffix(".yaml"), seed=str(seed))[
                "table"
            ]
            peeping = peeping_zones(ruleset)
            assert_same(table, states[0], peeping)
            for move, state in zip(moves, states[1:], strict=True):
                at = {"key": table["key"], "revision": table["revision"]}
                table = ask(visitor, "act", **at, action="move", text=move)["table"]
                assert_same(table, state, peeping)
            link = address + ask(visitor, "link", key=table["key"])["fragment"]
        resumed = subprocess.check_output([COMMAND, "resume", link, "--json"], input="", text=True)
        assert json.loads(resumed) == states[-1]
