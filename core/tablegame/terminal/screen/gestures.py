"""A game on screen: what each gesture does to it, and what the player is told."""

from collections.abc import Callable
from time import monotonic
from typing import Literal

from tablegame.engine.record import Record
from tablegame.play.controller import Controller
from tablegame.play.picks import Pick
from tablegame.play.pointing import Answer
from tablegame.play.sheet import goal_line
from tablegame.play.view.aids import aids_for
from tablegame.play.view.animation import highlights
from tablegame.play.view.scene import piece_name, piece_text, scene_or_names
from tablegame.play.words.endings import ending
from tablegame.play.words.nouns import capital
from tablegame.play.words.places import places_of
from tablegame.play.words.status import prompt
from tablegame.table.position import Move
from tablegame.terminal.drawing.marks import Marks
from tablegame.terminal.drawing.painter import Painter
from tablegame.terminal.screen.hand import Hand
from tablegame.text import counted, listed, one_line

Tone = Literal["plain", "refusal", "advice"]
_READING = 4.0
"""Seconds for which a warning stays, whatever keys follow."""


class Gestures:
    """A method may raise TablegameError, and then leaves the game as it was."""

    def __init__(
        self, game: Controller, changed: Callable[[], None], offer: Callable[[list[Move]], None]
    ) -> None:
        """`offer` lets the player choose among some moves."""
        self.game, self.record = game, game.record
        self.hand, self.painter = Hand(self.record), Painter(self.record)
        self._changed, self._offer = changed, offer
        self.message = self.warning = self._trouble = ""
        self.lesson = ""
        """The guide's step or the phase's prompt, on screen until the position changes."""
        self.typing = False
        """While a move is typed, the table shows the names to type."""
        self._warned = 0.0
        self.tone: Tone = "plain"
        self._look(self._told() or goal_line(self.record.book))

    @property
    def marks(self) -> Marks:
        hand = self.hand
        held = hand.picker.carried(hand.held) if hand.held else ()
        pointed = hand.cursor if hand.shown else None
        aids = aids_for(self.record, self.scene, hand.picker, hand.held, pointed)
        places = () if self.typing else places_of(self.record.book)
        picks, joinable = hand.selection.picks, hand.selection.joinable
        lit = frozenset((*hand.targets, *joinable))
        return Marks(frozenset((*held, *picks)), lit, self._highlights, aids, places)

    def say(self, message: str, tone: Tone = "plain") -> None:
        self.message, self.tone = one_line(message), tone

    def dismiss_warning(self) -> None:
        if monotonic() - self._warned > _READING:
            self.warning = ""

    def change(self, command: Callable[[], None]) -> None:
        """Run a command of the controller's, and show what came of it."""
        command()
        self.renew()

    def renew(self) -> None:
        self.hand.renew()
        self._look(self._told())
        self._changed()

    def move(self, text: str) -> None:
        self.change(lambda: self.game.play(text))

    def undo(self) -> None:
        """In the middle of a choice, the choice is what is taken back."""
        if self.hand.selection.picks and not self.hand.ready:
            self.put_down()
        else:
            self.change(self.game.undo)

    def revert(self, earlier: Record) -> None:
        self.game.revert(earlier)
        self.hand.renew()
        self._look("")

    def draw(self) -> None:
        legal, picker = self.record.standing.legal, self.hand.picker
        offers = [legal[each.text] for each in picker.selector.selection().offers if each.legal]
        moves = [*picker.named, *offers]
        self._take(picker.draw() if not offers else moves if moves[1:] else moves[0])

    def confirm(self) -> bool:
        """Make the move that the selection completes, or ask which. False if there is none."""
        selection, legal = self.hand.selection, self.record.standing.legal
        moves = [legal[each.text] for each in selection.offers if selection.picks]
        if len(moves) > 1:
            self._offer(moves)
        elif moves:
            self.move(moves[0].text)
        return bool(moves)

    def select(self, pick: Pick) -> bool:
        """Returns whether a tap there selects or unselects."""
        hand, before = self.hand, self.hand.selection.picks
        again = hand.picker.selector.meant(pick) in before and pick.zone in hand.picker.taps
        if hand.lit(pick) or not hand.picker.selects(pick):
            return False
        if again:
            self.tap(pick.zone)
            return True
        found, move = hand.picker.select(before, pick)
        if move:
            self.move(move)
            return True
        hand.put_down()
        # A piece that can also be laid somewhere is in hand too, until another joins it.
        if not before and (grip := hand.picker.grip(pick)) and hand.picker.targets(grip):
            hand.pick_up(grip)
        hand.selection = found
        self.say(found.says, "refusal" if found.refused else "plain")
        return True

    def click(self, pick: Pick) -> bool:
        """As `choose`, but a piece with no choice is played. Returns whether that was all."""
        hand, made = self.hand, len(self.record.turns)
        if self.select(pick):
            return False
        grip = None if hand.lit(pick) else hand.picker.grip(pick)
        if move := grip and hand.picker.at_once(grip):
            self.move(move.text)
            return True
        alone = hand.held is None and pick.zone not in hand.picker.taps
        self.choose(pick)
        return alone and len(self.record.turns) > made

    def tap(self, zone: int) -> None:
        """Make the zone's own move, such as a draw, whatever could be done with its top piece."""
        self._take(self.hand.picker.press(zone))

    def choose(self, pick: Pick) -> None:
        """Enter: pick a piece up, put it back, or put it there."""
        hand = self.hand
        if self.select(pick):
            return
        if move := hand.lit(pick):
            self.move(move.text)
        elif hand.held is None:
            self._take(hand.picker.tap(pick))
        elif hand.holds(pick) and hand.offered:
            # A hint picked it up, and the player means to do the same.
            hand.offered = False
            hand.point(next(iter(hand.targets)))
        elif hand.holds(pick) and pick.zone in hand.picker.taps:
            self._take(hand.picker.press(pick.zone))
        elif hand.holds(pick):
            self.put_down()
        elif hand.picker.draws_at(hand.held, pick):
            self._take(hand.picker.press(pick.zone))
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
        if hand.picker.selects(pick) or hand.lit(pick) or (hand.held and not hand.holds(pick)):
            self.choose(pick)
            return
        found = hand.picker.tap(pick)
        if isinstance(found, Pick) and (move := hand.picker.obvious(found)):
            found = move
        elif hand.held and pick.zone in hand.picker.taps:
            found = hand.picker.press(pick.zone)
        self._take(found)

    def put_down(self) -> None:
        if held := self.hand.held:
            self.hand.point(held)
        self.hand.put_down()
        self.say("")

    def _refuse(self, held: Pick, pick: Pick, reason: str) -> None:
        """The player may simply have thought of another move, so that one is begun."""
        picker = self.hand.picker
        other = picker.grip(pick)
        self.hand.put_down()
        if other and other.zone == held.zone:
            self._take(other)
        elif other and picker.targets(other):
            self.hand.pick_up(other)
            self.say(f"{reason} Picked up {self._name(other)} instead.", "refusal")
        else:
            self.say(reason, "refusal")

    def _take(self, found: Answer) -> None:
        if isinstance(found, Move):
            self.move(found.text)
        elif isinstance(found, list):
            self.hand.put_down()
            self._offer(found)
        elif isinstance(found, str):
            self.hand.put_down()
            self.say(found, "refusal")
        else:
            self.hand.pick_up(found)
            places = len(set(self.hand.targets.values()))
            place, name = places_of(self.record.book)[found.zone], capital(self._name(found))
            zone = self.record.book.table.zones[found.zone]
            alone = not zone.ordered and zone.name == zone.kind
            name += f" on {place.called}" * (not (place.shared or alone))
            if places:
                kinds = self.record.book.moves
                taps = [kinds[move.kind].name for move in self.hand.picker.taps.get(found.zone, ())]
                again = f" Choose it again for {listed(taps, 'or')}." * bool(taps)
                self.say(f"{name} has {counted(places, 'place')} to go.{again} {self._text(found)}")
            else:
                self.say(f"{name} has nowhere to go. {self.hand.picker.stuck(found)}", "refusal")
            if self.hand.shown and places:
                best = self.hand.picker.obvious(found) or next(iter(self.hand.targets.values()))
                self.hand.point(self.hand.picker.ends(best)[1][0])

    def _name(self, pick: Pick) -> str:
        return piece_name(self.scene.spots[pick.zone].pieces[-1 if pick.at is None else pick.at])

    def _text(self, pick: Pick) -> str:
        pile = self.scene.spots[pick.zone].pieces
        return capital(piece_text(pile[-1 if pick.at is None else pick.at])) if pile else ""

    def _told(self) -> str:
        says = self.game.says()
        forward = says and self.game.change in ("opened", "moved")
        return f"Move {self.record.cause + 1}: {says}" if forward else says

    def _look(self, message: str) -> None:
        self.scene, trouble = scene_or_names(self.record)
        self._highlights = highlights(self.record)
        fresh, self._trouble = trouble if trouble != self._trouble else "", trouble
        self.dismiss_warning()
        if warning := one_line(f"{self.game.session.news()} {fresh}"):
            self.warning, self._warned = warning, monotonic()
        guidance = self.game.guidance
        self.lesson = guidance.says if guidance and guidance.move else ""
        if end := ending(self.record):
            self.say(str(end), "advice")
        elif guidance and guidance.move:
            self.hand.offer(guidance.move)
            self.say(f"{guidance.says} Enter plays it.", "advice")
        elif self.game.can_finish:
            self.say(f"{message} It is as good as won: Ctrl+F finishes it.", "advice")
        else:
            self.say(guidance.says if guidance else message)
            self.lesson = prompt(self.record)
