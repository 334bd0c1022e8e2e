"""The single-key commands."""

from typing import NamedTuple

from tablegame.ruleset.rulebook import Rulebook


class Command(NamedTuple):
    name: str
    key: str
    label: str
    help: str


_COMMANDS = (
    Command("undo", "u", "undo", "Take back a move"),
    Command("redo", "r", "redo", "Play it again"),
    Command("hint", "h", "hint", "Suggest a move"),
    Command("outlook", "o", "winnable?", "Can I still win?"),
    Command("watch", "p", "watch solver", "Watch the solver finish the game"),
    Command("restart", "s", "restart", "Restart this deal"),
    Command("new", "n", "new", "New deal"),
    Command("games", "l", "games", "Choose another game"),
    Command("stats", "i", "statistics", "Statistics"),
    Command("pile", "v", "view pile", "Look through the pile at the cursor"),
    Command("type", "/", "type a move", "Type a move"),
    Command("rules", "?", "rules", "Rules and controls"),
    Command("menu", "k", "more", "All the commands"),
    Command("quit", "q", "quit", "Quit; the game is saved"),
)
OPTIONAL = ("pile", "type", "stats", "games", "watch", "outlook", "redo", "restart", "new", "hint")
"""The order in which commands leave the key bar as the window narrows."""
DRAW_KEY = "."


def commands_for(book: Rulebook) -> dict[str, Command]:
    """A key that starts one of the game's typed moves gives way to its capital."""
    initials = {
        (kind.name if kind.verb == "draw" else book.table.zones[source].name)[:1].lower()
        for kind in book.moves
        for source in kind.sources
    }
    return {
        each.name: each._replace(key=each.key.upper()) if each.key in initials else each
        for each in _COMMANDS
    }
