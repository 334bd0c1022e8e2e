"""The commands: their keys, and the words that can be typed for them."""

from typing import NamedTuple

from tablegame.ruleset.rulebook import Rulebook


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
    Command("outlook", "o", "winnable?", "Can I still win?", "^O"),
    Command("watch", "p", "watch solver", "Watch the solver finish the game", "^P"),
    Command("restart", "s", "restart", "Restart this deal", "^S"),
    Command("new", "n", "new", "New deal", "^N"),
    Command("games", "l", "games", "Choose another game", "^L"),
    Command("stats", "i", "statistics", "Statistics", "F3"),
    Command("pile", "v", "view pile", "Look through the pile at the cursor", "F4"),
    Command("type", "/", "type", "Type a move or a command"),
    Command("rules", "?", "rules", "Rules and controls", "F1"),
    Command("menu", "k", "more", "All the commands", "^K"),
    Command("quit", "q", "quit", "Quit; the game is saved", "^Q"),
)
LETTERS = {each.key: each.name for each in _COMMANDS}
CHORDS = {each.chord: each.name for each in _COMMANDS if each.chord}
CHORDS |= {"F10": "menu", "^Y": "redo", ":": "type"}
WORDS = {
    **{name: name for name in ("undo", "redo", "hint", "watch", "restart", "new", "games")},
    **{name: name for name in ("moves", "look", "save", "stats", "rules", "menu", "quit")},
    **{"help": "rules", "solve": "outlook", "statistics": "stats", "exit": "quit"},
}
"""All those of the line-by-line game are among them."""
OPTIONAL = (
    *("pile", "stats", "games", "watch", "outlook", "type", "redo", "restart", "new", "hint"),
    *("rules", "undo", "-", "+", "left", "right", "space", "quit"),
)
"""The order in which commands leave the key bar as the window narrows."""
DRAW_KEY = "."


def key_label(key: str, character: str) -> str:
    """A key press, as `Command` spells it."""
    return character or key.upper().replace("CTRL+", "^")


def openings(book: Rulebook) -> set[str]:
    """The names with which a typed move can start."""
    places = {
        (kind.name if kind.choice == "name" else book.table.zones[source].name).lower()
        for kind in book.moves
        for source in kind.sources
    }
    return places | set(book.table.typed_codes)


def commands_for(book: Rulebook) -> dict[str, Command]:
    """A letter that starts a move gives way to its chord. Its capital would start one too."""
    initials = {name[:1] for name in openings(book)}
    return {
        each.name: each._replace(key=each.chord) if each.chord and each.key in initials else each
        for each in _COMMANDS
    }
