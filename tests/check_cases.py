"""Checks the engine against a folder of reference cases: `python tests/check_cases.py FOLDER`.

`NAME-positions.jsonl` gives positions of the ruleset NAME with their `status` and `legal` moves.
`NAME-games.jsonl` gives positions with `moves`, and the `end` that they lead to.
`library/NAME-play.jsonl` gives positions with `steps`, each the `legal` moves and the `move` made.
"""

import json
import sys
from pathlib import Path

import tablegame


def mismatch(ruleset, case):
    game = ruleset.arrange(case)
    for move in case.get("moves", []):
        if move not in game.legal_moves:
            return f"{move} is not listed after {len(game.moves)} moves"
        game.play(move)
    found = {"status": game.status, "score": game.score, "legal": sorted(game.legal_moves)}
    wanted = case.get("end") or {"status": case["status"], "legal": sorted(case["legal"])}
    wrong = [
        f"{key} is {found[key]}, not {wanted[key]}" for key in wanted if found[key] != wanted[key]
    ]
    return "; ".join(wrong)


def play_mismatch(ruleset, case):
    game = ruleset.arrange(case)
    for number, step in enumerate(case["steps"], 1):
        if odd := set(game.legal_moves) ^ set(step["legal"]):
            return f"step {number} differs in {sorted(odd)[:6]}"
        game.play(step["move"])
    piles = {zone: pile for zone, pile in game.position(reveal=True)["piles"].items() if pile}
    # What the cases record of Scoundrel is its health.
    score = game.position().get("counters", {}).get("health", game.score)
    found = {"piles": piles, "won": game.status == "won", "score": score}
    return "; ".join(f"{k} is {found[k]}, not {v}" for k, v in case["end"].items() if found[k] != v)


CHECKS = {"{}-positions": mismatch, "{}-games": mismatch, "library/{}-play": play_mismatch}


def main(folder):
    passed = failed = 0
    for name in tablegame.rulesets():
        ruleset = tablegame.load(name)
        for pattern, check in CHECKS.items():
            path = folder / f"{pattern.format(name)}.jsonl"
            for line in path.read_text().splitlines() if path.exists() else []:
                case = json.loads(line)
                if problem := check(ruleset, case):
                    print(f"{path.name}: {case['id']}: {problem}")
                failed += bool(problem)
                passed += not problem
    print(f"cases: {passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
