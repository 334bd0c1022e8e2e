"""What a move does, in order. If one effect fails, the move is refused and nothing changes.

A piece that arrives lies face up or down as its zone has them.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from tablegame.form.conditions import Amount, Conditions
from tablegame.form.data import part_of_form
from tablegame.form.selections import Selection
from tablegame.form.where import Where

Face = Literal["up", "down", "over"]
At = Literal["top", "bottom", "under-face-down"]
"""Where pieces go in a pile. The last is just beneath its lowest face-down piece, if it has one."""


@part_of_form
class Put:
    """Lays a chosen piece or run on the first of some zones that has room, or fails.

    The chosen pieces that a move puts anywhere are all picked up before its first effect.
    """

    which: Literal["piece", "other"]
    to: Where
    at: At = "top"


@part_of_form
class Transfer:
    """Takes the top or bottom pieces of each source as one packet, the first source's lowest.

    The packet keeps its order, and goes to the first target that has room, or else this fails.
    """

    source: Where
    to: Where
    count: int | None = 1
    """From each source, or fewer if it has fewer. None is all."""
    at: At = "top"
    from_bottom: bool = False


@part_of_form
class Take:
    """Takes a selection's pieces as one packet, to the first target that has room, or fails.

    It fails too if another effect has taken a chosen piece away.
    """

    selection: Selection
    to: Where
    at: At = "top"
    depth: Amount = 0
    """Beneath so many of the top pieces."""
    onto_empty: bool = False
    """Only a target that is empty, once they are picked up, will do."""
    random: bool = False
    """Chance picks among the targets that will do."""
    face: Literal["up", "down"] | None = None
    """How they lie, if not as the zone has them."""


@dataclass(frozen=True)
class Recycle:
    """Where a deal's source is empty, its one target is turned over to become the source."""

    limit: int | None = None
    """On the counter REDEALS, which counts only where there is a limit."""
    and_deal: bool = False


@part_of_form
class DealOut:
    """Deals round the targets from the top of one pile, passing over any that has no room."""

    source: Where
    to: Where
    count: Amount = 1
    """For each target. One that is worked out and is below 1 deals nothing."""
    by_pile: bool = False
    """Each target gets its share at once, as a packet that keeps its order."""
    needed: bool = False
    """It fails if nothing can be dealt or recycled."""
    recycle: Recycle | None = None


@part_of_form
class Fill:
    """Each empty target takes the top piece of the first source that has one to suit it."""

    to: Where
    source: Where
    once: bool = False
    """Only the first such target; it fails if there is none."""


@part_of_form
class Flip:
    """Turns the top piece of each zone."""

    where: Where
    face: Face = "over"
    whole: bool = False
    """Every piece there instead, each in its place."""
    once: bool = False
    """Only in the first uncovered zone where that changes something; it fails if there is none."""


@part_of_form
class Become:
    """The top piece of each zone becomes another, lying as it did. Fails if the zone bars that."""

    where: Where
    into: Mapping[int, int]
    """By codes without flags. Other pieces stay as they are."""
    words: str
    faces: tuple[int, ...] = ()
    """Of a roll, with repeats: chance picks one, and `into` tells only which pieces are rolled."""
    brief: bool = False
    """Its `words` say what any piece becomes, better than a list of them would."""

    def outcomes(self, code: int) -> tuple[int, ...]:
        """All that a piece can become."""
        return (self.faces or (self.into[code],)) if code in self.into else ()

    def start(self, code: int) -> int:
        """A roll goes some way round the faces from this one."""
        return self.faces.index(code) if code in self.faces else 0


@part_of_form
class Count:
    """Changes a counter. It stops at the counter's bounds, and fails past `LARGEST`."""

    counter: int
    how: Literal["set", "gain", "lose"]
    amount: Amount
    quiet: bool = False
    """It only notes that a step is due, which does not count as changing something."""


@part_of_form
class CloseUp:
    """The piles move toward the first zone until no gap is left. Fails if one does not fit."""

    where: Where
    words: str = ""
    """For all the lines of a grid that close toward one side."""


@part_of_form
class Swap:
    """Two zones exchange their piles, which keep their faces. Fails if one does not fit."""

    one: Where
    other: Where


@part_of_form
class Require:
    """Fails unless the conditions hold, as the earlier effects have left the table."""

    conditions: Conditions


@part_of_form
class Shuffle:
    """Mixes the pieces of some zones. Each place in a pile keeps its face, up or down.

    The pieces are sorted first, so the outcome depends only on which they are and on
    `Position.chance`, which then goes up by one.
    """

    where: Where


@part_of_form
class If:
    """The conditions see the table as the earlier effects left it."""

    conditions: Conditions
    then: "Effects"
    otherwise: "Effects" = ()


@part_of_form
class Each:
    """For one zone after another, with its top piece at that moment, if face up, as `piece`."""

    where: Where
    effects: "Effects"


@part_of_form
class Alter:
    """Turns, changes or mixes just a selection's pieces, each where it lies."""

    selection: Selection
    effect: Flip | Become | Shuffle
    """As it would be of all the zones that they can lie in."""


@part_of_form
class EachPiece:
    """For one piece after another as `piece`, with its zone as `each`. All are selected first."""

    selection: Selection
    effects: "Effects"


@part_of_form
class Repeat:
    """So many times, or fewer if `until` holds before one. Fails if that is more than `most`."""

    times: Amount
    most: int
    until: Conditions
    effects: "Effects"


@part_of_form
class Chance:
    """Chance picks one of the outcomes, by their weights."""

    weights: tuple[int, ...]
    outcomes: tuple["Effects", ...]
    words: str = ""
    """Where it is an even roll for a counter: the numbers."""


Plain = Put | Transfer | Take | DealOut | Fill | Flip | Become | Count | CloseUp | Shuffle
Effect = Plain | Swap | Require | Alter | If | Each | EachPiece | Repeat | Chance
Effects = tuple[Effect, ...]


def nested(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Some effects, and all that they are made of."""
    for each in effects:
        yield each
        yield from nested(inner(each))


def inner(effect: Effect) -> Effects:
    """What it is made of."""
    match effect:
        case If():
            return (*effect.then, *effect.otherwise)
        case Each() | EachPiece() | Repeat():
            return effect.effects
        case Chance():
            return tuple(each for outcome in effect.outcomes for each in outcome)
        case Alter():
            return (effect.effect,)
    return ()
