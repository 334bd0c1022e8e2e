"""Moves, and what came of them, in a player's words."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from tablegame.engine.record import Record, Turn
from tablegame.hooks.parts import FIELD
from tablegame.play.carrying import carried, carried_next
from tablegame.play.handling import has_choices
from tablegame.play.view.events import Role, roles
from tablegame.play.words.nouns import capital, spaced
from tablegame.play.words.places import places_of
from tablegame.play.words.status import out_of_reach
from tablegame.play.words.wording import Voice, name_of
from tablegame.table.events import Changed, Event, Flipped, Moved, Shuffled
from tablegame.table.position import DOWN, NOTHING, SCORE, Move, Position
from tablegame.text import listed, one_line

_MOST_EVENTS = 3
_MOST_NAMED = 8


class _Verb(NamedTuple):
    doing: str
    did: str


_DRAW, _RECYCLE = _Verb("drawing", "Drew"), _Verb("recycling", "Recycled")
_SWAP, _MATCH = _Verb("swapping", "Swapped"), _Verb("matching", "Matched")
_JUMP, _MOVE = _Verb("jumping", "Jumped"), _Verb("moving", "Moved")
_PLAY, _CHOOSE = _Verb("playing", "Played"), _Verb("choosing", "Chose")
_DEAL = _Verb("dealing", "Dealt")


class Narrator:
    def __init__(self, record: Record, *, typed: bool, reminds: bool = True) -> None:
        """Where moves are `typed`, places have their typed names, and a move that is still to be
        made is given by its spelling. One that `reminds` repeats that a win is out of reach."""
        self._record, self._typed, self._reminds = record, typed, reminds
        self._book, self._table = record.book, record.book.table
        self._voice = Voice(record, typed=typed)
        self._at = self._voice.place

    def coming(self, move: Move) -> str:
        """A move that could be made now, as it would stand after "Try"."""
        if self._typed:
            return one_line(move.text + self._pieces(move, self._record.position))
        return self._doing(move)

    def _doing(self, move: Move) -> str:
        verb, rest = self._described(move, self._record.position)
        return one_line(rest if move.chosen else f"{verb.doing} {rest}")

    def told(self, number: int) -> str:
        """One turn, counted from 0: its move, and what came of it."""
        turns = self._record.turns
        turn, before = turns[number], turns[number - 1].position if number else self._record.deal
        verb, rest = self._described(turn.move, before)
        drew = verb is _DRAW or (verb is _RECYCLE and not self._typed)
        story = self._story(turn.move, before) if verb is not _RECYCLE else ""
        move = story or f"{verb.did} {rest}{self._drawn(turn, before) if drew else ''}"
        events = listed(self._followed(turn, told=bool(story)), most=_MOST_EVENTS)
        counts = ", ".join(self._counted(before, turn.position))
        parts = (
            move,
            *self._reasons(turn),
            self._turned_up(turn),
            events and f"Then {events}",
            capital(counts),
        )
        said = (part if part.endswith((".", "!", "?")) else f"{part}." for part in parts if part)
        return one_line(" ".join(said))

    def _reasons(self, turn: Turn) -> list[str]:
        """The ruleset's own words for each effect whose condition held."""
        words = (self._book.narrated.get(each, "") for step in turn.steps for each in step.met)
        return [capital(each) for each in dict.fromkeys(words) if each]

    def _turned_up(self, turn: Turn) -> str:
        """What a move's own effects brought to light. In a game of choices it may not stay."""
        kind, (events, position, _) = self._book.moves[turn.move.kind], turn.steps[0]
        if kind.draw or not has_choices(self._book):
            return ""
        untold = turn.move.piece == NOTHING or (
            not self._typed and kind.name in self._book.display.stories
        )
        unshown = self._book.unshown
        names = [
            self._name(code, position)
            for number, event in enumerate(events)
            if untold and isinstance(event, Moved) and not event.seen
            if unshown.isdisjoint((event.source, event.target))
            if _stays_in_sight(event, events[number + 1 :], unshown)
            for code in event.pieces
            if not code & DOWN
        ]
        return f"Turned up {listed(names, most=_MOST_NAMED)}" if names else ""

    def _story(self, move: Move, position: Position) -> str:
        """The ruleset's own words for a move, if it has some and the move has all their slots."""
        story = (
            ""
            if self._typed
            else self._book.display.stories.get(self._book.moves[move.kind].name, "")
        )
        if not story:
            return ""
        scope = self._record.referee.movers[move.kind].scope(position, move)
        ends = {"source": move.source, "target": move.target}
        pieces = {"piece": (*scope.run, NOTHING)[0], "other": scope.other}
        slots = {name: self._at(zone) for name, zone in ends.items() if zone != NOTHING}
        slots |= {n: self._name(code, position) for n, code in pieces.items() if code != NOTHING}
        slots |= self._chosen(move, position)
        if any(found["name"] not in slots for found in FIELD.finditer(story)):
            return ""
        return capital(FIELD.sub(lambda found: slots[found["name"]], story))

    def _chosen(self, move: Move, position: Position) -> dict[str, str]:
        """By the name of each choice."""
        found = {}
        for choice, some in zip(self._book.moves[move.kind].choices, move.chosen, strict=True):
            if choice.sort == "pieces":
                names = [self._name(each.code, position) for each in some]
                found[choice.name] = (
                    listed(names, "then" if choice.in_order else "and") or "nothing"
                )
            else:
                zone, at, _ = some[0]
                found[choice.name] = choice.labels[at] if choice.labels else self._at(zone)
        return found

    def _drawn(self, turn: Turn, before: Position) -> str:
        """What a draw onto one pile left on top of it, unless that showed on the stock."""
        kind, position = self._book.moves[turn.move.kind], turn.steps[0].position
        targets = kind.targets
        top = position.piles[targets[0]][-1:] if len(targets) == 1 else ()
        if not top or top[0] & DOWN or not self._table.zones[targets[0]].ordered:
            return ""
        if any(before.piles[zone][-1:] == top for zone in kind.sources):
            return ""
        return f", turning up {self._name(top[0], position)}"

    def latest(self) -> str:
        """The player's last move, what followed and, if it put a win out of reach, that."""
        record = self._record
        if not record.turns:
            return ""
        # The page's score goes on saying it, but a terminal's heading has no room to.
        known = not self._reminds and out_of_reach(record, record.previous)
        warning = "" if known else out_of_reach(record)
        told, moves = self.told(record.cause), 1
        if carry := carried(record):
            move, moves = carry
            verb, rest = self._described(move, record.in_hindsight(record.cause).position)
            told = one_line(f"{verb.did} {rest}, in {moves} moves.")
        return " ".join(filter(None, (told, self._sent(record.cause + moves), warning)))

    def _sent(self, first: int) -> str:
        """The pieces that were put away for the player, from that turn on."""
        turns = self._record.turns[first:]
        names = [
            self._name(code, turn.position) + _more(turn.move.length)
            for turn in turns
            for code in (turn.move.piece, turn.move.other)
            if code != NOTHING
        ]
        if not names:
            return ""
        counts = ", ".join(
            self._counted(self._record.turns[first - 1].position, turns[-1].position)
        )
        went = f"{capital(listed(names, most=_MOST_EVENTS))} went home."
        return f"{went} {capital(counts)}." if counts else went

    def undid(self) -> str:
        """The move that is next to redo."""
        record = self._record
        move = record.next_undone
        also = ", and what followed" * (len(record.turns) + 1 in record.followers)
        if also and (run := carried_next(record)):
            move, also = run, ""
        return f"Undid {self._doing(move)}{also}. {out_of_reach(record)}".strip()

    def _pieces(self, move: Move, position: Position) -> str:
        """How a move's pieces look, if that says any more than its spelling."""
        if move.chosen:
            codes = [each.code for some in move.chosen for each in some if each.code != NOTHING]
            names = [self._name(code, position) for code in codes]
            return f" ({listed(names)})" if any(name not in move.text for name in names) else ""
        if move.piece == NOTHING or len(self._table.piece_codes) == 1:
            return ""
        kind, there = self._book.moves[move.kind], position.piles[move.target]
        codes, link = [position.piles[move.source][-1] if kind.whole else move.piece], " onto "
        if move.other != NOTHING:
            codes, link = [*codes, move.other], " with "
        elif self._table.zones[move.target].ordered and there and not there[-1] & DOWN:
            codes, link = [*codes, there[-1]], f" {self._landing(move, 'onto')} "
        names = [self._name(code, position) for code in codes]
        if move.other != NOTHING and names == [self._table.pieces[code].id for code in codes]:
            zones = [self._table.zones[zone] for zone in (move.source, move.target)]
            if kind.exchanges or not any(zone.ordered for zone in zones):
                return ""
        names[0] += _more(move.length)
        return f" ({link.join(names)})"

    def _described(self, move: Move, position: Position) -> tuple[_Verb, str]:
        kind, at = self._book.moves[move.kind], self._at
        verb, name = (_PLAY, kind.name) if self._typed else (_CHOOSE, f"“{spaced(kind.name)}”")
        if kind.choice == "choose":
            told, links = self._chosen(move, position), {"pieces": "with", "zone": "on"}
            values = [told[each.name] for each in kind.choices if each.sort == "value"]
            name = " ".join((kind.name, *values))
            rest = [f"{links[c.sort]} {told[c.name]}" for c in kind.choices if c.sort != "value"]
            name = name if self._typed else f"“{spaced(name)}”"
            return verb, f"{name} {', and '.join(rest)}".strip()
        if kind.choice == "zone":
            return verb, f"{name} on {at(move.source)}"
        if kind.choice == "name":
            if not kind.draw or kind.draw.source.anchor != "fixed":
                return verb, name
            (stock,) = kind.draw.source.zones
            if not position.piles[stock]:
                return _RECYCLE, at(stock if self._typed else kind.draw.to.zones[0])
            return _DRAW if self._typed or len(kind.targets) < 2 else _DEAL, f"from {at(stock)}"
        source, target = at(move.source), at(move.target)
        if kind.over:
            (over,) = kind.over.table[move.source, move.target]
            return _JUMP, f"from {source} over {at(over)} to {target}"
        top = position.piles[move.source][-1]
        piece = self._name(top if kind.whole else move.piece, position) + _more(move.length)
        if move.other != NOTHING:
            other = self._name(move.other, position) + self._on(move.target)
            piece += self._on(move.source)
            return _SWAP if kind.exchanges else _MATCH, f"{piece} with {other}"
        if not kind.lands:
            return _PLAY, f"{piece} from {source} on {target}"
        start = self._on(move.source, "from") if source != target else ""
        return _MOVE, f"{piece}{start} {self._landing(move, 'to')} {target}" + (
            ", turned 180°" * move.turn
        )

    def _on(self, zone: int, link: str = "on") -> str:
        """Where a piece lies. One on a board of cards is found sooner by its face."""
        place = places_of(self._book)[zone]
        by_face = self._table.zones[zone].row is not None and not place.lettered
        return "" if by_face and not self._typed else f" {link} {self._at(zone)}"

    def _landing(self, move: Move, usual: str) -> str:
        kind = self._book.moves[move.kind]
        return "under" if kind.lands and kind.puts["piece"].at != "top" else usual

    def _followed(self, turn: Turn, *, told: bool) -> list[str]:
        """What the move did itself is left out if a story has `told` of it."""
        clauses: list[str] = []
        last: tuple[Moved, str] | None = None
        for step, events in list(zip(turn.steps, roles(turn, self._book), strict=True))[told:]:
            events = events if self._typed else self._merged(events)
            # What shows only for a moment, in the middle of a step, is never seen.
            hiding = max((n for n, (event, _) in enumerate(events) if _hides(event)), default=-1)
            for number, (event, role) in enumerate(events):
                later = [each for each, _ in events[number + 1 :]]
                named = number > hiding or (
                    isinstance(event, Moved) and _stays_in_sight(event, later, self._book.unshown)
                )
                clause = self._clause(event, role, step.position, named=named)
                said = clause in clauses or (step is turn.steps[0] and turn.move.piece == NOTHING)
                if clause and not (role == "slid" and said):
                    if last and clauses[-1] == last[1] and self._passes_on(last[0], event):
                        clauses.pop()
                    clauses.append(clause)
                    last = (event, clause) if isinstance(event, Moved) else None
        return clauses

    def _passes_on(self, first: Moved, then: Event) -> bool:
        """A piece that only stopped in a place for one is told of once."""
        brief = self._table.zones[first.target].holds == 1
        return (
            brief
            and isinstance(then, Moved)
            and (then.source, then.pieces) == (first.target, first.pieces)
        )

    def _merged(self, events: Sequence[tuple[Event, Role]]) -> list[tuple[Event, Role]]:
        """Pieces that go one by one to places of one name are told of as one packet."""
        merged: list[tuple[Event, Role]] = []
        for event, role in events:
            match merged[-1:], event:
                case [(Moved() as last, was)], Moved() if was == role and (
                    self._at(last.target) == self._at(event.target)
                    and _hides(last) == _hides(event)
                ):
                    merged[-1] = last._replace(pieces=last.pieces + event.pieces), role
                case _:
                    merged.append((event, role))
        return merged

    def _clause(self, event: Event, role: Role, position: Position, *, named: bool) -> str:
        zones, at, voice = self._table.zones, self._at, self._voice
        unshown = self._book.unshown

        def name(*codes: int) -> str:
            if codes[0] & DOWN and len(codes) > 1 and not self._typed:
                return voice.noun.counted(len(codes))
            first = self._name(codes[0], position) if named or codes[0] & DOWN else voice.noun.a
            return first + _more(len(codes))

        def all_of_kind(numbers: Sequence[int]) -> str:
            return listed(self._table.names(numbers)) if self._typed else voice.zones.say(numbers)

        match event:
            case _ if role == "chosen":
                return ""
            case Moved() if event.target in unshown:
                return ""
            case Moved() if event.source in unshown:
                return f"{name(*event.pieces)} appeared{self._on(event.target)}"
            case Flipped() | Changed() if event.zone in unshown:
                return ""
            case Moved() if role == "slid":
                return f"{all_of_kind(voice.zones.kinds[zones[event.target].kind])} closed up"
            case Moved():
                return f"{name(*event.pieces)} went to {at(event.target)}"
            case Flipped() if event.pieces[-1] & DOWN:
                return f"{at(event.zone)} turned face down"
            case Flipped():
                return f"{name(*event.pieces[::-1])} turned up{self._on(event.zone)}"
            case Changed() if named:
                return f"{name(event.was)}{self._on(event.zone)} became {name(event.piece)}"
            case Shuffled() if not unshown.issuperset(event.zones):
                words = all_of_kind(event.zones)
                many = len(event.zones) > 1 and (" and " in words or words.endswith("s"))
                return f"{words} {'were' if many else 'was'} shuffled"
        return ""

    def _counted(self, before: Position, after: Position) -> Iterator[str]:
        """A score that only counts moves is not worth a word."""
        for number, counter in enumerate(self._table.counters):
            by = after.counters[number] - before.counters[number]
            if by and number == SCORE and self._book.score.in_points:
                yield f"{counter.label} {by:+}"
            elif by and number != SCORE and counter.shown:
                now = counter.said(after.counters[number])
                yield f"{counter.label}{' now' if self._typed else ':'} {now}"

    def _name(self, code: int, position: Position) -> str:
        hidden = f"a face-down {self._voice.noun.one}"
        return hidden if code & DOWN else name_of(self._book, position, code)


def _more(count: int) -> str:
    return f" and {count - 1} more" * (count > 1)


def _stays_in_sight(moved: Moved, later: Sequence[Event], unshown: Container[int]) -> bool:
    """Whether nothing later is hidden or shuffled in any place that the pieces may have come to."""
    places = {moved.target}
    for event in later:
        match event:
            case Moved() if event.source in places:
                if event.target in unshown or any(code & DOWN for code in event.pieces):
                    return False
                places.add(event.target)
            case Flipped() if event.zone in places and _hides(event):
                return False
            case Shuffled() if places.intersection(event.zones):
                return False
    return True


def _hides(event: Event) -> bool:
    if isinstance(event, Moved):
        return event.seen and any(code & DOWN for code in event.pieces)
    if isinstance(event, Flipped):
        return any(code & DOWN for code in event.pieces)
    return isinstance(event, Shuffled)
