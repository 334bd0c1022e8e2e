"""Moves with named choices, made by tapping pieces and places and then confirming.

A front end keeps what has been tapped so far, and asks here what that comes to. So a half-made
choice is no part of the game.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from tablegame.engine.moves.choosing import Choosing, ChoosingMover
from tablegame.engine.moves.refusals import Explainer
from tablegame.engine.record import Record
from tablegame.form.choices import NamedChoice, way_count
from tablegame.form.moves import MoveKind
from tablegame.play.picks import Pick
from tablegame.play.view.scene import piece_text, seen_in
from tablegame.play.words.narration import Narrator
from tablegame.play.words.nouns import capital, spaced
from tablegame.play.words.wording import Voice, name_of
from tablegame.table.position import DOWN, NOTHING, Chosen, Move
from tablegame.text import listed, one_line

DIRECTIONS = ("left", "up", "down", "right")
_MOST_REASONS = 2
_TICK = "✓"
_FEW_VALUES = 8
"""So many buttons keep their places, whether or not they work."""

Picks = tuple[Pick, ...]


class Offer(NamedTuple):
    """A button."""

    label: str
    text: str
    """The move, as it is typed."""
    direction: str = ""
    """The arrow key or swipe that makes it too."""
    legal: bool = True
    help: str = ""


class Selection(NamedTuple):
    picks: Picks = ()
    """In the order in which they were tapped."""
    joinable: Picks = ()
    offers: tuple[Offer, ...] = ()
    """The moves that it completes."""
    says: str = ""
    refused: bool = False
    """The last tap led to no move."""
    badges: tuple[str, ...] = ()
    """For each pick: its place in an order, the name of its choice, or a tick."""
    waits: bool = False
    """Its size or its order is the player's to decide, so only they can say that it is done."""


class _Fit(NamedTuple):
    """A move that has all the picks."""

    move: Move
    choices: list[int]
    """The choice that each pick is part of."""
    rest: list["_Part"]
    """What it still lacks."""

    @property
    def in_turn(self) -> bool:
        return self.choices == sorted(self.choices)


class _Part(NamedTuple):
    choice: int
    chosen: Chosen
    needed: bool
    """Where all of some pieces must be chosen, a player need not tap them."""


class Selector:
    """Answers for the position that the game is in now. Make another after each move."""

    def __init__(self, record: Record) -> None:
        self._record, self._book, self._position = record, record.book, record.position
        self._zones, self._piles = record.book.table.zones, record.position.piles
        self._legal = [
            (move, _parts(self._book.moves[move.kind], move.chosen))
            for move in record.standing.legal.values()
            if move.chosen
        ]

    @cached_property
    def starts(self) -> list[Pick]:
        """All that is part of a legal move."""
        return sorted(self._spots(part for _, parts in self._legal for part in parts))

    @cached_property
    def choosable(self) -> list[Pick]:
        """Those, and all that a rule would refuse."""
        ways = (_parts(mover.kind, chosen) for mover, chosen, _ in self._ways)
        return sorted(self._spots({part for parts in ways for part in parts}))

    def meant(self, pick: Pick) -> Pick | None:
        """What a tap selects: the piece, or else its place, or else the top of its pile."""
        top = Pick(pick.zone, len(self._piles[pick.zone]) - 1)
        tries = [pick, Pick(pick.zone)] if pick.at is not None else [pick]
        tries += [top] * (self._zones[pick.zone].ordered or top.at == 0)
        return next(
            (p for among in (self.starts, self.choosable) for p in tries if p in among), None
        )

    def picks_of(self, move: Move) -> Picks:
        parts = _parts(self._book.moves[move.kind], move.chosen)
        return tuple(dict.fromkeys(_pick(part.chosen) for part in parts))

    def tap(self, picks: Picks, pick: Pick) -> Selection:
        """Select one more, or unselect it. One that can't join the others takes their place."""
        if (meant := self.meant(pick)) is None:
            return self.selection(picks)
        if meant in picks:
            return self.selection(tuple(each for each in picks if each != meant))
        if any(self._fitting((*picks, meant))):
            return self.selection((*picks, meant))
        reason = self._why((*picks, meant))
        if not picks or meant not in self.starts:
            says = reason or f"No move uses {self._name(meant)} now. {self._help(meant)}"
            return self.selection(picks)._replace(says=one_line(says), refused=True)
        reason = reason or f"No move uses {self._names((*picks, meant))} together."
        says = f"{reason} Selected {self._name(meant)} instead."
        return self.selection((meant,))._replace(says=says, refused=True)

    def selection(self, picks: Picks = ()) -> Selection:
        fitting = list(self._fitting(picks))
        offers = self._offers([(fit.move, fit.in_turn) for fit in fitting if _is_whole(fit.rest)])
        if not picks:
            return Selection(offers=self._with_idle(offers))
        joinable = self._spots(
            part for _, _, rest in fitting if not _is_whole(rest) for part in rest
        )
        kinds = [self._book.moves[move.kind] for move, _, _ in fitting]
        waits = any(_is_open(choice) for kind in kinds for choice in kind.choices)
        names, badges, lacking = self._described(picks, fitting)
        says, more = f"Selected {names}.", tuple(sorted(joinable - {*picks}))
        if not offers:
            advice = self._why(picks) or lacking or self._help(picks[-1], kinds)
            says += f" {advice or 'Choose more.'}"
        elif more or waits:
            says += " Confirm, or choose more." if more else " Confirm to make the move."
        says = one_line(f"{says} {self._text(picks[-1])}")
        return Selection(picks, more, offers, says, badges=badges, waits=waits)

    def _described(self, picks: Picks, fitting: list[_Fit]) -> tuple[str, tuple[str, ...], str]:
        """The picks in words, their badges and, among several choices, which one is next."""
        fits = sorted(fitting, key=lambda fit: (not fit.in_turn, fit.choices))
        if len({fit.move.kind for fit in fits}) != 1:
            return self._names(picks), (_TICK,) * len(picks), ""
        move, numbers, rest = fits[0]
        choices = self._book.moves[move.kind].choices
        several = sum(choice.sort == "pieces" for choice in choices) > 1
        words, badges = [], dict[Pick, str]()
        for number in dict.fromkeys(numbers):
            name, in_order = spaced(choices[number].name), choices[number].in_order
            own = tuple(pick for pick, n in zip(picks, numbers, strict=True) if n == number)
            words.append(
                self._names(own, "then" if in_order else "and") + f" as “{name}”" * several
            )
            for place, pick in enumerate(own, 1):
                badges[pick] = str(place) if in_order else name if several else _TICK
        lacking = [spaced(choices[part.choice].name) for part in rest if part.needed and several]
        coming = f"Now choose for “{lacking[0]}”." if lacking else ""
        return (
            (", and " if several else " and ").join(words),
            tuple(map(badges.__getitem__, picks)),
            coming,
        )

    def _fitting(self, picks: Picks) -> Iterator[_Fit]:
        for move, parts in self._legal:
            if found := self._matched(self._book.moves[move.kind], parts, picks):
                yield _Fit(move, *found)

    def _matched(
        self, kind: MoveKind, parts: list[_Part], picks: Picks
    ) -> tuple[list[int], list[_Part]] | None:
        rest, order = list(parts), list[int]()
        for pick in picks:
            fits = (part for part in rest if self._fits(pick, part.chosen))
            if (part := next(fits, None)) is None:
                return None
            first = next(each for each in rest if each.choice == part.choice)
            if kind.choices[part.choice].in_order and part is not first:
                return None
            rest.remove(part)
            order.append(part.choice)
        return order, rest

    def _fits(self, pick: Pick, chosen: Chosen) -> bool:
        if pick.zone != chosen.zone or chosen.at == NOTHING:
            return pick.zone == chosen.zone
        if pick.at is None or self._zones[pick.zone].ordered:
            return pick.at == chosen.at
        return self._piles[pick.zone][pick.at] == chosen.code

    def _spots(self, parts: Iterable[_Part]) -> set[Pick]:
        """Where those lie. In a zone with no order, a twin will do."""
        found = set()
        for chosen in {part.chosen for part in parts}:
            heights = range(len(self._piles[chosen.zone]) * (chosen.at != NOTHING))
            found |= {p for at in heights if self._fits(p := Pick(chosen.zone, at), chosen)}
            found.add(_pick(chosen))
        return found

    def _offers(self, whole: list[tuple[Move, bool]]) -> tuple[Offer, ...]:
        """Where the pieces fit a move's choices in several ways, the taps' order tells."""
        alike: dict[Offer, list[tuple[Move, bool]]] = {}
        for move, in_turn in whole:
            label = _offer(self._book.moves[move.kind], move.chosen)
            alike.setdefault(label, []).append((move, in_turn))
        offers = []
        for offer, found in alike.items():
            moves = [move for move, in_turn in found if in_turn] or [move for move, _ in found]
            offers += [offer._replace(text=moves[0].text)] * (len(moves) == 1) or [
                Offer(capital(Narrator(self._record, typed=False).coming(move)), move.text)
                for move in moves
            ]
        return tuple(offers)

    def _with_idle(self, offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
        """A move that is only a few values has a button for each."""
        found: dict[str, Offer] = {}
        for mover in self._movers:
            kind = mover.kind
            if not kind.ends and way_count(kind.choices) <= _FEW_VALUES:
                every = [_offer(kind, chosen) for chosen, _ in mover.ways(self._position)]
                every.sort(key=lambda each: ("", *DIRECTIONS).index(each.direction))
                found |= {each.text: each._replace(legal=False) for each in every}
        return tuple((found | {each.text: each for each in offers}).values())

    @cached_property
    def _movers(self) -> list[ChoosingMover]:
        """Those that the phase allows."""
        return [
            mover
            for mover in self._record.referee.movers
            if isinstance(mover, ChoosingMover) and is_due(self._record, mover.kind)
        ]

    @cached_property
    def _ways(self) -> list[tuple[ChoosingMover, Choosing, int]]:
        return [(mover, *way) for mover in self._movers for way in mover.ways(self._position)]

    def _why(self, picks: Picks) -> str:
        """What the rules say to just these. Empty if they are too few or too many for any move."""
        record, reasons = self._record, dict[str, str]()
        explainer = Explainer(record.referee, self._position, record.standing)
        for mover, chosen, way in self._ways:
            name = mover.kind.name
            found = name not in reasons and self._matched(
                mover.kind, _parts(mover.kind, chosen), picks
            )
            if found and _is_whole(found[1]):
                answer = explainer.allowed(mover, mover.attempt(self._position, chosen, way))
                reasons[name] = "" if isinstance(answer, Move) else Voice(record).tell(answer)
        told = {reason: name for name, reason in reasons.items() if reason}
        if len(told) == 1:
            return next(iter(told))
        each = (f"{capital(spaced(name))}: {reason}" for reason, name in told.items())
        return " ".join([*each][:_MOST_REASONS])

    def _help(self, pick: Pick, kinds: Sequence[MoveKind] = ()) -> str:
        """The ruleset's own words for the moves that a pick could be part of."""
        kinds = kinds or [mover.kind for mover in self._movers]
        near = (kind for kind in kinds if any(pick.zone in each.zones for each in kind.choices))
        return " ".join([*dict.fromkeys(kind.help for kind in near if kind.help)][:_MOST_REASONS])

    def _names(self, picks: Picks, link: str = "and") -> str:
        return listed(map(self._name, picks), link)

    def _name(self, pick: Pick) -> str:
        if pick.at is None:
            return Voice(self._record).place(pick.zone, "top")
        return name_of(self._book, self._position, self._piles[pick.zone][pick.at])

    def _text(self, pick: Pick) -> str:
        code = DOWN if pick.at is None else self._piles[pick.zone][pick.at]
        return capital(piece_text(seen_in(self._book, self._position, code)))


def is_due(record: Record, kind: MoveKind) -> bool:
    """Whether the game is in a phase that has this kind of move."""
    counters, values = record.book.table.counters, record.position.counters
    phases = (gate for gate in kind.gates if counters[gate.counter].values)
    playing = record.standing.status == "playing"
    return playing and all(gate.holds(values[gate.counter]) for gate in phases)


def _parts(kind: MoveKind, chosen: Choosing) -> list[_Part]:
    return [
        _Part(number, each, choice.in_order or not choice.whole)
        for number, (choice, some) in enumerate(zip(kind.choices, chosen, strict=True))
        for each in some
        if choice.sort != "value"
    ]


def _is_open(choice: NamedChoice) -> bool:
    return choice.in_order or (choice.least != choice.most and not choice.whole)


def _is_whole(rest: list[_Part]) -> bool:
    return not any(part.needed for part in rest)


def _pick(chosen: Chosen) -> Pick:
    return Pick(chosen.zone, None if chosen.at == NOTHING else chosen.at)


def _offer(kind: MoveKind, chosen: Choosing) -> Offer:
    """By the move's name and its values. The text is right only if it has nothing else."""
    pairs = zip(kind.choices, chosen, strict=True)
    values = [choice.labels[some[0].at] for choice, some in pairs if choice.sort == "value"]
    direction = values[0] if len(values) == 1 and values[0] in DIRECTIONS else ""
    return offer_of(kind, " ".join((kind.name, *values)), values)._replace(direction=direction)


def offer_of(kind: MoveKind, text: str, values: Sequence[str] = ()) -> Offer:
    label = " ".join((spaced(kind.name).replace("-", " "), *values))
    return Offer(one_line(capital(label)), text, help=one_line(kind.help))
