"""Runs the solver beside its peers, one core each: `python benchmarks/solve.py [PART]...`.

`--deals` is a folder of `RULESET-deals.jsonl` files, and `--hole` the C source of a solver for
Black Hole and Golf that reads such a file. The other peers are Freecell Solver (Debian's
`freecell-solver-bin`) and `pip install open-spiel`. A part whose peer is missing is skipped.
"""

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from importlib import import_module, util
from pathlib import Path
from typing import Any
from unittest import mock

import tablegame
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.solving import Solution, Solver

LEVELS: dict[str, dict[str, Any]] = {
    "basic": {},
    "rows": {"row_color": True},
    "trios": {"row_color": True, "trio": True},
}
GENERAL = (
    "accordion",
    "la-belle-lucie",
    "monte-carlo",
    "poker-squares",
    "scoundrel",
    "spider",
    "tripeaks",
)
RANGE_SOLVER = "freecell-solver-range-parallel-solve"


class MissingError(Exception):
    """What a part needs and does not have."""


def timed(*command: object, stdin: str = "") -> tuple[float, str]:
    start = time.perf_counter()
    words = list(map(str, command))
    output = subprocess.run(words, input=stdin, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - start, output


def solve_command(name: str, deals: Path, *flags: object) -> tuple[float, list[dict[str, Any]]]:
    command = [sys.executable, "-m", "tablegame", "solve", name, "--deals", deals, "--json"]
    seconds, output = timed(*command, "--jobs", 1, *flags)
    return seconds, list(map(json.loads, output.splitlines()))


def deals_of(given: argparse.Namespace, name: str) -> Path:
    if not given.deals:
        raise MissingError("--deals")
    return Path(given.deals, f"{name}-deals.jsonl")


def tally(results: list[dict[str, Any]]) -> str:
    counts = Counter(result["verdict"] for result in results)
    return ", ".join(f"{counts[each]} {each}" for each in ("winnable", "unwinnable", "unknown"))


def hole(given: argparse.Namespace) -> None:
    if not given.hole:
        raise MissingError("--hole")
    with tempfile.TemporaryDirectory() as folder:
        peer = Path(folder, "hole")
        timed("cc", "-O3", "-march=native", "-o", peer, given.hole)
        for name in ("black-hole", "golf"):
            theirs, output = timed(peer, stdin=deals_of(given, name).read_text())
            ours, results = solve_command(name, deals_of(given, name), "--time-limit", 60)
            if [r["verdict"] for r in results] != [line.split()[0] for line in output.splitlines()]:
                sys.exit(f"{name}: the verdicts differ")
            print(f"{name}: {ours:.1f} s against {theirs:.1f} s: {ours / theirs:.2f} x its time")


def freecell(given: argparse.Namespace) -> None:
    if not shutil.which(RANGE_SOLVER):
        raise MissingError(RANGE_SOLVER)
    rules, seeds = tablegame.load("freecell", shuffle="microsoft"), range(1, 1001)
    default, output = timed(RANGE_SOLVER, 1, 1000, 1000, "-mi", 200_000)
    tuned = min(timed(RANGE_SOLVER, 1, 1000, 1000, "-l", "lg")[0] for _ in range(3))
    with tempfile.TemporaryDirectory() as folder:
        deals = Path(folder, "deals.jsonl")
        deals.write_text("".join(json.dumps(rules.deal(n).position()) + "\n" for n in seeds))
        ours, results = solve_command("freecell", deals)
    print(
        f"freecell: {tally(results)}; the command takes {ours:.1f} s against {default:.1f} s for "
        f"the default, which gave up on {output.count('Intractable')}: {ours / default:.2f} x"
    )
    solver, replaying = Solver(rules._referee), []
    replay = BestFirstSearch._line

    def timed_replay(*arguments: Any) -> Any:
        start = time.perf_counter()
        line = replay(*arguments)
        replaying.append(time.perf_counter() - start)
        return line

    with mock.patch.object(BestFirstSearch, "_line", timed_replay):
        whole = sum(solver.solve(solver.referee.deal(seed)).seconds for seed in seeds)
    alone = whole - sum(replaying)
    print(
        f"freecell: the search alone takes {alone:.2f} s against {tuned:.2f} s for -l lg: "
        f"{alone / tuned:.1f} x ({whole / tuned:.1f} x with each line replayed in Python)"
    )


def klondike(given: argparse.Namespace) -> None:
    _, results = solve_command("klondike", deals_of(given, "klondike"), "--time-limit", 3)
    print(f"klondike, 3 s a deal: {tally(results)}")


def aquarius(given: argparse.Namespace) -> None:
    _, results = solve_command("aquarius", deals_of(given, "aquarius"), "--time-limit", 2)
    print(f"aquarius, 2 s a deal: {tally(results)}")


def lonely_ice(given: argparse.Namespace) -> None:
    deals = deals_of(given, "lonely-ice")
    cases = list(map(json.loads, deals.read_text().splitlines()))
    for level, options in LEVELS.items():
        flags = [f"--set={name}=true" for name in options]
        _, results = solve_command("lonely-ice", deals, "--time-limit", 2, *flags)
        pairs = [(r["score"], c["baseline"][level]) for r, c in zip(results, cases, strict=True)]
        ours, theirs = map(sum, zip(*(pair for pair in pairs if None not in pair), strict=True))
        print(
            f"lonely-ice {level}, 2 s a deal: {tally(results)}; {ours} attacks against {theirs}: "
            f"{1 - ours / theirs:.1%} fewer"
        )


def black_ice(given: argparse.Namespace) -> None:
    solver = Solver(tablegame.load("black-ice")._referee)
    found: list[Solution] = [solver.solve(solver.referee.deal(n), seconds=2) for n in range(1, 31)]
    scores = [each.score or 0 for each in found if each.verdict == "winnable"]
    print(f"black-ice, 2 s a deal: {len(scores)} of 30 won, with {sum(scores)} attacks")


def general(given: argparse.Namespace) -> None:
    for name in GENERAL:
        solver = Solver(tablegame.load(name)._referee)
        deals = map(solver.referee.deal, range(1, 11))
        found = [solver.solve(deal, seconds=2, first_win=True)._asdict() for deal in deals]
        print(f"{name}, 2 s a deal: {tally(found)}")


def moves_a_second(play: Callable[[int], int]) -> float:
    start, moves, batch = time.perf_counter(), 0, 0
    while time.perf_counter() - start < 3:
        moves, batch = moves + play(batch), batch + 1
    return moves / (time.perf_counter() - start)


def playouts(given: argparse.Namespace) -> None:
    if not util.find_spec("pyspiel"):
        raise MissingError("open-spiel")
    game, dice = import_module("pyspiel").load_game("solitaire"), random.Random(1)

    def peer(batch: int) -> int:
        """Turning a card up is a move there, and is counted as one."""
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
            moves += 1
        return moves

    theirs = moves_a_second(peer)
    print(f"OpenSpiel's solitaire: {theirs:,.0f} random moves a second")
    for name in ("klondike", "aquarius", "lonely-ice"):
        solver = Solver(tablegame.load(name)._referee)
        solver.play("random", [0], max_moves=1)

        def play(batch: int, solver: Solver = solver) -> int:
            games = solver.play("random", range(100 * batch, 100 * batch + 100), max_moves=1000)
            return sum(game.length for game in games)

        ours = moves_a_second(play)
        print(f"{name}: {ours:,.0f} random moves a second: {ours / theirs:.1f} x")


def main() -> None:
    every = (hole, freecell, klondike, playouts, aquarius, lonely_ice, black_ice, general)
    parts = {part.__name__.replace("_", "-"): part for part in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--deals", type=Path)
    parser.add_argument("--hole", type=Path)
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"no part is called {min(unknown)}")
    Solver(tablegame.load("golf")._referee, notify=print).prepare()
    for name in given.parts or parts:
        try:
            parts[name](given)
        except MissingError as missing:
            print(f"{name}: skipped, for want of {missing}")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
