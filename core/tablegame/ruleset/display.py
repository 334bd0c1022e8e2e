"""How a ruleset is worded and laid out for people who point. None of it is a rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field

STORY_SLOTS = ("piece", "other", "source", "target")


@dataclass(frozen=True)
class Display:
    places: Mapping[str, str] = field(default_factory=dict)
    """By kind or by zone: a noun for one such or, after "the", the name of it all."""
    stories: Mapping[str, str] = field(default_factory=dict)
    """By move: a template for what it did."""
    done: str = ""
    """What has been achieved when the game is finished or won."""
    ring: tuple[int, ...] = ()
    """Zones that lie clockwise in a circle, the last at the top."""
    centre: int | None = None
    folded: frozenset[int] = frozenset()
    """The zones of grids whose rows may break in two on a narrow screen."""
    peeping: frozenset[int] = frozenset()
    """Stacks whose top piece shows its face while any of it is uncovered."""
    phases: Mapping[str, str] = field(default_factory=dict)
    """By phase: what the player is to do in it."""
