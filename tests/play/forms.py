"""A small game with every way to choose a move. Two of its moves are named like commands."""

from pathlib import Path

import kit

EVERY_WAY = Path(__file__).with_name("every-way.yaml")


def every_way(**piles):
    return kit.arrange(kit.load(EVERY_WAY), **piles)._record
