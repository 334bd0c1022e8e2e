"""A ruleset's guided first game."""

from typing import NamedTuple

from tablegame.errors import Place
from tablegame.ruleset.read.nodes import Faults, Node


class Lesson(NamedTuple):
    says: str
    move: str
    place: Place


class Guide(NamedTuple):
    seed: int | None
    position: Node
    """Where it starts if it has no seed, as it was written."""
    lessons: tuple[Lesson, ...]
    end: str


def build_guide(node: Node, faults: Faults) -> Guide | None:
    """Whether its moves can be played is for `validate` to find, since that takes a game."""
    if not node.fields or node.damaged:
        return None
    if ("seed" in node) == ("position" in node):
        faults.add(node.head, "a guide starts from a `seed` or from a `position`. Give one.")
    lessons = tuple(
        Lesson(step.get("says", ""), step.get("move", ""), step["move"].place)
        for step in node["steps"].entries
    )
    return Guide(node.get("seed"), node["position"], lessons, node.get("end", ""))
