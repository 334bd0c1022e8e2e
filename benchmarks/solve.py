"""Runs the solver beside its peers, one core each: `python benchmarks/solve.py [PART]...`.

Every deal is made from a seed. A part whose peer is not given, or not installed, leaves it out.
The peers are Freecell Solver (Debian's `freecell-solver-bin`), `pip install open-spiel`, and:

--hole PROGRAM       reads positions of Black Hole or Golf as JSON lines, and starts a line with
                     the verdict for each
--lonelybot PROGRAM  lonelybot's `lonecli`
--rulesets FOLDER    YAML rulesets for the part `general`, in place of the bundled ones
"""

import argparse
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterable
from importlib import import_module, util
from pathlib import Path
from typing import Any

import tablegame
from tablegame.solver.results import Solution
from tablegame.solver.solving import Solver

LEVELS: dict[str, dict[str, Any]] = {
    "basic": {},
    "rows": {"row_color": True},
    "trios": {"row_color": True, "trio": True},
}
GENERAL = (
    "accordion",
    "canfield",
    "gypsy",
    "la-belle-lucie",
    "monte-carlo",
    "poker-squares",
    "scorpion",
    "scoundrel",
    "tripeaks",
    "yukon",
)
RANGE_SOLVER = "freecell-solver-range-parallel-solve"
TABLEGAME = (sys.executable, "-m", "tablegame")


def timed(*command: object, stdin: str = "") -> tuple[float, str]:
    start = time.perf_counter()
    words = list(map(str, command))
    output = subprocess.run(words, input=stdin, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - start, output


def solved(
    name: str, deals: int, seconds: float, options: dict[str, Any] | None = None, **how: bool
) -> list[Solution]:
    solver = Solver(tablegame.load(name, **options or {})._referee)
    positions = map(solver.referee.deal, range(1, deals + 1))
    return [solver.solve(deal, seconds=seconds, **how) for deal in positions]  # type: ignore[arg-type]


def tally(verdicts: Iterable[str]) -> str:
    counts = Counter(verdicts)
    return ", ".join(f"{counts[each]} {each}" for each in ("winnable", "unwinnable", "unknown"))


def say(work: str, found: list[Solution], more: str = "") -> None:
    print(f"{work}: {tally(each.verdict for each in found)}{more}", flush=True)


def hole(given: argparse.Namespace) -> None:
    for name in ("black-hole", "golf"):
        rules = tablegame.load(name)
        positions = (rules.deal(seed).position(reveal=True) for seed in range(1, 101))
        text = "".join(json.dumps(each) + "\n" for each in positions)
        with tempfile.TemporaryDirectory() as folder:
            deals = Path(folder, "deals.jsonl")
            deals.write_text(text)
            flags = "--json", "--jobs", 1, "--time-limit", 3
            ours, output = timed(*TABLEGAME, "solve", name, "--deals", deals, *flags)
        verdicts = [json.loads(line)["verdict"] for line in output.splitlines()]
        print(f"{name}, 3 s a deal: {tally(verdicts)}; the command takes {ours:.1f} s")
        if given.hole:
            theirs, output = timed(given.hole, stdin=text)
            peer = (line.split()[0] for line in output.splitlines())
            if any(
                own not in (other, "unknown") for own, other in zip(verdicts, peer, strict=True)
            ):
                sys.exit(f"{name}: the verdicts differ")
            print(f"  the peer takes {theirs:.1f} s: {ours / theirs:.2f} x")


def freecell(given: argparse.Namespace) -> None:
    flags = "--set", "shuffle=microsoft", "--player", "solver", "--seed", 1, "--jobs", 1, "--json"
    ours, output = timed(*TABLEGAME, "simulate", "freecell", "--games", 10_000, *flags)
    print(f"freecell: {json.loads(output)['won']} of 10000 won; the command takes {ours:.1f} s")
    if shutil.which(RANGE_SOLVER):
        theirs, _ = timed(RANGE_SOLVER, 1, 10_000, 10_000, "-l", "lg")
        print(f"  Freecell Solver's -l lg takes {theirs:.1f} s: {ours / theirs:.1f} x")


def klondike(given: argparse.Namespace) -> None:
    found = solved("klondike", 1000, 1, counted=True)
    ours = 1000 * statistics.median(each.seconds for each in found)
    say("klondike, 1 s a deal", found, f"; median {ours:.2f} ms")
    printed = statistics.median(each.seconds for each in solved("klondike", 200, 1))
    print(f"  with the line replayed by the Python engine: median {1000 * printed:.2f} ms")
    if given.lonelybot:
        times = [lonelybot_time(given.lonelybot, seed) for seed in range(1, 201)]
        theirs = statistics.median(times)
        print(f"  lonelybot, on 200 deals of its own: {theirs:.2f} ms: {ours / theirs:.1f} x")


def lonelybot_time(program: Path, seed: int) -> float:
    """In milliseconds, as it reports them."""
    words = [str(program), "solve", "default", str(seed), "3"]
    try:
        output = subprocess.run(words, capture_output=True, text=True, check=True, timeout=1).stdout
    except subprocess.TimeoutExpired:
        return 1000
    return float(re.findall(r"Run in ([\d.]+) ms", output)[0])


def lines(given: argparse.Namespace) -> None:
    plain, short = (solved("klondike", 50, 2, shorten=each) for each in (False, True))
    before, after = (
        statistics.median(len(s.moves or ()) for s in each if s.verdict == "winnable")
        for each in (plain, short)
    )
    print(f"klondike: the median win has {before} moves as found, and {after} when shortened")


def spider(given: argparse.Namespace) -> None:
    for suits, seconds in ((2, 5), (4, 10)):
        found = solved("spider", 30, seconds, {"suits": suits}, first_win=True)
        say(f"spider, {suits} suits, {seconds} s a deal", found)


def aquarius(given: argparse.Namespace) -> None:
    for options in ({}, {"strict": True}):
        say(f"aquarius {options}, 2 s a deal", solved("aquarius", 200, 2, options, first_win=True))


def lonely_ice(given: argparse.Namespace) -> None:
    games = [("lonely-ice", *level) for level in LEVELS.items()] + [("black-ice", "basic", {})]
    for name, level, options in games:
        found = solved(name, 10, 10, options, prove=True)
        wins = [each for each in found if each.verdict == "winnable"]
        score, bound = (statistics.fmean(getattr(w, n) for w in wins) for n in ("score", "bound"))
        proved = sum(each.optimal for each in wins)
        more = f"; mean score {score:.1f}, mean bound {bound:.1f}, {proved} proved best"
        say(f"{name} {level}, 10 s a deal", found, more)


def general(given: argparse.Namespace) -> None:
    for name in sorted(given.rulesets.glob("*.yaml")) if given.rulesets else GENERAL:
        say(f"{Path(name).stem}, 2 s a deal", solved(str(name), 30, 2, first_win=True))


def moves_a_second(play: Callable[[int], int]) -> float:
    start, moves, batch = time.perf_counter(), 0, 0
    while time.perf_counter() - start < 3:
        moves, batch = moves + play(batch), batch + 1
    return moves / (time.perf_counter() - start)


def open_spiel_game() -> Callable[[int], int]:
    game, dice = import_module("pyspiel").load_game("solitaire"), random.Random(1)

    def play(batch: int) -> int:
        """Turning a card up is a move there, and is counted as one."""
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))
            moves += 1
        return moves

    return play


def playouts(given: argparse.Namespace) -> None:
    for name in ("klondike", "aquarius", "lonely-ice"):
        solver = Solver(tablegame.load(name)._referee)
        solver.play("random", [0], max_moves=1)

        def play(batch: int, solver: Solver = solver) -> int:
            games = solver.play("random", range(100 * batch, 100 * batch + 100), max_moves=1000)
            return sum(game.length for game in games)

        print(f"{name}: {moves_a_second(play):,.0f} random moves a second")
    if util.find_spec("pyspiel"):
        print(f"  OpenSpiel's solitaire: {moves_a_second(open_spiel_game()):,.0f}")


def main() -> None:
    every = (hole, freecell, klondike, lines, spider, aquarius, lonely_ice, general, playouts)
    parts = {part.__name__.replace("_", "-"): part for part in every}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    for name in ("--hole", "--lonelybot", "--rulesets"):
        parser.add_argument(name, type=Path)
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"no part is called {min(unknown)}")
    Solver(tablegame.load("golf")._referee, notify=print).prepare()
    for name in given.parts or parts:
        parts[name](given)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
