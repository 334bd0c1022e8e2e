"""Moves made by pointing: what can be picked up, where it may go, and why a drop is refused."""

from collections.abc import Mapping
from functools import cached_property

from tablegame.engine.moves.movers import FACE_DOWN, Grip
from tablegame.engine.moves.refusals import FIXED, Explainer
from tablegame.engine.record import Record
from tablegame.play.autoplay import right_foundation
from tablegame.play.carrying import Carrier
from tablegame.play.handling import handling_of
from tablegame.play.picks import Pick
from tablegame.play.selecting import Picks, Selection, Selector
from tablegame.play.view.scene import moves_whole
from tablegame.play.words.stuck import why_stuck
from tablegame.play.words.wording import Voice
from tablegame.table.messages import joined, say
from tablegame.table.position import DOWN, NOTHING, Move, index_of, unflagged

Answer = Move | list[Move] | Pick | str
"""The move to make, the moves to choose from, the piece to pick up, or why there is none."""


_NOT_CARRIED = "The run does not fit on {place}, or there is no room to move it there one by one."


class Picker:
    """Answers for the position that the game is in now. Make another after each move."""

    def __init__(self, record: Record) -> None:
        self._record, self._book, self._table = record, record.book, record.book.table
        self._playing, self._piles = record.standing.status == "playing", record.position.piles
        self._explainer = Explainer(record.referee, record.position, record.standing)
        self._tell = Voice(record).tell
        self._whole, self._handling = moves_whole(record.book), handling_of(record.book)
        self.selector = Selector(record)
        self._routes: dict[Pick, dict[Pick, Move]] = {}
        self.taps: dict[int, list[Move]] = {}
        """The moves that a tap on a zone makes, by zone."""
        self.named: list[Move] = []
        """The moves that are only a name, for a key or a button."""
        for move in (*record.standing.legal.values(), *Carrier(record).carries()):
            if self._book.moves[move.kind].choice == "name":
                self.named.append(move)
            starts, ends = self.ends(move)
            for start in starts:
                if move.piece == NOTHING:
                    self.taps.setdefault(start.zone, []).append(move)
                    continue
                for end in ends:
                    self._routes.setdefault(start, {}).setdefault(end, move)
        for start, routes in list(self._routes.items()):
            for end, move in list(routes.items()):
                if self._book.moves[move.kind].pairs_off and self.grip(end):
                    self._routes.setdefault(end, {}).setdefault(start, move)
        for tool, kind in self._handling.tools.items():
            for routes in self._routes.values() if self._piles[tool] else ():
                for move in [move for move in routes.values() if move.kind == kind]:
                    routes.setdefault(Pick(tool), move)

    @property
    def movable(self) -> list[Pick]:
        """The pieces that have somewhere to go; of a run, the deepest."""
        return sorted(self._routes)

    @cached_property
    def selectable(self) -> list[Pick]:
        """Where a tap selects. What is in no legal choice gives way to other moves there."""
        busy, starts = {pick.zone for pick in self._routes} | {*self.taps}, self.selector.starts
        return [pick for pick in self.selector.choosable if pick in starts or pick.zone not in busy]

    def selects(self, pick: Pick) -> bool:
        return self.selector.meant(pick) in self.selectable

    def select(self, picks: Picks, pick: Pick) -> tuple[Selection, str]:
        """The selection after a tap; and its move, if nothing else could be meant."""
        found = self.selector.tap(picks, pick)
        grip = None if picks else self.grip(pick)
        rival = grip in self._routes or (not picks and pick.zone in self.taps)
        grown = len(found.picks) > len(picks)
        settled = grown and len(found.offers) == 1 and not (found.joinable or found.waits or rival)
        return found, found.offers[0].text if settled else ""

    def ends(self, move: Move) -> tuple[list[Pick], list[Pick]]:
        """What to point at first and second for a legal move. Twins make several of each."""
        if move.chosen or move.kind in self._handling.buttons:
            return [], []
        ends = [] if move.target == NOTHING else [Pick(move.target)]
        if move.piece == NOTHING:
            return [] if move.source == NOTHING else [Pick(move.source)], ends
        starts = self._lying(move.source, move.piece, move.length)
        return starts, ends if move.other == NOTHING else self._lying(move.target, move.other, 1)

    def grip(self, pick: Pick) -> Pick | None:
        """The piece that pointing here picks up. One with nowhere to go gives way to a tap."""
        zone, pile = self._table.zones[pick.zone], self._piles[pick.zone]
        kinds = [kind for kind in self._book.moves if pick.zone in kind.sources]
        if not (self._playing and pile and any(k.choice in ("onto", "meet") for k in kinds)):
            return None
        at = len(pile) - 1 if pick.at is None or not 0 <= pick.at < len(pile) else pick.at
        runs = pick.zone not in self._whole and any(pick.zone in kind.runs for kind in kinds)
        if zone.ordered and (pile[at] & DOWN or not (runs or Pick(pick.zone, at) in self._routes)):
            at = len(pile) - 1
        held = Pick(pick.zone, at)
        return (
            held
            if held in self._routes or not (pile[at] & DOWN or pick.zone in self.taps)
            else None
        )

    def tap(self, pick: Pick) -> Answer:
        """With nothing in hand."""
        return self.grip(pick) or self.press(pick.zone)

    def at_once(self, held: Pick) -> Move | None:
        """The move that a click on a piece makes, in place of picking it up."""
        moves = set(self.targets(held).values())
        if len(moves) != 1 or held.zone in self.taps or self.selects(held):
            return None
        move = moves.pop()
        return move if (move.kind, held.zone) in self._handling.at_once else None

    def asks(self, number: int) -> bool:
        """Whether a tap on a zone only offers its moves, since it may have been meant as a draw."""
        moves = self.taps.get(number, [])
        sweeps = any(move.kind in self._handling.asking for move in moves)
        return len(moves) > 1 or (sweeps and bool(self._piles[number]))

    def press(self, number: int) -> Move | list[Move] | str:
        """A tap that picks nothing up, such as a second one on the piece in hand."""
        zone, moves = self._table.zones[number], self.taps.get(number)
        if moves:
            return moves if self.asks(number) else moves[0]
        if not self._playing:
            return "The game is over."
        if not self._piles[number] and (fetched := self._fetch(number)):
            return fetched
        if reason := self._explainer.tap(number):
            return self._tell(reason)
        if not self._piles[number]:
            return self._tell(say("{place:one} is empty.", place=zone))
        if zone.footing and (covered := self._table.cover_refusal(number, self._record.position)):
            return self._tell(covered)
        if not any(number in kind.sources for kind in self._book.moves):
            return self._tell(say(FIXED, place=zone))
        if any(code & DOWN for code in self._piles[number]):
            return self._tell(say(FACE_DOWN, place=zone))
        return "Choose where it goes."

    def _fetch(self, number: int) -> Move | str | None:
        """The move of the one piece that is waiting for an empty place, or why it can't come."""
        moves = [move for move in self._record.standing.legal.values() if move.target == number]
        if len(moves) == 1 and moves[0].kind in self._handling.fetching:
            return moves[0]
        source = self._handling.waiting.get(number)
        held = None if source is None else self.grip(Pick(source))
        return self.drop(held, Pick(number)) if held else None

    def draw(self) -> Move | list[Move] | str:
        """The key for the moves that are only a name."""
        if self.named:
            return self.named[0] if len(self.named) == 1 else self.named
        reason = self._explainer.tap(None) if self._playing else "The game is over."
        return self._tell(reason or "There is nothing to draw now. Choose a piece to play.")

    def carried(self, held: Pick) -> list[Pick]:
        """A piece that was picked up, and those that come with it."""
        if held.at is None or not self._table.zones[held.zone].ordered:
            return [held]
        deepest = 0 if held.zone in self._whole else held.at
        return [Pick(held.zone, at) for at in range(deepest, len(self._piles[held.zone]))]

    def targets(self, held: Pick) -> Mapping[Pick, Move]:
        """Where a piece may go: zones, or for a swap the pieces that it may swap with."""
        return self._routes.get(held, {})

    def drop(self, held: Pick, onto: Pick) -> Move | str:
        """The move that puts a piece down there, or why it is refused."""
        if not self._playing:
            return "The game is over."
        targets, zone = self.targets(held), self._table.zones[onto.zone]
        if move := targets.get(onto) or targets.get(Pick(onto.zone)):
            return move
        there = {move for end, move in targets.items() if end.zone == onto.zone}
        if there and (onto.at is None or zone.ordered):
            choose = say("Choose one of the pieces on {place}.", place=zone)
            return there.pop() if len(there) == 1 else self._tell(choose)
        # Dragging a stock's card to where it is dealt is as good as a tap.
        if dealt := [move for move in self.taps.get(held.zone, ()) if move.target == onto.zone]:
            return dealt[0]
        if (kind := self._handling.tools.get(onto.zone)) is not None:
            onto = Pick(self._book.moves[kind].targets[0])
        home = right_foundation(self._record, targets.values(), onto.zone)
        return home or self._tell(self._refusal(held, onto))

    def draws_at(self, held: Pick, onto: Pick) -> bool:
        """Whether a click with a piece in hand draws: it is on a stock, and that is not lit."""
        kinds = (self._book.moves[move.kind] for move in self.taps.get(onto.zone, ()))
        lit = any(end.zone == onto.zone for end in self.targets(held))
        other = onto.zone != held.zone and not self.asks(onto.zone)
        return other and not lit and any(k.choice == "name" for k in kinds)

    def stuck(self, held: Pick) -> str:
        """Why a piece that was picked up has nowhere to go."""
        carried, pile = self.carried(held), self._piles[held.zone]
        run = tuple(pile[-1 if pick.at is None else pick.at] for pick in carried)
        reason = why_stuck(self._record, held.zone, run, lambda z: self._refusal(held, Pick(z)))
        return self._tell(reason)

    def _refusal(self, held: Pick, onto: Pick) -> str:
        zone = self._table.zones[onto.zone]
        if any(
            move.text not in self._record.standing.legal for move in self.targets(held).values()
        ):
            return say(_NOT_CARRIED, place=zone)
        meets = not zone.ordered and any(
            kind.choice == "meet" and held.zone in kind.sources and onto.zone in kind.targets
            for kind in self._book.moves
        )
        end = self._named(onto) if meets else Grip(onto.zone)
        reason, run, _ = self._explainer.between([self._named(self.carried(held)[0])], [end])
        lift = run and say("To move the run, pick up {it}.", it=self._table.pieces[run.piece])
        return joined((reason or "That move is not possible now.", lift))

    def obvious(self, held: Pick) -> Move | None:
        """The move for a double click, if there is no real choice.

        Only the first kind of move that the ruleset lists counts, so going home beats parking.
        """
        moves = list(dict.fromkeys(self.targets(held).values()))
        first = min((move.kind for move in moves), default=0)
        moves = [move for move in moves if move.kind == first]
        moves = [move for move in moves if self._piles[move.target]] or moves
        zones = [self._table.zones[move.target] for move in moves]
        alike = len({zone.kind for zone in zones}) == 1 and zones[0].row is None
        if len(moves) == 1 or (alike and not self._piles[moves[0].target]):
            return moves[0]
        return None

    def _lying(self, zone: int, code: int, length: int) -> list[Pick]:
        """A pile that only ever moves whole is picked up by its top piece."""
        pile = self._piles[zone]
        if self._table.zones[zone].ordered:
            return [Pick(zone, len(pile) - (1 if zone in self._whole else length))]
        return [Pick(zone, at) for at, each in enumerate(pile) if each == code]

    def _named(self, pick: Pick) -> Grip:
        zone, pile = self._table.zones[pick.zone], self._piles[pick.zone]
        if pick.at is None or not 0 <= pick.at < len(pile) or pile[pick.at] & DOWN:
            return Grip(pick.zone)
        code = pile[pick.at]
        twins = sum(index_of(c) == index_of(code) and not c & DOWN for c in pile[pick.at :])
        return Grip(pick.zone, unflagged(code), twins if zone.ordered else 1)
