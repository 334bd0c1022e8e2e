"""How to play a ruleset, worded from the ruleset itself so that it can't be out of date."""

from tablegame.form.conditions import uncapitalized
from tablegame.form.moves import MoveKind
from tablegame.play.sheet.components import components
from tablegame.play.sheet.ending import ending, score
from tablegame.play.sheet.entries import Entry, Section, lines
from tablegame.play.sheet.moves import (
    Use,
    automatic_step,
    by_itself,
    how_to_type,
    turn,
    what_it_does,
)
from tablegame.play.sheet.places import places
from tablegame.play.sheet.setup import setup
from tablegame.play.sheet.words import Words
from tablegame.play.wording import capital, option_name
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import one_line, spell

__all__ = ["Entry", "Section", "Use", "how_to_type", "in_a_line", "rule_sheet"]


def rule_sheet(book: Rulebook, use: Use = "typing") -> list[Section]:
    """The first section is the game's name, over what it is about."""
    words, known = Words(book), -1
    # A hidden counter is told of only if a sentence needs it, and telling of one may need another.
    while known < len(words.read):
        known = len(words.read)
        rules = [
            Section("The table", places(words)),
            Section("Setup", setup(words), numbered=True),
            Section("A turn", turn(words, use)),
            Section("What happens by itself", by_itself(words)),
            Section("The end", ending(words)),
            Section("The score", score(words)),
        ]
    intro = lines(*(text.strip() for text in (book.goal, *book.about.split("\n\n"))))
    sections = [
        Section(book.name, list(intro)),
        Section("What you need", components(words)),
        *rules,
        Section("Options", _options(book, use)),
    ]
    return [
        Section(one_line(heading), [entry.tidied() for entry in entries], numbered)
        for number, (heading, entries, numbered) in enumerate(sections)
        if entries or number == 0
    ]


def in_a_line(kind: MoveKind, book: Rulebook) -> str:
    """What a move or an automatic step does."""
    if kind.name:
        return one_line(what_it_does(kind, Words(book)))
    parts = automatic_step(kind, Words(book)).walk()
    return one_line(kind.help or " ".join(entry.text for _, entry in parts))


def _options(book: Rulebook, use: Use) -> list[Entry]:
    entries = []
    for name, option in book.options.items():
        value, help = book.values[name], option.help
        setting = f"{name}={spell(value)} ({option.takes})"
        if use != "typing":
            shown = ("on" if value else "off") if isinstance(value, bool) else value
            setting = f"{capital(option_name(name))}: {shown}"
        if help and value is False:
            help = f"If it were on: {uncapitalized(help)}"
        entries.append(Entry(setting, lines(help)))
    return [Entry("The rules above are for these settings."), *entries] if entries else []
