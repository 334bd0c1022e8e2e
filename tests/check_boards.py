"""Reads the reference boards in a folder, each as several editors would save it.

    python tests/check_boards.py FOLDER

`NAME.expected.json` has the `ruleset` and the `piles` of the board `NAME.txt` or `NAME.json`.
"""

import io
import json
import sys
from pathlib import Path

import tablegame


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


def main(folder):
    boards = [path for path in sorted(folder.glob("*-?.*")) if "expected" not in path.name]
    faults = [
        fault
        for board in boards
        for fault in check(board, json.loads(board.with_suffix(".expected.json").read_text()))
    ]
    print(f"{len(boards)} boards, {len(faults)} faults")
    sys.exit("\n".join(faults) or None if boards else f"{folder} has no boards.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
