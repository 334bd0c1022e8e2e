"""Pieces, and ways to pick some of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


class MissingAttributeError(KeyError):
    """A rule asked a piece for an attribute that it lacks."""

    def __init__(self, message: str, attribute: str = "") -> None:
        super().__init__(message)
        self.attribute = attribute


@dataclass(frozen=True, slots=True)
class Piece:
    """A card, pyramid or peg as it lies. `piece["rank"]` gives an attribute."""

    id: str
    attributes: Mapping[str, int | str] = field(default_factory=dict, compare=False)
    labels: Mapping[str, str] = field(default_factory=dict, compare=False, kw_only=True)
    """Short ways to write the attributes' values, such as K for rank 13."""
    names: Mapping[str, str] = field(default_factory=dict, compare=False, kw_only=True)
    """Nouns for a piece with each attribute's value, such as king, for the rule sheet."""
    aliases: tuple[str, ...] = field(default=(), compare=False, kw_only=True)
    """Other names that players may type for it, such as 10D for TD."""
    look: Mapping[str, str] = field(default_factory=dict, compare=False, kw_only=True, repr=False)
    """The `name`, `text`, `color` and `symbol` that its ruleset gives it, if any. For faces."""
    stands_for: tuple[Mapping[str, int | str], ...] = field(
        default=(), compare=False, kw_only=True, repr=False
    )
    """If it is wild, each set of attributes that a rule may take it to have."""
    kind: str = field(default="", kw_only=True)
    """The name that the piece stands under in the ruleset's `pieces`."""
    turned: bool = field(default=False, kw_only=True)
    face_down: bool = field(default=False, kw_only=True)

    def __getitem__(self, attribute: str) -> Any:
        try:
            return self.attributes[attribute]
        except KeyError:
            who = "A face-down piece" if self is HIDDEN else self.id
            raise MissingAttributeError(f"{who} has no {attribute}", attribute) from None

    def __str__(self) -> str:
        return self.id

    @property
    def is_joker(self) -> bool:
        """It is wild, and nothing in itself."""
        return bool(self.stands_for) and not self.attributes


HIDDEN = Piece("~", face_down=True)
"""Stands in for every face-down piece wherever a player may look."""


@dataclass(frozen=True, slots=True)
class Pieces:
    """The pieces that a ruleset picks out, such as `{rank: K}`. Test one with `in`."""

    ids: frozenset[str]
    words: str

    def __contains__(self, piece: Piece) -> bool:
        return piece.id in self.ids

    def __str__(self) -> str:
        return self.words
