"""Counts the deals that the solver leaves undecided: `python benchmarks/undecided.py [GAME]...`.

A game is a name or a path. Without any, it takes each that all the installations bundle, but those
that are just another's options. `benchmarks/unbundled/*.yaml` are variants and other patiences.
Exits with 1 if two installations disagree about a deal.
"""

import argparse
import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path

OURS = [sys.executable, "-m", "tablegame"]
PRESETS = {"aquarius-strict", "black-ice", "lonely-ice-rows", "lonely-ice-trios"}


def bundled(program: list[str]) -> set[str]:
    games = json.loads(subprocess.check_output([*program, "list", "--json"]))
    return {game["name"] for game in games} - PRESETS


def outcomes(program: list[str], game: str, flags: list[str]) -> dict[str, str]:
    """By seed: won, lost or unknown."""
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "games.csv")
        command = [*program, "simulate", game, "--player", "solver", "--first-win", *flags]
        subprocess.run([*command, "--csv", rows], check=True, stdout=subprocess.DEVNULL)
        with rows.open(newline="") as file:
            found = {row["seed"]: row["status"] for row in csv.DictReader(file)}
    return {seed: status.replace("finished", "lost") for seed, status in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--beside", metavar="PROGRAM", help="another installation's tablegame")
    parser.add_argument("--deals", type=int, default=10)
    parser.add_argument("--seed", default="800001")
    parser.add_argument("--time-limit", default="1")
    parser.add_argument("--jobs", default="1", help="how many deals are solved at once")
    given = parser.parse_args()
    flags = ["--games", str(given.deals), "--seed", given.seed]
    flags += ["--time-limit", given.time_limit, "--jobs", given.jobs]
    programs = {"undecided": OURS} | ({"beside": [given.beside]} if given.beside else {})
    games = given.games or sorted(set.intersection(*map(bundled, programs.values())))
    totals, disputed = [0] * len(programs), []
    print("| game | won | lost |", " | ".join(programs), "|")
    print("|---" * (3 + len(programs)) + "|")
    for game in games:
        found = [outcomes(program, game, flags) for program in programs.values()]
        counts = [[*each.values()].count("unknown") for each in found]
        totals = [total + count for total, count in zip(totals, counts, strict=True)]
        won, lost = ([*found[0].values()].count(status) for status in ("won", "lost"))
        print("|", " | ".join(map(str, [Path(game).stem, won, lost, *counts])), "|", flush=True)
        disputed += [
            f"{game}, seed {seed}"
            for seed in found[0]
            if {each[seed] for each in found} >= {"won", "lost"}
        ]
    print(f"| all {len(games) * given.deals} | | |", " | ".join(map(str, totals)), "|")
    if disputed:
        sys.exit(f"The verdicts differ: {'; '.join(disputed)}")


if __name__ == "__main__":
    main()
