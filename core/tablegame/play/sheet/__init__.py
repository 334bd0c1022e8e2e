"""How to play a ruleset, worded from the ruleset itself so that it can't be out of date."""

from functools import lru_cache

from tablegame.form.conditions import uncapitalized
from tablegame.form.moves import MoveKind
from tablegame.play.sheet.components import components
from tablegame.play.sheet.ending import ending, score, to_win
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
from tablegame.play.words.nouns import capital
from tablegame.play.words.vocabulary import Words
from tablegame.play.words.wording import option_name
from tablegame.ruleset.rulebook import LONGEST_GOAL, Rulebook, restated
from tablegame.text import one_line, shorten, spell

__all__ = ["TURN", "Entry", "Section", "Use", "goal_line", "how_to_type", "in_a_line", "rule_sheet"]

TURN = "A turn"
"""The section whose entries, after the first, are the moves."""


def rule_sheet(book: Rulebook, use: Use = "typing") -> list[Section]:
    """The first section is the game's name, over what it is about."""
    words, known = Words(book, None if use == "typing" else book.display.places), -1
    # A hidden counter is told of only if a sentence needs it, and telling of one may need another.
    while known < len(words.read):
        known = len(words.read)
        rules = [
            Section("The table", places(words)),
            Section("Setup", setup(words), numbered=True),
            Section(TURN, turn(words, use)),
            Section("What happens by itself", by_itself(words)),
            Section("The end", ending(words)),
            Section("The score", score(words)),
        ]
    intro = lines(*(text.strip() for text in (goal_line(book), *book.about.split("\n\n"))))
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


@lru_cache(maxsize=8)
def goal_line(book: Rulebook) -> str:
    """What to do. Where nobody wrote that, it is worded as "The end" is."""
    if book.goal != restated((*book.finish, *book.win)):
        return book.goal
    return shorten(to_win(Words(book)), LONGEST_GOAL)


def in_a_line(kind: MoveKind, book: Rulebook) -> str:
    """What a move or an automatic step does."""
    if kind.name:
        return one_line(what_it_does(kind, Words(book)))
    parts = automatic_step(kind, Words(book)).walk()
    return one_line(kind.help or " ".join(entry.text for _, entry in parts))


def _options(book: Rulebook, use: Use) -> list[Entry]:
    entries = []
    for name, option in book.options.items():
        idle = name in book.idle_options
        if idle and use != "typing":
            continue
        value, help = book.values[name], option.help
        setting = f"{name}={spell(value)} ({option.takes})"
        if use != "typing":
            shown = ("on" if value else "off") if isinstance(value, bool) else value
            setting = f"{capital(option_name(name))}: {shown}"
        if help and value is False:
            help = f"If it were on: {uncapitalized(help)}"
        entries.append(Entry(setting, lines("It changes nothing in this game." if idle else help)))
    return [Entry("The rules above are for these settings."), *entries] if entries else []
