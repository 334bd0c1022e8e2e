"""Measures the search for points, the planner, and the first `solve` of a new installation.

    python benchmarks/points.py [RULESET]... [--beside PROGRAM] [--only scores planner others first]

Each RULESET has a score in points; Scoundrel is always measured. PROGRAM is the `tablegame` of
another installation. The deals are the seeds from 800,001.
"""

import argparse
import csv
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean

FIRST_SEED = "800001"
PLANNED = ("scoundrel", "spider --set suits=1")
KEPT_UP = ("klondike", "aquarius", "lonely-ice")
EASY = "freecell --seed ms1"
PARTS = ("scores", "planner", "others", "first")
Game = tuple[str, int]
"""Its status and its score."""


def simulated(program: str, game: list[str], player: str, games: int, seconds: float) -> list[Game]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.csv")
        flags = [
            "--player",
            player,
            "--games",
            str(games),
            "--seed",
            FIRST_SEED,
            "--csv",
            str(path),
        ]
        flags += ["--time-limit", str(seconds)] * (player != "greedy")
        subprocess.run([program, "simulate", *game, *flags], check=True, capture_output=True)
        with path.open(encoding="utf-8", newline="") as file:
            rows = sorted(csv.DictReader(file), key=lambda row: int(row["seed"]))
    return [(row["status"], int(row["score"] or 0)) for row in rows]


def scores(program: str, ruleset: str, games: int, seconds: float, players: list[str]) -> None:
    """For a game in which a higher score is better."""
    greedy = simulated(program, [ruleset], "greedy", games, 0)
    usual = fmean(score for _, score in greedy)
    print(f"  {Path(ruleset).stem}, {games} deals at {seconds} s: greedy {usual:.1f}", flush=True)
    for player in players:
        played = simulated(program, [ruleset], player, games, seconds)
        mean = fmean(score for _, score in played)
        below = sum(own < other for (_, own), (_, other) in zip(played, greedy, strict=True))
        ratio = f", {mean / usual:.2f} x greedy" if usual > 0 else ""
        print(f"    {player} {mean:.1f}{ratio}; below greedy in {below}", flush=True)


def planner(program: str, game: str, games: int) -> None:
    started = time.monotonic()
    won = [
        sum(status == "won" for status, _ in simulated(program, game.split(), player, games, 1))
        for player in ("planner", "greedy")
    ]
    print(
        f"  {game}, {games} deals at 1 s: planner {won[0] / games:.1%}, "
        f"greedy {won[1] / games:.1%}; took {time.monotonic() - started:.0f} s",
        flush=True,
    )


def first_solve(program: str) -> None:
    """In a copy of the installation's package, beside which nothing is compiled yet."""
    find = [
        str(Path(program).with_name("python")),
        "-Pc",
        "import tablegame; print(tablegame.__path__[0])",
    ]
    package = Path(subprocess.check_output(find, text=True).strip())
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        compiled = shutil.ignore_patterns("kernels-*")  # Older releases keep them within it.
        shutil.copytree(package, Path(folder, "core", "tablegame"), ignore=compiled)
        for name in ("rulesets", "schemas"):  # A checkout keeps these apart.
            if (apart := package.parents[1] / name).is_dir():
                shutil.copytree(apart, Path(folder, name))
        fresh = os.environ | {"PYTHONPATH": str(Path(folder, "core")), "TABLEGAME_HOME": folder}
        started = time.monotonic()
        said = subprocess.run(
            [program, "solve", *EASY.split(), "--json"], env=fresh, capture_output=True, check=True
        )
        answered, verdict = time.monotonic() - started, json.loads(said.stdout)["verdict"]
        if b"Compiling" not in said.stderr:
            sys.exit(f"{program} found compiled kernels, so this was no first solve.")
        waits = [program, "simulate", "golf", "--games", "1"]
        subprocess.run(waits, env=fresh, capture_output=True, check=True)
        ready = time.monotonic() - started
    print(f"  the first solve, {EASY}: {verdict} in {answered:.1f} s; compiled by {ready:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("rulesets", nargs="*", metavar="RULESET")
    parser.add_argument("--beside", metavar="PROGRAM")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--deals", type=int, default=20, help="for scores")
    parser.add_argument("--games", type=int, default=100, help="for the planner's rates")
    given = parser.parse_args()
    for program in filter(None, (str(Path(sys.executable).with_name("tablegame")), given.beside)):
        print(program, flush=True)
        if "scores" in given.only:
            for ruleset in given.rulesets:
                scores(program, ruleset, given.deals, 2, ["solver", "planner"])
            scores(program, "scoundrel", given.deals, 0.5, ["solver"])
        for game in PLANNED * ("planner" in given.only) + KEPT_UP * ("others" in given.only):
            planner(program, game, given.games)
        if "first" in given.only:
            first_solve(program)


if __name__ == "__main__":
    main()
