"""The commands: their keys, and the words that can be typed for them."""

from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.play import commands
from tablegame.play.deals.guide import has_guide
from tablegame.play.selecting import Selection, is_due
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import one_line, shorten


class Command(NamedTuple):
    name: str
    key: str
    label: str
    help: str
    chord: str = ""
    """A key that is no part of any move, and so works in every game."""


_COMMANDS = (
    Command("undo", "u", "undo", "Take back a move", "^U"),
    Command("redo", "r", "redo", "Play it again", "^R"),
    # Terminals send Ctrl+H as Backspace, and Ctrl+I as Tab.
    Command("hint", "h", "hint", "Suggest a move", "F2"),
    Command("solve", "o", "winnable?", "Can I still win?", "^O"),
    Command("watch", "p", "watch solver", "Watch the solver finish the game", "^P"),
    Command("wrong", "^W", "went wrong?", "Where did I go wrong?", "^W"),
    Command("finish", "^F", "finish", "Finish a game that is as good as won", "^F"),
    Command("restart", "s", "restart", "Restart this deal", "^S"),
    Command("new", "n", "new", "New deal", "^N"),
    Command("games", "l", "games", "Choose another game", "^L"),
    Command("stats", "i", "statistics", "Statistics", "F3"),
    Command("pile", "v", "view pile", "Look through the pile at the cursor", "F4"),
    Command("autoplay", "^T", "autoplay", "Switch sending safe pieces home", "^T"),
    Command("guide", "^G", "guide", "Play a short guided game", "^G"),
    Command("type", "/", "type", "Type a move or a command"),
    Command("rules", "?", "rules", "Rules and controls", "F1"),
    Command("menu", "k", "more", "All the commands", "^K"),
    Command("quit", "q", "quit", "Quit; the game is saved", "^Q"),
)
LETTERS = {each.key: each.name for each in _COMMANDS if each.key != each.chord}
CHORDS = {each.chord: each.name for each in _COMMANDS if each.chord}
CHORDS |= {"F10": "menu", "^Y": "redo", ":": "type"}
WORDS = {
    **{word: word for word in (*commands.WORDS, "games", "stats", "menu")},
    **{"help": "rules", "statistics": "stats", "exit": "quit"},
}
"""The command that each typed word stands for."""
OPTIONAL = (
    *("autoplay", "wrong", "pile", "stats", "games", "watch", "solve", "type", "redo", "restart"),
    *(
        "new",
        "guide",
        "hint",
        "rules",
        "undo",
        "-",
        "+",
        "left",
        "right",
        "space",
        "draw",
        "finish",
        "quit",
    ),
)
"""The order in which commands leave the key bar as the window narrows."""
DRAW_KEY = "."
PLAY = "play "
"""Before a move, as the name of a command that makes it."""
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_MOST_BUTTONS = 3


def key_label(key: str, character: str) -> str:
    """A key press, as `Command` spells it."""
    return character or key.upper().replace("CTRL+", "^")


def openings(book: Rulebook) -> set[str]:
    """The names with which a typed move can start."""
    zones = {z for kind in book.moves if kind.choice != "name" for z in kind.sources}
    names = {kind.name for kind in book.moves if kind.choice not in ("onto", "meet")}
    names |= {book.table.zones[zone].name for zone in zones}
    return {*map(str.lower, names), *book.table.typed_codes}


def commands_for(book: Rulebook) -> dict[str, Command]:
    """A letter that starts a move gives way to its chord. Its capital would start one too."""
    initials = {name[:1] for name in openings(book)}
    return {
        each.name: each._replace(key=each.chord) if each.chord and each.key in initials else each
        for each in _COMMANDS
        if each.name != "guide" or has_guide(book)
    }


def move_buttons(record: Record, selection: Selection) -> list[Command]:
    """For what is selected; or else for the moves that are not simply a click on the table."""
    offers = [each for each in selection.offers if each.legal or each.direction]
    kinds = [kind for kind in record.book.moves if kind.choice == "name" and is_due(record, kind)]
    arrows = [
        Command(PLAY + o.text, _ARROWS[o.direction], o.direction, "") for o in offers if o.direction
    ]
    others = [each for each in offers if not each.direction]
    if selection.picks:
        labels = (shorten(each.label.lower(), 20) for each in others[:_MOST_BUTTONS])
        return arrows + [
            Command(PLAY + o.text, "⏎", label, "") for o, label in zip(others, labels, strict=False)
        ]
    if not others and all(kind.sources and kind.draw for kind in kinds):
        return arrows
    names = dict.fromkeys([*(kind.name for kind in kinds), *(o.text.split()[0] for o in others)])
    return [*arrows, Command("draw", DRAW_KEY, one_line(shorten("/".join(names), 20)), "")]
