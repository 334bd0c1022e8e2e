"""Measures what a second core gains, and memory against games: `python benchmarks/jobs.py`.

Each time is of the whole command, start-up included. Two copies of the `--jobs 1` command, run at
once, show the most that this machine's second core could give.
"""

import argparse
import json
import statistics
import subprocess
import sys
import time
from typing import Any

TARGET = 1.8
WORK = [
    ("klondike", "--player", "random"),
    ("aquarius", "--player", "greedy"),
    ("golf", "--player", "solver"),
]
# A child's peak memory starts at its parent's, so a small process must be the one to start it.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], capture_output=True, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def command(work: tuple[str, ...], games: int, jobs: int) -> list[str]:
    flags = ["--games", str(games), "--jobs", str(jobs), "--json"]
    return [sys.executable, "-m", "tablegame", "simulate", *work, *flags]


def timed(arguments: list[str], copies: int = 1) -> tuple[float, dict[str, Any]]:
    start = time.perf_counter()
    running = [
        subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        for _ in range(copies)
    ]
    lines = [process.communicate()[0] for process in running]
    if any(process.returncode for process in running):
        sys.exit(f"This failed: {' '.join(arguments)}")
    return time.perf_counter() - start, json.loads(lines[0])


def games_for(work: tuple[str, ...], seconds: float) -> int:
    """About as many as one core plays in that time. This also gets compilation out of the way."""
    games = 4
    while (taken := timed(command(work, games, 1))[1]["seconds"]) < 0.7:
        games = int(games * min(30, 1.5 / max(taken, 0.001)))
    return int(float(f"{games * seconds / taken:.2g}"))


def scaling(work: tuple[str, ...], games: int, rounds: int) -> bool:
    times = []
    # By turns, so that a busy spell slows all alike.
    for _ in range(rounds):
        (one, alone), (two, shared) = (timed(command(work, games, jobs)) for jobs in (1, 2))
        same = alone | {"seconds": 0} == shared | {"seconds": 0}
        if not same and not alone["unknown"] + shared["unknown"]:
            sys.exit(f"The counts differ:\n{alone}\n{shared}")
        times.append((one, two, timed(command(work, games, 1), copies=2)[0]))
    one, two, pair = map(statistics.median, zip(*times, strict=True))
    print(
        f"{' '.join(work):<26}{games:>10,}{one:>9.1f} s{two:>9.1f} s{one / two:>7.2f} x"
        f"{2 * one / pair:>10.2f} x{'' if one / two >= TARGET else f'  MISSED {TARGET} x'}",
        flush=True,
    )
    return bool(one / two >= TARGET)


def memory(work: tuple[str, ...], most: int) -> None:
    unit = 1 if sys.platform == "darwin" else 1024
    for games in (most // 10, most):
        peak = int(subprocess.check_output([sys.executable, "-c", PEAK, *command(work, games, 2)]))
        print(f"largest process, {games:,} games of {work[0]}: {peak * unit / 1e6:.0f} MB")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="work for one core, each time")
    parser.add_argument("--rounds", type=int, default=3)
    players = [work[2] for work in WORK]
    parser.add_argument("--players", nargs="+", choices=players, default=players)
    given = parser.parse_args()
    games = {work: games_for(work, given.seconds) for work in WORK if work[2] in given.players}
    print(f"{'':<26}{'games':>10}{'--jobs 1':>11}{'--jobs 2':>11}{'gain':>9}{'two copies':>12}")
    met = [scaling(work, games[work], given.rounds) for work in games]
    if sys.platform != "win32":
        memory(*next(iter(games.items())))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
