"""A turn, and the steps that make themselves: for each, what must hold and what then happens."""

import re
from dataclasses import replace
from typing import Literal

from tablegame.engine.notation.choices import how_many
from tablegame.form import effects as fx
from tablegame.form.choices import NamedChoice
from tablegame.form.conditions import (
    AnyOf,
    Condition,
    InRange,
    Not,
    Provided,
    Rule,
    needs_piece,
    reads_other,
)
from tablegame.form.moves import MoveKind
from tablegame.form.where import CHOSEN, Where
from tablegame.hooks.generic import not_onto_empty, starts_with
from tablegame.play.handling import handling_of, has_choices
from tablegame.play.selecting import offer_of
from tablegame.play.sheet.conditions import among, stated
from tablegame.play.sheet.effects import recycled, told
from tablegame.play.sheet.entries import Entry, headed, led, lines
from tablegame.play.words.nouns import all_of, capital, spaced, times
from tablegame.play.words.vocabulary import About, Words
from tablegame.table.table import Table

Use = Literal["typing", "pointing", "paper"]
"""How the reader makes a move."""

_ABOUT_TYPING = re.compile(r"(?<=\.) (Name|Type) [^.]*\.")
"""A designer's `help` may tell how to type the move."""
_ABOUT_EMPTY_PILES = (starts_with, not_onto_empty)
"""Within a run these always hold."""
_FEW_VALUES = 6
_UNWORDED = {
    "name": "Do as follows.",
    "zone": "Choose {source:a}.",
    "onto": "Choose a piece from {source}, and then {target}.",
    "meet": "Choose a piece from {source}, and one from {target}.",
    "choose": "Choose as follows.",
}


def turn(words: Words, use: Use) -> list[Entry]:
    book, one = words.book, words.noun.one
    lead = "make one of these moves, as you choose" if book.moves[1:] else "make this move"
    picked = [z for kind in book.moves if kind.choice in ("onto", "meet") for z in kind.sources]
    picked += [z for kind in book.moves if kind.choice == "meet" for z in kind.targets]
    zones = [book.table.zones[zone] for zone in picked]
    text = f"On each turn, {lead}."
    if any(zone.ordered and zone.holds != 1 for zone in zones):
        unless = ", unless a move says otherwise" * any(kind.runs for kind in book.moves)
        text += f" Of a pile, only the top {one} can be picked up{unless}."
    if phases := next((each.values for each in book.table.counters if each.values), ()):
        text += f" The phases are {all_of(map(spaced, phases))}, and play starts in the first."
    if zones and may_hide(words):
        text += f" A face-down {one} can't be picked up."
    return [Entry(text), *(_move(kind, words, use) for kind in book.moves)]


def by_itself(words: Words) -> list[Entry]:
    steps = [automatic_step(step, words) for step in words.book.automatic]
    steps = [step for step in steps if step.text]
    which = (
        "the first of these that applies, until none does"
        if steps[1:]
        else "this, while it applies"
    )
    lead = f"After the setup and after every move, do {which}. That does not count as a move."
    return [Entry(lead), *steps] if steps else []


def automatic_step(step: MoveKind, words: Words) -> Entry:
    about = _about(step, words)
    if step.help:
        return Entry(step.help, told(step.effects, words, about, only_counts=True))
    if step.choice != "name":
        return Entry(what_it_does(step, words), _details(step, words))
    effects = told(step.listed, words, about)
    demands = stated(step.conditions, words, about) if effects else ()
    if step.once and demands:
        return led(demands[0].text, effects)
    if len(effects) <= 1 and not demands:
        return effects[0] if effects else Entry("")
    if step.changes_surely and not effects[0].points:
        return Entry(effects[0].text, (*headed("Only if:", demands), *headed("Then:", effects[1:])))
    return Entry(_UNWORDED["name"], (*headed("Only if:", demands), *headed("Then:", effects)))


def what_it_does(kind: MoveKind, words: Words) -> str:
    if kind.help:
        return kind.help
    sources, targets = (tuple(sorted(zones)) for zones in (kind.sources, kind.targets))
    template = kind.does or _UNWORDED[kind.choice]
    reach = kind.reach if kind.reach and not kind.over else Where(targets, "")
    start = "the place that it comes from" if kind.choice == "onto" else "the first one's place"
    reach = replace(reach, words=reach.words.replace(CHOSEN, start))
    target = words.zones.where(reach, "a" if kind.choice == "onto" else "from")
    if kind.choice == "onto" and sources == targets and not kind.reach:
        target = (
            f"another {target[2:]}" if target.startswith("a ") and " or " not in target else target
        )
    slots = {"source": Where(sources, ""), "target": target, "targets": Where(kind.targets, "")}
    return words.fill(template.replace("{source}", "{source:from}"), slots)


def how_to_type(kind: MoveKind, table: Table) -> str:
    loose = not all(table.zones[zone].ordered for zone in kind.sources)
    match kind.choice:
        case "name":
            return kind.name
        case "zone":
            return f"{kind.name} PLACE"
        case "choose":
            return " ".join([kind.name, *map(_typed, kind.choices)])
        case "meet":
            loose = loose or not all(table.zones[zone].ordered for zone in kind.targets)
            return "PLACE:PIECE PLACE:PIECE" if loose or kind.exchanges else "PLACE PLACE"
    if loose:
        return "FROM:PIECE TO"
    return "FROM TO, or FROM:PIECE TO for a run" if kind.runs else "FROM TO"


def _typed(choice: NamedChoice) -> str:
    if choice.sort == "value":
        return "|".join(choice.labels) if len(choice.labels) <= _FEW_VALUES else choice.name.upper()
    return ("PLACE" if choice.where else "PIECE") + "..." * (not choice.single)


def _choice(choice: NamedChoice, words: Words) -> str:
    said = words.zones.where(choice.where, "a") if choice.where else all_of(choice.labels, "or")
    if choice.selection:
        zones = [words.table.zones[zone] for zone in choice.zones]
        tops = choice.selection.part == "reach" and any(z.ordered and z.holds != 1 for z in zones)
        said = f"{how_many(choice)} of {words.selection(choice.selection, About())}"
        said += ", from the tops of the piles" * tops + ", in an order of yours" * choice.in_order
    return f"{capital(spaced(choice.name))}: {said}."


def title(kind: MoveKind) -> str:
    return capital(spaced(kind.name))


def may_hide(words: Words) -> set[int]:
    """The zones in which a piece may lie face down."""
    book = words.book
    found = {number for number, zone in enumerate(book.table.zones) if zone.face_down}
    found.update(zone for step in book.setup if step.face_down for zone in step.zones)
    for effect in fx.nested(effect for kind in book.footprints for effect in kind.effects):
        if (isinstance(effect, fx.Flip) and effect.face != "up") or (
            isinstance(effect, fx.CloseUp) and found & {*effect.where.zones}
        ):
            found.update(effect.where.zones)
        elif isinstance(effect, fx.Take) and effect.face == "down":
            found.update(effect.to.zones)
    return found


def _move(kind: MoveKind, words: Words, use: Use) -> Entry:
    does, details = what_it_does(kind, words), _details(kind, words)
    if use == "typing":
        details = (Entry(f"Type: {how_to_type(kind, words.table)}"), *details)
    else:
        does = _ABOUT_TYPING.sub("", does) + f" {_how_to_point(kind, words)}" * (use == "pointing")
    return Entry(f"{title(kind)}: {does}", details)


def _how_to_point(kind: MoveKind, words: Words) -> str:
    match kind.choice:
        case "name":
            book = words.book
            clicks = kind.sources and book.moves.index(kind) not in handling_of(book).buttons
            pile = f", or click {words.zones.say(kind.sources)}" * bool(clicks)
            label = offer_of(kind, kind.name).label if has_choices(book) else capital(kind.name)
            return f"Press {label}{pile}."
        case "zone":
            return "Click the place."
        case "choose" if any(choice.zones for choice in kind.choices):
            return "Click what you choose."
        case "choose":
            return "Press its button."
        case "meet":
            return "Drag the one onto the other."
    return "Drag it there."


def _about(kind: MoveKind, words: Words) -> About:
    one, many, _ = words.noun
    if kind.choice == "meet":
        return About(f"the first {one}", f"the second {one}")
    if names := [words.chosen(kind.choices[end].name) for end in kind.ends]:
        tops = (f"the top {one} of " * (kind.choices[end].sort == "zone") for end in kind.ends)
        return About(*map(str.__add__, tops, names))
    if kind.choice != "onto":
        return About(f"the chosen {one}")
    other = f"the {one} that is jumped" if kind.over else f"the {one} that it lands on"
    if not kind.over and not any(words.table.zones[zone].ordered for zone in kind.targets):
        other = f"every {one} that is there already"
    return About(f"the {one}", other, f"the number of {many} moved")


def _details(kind: MoveKind, words: Words) -> tuple[Entry, ...]:
    about = _about(kind, words)
    rules = kind.conditions[1:] if _allowance(kind, words) else kind.conditions
    demands = (*_route(kind, words), *stated(rules, words, about), *_room(kind, words))
    return (
        *headed("Choose:", lines(*(_choice(choice, words) for choice in kind.choices))),
        *headed("Only if:", demands),
        *_remarks(kind, words),
        *_runs(kind, words),
        *_effects(kind, words, about),
    )


def _route(kind: MoveKind, words: Words) -> tuple[Entry, ...]:
    """Where the pieces come from and go to, unless a designer's words name just those zones."""
    if kind.help and kind.choice == "zone":
        return lines(f"The chosen place is {words.zones.say(sorted(kind.sources), 'a')}.")
    if not kind.help or kind.choice != "onto" or kind.reach:
        return ()
    zones, table = words.zones, words.table
    return lines(
        *(
            f"It {verb} {zones.say(sorted(ends), 'a')}."
            for verb, ends in (("comes from", kind.sources), ("goes to", kind.targets))
            if any(
                spaced(name) not in kind.help or {*zones.kinds[name]} - {*ends}
                for name in {table.zones[zone].kind for zone in ends}
            )
        )
    )


def _room(kind: MoveKind, words: Words) -> tuple[Entry, ...]:
    """What must hold besides its rules."""
    table, zones, found = words.table, words.zones, list[str]()
    if kind.lands_first and not kind.over:
        limits = {table.zones[n].kind: table.zones[n].holds for n in kind.targets}
        for name, most in limits.items():
            place = "The place that it goes to" if len(limits) == 1 else capital(zones.noun(name).a)
            if most == 1:
                found.append(f"{place} {'is' if len(limits) == 1 else 'must be'} empty.")
            elif most:
                found.append(f"{place} ends up with no more than {words.noun.counted(most)}.")
    filled = sorted({zone for put in kind.puts.values() if put.to.itself for zone in put.to.zones})
    found += filter(None, (takes(name, filled, words) for name in zones.kinds))
    if kind.choice != "name" and any(table.covers[z] for z in (*kind.sources, *kind.targets)):
        but = ", except by the other one" * kind.with_cover
        found.append(f"No {words.noun.one} or place that it uses is covered{but}.")
    if kind.exchanges:
        found.append(f"The two {words.noun.many} are not identical.")
    if kind.choice == "meet" and not all(table.zones[zone].ordered for zone in kind.sources):
        found.append("They lie in different places.")
    found += [f"No {title(words.book.moves[bar])} move is possible." for bar in kind.barred_by]
    return lines(*found)


def takes(kind: str, numbers: list[int], words: Words) -> str:
    """What some zones of one kind are limited to."""
    zones = words.table.zones
    limits = {n: limit for n in numbers if zones[n].kind == kind and (limit := zones[n].takes)}
    if not limits:
        return ""
    first, *others = dict.fromkeys(limits.values())
    place = capital(words.zones.say(limits, "each"))
    # Zones of a kind differ only by `one_per`, whose words are an attribute and a value.
    own = f"its own {spaced(first.words.partition(' ')[0])}"
    return f"{place} takes only {own if others else words.pieces.say(first.ids, 'all')}."


def _runs(kind: MoveKind, words: Words) -> tuple[Entry, ...]:
    if not kind.runs:
        return ()
    one, many, _ = words.noun
    rules = tuple(r for r in kind.run_rules if r.part.function not in _ABOUT_EMPTY_PILES)
    text = "The whole pile moves, or none of it."
    if not kind.whole:
        source = words.zones.say(sorted(kind.runs), "a")
        order = "" if rules else ", whatever their order"
        text = f"Several face-up {many} may move together from the top of {source}{order}."
    if needs_piece(kind.conditions):
        text += f" The rules above are then for the bottom {one} that moves."
    about, lead = among(words, along=True), f"Among the {many} that move:"
    if any(rule.made_of for rule in rules):
        about, lead = about._replace(piece=f"the {one}"), f"For each {one} that lies on another:"
    return (Entry(f"{text} {lead}", stated(rules, words, about)),) if rules else lines(text)


def _remarks(kind: MoveKind, words: Words) -> tuple[Entry, ...]:
    one, table, found = words.noun.one, words.table, list[str]()
    if allowance := _allowance(kind, words):
        found.append(
            f"You may do this only {times(table.counters[allowance.counter].start)} a game."
        )
    if kind.choice == "zone" and needs_piece(kind.conditions):
        found.append(f"The chosen {one} is the top one there. A rule about it needs one to show.")
    if kind.choice == "onto" and not kind.over and kind.reads_other:
        loose = [zone for zone in kind.targets if not table.zones[zone].ordered]
        if loose:
            found.append(f"In {words.zones.say(loose, 'a')}, it is compared with every {one}.")
    if (empty := words.book.open_targets(kind)) and not _meets_no_gap(kind, words):
        free = all(map(_waived, kind.conditions)) and not any(table.zones[z].takes for z in empty)
        found.append(
            f"An empty place takes any {one}."
            if free
            else f"An empty place has no {one} to match, but the other conditions still apply."
        )
    if kind.may_turn:
        found.append(
            f"Turn the {one} 180 degrees if it fits only that way. It stays as it is laid."
        )
    if kind.draw and kind.draw not in kind.listed and not kind.help:
        if kind.draw.count != 1 or kind.draw.to.several:
            how = "in packets" if kind.draw.by_pile else "one at a time"
            found.append(f"They go {how}, while they last.")
        found.append(recycled(kind.draw, words))
    return lines(*found)


def _waived(condition: Condition) -> bool:
    """Whether it surely holds where there is no piece to land on."""
    match condition:
        case Rule():
            return condition.needs("other") and condition.without_other
        case Not(conditions=[Rule() as rule]):
            return rule.needs("other") and not rule.without_other
        case AnyOf():
            return any(all(map(_waived, choice)) for choice in condition.choices)
        case Provided():
            return all(map(_waived, condition.conditions))
    return False


def _meets_no_gap(kind: MoveKind, words: Words) -> bool:
    """Whether it only goes back along a row that starts full and is always closed up."""
    book, row = words.book, _closed_row(kind)
    if not (row and kind.reach and kind.reach.anchor == "source"):
        return False
    order: dict[object, int] = {zone: at for at, zone in enumerate(row)}
    back = all(
        source in order and target in order and order[target] < order[source]
        for source, targets in kind.reach.table.items()
        for target in targets
    )
    dealt = {zone for step in book.setup if not step.scattered for zone in step.slots}
    alone = all(each is kind or not mark.flows for each, mark in book.footprints.items())
    return back and alone and dealt >= {*row}


def _closed_row(kind: MoveKind) -> tuple[int, ...]:
    """The zones that a move closes up last of all."""
    last = next((each for each in kind.effects[::-1] if not isinstance(each, fx.Count)), None)
    return last.where.zones if isinstance(last, fx.CloseUp) and last.where.anchor == "fixed" else ()


def _effects(kind: MoveKind, words: Words, about: About) -> tuple[Entry, ...]:
    """Those before what its own words tell, and those after."""
    one, allowance = words.noun.one, _allowance(kind, words)
    tests = [c for e in fx.nested(kind.effects) if isinstance(e, fx.If) for c in e.conditions]
    if kind.choice == "onto" and not kind.over and reads_other(tuple(tests)):
        about = about._replace(other=f"the {one} that showed on top of the target")
    effects = tuple(each for each in kind.effects if each is not allowance)
    spent = told((allowance,), words, about, only_counts=True) if allowance else ()
    if not kind.does or (kind.help and kind.choice == "name"):
        # A designer's few words seldom give every step, and a player must make them all.
        whole = (*told(effects, words, about), *spent)
        return headed("In full:" if kind.help else "Then:", whole)
    start = next((n for n, each in enumerate(effects) if each not in kind.listed), 0)
    then: list[Entry] = []
    for effect in effects[start:]:
        unsaid = effect in kind.listed or _needs_telling(effect, kind)
        then += told((effect,), words, about, only_counts=not unsaid)
    first = told(effects[:start], words, about)
    return (*headed("First:", first), *headed("Then:", (*then, *spent)))


def _needs_telling(effect: fx.Effect, kind: MoveKind) -> bool:
    """A verb's words don't say where in a pile a piece goes, or where one that is removed does."""
    if not isinstance(effect, fx.Put):
        return False
    return effect.at != "top" or (effect.to.anchor == "fixed" and not kind.help)


def _allowance(kind: MoveKind, words: Words) -> fx.Count | None:
    """The effect by which `times` counts the move. Its first condition then reads that count."""
    first, last = (kind.conditions or [None])[0], (kind.effects or [None])[-1]
    if isinstance(first, InRange) and isinstance(last, fx.Count) and last not in kind.listed:
        named = words.table.counters[last.counter].name == kind.name
        return last if named and first.counter == last.counter else None
    return None
