"""Measures how quickly tablegame starts, plays, saves and resumes: `python benchmarks/play.py`."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import tablegame

RUNS = 7
RANDOM_MOVES = 20_000
MOVES_A_GAME = 200
"""Random play seldom ends, and new deals keep it from circling among positions that it knows."""
LONG_GAME = 10_000

COMMAND = [sys.executable, "-m", "tablegame", "run", "aquarius", "--seed", "1"]
IMPORTS = [sys.executable, "-c", "import yaml, jsonschema, pluggy"]
# A child's peak memory starts at its parent's, so a small process must be the one to start it.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdin=subprocess.DEVNULL, capture_output=True, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Row(NamedTuple):
    what: str
    figure: str
    target: str = ""
    met: bool = True


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def run(command: list[str]) -> bytes:
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True).stdout


def first_screen() -> Iterator[Row]:
    # By turns, so that a busy spell slows both alike.
    times = [(seconds(lambda: run(IMPORTS)), seconds(lambda: run(COMMAND))) for _ in range(RUNS)]
    imports, screen = map(statistics.median, zip(*times, strict=True))
    yield Row("import yaml, jsonschema, pluggy", f"{imports * 1000:.0f} ms")
    yield Row("first screen", f"{screen * 1000:.0f} ms")
    ratio = screen / imports
    yield Row("first screen against those imports", f"{ratio:.1f} x", "3 x or less", ratio <= 3)


def memory() -> Iterator[Row]:
    if sys.platform != "win32":
        unit = 1 if sys.platform == "darwin" else 1024
        peak = int(run([sys.executable, "-c", PEAK, *COMMAND])) * unit / 1e6
        yield Row("peak memory of the command", f"{peak:.0f} MB", "under 80 MB", peak < 80)


def random_play(name: str) -> Row:
    """From a freshly loaded ruleset that has judged nothing yet, deals included."""
    rules, chooser = tablegame.load(name), random.Random(1)
    played = seed = 0
    start = time.perf_counter()
    while played < RANDOM_MOVES:
        seed += 1
        game = rules.deal(seed)
        for _ in range(MOVES_A_GAME):
            if not (legal := game.legal_moves):
                break
            game.play(chooser.choice(legal))
            played += 1
    rate = played / (time.perf_counter() - start)
    return Row(f"random play, {name}", f"{rate:,.0f} moves/s", "5,000 or more", rate >= 5000)


def long_game(save: Path) -> Iterator[Row]:
    game, chooser = tablegame.load("lonely-ice").deal(1), random.Random(1)
    for _ in range(LONG_GAME):
        game.play(chooser.choice(game.legal_moves))

    def move() -> None:
        game.play(chooser.choice(game.legal_moves))
        game.save(save)

    late = statistics.median(seconds(move) for _ in range(RUNS))
    yield Row(f"move {LONG_GAME:,}, saved", f"{late * 1000:.1f} ms", "under 100 ms", late < 0.1)
    resumed = statistics.median(seconds(lambda: tablegame.resume(save)) for _ in range(3))
    yield Row("resuming that game", f"{resumed * 1000:.0f} ms")


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ["TABLEGAME_HOME"] = home
        rows = [
            *first_screen(),
            *memory(),
            *map(random_play, ("aquarius", "lonely-ice")),
            *long_game(Path(home, "long.json")),
        ]
    print(f"{'':<36}{'measured':>16}  target")
    for row in rows:
        print(
            f"{row.what:<36}{row.figure:>16}  {row.target}{'' if row.met else ': MISSED'}".rstrip()
        )
    return 0 if all(row.met for row in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
