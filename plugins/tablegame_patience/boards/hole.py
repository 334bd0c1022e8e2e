"""Finds an order in which cards can have gone into the hole, each a rank from the last."""

from collections.abc import Sequence

from tablegame_patience.cards import RANKS


def played_order(cards: Sequence[str], first: str, top: str) -> list[str] | None:
    """The cards from `first` on, such that `top` can follow them; None if there is no such order.

    The order is a walk round the circle of ranks. How often it steps between each two neighbours
    follows from how often it visits each rank, and an Euler path then makes those steps.
    """
    size = len(RANKS)
    start, end = RANKS.index(first[0]), RANKS.index(top[0])
    by_rank = [[card for card in cards if card[0] == rank] for rank in RANKS]
    ends = [2 * len(by_rank[rank]) - (rank == start) + (rank == end) for rank in range(size)]
    # steps[r] joins r and r + 1, so ends[r] = steps[r - 1] + steps[r]. On an odd circle that has
    # one solution.
    steps = [
        sum((-1) ** n * ends[(rank + 1 + n) % size] for n in range(size)) // 2
        for rank in range(size)
    ]
    if min(steps) < 0:
        return None
    trail, walk = [start], []
    while trail:
        rank = trail[-1]
        if steps[rank] or steps[rank - 1]:
            up = bool(steps[rank])
            steps[rank if up else rank - 1] -= 1
            trail.append((rank + (1 if up else -1)) % size)
        else:
            walk.append(trail.pop())
    if any(steps):
        return None
    by_rank[start].sort(key=lambda card: card == first)
    return [by_rank[rank].pop() for rank in walk[:0:-1]]
