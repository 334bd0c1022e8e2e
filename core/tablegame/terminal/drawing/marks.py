"""How pieces are pointed out. Each mark has a shape as well as a colour."""

from typing import NamedTuple

from tablegame.play.picks import Pick
from tablegame.play.view.aids import Aids, Cover
from tablegame.play.view.animation import Highlights
from tablegame.play.view.scene import Spot
from tablegame.play.words.places import Place
from tablegame.terminal.drawing import palette


class Mark(NamedTuple):
    paper: str
    edge: str
    lines: str
    """A frame's four corners, then its top and its side."""
    sign: str = ""
    loud: bool = False
    cover: Cover | None = None


PLAIN = Mark(palette.PAPER, palette.EDGE, "╭╮╰╯─│")
HELD = Mark("#ffe75f", "#875f00", "┏┓┗┛━┃", "*", loud=True)
TARGET = Mark("#87ff87", "#005f00", "╔╗╚╝═║", "»", loud=True)
PREY = Mark("#d7ffd7", "#005f00", PLAIN.lines, "›")
ATTACKER = Mark("#ffd7af", "#af0000", PLAIN.lines, "!")
MOVED = Mark("#bce0ff", "#005faf", PLAIN.lines, "•")
FOLLOWED = Mark("#f5d7ff", "#8700af", PLAIN.lines, "+")

LEGEND = (
    (HELD, "picked up"),
    (TARGET, "it may go here"),
    (ATTACKER, "it can attack that one"),
    (MOVED, "your last move"),
    (FOLLOWED, "moved or turned up by itself"),
)


class Marks(NamedTuple):
    held: frozenset[Pick] = frozenset()
    targets: frozenset[Pick] = frozenset()
    highlights: Highlights = Highlights()
    aids: Aids = Aids()
    places: tuple[Place, ...] = ()
    """What the zones are called. With none, they have the names that a player types."""

    def lettered(self, spot: Spot) -> bool:
        """Whether its grid shows the letters and numbers of its places."""
        return not self.places or self.places[spot.number].lettered

    def of(self, spot: Spot, at: int | None) -> Mark:
        """The mark of one piece. That of its zone goes on the top piece, or on the empty place."""
        pick, top = Pick(spot.number, at), at is None or at == len(spot.pieces) - 1
        if pick in self.held:
            return HELD
        if pick in self.targets or (top and Pick(spot.number) in self.targets):
            cover = next((each for each in self.aids.covers if each.target == pick), None)
            return TARGET._replace(cover=cover) if cover else TARGET
        if pick in self.aids.prey:
            return PREY
        if pick in self.aids.attackers:
            return ATTACKER
        if pick in self.highlights.followed:
            return FOLLOWED
        if pick in self.highlights.moved or (at is None and spot.number in self.highlights.left):
            return MOVED
        return PLAIN
