"""A game on screen: what each gesture does to it, and what the player is told."""

from collections.abc import Callable
from time import monotonic
from typing import Literal

from tablegame.engine.record import Record
from tablegame.play import narration as story
from tablegame.play.animation import traces_of
from tablegame.play.pointing import Pick
from tablegame.store.session import Session
from tablegame.table.position import Move
from tablegame.terminal.drawing.marks import Marks
from tablegame.terminal.drawing.painter import Painter, look_at
from tablegame.terminal.screen.hand import Hand
from tablegame.text import counted, one_line

Tone = Literal["plain", "refusal", "advice"]
_READING = 4.0
"""Seconds for which a warning stays, whatever keys follow."""


class Play:
    """A method may raise TablegameError, and then leaves the game as it was."""

    def __init__(self, session: Session, changed: Callable[[], None]) -> None:
        self.session, self.record = session, session.record
        self.hand, self.painter = Hand(self.record), Painter(self.record)
        self._changed = changed
        self.message = self.warning = self._trouble = ""
        self._warned = 0.0
        self.tone: Tone = "plain"
        self._look(self._told() if self.record.turns else self.record.book.summary)

    @property
    def marks(self) -> Marks:
        hand = self.hand
        held = hand.picker.carried(hand.held) if hand.held else ()
        return Marks(frozenset(held), frozenset(hand.targets), self._traces)

    def say(self, message: str, tone: Tone = "plain") -> None:
        self.message, self.tone = one_line(message), tone

    def dismiss_warning(self) -> None:
        if monotonic() - self._warned > _READING:
            self.warning = ""

    def move(self, text: str, *, by_solver: bool = False) -> None:
        self.session.play(text, by_solver=by_solver)
        self._after(self._told())

    def undo(self) -> None:
        self._after(story.undid(self.session.undo(), self.record))

    def redo(self) -> None:
        self.session.redo()
        self._after(self._told())

    def restart(self) -> None:
        if not self.record.turns:
            self.say("No move has been made yet.")
            return
        self.session.restart()
        self._after("Back at the deal. Redo plays your moves again.")

    def revert(self, earlier: Record) -> None:
        self.session.revert(earlier)
        self.hand.renew()
        self._look("")

    def draw(self) -> None:
        draws = self.hand.picker.draws
        kinds = [kind for kind in self.record.book.moves if kind.choice == "name"]
        if draws or kinds:
            self.move(next(iter(draws.values())).text if draws else kinds[0].name)

    def choose(self, pick: Pick) -> None:
        """A click or Enter: pick a piece up, put it back, or put it there."""
        hand = self.hand
        if move := hand.lit(pick):
            self.move(move.text)
        elif hand.held is None:
            self._take(hand.picker.tap(pick))
        elif hand.holds(pick):
            self.put_down()
        elif isinstance(answer := hand.picker.drop(hand.held, pick), Move):
            self.move(answer.text)
        else:
            self._refuse(hand.held, pick, answer)

    def drop(self, pick: Pick) -> None:
        """The end of a drag."""
        if held := self.hand.held:
            answer = self.hand.picker.drop(held, pick)
            self.hand.put_down()
            self._take(answer)

    def send(self, pick: Pick) -> None:
        """A double click or Space: move a piece, unless there is a choice of where to."""
        hand = self.hand
        if hand.lit(pick) or (hand.held and not hand.holds(pick)):
            self.choose(pick)
            return
        found = hand.picker.tap(pick)
        self._take(hand.picker.obvious(found) or found if isinstance(found, Pick) else found)

    def put_down(self) -> None:
        if held := self.hand.held:
            self.hand.point(held)
        self.hand.put_down()
        self.say("")

    def _refuse(self, held: Pick, pick: Pick, reason: str) -> None:
        """The player may simply have thought of another move, so that one is begun."""
        picker = self.hand.picker
        other = picker.tap(pick)
        self.hand.put_down()
        if isinstance(other, Pick) and other.zone == held.zone:
            self._take(other)
        elif isinstance(other, Pick) and picker.targets(other):
            self.hand.pick_up(other)
            self.say(f"{reason} Picked up {self._name(other)} instead.", "refusal")
        else:
            self.say(reason, "refusal")

    def _take(self, found: Move | Pick | str) -> None:
        if isinstance(found, Move):
            self.move(found.text)
        elif isinstance(found, str):
            self.hand.put_down()
            self.say(found, "refusal")
        else:
            self.hand.pick_up(found)
            places = len(set(self.hand.targets.values()))
            name = f"{self._name(found)} on {self.record.book.table.zones[found.zone]}"
            if places:
                self.say(f"{name} has {counted(places, 'place')} to go.")
            else:
                self.say(f"{name} has nowhere to go. Try a place to see why.", "refusal")
            if self.hand.shown and places:
                best = self.hand.picker.obvious(found) or next(iter(self.hand.targets.values()))
                self.hand.point(self.hand.picker.ends(best)[1][0])

    def _name(self, pick: Pick) -> str:
        return story.looks(self.scene.spots[pick.zone].pieces[-1 if pick.at is None else pick.at])

    def _told(self) -> str:
        return f"Move {len(self.record.turns)}: {story.latest(self.record)}"

    def _after(self, message: str) -> None:
        self.hand.renew()
        self._look(message)
        self._changed()

    def _look(self, message: str) -> None:
        self.scene, trouble = look_at(self.record)
        self._traces = traces_of(self.record)
        fresh, self._trouble = trouble if trouble != self._trouble else "", trouble
        self.dismiss_warning()
        if warning := one_line(f"{self.session.news()} {fresh}"):
            self.warning, self._warned = warning, monotonic()
        ending = story.ending(self.record)
        self.say(ending or message, "advice" if ending else "plain")
