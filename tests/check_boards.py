"""Reads the reference boards, each as several editors would save it.

    python tests/check_boards.py CASES

In `CASES/boards`, `NAME.expected.json` has the `ruleset` and the `piles` of the board `NAME.txt` or
`NAME.json`. What the boards in `CASES/faults` must give is listed here.
"""

import io
import json
import sys
from pathlib import Path

import tablegame

SEED_1 = {
    "solvitaire-canfield.json": "canfield",
    "solvitaire-castle-no-aces.json": "beleaguered-castle",
    "solvitaire-accordion.json": "accordion",
    "pyramid-rows.txt": "pyramid",
}
WINNABLE = {"simon-suits-home.txt": "simple-simon", "lonelybot-midgame.json": "klondike"}
REFUSED = {"several-deals.txt": "lines 1 and 2", "klondike-redealt.json": "redeals at 1"}
"""Klondikes that can't be both read and exported, with part of the reason."""


def savings(text, case_matters):
    yield "as it is", text
    yield "with CRLF", text.replace("\n", "\r\n")
    yield "with a byte order mark", "\ufeff" + text
    yield "with trailing spaces", text.replace("\n", "  \n")
    if not case_matters:
        yield "in lower case", text.lower()
        yield "in upper case", text.upper()


def check(board, expected):
    rules, text = tablegame.load(expected["ruleset"]), board.read_text("utf-8")
    hidden = any(card[0] == "~" for card in expected["piles"].get("tableau7", ()))
    for how, saved in savings(text, hidden and board.suffix == ".json"):
        try:
            piles = rules.arrange(io.BytesIO(saved.encode())).position(reveal=True)["piles"]
        except tablegame.TablegameError as error:
            yield f"{board.name}, {how}: {error}"
            continue
        if {zone: pile for zone, pile in piles.items() if pile} != expected["piles"]:
            yield f"{board.name}, {how}: read as {piles}"


def check_faults(folder):
    for name, ruleset in SEED_1.items():
        dealt = tablegame.load(ruleset).deal(1).position(reveal=True)["piles"]
        piles = {zone: pile for zone, pile in dealt.items() if pile}
        yield from check(folder / name, {"ruleset": ruleset, "piles": piles})
    for name, ruleset in WINNABLE.items():
        verdict = tablegame.load(ruleset).arrange(folder / name).solve(first_win=True).verdict
        if verdict != "winnable":
            yield f"{name}: {verdict}"
    for name, reason in REFUSED.items():
        try:
            tablegame.load("klondike").arrange(folder / name).export("fc-solve")
            yield f"{name}: not refused"
        except tablegame.PositionError as error:
            if reason not in str(error):
                yield f"{name}: {error}"


def main(cases):
    folder = cases / "boards"
    boards = [path for path in sorted(folder.glob("*-?.*")) if "expected" not in path.name]
    faults = [
        fault
        for board in boards
        for fault in check(board, json.loads(board.with_suffix(".expected.json").read_text()))
    ]
    faults += check_faults(cases / "faults")
    print(f"{len(boards) + len(SEED_1 | WINNABLE | REFUSED)} boards, {len(faults)} faults")
    sys.exit("\n".join(faults) or None if boards else f"{folder} has no boards.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
