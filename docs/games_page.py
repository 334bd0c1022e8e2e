"""Makes games.md. `python -m docs.games_page` measures the win rates for it again."""

import json
import subprocess
import sys
from typing import Any

from tablegame.hooks.registry import Registry
from tablegame.play.deals.difficulty import RATES
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.ruleset.listing import Listing, listings
from tablegame.text import spell

_RUNS = {
    "greedy": "--games 1000",
    "solver": "--games 100 --player solver --first-win --time-limit 0.2",
}
_COUNTS = ("won", "unknown", "games")
_INTRO = f"""# The games

`tablegame rules NAME` explains each game, and `tablegame list WORD` finds one by any of its names.
`python -m docs.games_page && python -m docs.generate` measures the rates again, and writes this
page. The chooser's [difficulties](playing.md#choosing-a-game) come from the same figures.

- *Greedy* is won by a [simple player](solver.md#the-players) that sees no hidden card:
  `tablegame simulate NAME {_RUNS["greedy"]}`.
- *Winnable* is won by the solver, which sees every card. A range reaches up to the deals that it
  left undecided: `tablegame simulate NAME {_RUNS["solver"]}`.

Both are shares of the deals from seed 1, under the default options, on one core of a virtual AMD
EPYC. With 100 deals, chance alone can shift a figure by ten points.

Where a game has a foundation for each suit, `foundation1` to `foundation4` take clubs, diamonds,
hearts and spades, and no card goes there by itself. A card in a cell can't move to another cell,
which would change nothing. Some of Mahjongg's seeds can't be won; with no seed, you get one
that can.

FreeCell and Baker's Game also have the numbered deals of Microsoft's FreeCell, and FreeCell Pro's
further ones, up to 8,589,934,591:

```console
$ tablegame run freecell --seed ms1
FreeCell   shuffle microsoft   seed 1   moves: 0
...
```
"""


def games_page() -> str:
    rates, paths = json.loads(RATES.read_bytes()), set(bundled_rulesets().values())
    games = [game for game in listings(Registry())[0] if game.path in paths]
    blocks = [_INTRO]
    for family in sorted({game.family for game in games}):
        rows = [_row(game, rates[game.path.stem]) for game in games if game.family == family]
        head = f"## {family}\n\n| | game | greedy | winnable |\n|---|---|---|---|\n"
        blocks.append(head + "".join(rows))
    return "\n".join(blocks)


def _row(game: Listing, rates: dict[str, Any]) -> str:
    name = game.path.stem
    lines = [f"**{game.title}** ([`{name}`](../rulesets/{name}.yaml))", game.summary]
    if game.also_called:
        lines.append(f"Also called {', '.join(game.also_called)}.")
    if game.options:
        options = (f"`{key}={spell(each.default)}`" for key, each in game.options.items())
        lines.append(f"Options: {', '.join(options)}.")
    (won, _, played), (solved, unknown, tried) = rates["greedy"], rates["solver"]
    winnable = f"{solved / tried:.0%}" + f" to {(solved + unknown) / tried:.0%}" * bool(unknown)
    picture = f"![{game.title} as dealt](screenshots/games/{name}.webp)"
    return f"| {picture} | {'<br>'.join(lines)} | {won / played:.1%} | {winnable} |\n"


def _measured(name: str, flags: str) -> list[int]:
    command = [
        sys.executable,
        "-m",
        "tablegame",
        "simulate",
        name,
        *flags.split(),
        "--jobs=1",
        "--json",
    ]
    totals = json.loads(subprocess.check_output(command))
    return [totals[count] for count in _COUNTS]


if __name__ == "__main__":
    lines = []
    for name in sorted(bundled_rulesets()):
        rates = {player: _measured(name, flags) for player, flags in _RUNS.items()}
        lines.append(f'"{name}": {json.dumps(rates)}')
    RATES.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
