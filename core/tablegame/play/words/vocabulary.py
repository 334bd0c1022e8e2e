"""Fills a template's slots, each in the way that its type asks for."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tablegame.form.conditions import Amount, Arithmetic, Rule, uncapitalized
from tablegame.form.selections import LOOPED, Selection
from tablegame.form.where import Where
from tablegame.hooks.inputs import Role
from tablegame.hooks.parts import FIELD
from tablegame.play.words.nouns import all_of, capital, spaced
from tablegame.play.words.piece_words import PieceWords
from tablegame.play.words.zone_words import ZoneWords
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.pieces import Pieces
from tablegame.table.position import SCORE
from tablegame.table.zones import WAYS, Zones

_SLOT = re.compile(rf"{FIELD.pattern}|(?<![\w`-])(?P<noun>(?:[Aa] )?[Pp]ieces?)(?![\w`-])")
"""In a template, the word "piece" is itself a slot, for what the game calls its pieces."""

_piece_words = lru_cache(8)(PieceWords)
Slots = Mapping[str, object]


class About(NamedTuple):
    """What a rule's inputs are called where it stands. Empty ones keep the rule's own words."""

    piece: str = ""
    other: str = ""
    number: str = ""


class Words:
    """One ruleset's vocabulary. It notes which counters the sheet has come to speak of."""

    def __init__(self, book: Rulebook, places: Mapping[str, str] | None = None) -> None:
        """`places` has nouns for zones. The rest are called after the names that a player types."""
        self.book, self.table = book, book.table
        self.pieces = _piece_words(book)
        self.noun = self.pieces.noun
        self.zones = ZoneWords(book.table, self.noun, places or {})
        self.read: set[int] = set()
        """The counters that a player needs to know, to follow some sentence."""
        self.changed: set[int] = set()

    def counter(self, number: int) -> str:
        if self.table.counters[number].values:
            return "the phase"
        return "the score" if number == SCORE else f"the {self.table.counters[number].label} count"

    def reading(self, counter: int) -> str:
        self.read.add(counter)
        return self.counter(counter)

    def rule(self, rule: Rule, about: About, template: str = "") -> str:
        slots: dict[str, object] = {"piece": about.piece, "other": about.other}
        slots = {name: said for name, said in (slots | {"count": about.number}).items() if said}
        for name, said in rule.words.items():
            if name in rule.watches:
                slots[name] = said
                continue
            value, role = rule.arguments.get(name), rule.part.parameters[name].role
            said = self.amount(value, about) if isinstance(value, Rule) else said
            if role in (Role.ATTRIBUTE, Role.NUMBER_ATTRIBUTE):
                said = spaced(said)
            slots[name] = value if isinstance(value, Pieces | Zones | list) else said
        for name, watch in rule.watches.items():
            if watch.survey:
                slots[name] = self.selection(watch.survey.selection, about)
            elif watch.counter is None:
                slots[name] = watch.where or Where(watch.zones, "")
            elif not rule.says or f"{{{name}" in rule.says:
                slots[name] = self.reading(watch.counter)
        given = {name for name, value in rule.arguments.items() if value} | {*rule.watches}
        if rule.says:
            return FIELD.sub(lambda found: self._slot(found, slots, given), rule.says)
        template = template or rule.part.summary or f"{rule.part.name}."
        for name in (name for name, watch in rule.watches.items() if watch.survey):
            template = template.replace(f" in {{{name}", f" among {{{name}")
        return self.fill(template, slots, given)

    def amount(self, amount: Amount, about: About) -> str:
        if isinstance(amount, int):
            return str(amount)
        if isinstance(made := amount.made_of, Arithmetic):
            return made.template.format(*(self.amount(each, about) for each in made.parts))
        return uncapitalized(self.rule(amount, about)).rstrip(".")

    def selection(self, selection: Selection, about: About) -> str:
        said = self._part(selection, about)
        if selection.only:
            which = f"the {self.pieces.say(selection.only.ids, 'all')}"
            whole = selection.chosen is None and selection.part in ("all", "reach")
            said = (
                f"{which} in {self.zones.where(selection.where)}"
                if whole
                else f"{which} among {said}"
            )
        if selection.rule:
            other = self.selection(selection.other, about) if selection.other else about.piece
            test = uncapitalized(self.rule(selection.rule, About("each", other)))
            said += f" of which {test.rstrip('.')}"
        if selection.joined_to:
            start = self.zones.where(selection.joined_to)
            said += f", as far as they form an unbroken area with {start}"
        if selection.limit is None:
            return said
        count = self.amount(selection.limit, about)
        how = "at random" if selection.random else "the first found from the top"
        if isinstance(selection.limit, int):
            return f"{count} of {said} ({how})"
        return f"some of {said} ({how}, and as many as {count})"

    def chosen(self, name: str) -> str:
        plain = name.removesuffix("s") in (self.noun.one, *(p.kind for p in self.pieces.all))
        return f"the chosen {spaced(name)}" if plain else f"what was chosen as “{spaced(name)}”"

    def _part(self, selection: Selection, about: About) -> str:
        (one, many, _), where, depth = self.noun, selection.where, selection.depth
        if selection.chosen is not None:
            return f"that {one}" if selection.chosen == LOOPED else self.chosen(selection.name)
        if selection.part == "places":
            return self.zones.where(where)
        if selection.part in ("all", "reach"):
            return f"the {many} in {self.zones.where(where)}"
        count = self.noun.counted(depth) if isinstance(depth, int) else many
        zones = self.zones.where(where, "each")
        said = f"the {selection.part} {one if depth == 1 else count} of {zones}"
        return (
            said if isinstance(depth, int) else f"{said} (as many as {self.amount(depth, about)})"
        )

    def fill(self, template: str, slots: Slots, given: set[str] | None = None) -> str:
        return capital(self._filled(template, slots, given or set()))

    def _filled(self, template: str, slots: Slots, given: set[str]) -> str:
        def one(found: re.Match[str]) -> str:
            if word := found["noun"]:
                return self._noun(word)
            said = self._slot(found, slots, given)
            return self._filled(said, {}, given) if said == found["words"] else said

        return _SLOT.sub(one, template)

    def _noun(self, word: str) -> str:
        called = self.noun
        said = called.many if word.endswith("s") else called.a if " " in word else called.one
        return capital(said) if word[0].isupper() else said

    def _slot(self, found: re.Match[str], slots: Slots, given: set[str]) -> str:
        name, form = found["name"], found["form"]
        if found["mark"] == "?":
            return found["words"] if name in given else ""
        match value := slots.get(name):
            case None:
                return found["words"] if found["mark"] else found[0]
            case Pieces():
                return self.pieces.say(value.ids, form or "a")
            case Zones():
                numbers = (self.table.zone_numbers[zone.name.lower()] for zone in value)
                return self.zones.say(numbers, form or "the")
            case Where():
                return self.zones.where(value, form or "the")
            case list() if form == "ways":
                return all_of((WAYS.get(str(each), each) for each in value), "or")
            case list():
                return all_of(value)
        return str(value)
