"""Positions searched when a game is spelled another way, against its bundled spelling.

python benchmarks/spellings.py [--deals 20]
"""

import argparse
from typing import Any

import tablegame

COUNTED = {
    "counters": {"turns": 0},
    "moves": {name: {"also": {"gain": 1, "counter": "turns"}} for name in ("build", "park")},
}
AS_ANY = {"any": [["onto-empty", {"only": {"rank": "A"}}], ["not-onto-empty", "build-up"]]}
KINGS_ON_TOP = {"every": "foundation", "rules": {"only": {"rank": "K"}}}
ANY_SUIT = {
    "zones": {"foundation": {"one_per": None, "count": 4}},
    "moves": {"home": {"rules": {"add": {"same": "suit"}}}},
}
SPELLINGS: list[tuple[str, str, dict[str, Any]]] = [
    ("freecell", "win: {empty: [tableau, cell]}", {"win": {"empty": ["tableau", "cell"]}}),
    ("freecell", "with a counter that nothing reads", COUNTED),
    ("freecell", "a king on each foundation wins", {"win": KINGS_ON_TOP}),
    (
        "klondike",
        "win: {empty: [tableau, stock, waste]}",
        {"win": {"empty": ["tableau", "stock", "waste"]}},
    ),
    ("klondike", "its foundation rule as an any", {"moves": {"home": {"rules": AS_ANY}}}),
    ("klondike", "any foundation starts any suit", ANY_SUIT),
]


def positions(ruleset: dict[str, Any], deals: int) -> int:
    rules = tablegame.load(ruleset)
    found = (rules.deal(seed).solve(time_limit=10, first_win=True) for seed in range(1, deals + 1))
    return sum(each.states for each in found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=20)
    deals = parser.parse_args().deals
    usual = {game: positions({"extends": game}, deals) for game in {row[0] for row in SPELLINGS}}
    for game, words, changes in SPELLINGS:
        count = positions({"extends": game} | changes, deals)
        print(f"{game:9} {words:38} {count:>10,} positions  {count / usual[game]:5.2f} ×")


if __name__ == "__main__":
    main()
