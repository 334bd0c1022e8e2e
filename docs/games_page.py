"""Makes the list of games and their rates. `python -m docs.games_page [NAME]...` measures them."""

import json
import subprocess
import sys

from tablegame.hooks.registry import Registry
from tablegame.play.deals.difficulty import RATES, difficulty_of
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.ruleset.listing import Listing, listings
from tablegame.text import spell

_RUNS = {
    "greedy": "--games 1000",
    "solver": "--games 100 --player solver --first-win --time-limit 0.2",
}
_COUNTS = ("won", "unknown", "games")
_INTRO = """# The games

`tablegame rules NAME` explains each game and its options. The difficulties come from
[measured rates](../reference/figures.md#every-game). Some of Mahjongg's seeds can't be won; with no
seed, you get one that can.

FreeCell and Baker's Game also have the numbered deals of Microsoft's FreeCell, and FreeCell Pro's
further ones, up to 8,589,934,591:

```console
$ tablegame run freecell --seed ms1
FreeCell   shuffle microsoft   seed 1   moves: 0
...
```
"""


_RATES_INTRO = f"""## Every game

`python -m docs.games_page && python -m docs.generate` measures these, from seed 1 and under the
default options. *Greedy* is `simulate {_RUNS["greedy"]}`. *Winnable* is
`simulate {_RUNS["solver"]}`, and a range reaches up
to the deals left undecided. With 100 deals, chance alone can shift a figure by ten points.
Where that would put it below greedy's, the solver is given greedy's 1,000 deals.

| game | greedy | winnable |
|---|---|---|
"""


def games_page() -> str:
    games, blocks = _games(), [_INTRO]
    for family in sorted({game.family for game in games}):
        rows = [_row(game) for game in games if game.family == family]
        head = f"## {family}\n\n| | game | difficulty |\n|---|---|---|\n"
        blocks.append(head + "".join(rows))
    return "\n".join(blocks)


def rates_table() -> str:
    rows = []
    for name, rates in json.loads(RATES.read_bytes()).items():
        (won, _, played), (solved, unknown, tried) = rates["greedy"], rates["solver"]
        share = ".1%" if tried == played else ".0%"
        upper = f" to {(solved + unknown) / tried:{share}}" * bool(unknown)
        rows.append(f"| {name} | {won / played:.1%} | {solved / tried:{share}}{upper} |\n")
    return _RATES_INTRO + "".join(rows)


def _games() -> list[Listing]:
    paths = set(bundled_rulesets().values())
    return [game for game in listings(Registry())[0] if game.path in paths]


def _row(game: Listing) -> str:
    name = game.path.stem
    lines = [f"**{game.title}** ([`{name}`](../../rulesets/{name}.yaml))", game.summary]
    if game.also_called:
        lines.append(f"Also called {', '.join(game.also_called)}.")
    if game.options:
        options = (f"`{key}={spell(each.default)}`" for key, each in game.options.items())
        lines.append(f"Options: {', '.join(options)}.")
    difficulty = difficulty_of(game.path)
    picture = f"![{game.title} as dealt](../screenshots/games/{name}.webp)"
    return f"| {picture} | {'<br>'.join(lines)} | {difficulty.level if difficulty else ''} |\n"


def _measured(name: str, flags: str) -> list[int]:
    command = [
        sys.executable,
        "-m",
        "tablegame",
        "simulate",
        name,
        *flags.split(),
        "--json",
    ]
    totals = json.loads(subprocess.check_output(command))
    return [totals[count] for count in _COUNTS]


def _rates(name: str) -> dict[str, list[int]]:
    rates = {player: _measured(name, flags) for player, flags in _RUNS.items()}
    (won, _, played), (solved, _, tried) = rates["greedy"], rates["solver"]
    if round(solved / tried, 2) < won / played:
        solved, unknown, tried = _measured(name, f"{_RUNS['solver']} --games {played}")
        # The deals are now the same, so each of greedy's wins shows that one can be won.
        rates["solver"] = [max(solved, won), min(unknown, solved + unknown - won), tried]
    return rates


if __name__ == "__main__":
    known = json.loads(RATES.read_bytes())
    for name in sys.argv[1:] or bundled_rulesets():
        known[name] = _rates(name)
    lines = [f'"{name}": {json.dumps(known[name])}' for name in sorted(bundled_rulesets())]
    RATES.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
