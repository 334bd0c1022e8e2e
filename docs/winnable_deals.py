"""Solves the deals of the day, and seeds for each bundled game that has `winnable: true`.

`python -m docs.winnable_deals` takes about ten minutes. Deals of the day that are out already must
stay as they are, so after changing `daily.txt`, keep the entries for past dates.
"""

import json
from datetime import timedelta
from itertools import count, islice
from pathlib import Path

from tablegame.engine.referee import Referee
from tablegame.hooks.registry import Registry
from tablegame.play.deals import daily
from tablegame.play.deals.winnable import KNOWN_SEEDS
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.loading import read_draft
from tablegame.solver.solving import Solver
from tablegame.solver.winnable import is_won

DAILY_STATES, SEED_STATES, _SEEDS = 300_000, 600, 1000


def _solver(path: Path) -> Solver:
    solver = Solver(Referee(read_draft(path, Registry()).build({})))
    solver.prepare()
    return solver


def _passed_over() -> dict[str, int]:
    solvers, found = list(map(_solver, daily.daily_games())), {}
    for number in range(daily.ROUNDS * len(solvers)):
        day = daily.FIRST_DAY + timedelta(number)
        solver, seeds = (
            solvers[day.toordinal() % len(solvers)],
            count(daily.seed_of(day), daily.NEXT_SEED),
        )
        if passed := next(n for n, seed in enumerate(seeds) if is_won(solver, seed, DAILY_STATES)):
            found[str(day)] = passed
    return found


def _known_seeds() -> dict[str, list[int]]:
    found = {}
    for path in sorted(bundled_rulesets().values()):
        if read_draft(path, Registry()).build({}).winnable:
            solver = _solver(path)
            won = (seed for seed in count(1) if is_won(solver, seed, SEED_STATES))
            found[fingerprint(solver.referee.book)] = list(islice(won, _SEEDS))
    return found


if __name__ == "__main__":
    daily.PASSED_OVER.write_text(json.dumps(_passed_over()) + "\n", encoding="utf-8")
    KNOWN_SEEDS.write_text(json.dumps(_known_seeds()) + "\n", encoding="utf-8")
