"""How to deal, step by step."""

from collections import Counter
from itertools import groupby

from tablegame.engine.deal.dealing import Dealer
from tablegame.errors import TablegameError
from tablegame.play.sheet.conditions import among, stated
from tablegame.play.sheet.effects import told
from tablegame.play.sheet.entries import Entry, as_clause, lines
from tablegame.play.sheet.moves import may_hide
from tablegame.play.words.nouns import all_of, capital, spaced
from tablegame.play.words.vocabulary import About, Words
from tablegame.ruleset.rulebook import Deal
from tablegame.table.position import DOWN

_SEEDS = range(1, 9)


def setup(words: Words) -> list[Entry]:
    book = words.book
    entries = _fixed(words) or [*_shuffle(words), *_steps(words)]
    if book.start:
        entries += told(book.start.effects, words, About())
    if book.scramble:
        text = f"Scramble the table by {book.scramble} random moves. They count for nothing."
        entries.append(Entry(text))
    if book.automatic:
        entries.append(Entry('Do all that applies under "What happens by itself".'))
    return entries


def _fixed(words: Words) -> list[Entry]:
    """Where a plugin's shuffle deals all seeds alike, the piles themselves."""
    if words.book.shuffle is None or len(words.pieces.copies) == 1:
        return []
    try:
        piles, *others = {Dealer(words.book).deal(seed).piles for seed in _SEEDS}
    except TablegameError:
        return []  # Dealing a game says what is wrong.
    if others:
        return []

    def name(code: int) -> str:
        return words.pieces.name(words.table.pieces[code]) + " (face down)" * bool(code & DOWN)

    said = (
        f"{capital(words.zones.say([zone]))}: {', '.join(map(name, pile))}."
        for zone, pile in enumerate(piles)
        if pile
    )
    return [Entry(f"Lay out the {words.noun.many} so, each pile from the bottom up:", lines(*said))]


def _shuffle(words: Words) -> list[Entry]:
    book, many = words.book, words.noun.many
    if len(words.pieces.copies) == 1:
        return []
    if lots := _lots(words):
        verb = "shuffle" if many == "cards" else "mix, unseen,"
        each = (f"The {words.pieces.say(ids, 'all')}." for ids in lots)
        return [Entry(f"Sort the {many}, and {verb} each of these lots by itself:", lines(*each))]
    text = f"Shuffle all the {many}." if many == "cards" else f"Mix all the {many}, unseen."
    if any(_wanted(step, words) != many for step in book.setup):
        text += f" Where a step asks for certain {many}, take the first such that you come to."
    return [Entry(text, lines(words.rule(book.shuffle, About())) if book.shuffle else ())]


def _lots(words: Words) -> list[frozenset[str]]:
    """Sets of pieces that the steps never mix, so that to shuffle each alone deals alike."""
    book, zones = words.book, words.table.zones
    lots = [*dict.fromkeys(step.pieces.ids for step in book.setup if step.pieces)]
    plain = not book.shuffle and all(
        step.pieces and step.plain and not step.redraw_if for step in book.setup
    )
    picky = any(zones[zone].takes for step in book.setup for zone in step.zones)
    apart = sum(map(len, lots)) == len(frozenset[str]().union(*lots))
    return lots if plain and apart and not picky and lots[1:] and min(map(len, lots)) > 1 else []


def _steps(words: Words) -> list[Entry]:
    entries, left = list[Entry](), len(words.table.full_set)
    steps = [step for step in words.book.setup if step.slots or step.total]
    for laid, group in groupby(steps, _lays_one):
        found = list(group)
        if laid and len(found) > 1:
            entries.append(Entry("Lay out these:", lines(*(_laid(step, words) for step in found))))
            left -= len(found)
            continue
        for step in found:
            count = len(step.slots) + step.total
            entries.append(_step(step, words, rest=count == left < len(words.table.full_set)))
            left -= count
    return entries


def _lays_one(step: Deal) -> bool:
    alone = step.pieces is not None and len(step.pieces.ids) == len(step.slots) == 1
    return alone and step.plain and not step.redraw_if


def _laid(step: Deal, words: Words) -> str:
    what = words.pieces.say(step.pieces.ids if step.pieces else ())
    return f"{capital(what)} on {words.zones.say(step.slots)}, {_face(step, words)}."


def _face(step: Deal, words: Words) -> str:
    downs = {zone for zone in step.zones if step.lays_down(words.table.zones[zone])}
    if downs and downs != step.zones:
        return f"face down in {words.zones.say(sorted(downs))} and face up elsewhere"
    return "face down" if downs else "face up"


def _wanted(step: Deal, words: Words, count: int = 2) -> str:
    what = words.noun.one if count == 1 else words.noun.many
    if step.pieces and words.pieces.several(step.pieces.ids):
        what += f" (only {words.pieces.say(step.pieces.ids, 'all')})"
    elif step.pieces:
        what = words.pieces.say(step.pieces.ids, "one" if count == 1 else "all")
    likes = (
        f"the same {spaced(attribute)} as the bottom {words.noun.one} of {words.zones.say([zone])}"
        for attribute, zone in step.like
    )
    return f"{what} with {all_of(likes)}" if step.like else what


def _step(step: Deal, words: Words, *, rest: bool) -> Entry:
    count = len(step.slots) + step.total
    number = ("the last" if count == 1 else f"the remaining {count}") if rest else count
    # Pegs and pyramids have no face to lay up.
    face = f" {_face(step, words)}" * bool(words.noun.one == "card" or may_hide(words))
    to, *points = _shares(step, words)
    if not step.total and any(words.table.zones[zone].takes for zone in step.zones):
        points.append(f"Each place gets only {words.noun.many} that it takes.")
    checks = _redraws(step, words)
    if step.sink:
        sunk = words.pieces.say(step.sink.ids, "all")
        checks += lines(f"Then move any {sunk} to the bottom of their piles.")
    what = f"{number} {_wanted(step, words, count)}"
    if step.pieces and _lays_one(step):
        what = words.pieces.say(step.pieces.ids)
    return Entry(f"Deal {what}{face} to {to}.", (*lines(*points), *checks))


def _shares(step: Deal, words: Words) -> list[str]:
    """Where the pieces go, and then any sentences on how many each place gets."""
    say, shares, zones = words.zones.say, Counter(step.slots), words.table.zones
    if step.total:
        first = "the first one that takes it"
        return [
            say(step.sorted_to)
            + f", {'each ' * (step.total > 1)}to {first}" * bool(step.sorted_to[1:])
        ]
    sizes = Counter(shares[zone] for zone in step.scattered)
    if len(sizes) > 1:
        each = (f"{n} {'gets' if n == 1 else 'get'} {size or 'none'}" for size, n in sizes.items())
        return [say(step.scattered), f"Of the places, {all_of(each)}. Let chance decide which."]
    if len(shares) == 1:
        return [say(shares)]
    alike: dict[int, list[int]] = {}
    for zone, share in shares.items():
        alike.setdefault(share, []).append(zone)
    if len(alike) == 1:
        return [f"{say(shares)}, {min(alike)} to each{' place' * _on_grid(step, words)}"]
    if all(zones[zone].footing and share == zones[zone].holds for zone, share in shares.items()):
        return [f"{say(sorted(shares))}, to build the stacks that the picture shows"]
    return [
        say(shares),
        *(f"{words.noun.counted(share)} to {say(each, 'each')}." for share, each in alike.items()),
    ]


def _on_grid(step: Deal, words: Words) -> bool:
    kinds = {words.table.zones[zone].kind for zone in step.zones}
    return any(words.zones.noun(kind).one.startswith("place ") for kind in kinds)


def _redraws(step: Deal, words: Words) -> tuple[Entry, ...]:
    again, about = f"put its {words.noun.many} back, mix, and draw again", among(words, along=False)
    entries = []
    for word, goals in (("if", step.redraw_if), ("unless", step.redraw_unless)):
        for goal in goals:
            check = stated((goal.rule,), words, about)
            lead = f"At each place, {again} {word}"
            clause = as_clause(check)
            entries.append(Entry(f"{lead} {clause}.") if clause else Entry(f"{lead}:", check))
    afresh = f"If the {words.noun.many} that are left allow nothing else, start the setup afresh."
    return (*entries, *lines(afresh)) if entries else ()
