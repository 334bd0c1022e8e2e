"""The words below the table."""

import time

from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.canvas import Ink, length
from tablegame.terminal.screen import bars
from tablegame.terminal.screen.adviser import Adviser
from tablegame.terminal.screen.gestures import Gestures
from tablegame.terminal.screen.keys import DRAW_KEY, LETTERS, commands_for
from tablegame.terminal.screen.typed import TypedLine, completions
from tablegame.text import counted, listed, one_line

_INKS = {
    "plain": Ink(palette.BAR_TEXT),
    "refusal": Ink(palette.ALARM, bold=True),
    "advice": Ink(palette.GOLD, bold=True),
}
_MOST_LISTED = 12
_SPINNER = "|/-\\"


def caption(
    gestures: Gestures, adviser: Adviser, typed: TypedLine | None, width: int
) -> list[tuple[str, Ink]]:
    message, ink = gestures.message, _INKS[gestures.tone]
    if adviser.task:
        turning = _SPINNER[int(time.monotonic() * 4) % len(_SPINNER)]
        message = f"{turning} {adviser.task}. Esc stops. {message}"
    lesson = "" if gestures.lesson in message or gestures.hand.selection.picks else gestures.lesson
    texts = ((gestures.warning, _INKS["refusal"]), (message, ink), (lesson, _INKS["advice"]))
    lines = [(line, ink) for text, ink in texts if text for line in bars.wrapped(text, width - 2)]
    if not typed:
        return lines
    if typed.listing:
        # Not left to the tip, for which a tall table leaves no room.
        lines = [(_fitting(gestures, typed, width - 2), _INKS["plain"])]
    return [*lines[:1], (f"> {typed.text[-max(1, width - 5) :]}█", _INKS["advice"])]


def _fitting(gestures: Gestures, typed: TypedLine, width: int) -> str:
    found = [one_line(each) for each in completions(gestures.record, typed.text)]
    texts = (listed(found, "or", most) for most in range(min(len(found), _MOST_LISTED), 0, -1))
    otherwise = f"{len(found)} fit." if found else "No move starts like that."
    return next((text for text in texts if length(text) <= width), otherwise)


def tip(gestures: Gestures, to_watch: int, typed: TypedLine | None) -> str:
    """What can be done next. Where room is short, it is cut at a double space."""
    if typed:
        if name := LETTERS.get(typed.text):
            return f"Enter: {commands_for(gestures.record.book)[name].label}.  Or type on."
        fitting = ",  ".join(completions(gestures.record, typed.text)[:_MOST_LISTED])
        return "Enter plays it.  Esc cancels." + f"  Tab completes: {fitting}" * bool(fitting)
    if to_watch:
        return f"The solver is playing, with {counted(to_watch, 'move', commas=True)} to go."
    if gestures.record.standing.status != "playing":
        return "Enter shows the result."
    if gestures.hand.selection.picks:
        confirm = "  [Enter] on a selected one confirms" * bool(gestures.hand.selection.offers)
        return f"[Space] select or unselect{confirm}  [Tab] next  [Esc] clear"
    if gestures.hand.held and not gestures.hand.targets:
        return "Pick another piece.  Esc puts this one back."
    if gestures.hand.held:
        return "Click a lit place, or Tab to one and press Enter.  Esc puts it back."
    picker = gestures.hand.picker
    names = listed((move.text for move in picker.named), "or", 2)
    draw = f"  [{DRAW_KEY}] {one_line(names)}" if names else ""
    if not (picker.taps or picker.movable):
        if picker.selector.starts:
            return f"[arrows, Tab] point  [Enter, Space] select{draw}"
        if any(each.direction for each in gestures.hand.selection.offers):
            return f"[arrows] move{draw}"
    if picker.taps and not picker.movable:
        return f"[arrows, Tab] point  [Enter] play there{draw}"
    return f"[arrows, Tab] point  [Enter] pick up  [Space] quick move{draw}"
