"""The words below the table."""

import time

from tablegame.text import counted, one_line
from tablegame.tui import bars
from tablegame.tui.adviser import Adviser
from tablegame.tui.keys import DRAW_KEY
from tablegame.tui.picture import palette
from tablegame.tui.picture.canvas import Ink
from tablegame.tui.play import Play
from tablegame.tui.typed import TypedLine

_INKS = {
    "plain": Ink(palette.BAR_TEXT),
    "refusal": Ink(palette.ALARM, bold=True),
    "advice": Ink(palette.GOLD, bold=True),
}
_SPINNER = "|/-\\"


def caption(
    play: Play, adviser: Adviser, typed: TypedLine | None, width: int
) -> list[tuple[str, Ink]]:
    message, ink = play.message, _INKS[play.tone]
    if typed:
        return [(f"> {typed.text[-max(1, width - 5) :]}█", _INKS["advice"])]
    if adviser.task:
        turning = _SPINNER[int(time.monotonic() * 4) % len(_SPINNER)]
        message = f"{turning} {adviser.task}. Esc stops. {message}"
    texts = ((play.warning, _INKS["refusal"]), (message, ink))
    return [(line, ink) for text, ink in texts if text for line in bars.wrapped(text, width - 2)]


def tip(play: Play, adviser: Adviser, typed: TypedLine | None) -> str:
    """What can be done next."""
    if typed:
        fitting = typed.matches(play.record.standing.legal)
        moves = f"Tab completes: {', '.join(fitting[:12])}" if fitting else ""
        return f"Enter plays it. Esc cancels. {moves}"
    if adviser.line:
        return f"The solver is playing, with {counted(len(adviser.line), 'move')} to go."
    if play.record.standing.status != "playing":
        return "Enter shows the result."
    if play.hand.held:
        return "Click a lit place, or Tab to one and press Enter. Esc puts it back."
    draws = [move.text for move in play.hand.picker.draws.values()]
    draw = f"  [{DRAW_KEY}] {one_line(draws[0])}" if draws else ""
    return f"[arrows, Tab] point  [Enter] pick up  [Space] quick move{draw}"
