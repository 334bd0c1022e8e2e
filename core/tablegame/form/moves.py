"""One kind of move, whichever verb it was written with. An automatic step has the same form."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tablegame.errors import Place
from tablegame.form.choices import NamedChoice
from tablegame.form.conditions import Conditions, InRange, Rule, reads_other
from tablegame.form.effects import Count, DealOut, Effects, Fill, Flip, Put
from tablegame.form.where import Where

Choice = Literal["name", "zone", "onto", "meet", "choose"]
"""What a player chooses: nothing; one zone; a piece or run, and a zone; two pieces; `choices`."""


@dataclass(frozen=True, eq=False, kw_only=True)
class MoveKind:
    """A move is legal if its zones are uncovered, its conditions hold and its effects succeed."""

    name: str
    choice: Choice
    choices: tuple[NamedChoice, ...] = ()
    sources: tuple[int, ...] = ()
    """With the choice "name": the zone to tap for it, if there is one."""
    targets: tuple[int, ...] = ()
    """Never the source itself. With the choice "name": where it deals to, for a front end."""
    reach: Where | None = None
    """Each source's targets, in order, unless it has them all."""
    over: Where | None = None
    """One zone, whose top piece is `other` in place of the target's. It must lie face up."""
    runs: frozenset[int] = frozenset()
    """The sources that several pieces may leave together."""
    run_rules: tuple[Rule, ...] = ()
    whole: bool = False
    """Only a source's whole pile moves."""
    may_turn: bool = False
    with_cover: bool = False
    """Of two pieces that meet, neither counts as covering the other."""
    conditions: Conditions = ()
    effects: Effects = ()
    may_idle: bool = False
    """It is legal even where its effects change nothing."""
    phases: tuple[int, ...] = ()
    """Those that its conditions wait for, if they wait for any."""
    once: bool = False
    """An automatic step that is made once after certain moves."""
    barred_by: tuple[int, ...] = ()
    scores: bool = False
    """It adds one to the score, after its effects."""
    help: str = ""
    """The ruleset's own words."""
    does: str = ""
    """The verb's words, in which {source} and {target} stand for its zones."""
    listed: Effects = ()
    """The effects that `does` leaves unsaid."""
    place: Place | None = None

    def __str__(self) -> str:
        return f'the move "{self.name}"' if self.name else "an automatic step"

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        """The conditions that are a rule alone, and watch only fixed zones."""
        return tuple(c for c in self.conditions if isinstance(c, Rule) and not c.relative)

    @cached_property
    def compound(self) -> Conditions:
        """All the other conditions."""
        return tuple(each for each in self.conditions if each not in self.rules)

    @cached_property
    def gates(self) -> tuple[InRange, ...]:
        """The conditions on a counter alone, such as the phase. They are worth asking first."""
        return tuple(each for each in self.conditions if isinstance(each, InRange))

    @cached_property
    def ends(self) -> tuple[int, ...]:
        """The named choices that give `source` and `piece`, and then `target` and `other`."""
        return tuple(n for n, each in enumerate(self.choices) if each.sort != "value")[:2]

    @cached_property
    def puts(self) -> dict[str, Put]:
        """By the chosen piece. They are never under an `If` or an `Each`."""
        return {each.which: each for each in self.effects if isinstance(each, Put)}

    @cached_property
    def lands(self) -> bool:
        """Whether the piece goes to the target, and to nowhere else."""
        return "piece" in self.puts and self.puts["piece"].to.is_the("target")

    @cached_property
    def lands_first(self) -> bool:
        """Whether it chooses a zone to go onto, and lays the piece there before all else."""
        return self.choice == "onto" and self.lands and self.effects[0] is self.puts["piece"]

    @cached_property
    def exchanges(self) -> bool:
        """Whether two pieces change places. They must differ, and are always spelled out."""
        return self.lands and "other" in self.puts and self.puts["other"].to.is_the("source")

    @cached_property
    def pairs_off(self) -> bool:
        """Whether two pieces that meet go to one fixed place, so a player may name either first."""
        ends = {(put.to.anchor, put.to.zones) for put in self.puts.values()}
        return len(self.puts) == 2 and len(ends) == 1 and ends.pop()[0] == "fixed"

    @cached_property
    def reads_other(self) -> bool:
        """Whether a condition reads the piece that is met, which must then lie face up."""
        return reads_other(self.conditions)

    @cached_property
    def changes_surely(self) -> bool:
        """Whether, if its effects succeed, it need not be checked for having changed anything."""
        return bool(self.puts) or any(
            (isinstance(each, DealOut) and each.needed)
            or (isinstance(each, Fill | Flip) and each.once)
            for each in self.effects
        )

    @cached_property
    def tried(self) -> int:
        """How many of its effects tell whether it can be made, and changes something."""
        telling = (
            n for n, e in enumerate(self.effects, 1) if not (isinstance(e, Count) and e.quiet)
        )
        return max(telling, default=0)

    @cached_property
    def draw(self) -> DealOut | None:
        """The deal that the move begins with and can't do without, if there is one."""
        first = self.effects[0] if self.effects else None
        return first if isinstance(first, DealOut) and first.needed else None
