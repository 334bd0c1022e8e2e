"""Holds the solver's win rates against published ones: `python benchmarks/solve_rates.py`.

The published rates are from Blake and Gent, "The Winnability of Klondike Solitaire and Many Other
Patience Games" (arXiv 1906.12314). Exits with 1 if one lies outside our 95% interval, which one
run in twenty will do by chance for each game.
"""

import argparse
import json
import subprocess
import sys

PUBLISHED = {
    "freecell": 99.9989,
    "freecell --set cells=2": 79.544,
    "freecell --set cells=1": 19.348,
    "bakers-game": 75.053,
    "black-hole": 86.944,
    "golf": 45.109,
    "klondike": 81.945,
    "klondike --set draw=1": 90.480,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", default="1000")
    parser.add_argument("--time-limit", default="2")
    parser.add_argument("--jobs", default="1")
    given = parser.parse_args()
    flags = ["--games", given.games, "--time-limit", given.time_limit, "--jobs", given.jobs]
    agreed = True
    for game, published in PUBLISHED.items():
        command = [sys.executable, "-m", "tablegame", "simulate", *game.split(), *flags]
        output = subprocess.check_output([*command, "--player", "solver", "--json"])
        result = json.loads(output)
        low, high = (100 * end for end in result["interval"])
        agreed &= low <= published <= high
        print(
            f"{game}: {result['won']} won, {result['lost']} lost, {result['unknown']} unknown; "
            f"{low:.1f} to {high:.1f}%, published {published}%; {result['seconds']:.0f} s",
            flush=True,
        )
    sys.exit(not agreed)


if __name__ == "__main__":
    main()
