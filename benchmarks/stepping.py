"""Compares random play through the Python API with that of another checkout.

git worktree add ../other COMMIT
python benchmarks/stepping.py ../other [RULESET]...
"""

import os
import statistics
import subprocess
import sys
from pathlib import Path

GAMES = ["aquarius", "lonely-ice", "freecell", "klondike", "golf", "black-hole", "peg-solitaire"]
RUNS = 3
TARGET = 0.9
# From a freshly loaded ruleset, deals included. New deals keep play from circling among positions
# that it knows. The processor's time is used, so that other work on the machine counts for less.
PLAY = """
import random, sys, time, tablegame
rules, chooser, played, seed = tablegame.load(sys.argv[1]), random.Random(1), 0, 0
start = time.process_time()
while played < 20_000:
    seed += 1
    game = rules.deal(seed)
    for _ in range(200):
        if not (legal := game.legal_moves):
            break
        game.play(chooser.choice(legal))
        played += 1
print(played / (time.process_time() - start))
"""


def rate(checkout: Path, name: str) -> float:
    path = os.pathsep.join(str(checkout / folder) for folder in ("core", "plugins"))
    command = [sys.executable, "-c", PLAY, name]
    return float(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}))


def main(other: Path, names: list[str]) -> int:
    print(f"{'moves a second':<16}{'other':>9}{'this':>9}{'ratio':>8}  target: {TARGET} x")
    ratios = []
    for name in names:
        # By turns, so that a busy spell slows both alike.
        runs = [(rate(other, name), rate(Path(__file__).parents[1], name)) for _ in range(RUNS)]
        theirs, ours = map(statistics.median, zip(*runs, strict=True))
        ratios.append(ours / theirs)
        missed = "  MISSED" * (ratios[-1] < TARGET)
        print(f"{name:<16}{theirs:>9,.0f}{ours:>9,.0f}{ratios[-1]:>6.2f} x{missed}", flush=True)
    return int(min(ratios) < TARGET)


if __name__ == "__main__":
    if len(sys.argv) < 2 or not Path(sys.argv[1], "core").is_dir():
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:] or GAMES))
