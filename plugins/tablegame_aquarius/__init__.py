"""The rules and cards of Aquarius Solitaire."""

from collections.abc import Callable

from tablegame import Face, hookimpl
from tablegame_aquarius import faces, rules


@hookimpl
def tablegame_rules() -> list[Callable[..., str | None]]:
    return [rules.shows_active, rules.quadrant_overlap, rules.opens_goal, rules.goal_is_active]


@hookimpl
def tablegame_faces() -> list[Callable[..., Face]]:
    return [faces.element_card, faces.element_name]
