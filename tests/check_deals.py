"""Solves the reference deals in a folder, and fails if any verdict contradicts theirs.

    python tests/check_deals.py FOLDER [--seconds S] [--only RULESET]...

Each `RULESET-deals.jsonl` holds positions with a `verdict`, or with a `baseline` for each level
at which a win is known. Every win that the solver reports is played again through the public API.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

import tablegame
from tablegame.solver.solving import Solver

VARIANTS = {"golf-wrapping": ("golf", {"wrap": True})}
HARD = {"flower-garden", "forty-thieves"}
"""No solver at hand decides half of their deals in a second."""
LEVELS = {"basic": {}, "rows": {"row_color": True}, "trios": {"row_color": True, "trio": True}}


def questions(path):
    """Each deal with its options and its known verdict."""
    for case in map(json.loads, path.read_text().splitlines()):
        if "baseline" not in case:
            yield case, case.get("options", {}), case["verdict"]
        for level, attacks in case.get("baseline", {}).items():
            yield case, LEVELS[level], "unknown" if attacks is None else "winnable"


def check(path, name, seconds):
    solvers, tally, faults = {}, Counter(), []
    name, fixed = VARIANTS.get(name, (name, {}))
    for case, options, known in questions(path):
        options = options | fixed
        key = json.dumps(options)
        if key not in solvers:
            ruleset = tablegame.load(name, **options)
            solvers[key] = ruleset, Solver(ruleset._referee, notify=print)
        ruleset, solver = solvers[key]
        game = ruleset.arrange({**case, "options": options})
        found = solver.solve(game._record.position, seconds=seconds, first_win=True)
        tally[found.verdict] += 1
        if solver.note:
            faults.append(solver.note)
        if {found.verdict, known} == {"winnable", "unwinnable"}:
            faults.append(f"{case['id']} {key} is {known}, and the solver says {found.verdict}")
        for move in found.moves or ():
            game.play(move)
        if (game.status == "won") != (found.verdict == "winnable"):
            faults.append(f"{case['id']} {key} is called {found.verdict}, but is {game.status}")
    # A solver that gave up on everything would contradict nothing.
    if 2 * tally["unknown"] > tally.total() and name not in HARD:
        faults.append("most deals were left undecided")
    print(f"{name}: " + ", ".join(f"{n} {verdict}" for verdict, n in sorted(tally.items())))
    return [f"{name}: {fault}" for fault in dict.fromkeys(faults)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=float, default=1, help="for each deal")
    parser.add_argument("--only", action="append", metavar="RULESET")
    given = parser.parse_args()
    files = {p.name.removesuffix("-deals.jsonl"): p for p in given.folder.rglob("*-deals.jsonl")}
    names = sorted(name for name in files if not given.only or name in given.only)
    faults = [fault for name in names for fault in check(files[name], name, given.seconds)]
    sys.exit("\n".join(faults) or None if names else f"{given.folder} has no such deals.")


if __name__ == "__main__":
    main()
