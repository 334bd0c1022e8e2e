"""The fewest attacks that Lonely Ice with rows and trios could take, over a file of deals.

    pip install scipy && python benchmarks/solve_bound.py lonely-ice-deals.jsonl

Any win is some number of each kind of attack along each route, which together turn the deal into
a winning position. A linear program finds the fewest, ignoring their order, so no win has fewer.
"""

import json
import math
import sys
from collections import Counter
from importlib import import_module
from itertools import permutations, product
from pathlib import Path

import tablegame


def main() -> None:
    optimize, sparse = import_module("scipy.optimize"), import_module("scipy.sparse")
    referee = tablegame.load("lonely-ice-trios")._referee
    zones, pieces = referee.table.zones, referee.table.pieces[::4]
    places = {place: n for n, place in enumerate(product(zones, pieces))}
    attacks = [
        (zones[source], zones[target], piece, other)
        for source, targets in referee.movers[0].routes.items()
        for target, piece, other in product(targets, pieces, pieces)
        if piece != other and piece["size"] >= other["size"]
    ]
    effects = sparse.lil_matrix((len(places), len(attacks)))
    for n, (source, target, piece, other) in enumerate(attacks):
        effects[places[source, piece], n] = effects[places[target, other], n] = -1
        effects[places[target, piece], n] = effects[places[source, other], n] = 1
    cases = map(json.loads, Path(sys.argv[1]).read_text().splitlines())
    bounds, baselines = [], []
    for case in (case for case in cases if case["baseline"]["trios"] is not None):
        dealt = Counter((zone, id) for zone, pile in case["piles"].items() for id in pile)
        fewest = math.inf
        for colors in permutations({piece["color"] for piece in pieces}):
            change = [(p["color"] == colors[z.row or 0]) - dealt[z.name, p.id] for z, p in places]
            found = optimize.linprog([1] * len(attacks), A_eq=effects, b_eq=change)
            fewest = min(fewest, found.fun)
        bounds.append(math.ceil(fewest - 1e-6))
        baselines.append(case["baseline"]["trios"])
    print(
        f"{len(bounds)} deals need at least {sum(bounds)} attacks, against a baseline of "
        f"{sum(baselines)}: at most {1 - sum(bounds) / sum(baselines):.1%} fewer"
    )


if __name__ == "__main__":
    main()
