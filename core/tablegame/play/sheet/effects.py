"""Effects in a player's words."""

from itertools import accumulate, groupby
from operator import itemgetter
from typing import assert_never

from tablegame.form import effects as fx
from tablegame.form.conditions import Chose
from tablegame.form.where import Where
from tablegame.play.sheet.conditions import likewise, stated, supposing, unless
from tablegame.play.sheet.entries import Entry, led, lines
from tablegame.play.words.nouns import all_of, capital, spaced, times
from tablegame.play.words.vocabulary import About, Words
from tablegame.table.position import SCORE

_AT: dict[fx.At, str] = {
    "top": "onto {place}",
    "bottom": "under {place}",
    "under-face-down": "under the face-down {many} of {place}",
}


def told(
    effects: fx.Effects, words: Words, about: About, *, only_counts: bool = False
) -> tuple[Entry, ...]:
    """With `only_counts`, just what changes a counter that the sheet reads elsewhere.

    That is for effects which a designer's words stand for, since those may not name the counter.
    """
    entries: list[Entry] = []
    alike = groupby(effects, lambda each: (isinstance(each, fx.CloseUp) and each.words) or each)
    effects = tuple(next(same) for _, same in alike)
    # Each entry that was written out starts again with the first value.
    starts = accumulate(not (guard := _guard(each)) or guard.values == (0,) for each in effects)
    for _, group in groupby(zip(starts, effects, strict=True), itemgetter(0)):
        some = [effect for _, effect in group]
        guards = [guard for each in some if (guard := _guard(each)) and each not in words.book.said]
        entries += likewise(guards, [_told(each, words, about, only_counts) for each in some])
    return tuple(entries)


def _guard(effect: fx.Effect) -> Chose | None:
    match effect:
        case fx.If([Chose(likewise=True) as guard]):
            return guard
    return None


def _told(effect: fx.Effect, words: Words, about: About, only_counts: bool) -> tuple[Entry, ...]:
    said = words.book.said
    if effect in said and not only_counts:
        text = capital(said[effect]).rstrip(".")
        counts = _told(effect, words, about, only_counts=True)
        changed = (each.counter for each in fx.nested((effect,)) if isinstance(each, fx.Count))
        named = all(words.table.counters[counter].label in text for counter in changed)
        plain = named and effect in words.book.narrated
        return (*lines(text and f"{text}."), *(() if plain else counts))
    match effect:
        case fx.If():
            then = told(effect.then, words, about, only_counts=only_counts)
            rest = told(effect.otherwise, words, about, only_counts=only_counts)
            if not (then or rest):
                return ()
            premises = stated(effect.conditions, words, about)
            otherwise = (led("Otherwise" if unless(premises) else "If not", rest),) if rest else ()
            return (*supposing(premises, then or lines("Nothing happens.")), *otherwise)
        case fx.Each():
            there = about._replace(piece=f"the top {words.noun.one} there")
            inner = told(effect.effects, words, there, only_counts=only_counts)
            lead = (
                f"At {words.zones.where(effect.where, 'each')}" + " in turn" * effect.where.several
            )
            return (led(lead, inner),) if inner else ()
        case fx.EachPiece():
            there = about._replace(piece=f"that {words.noun.one}")
            inner = told(effect.effects, words, there, only_counts=only_counts)
            lead = f"For each of {words.selection(effect.selection, about)}, in turn"
            return (led(lead, inner),) if inner else ()
        case fx.Repeat():
            inner = told(effect.effects, words, about, only_counts=only_counts)
            return _repeat(effect, inner, words, about) if inner else ()
        case fx.Chance(words=str(faces)) if faces:
            [[count, *_], *_] = effect.outcomes
            assert isinstance(count, fx.Count)
            rolled = _count(count, words, about, only_counts)
            return lines(
                rolled and f"Roll for {words.counter(count.counter)}: {faces}, each as likely."
            )
        case fx.Chance():
            outcomes = [
                told(each, words, about, only_counts=only_counts) for each in effect.outcomes
            ]
            odds = (f"{weight} in {sum(effect.weights)}" for weight in effect.weights)
            points = (
                led(n, each or lines("Nothing happens."))
                for n, each in zip(odds, outcomes, strict=True)
            )
            return (Entry("By chance, do one of these:", tuple(points)),) * any(outcomes)
        case fx.Count():
            return lines(_count(effect, words, about, only_counts))
        case _ if only_counts:
            return ()
        case fx.DealOut():
            return (Entry(_deal(effect, words, about), lines(recycled(effect, words))),)
        case fx.Swap():
            one, other = map(words.zones.where, (effect.one, effect.other))
            return lines(f"Exchange all the {words.noun.many} of {one} with those of {other}.")
        case fx.Require():
            return (
                led(
                    "The move is allowed only if now", stated(effect.conditions, words, about), " "
                ),
            )
        case fx.Take():
            return lines(_take(effect, words, about))
        case fx.Alter():
            return lines(_alter(effect, words, about))
    return lines(_plain(effect, words, about))


def _repeat(
    repeat: fx.Repeat, inner: tuple[Entry, ...], words: Words, about: About
) -> tuple[Entry, ...]:
    often = f"as many times as {words.amount(repeat.times, about)}"
    if isinstance(repeat.times, int):
        unlimited = repeat.until and repeat.times == len(words.table.full_set)
        often = "again and again" if unlimited else times(repeat.times)
    stop = supposing(stated(repeat.until, words, about), lines("Stop.")) if repeat.until else ()
    return (Entry(f"Do this {often}:", (*stop, *inner)),)


def _take(take: fx.Take, words: Words, about: About) -> str:
    place = words.zones.where(take.to)
    if take.to.several or take.onto_empty:
        which = f"{'a random' if take.random else 'the first'} {'empty ' * take.onto_empty}one"
        place = f"{which}{' with room' * (not take.onto_empty)} of {place}"
    onto = _AT[take.at].format(place=place, many=words.noun.many)
    if take.depth:
        onto = (
            f"into {place}, beneath as many {words.noun.many} as {words.amount(take.depth, about)}"
        )
    face = f", face {take.face}" * bool(take.face)
    return f"Move {words.selection(take.selection, about)} {onto}{face}."


def _alter(alter: fx.Alter, words: Words, about: About) -> str:
    pieces, how = words.selection(alter.selection, about), alter.effect
    if isinstance(how, fx.Flip):
        return f"Turn {pieces} {'over' if how.face == 'over' else f'face {how.face}'}."
    if isinstance(how, fx.Shuffle):
        return f"Shuffle {pieces} among their places."
    return f"For each of {pieces}, {_become(how, words, 'it')}."


def _plain(
    effect: fx.Put | fx.Transfer | fx.Fill | fx.Flip | fx.Become | fx.CloseUp | fx.Shuffle,
    words: Words,
    about: About,
) -> str:
    (one, many, _), where = words.noun, words.zones.where
    match effect:
        case fx.Put():
            which = about.other if effect.which == "other" else about.piece
            return f"Put {which or f'the {one}'} {_onto(effect.at, effect.to, words)}."
        case fx.Transfer():
            return _transfer(effect, words)
        case fx.Fill():
            source = _by_turns(effect.source, words)
            if not effect.to.several:
                return f"If {where(effect.to)} is empty, fill it with the top {one} of {source}."
            if effect.once:
                return (
                    f"If {where(effect.to, 'a')} is empty, fill it with the top {one} of {source}."
                )
            return f"Fill each gap in {where(effect.to)}, in order, with the top {one} of {source}."
        case fx.Flip():
            return _flip(effect, words)
        case fx.Become():
            return f"At {where(effect.where, 'each')}, {_become(effect, words, f'the top {one}')}."
        case fx.CloseUp(words=str(grid)) if grid:
            return f"Close the gaps in {grid}."
        case fx.CloseUp():
            return f"Close the gaps in {where(effect.where)}, by sliding toward the first place."
        case fx.Shuffle():
            again = " together, and give each place as many as it had" * effect.where.several
            return f"Shuffle the {many} of {where(effect.where)}{again}."
        case _:
            assert_never(effect)


def _onto(at: fx.At, to: Where, words: Words) -> str:
    place = words.zones.where(to)
    place = f"the first with room among {place}" if to.several else place
    return _AT[at].format(place=place, many=words.noun.many)


def _transfer(effect: fx.Transfer, words: Words) -> str:
    end, count = "bottom" if effect.from_bottom else "top", effect.count
    what = f"all the {words.noun.many}"
    if count is not None:
        what = f"the {end} {words.noun.one if count == 1 else words.noun.counted(count)}"
    source = words.zones.where(effect.source, "each")
    order = ", keeping their order" * (count != 1)
    order += ", with the first pile's lowest" * effect.source.several
    return f"Move {what} of {source} {_onto(effect.at, effect.to, words)}{order}."


def _deal(deal: fx.DealOut, words: Words, about: About) -> str:
    source, to = words.zones.where(deal.source), words.zones.where(deal.to, "each")
    how = " in one packet" if deal.by_pile else " one at a time"
    if not isinstance(deal.count, int):
        count = f"as many {words.noun.many} as {words.amount(deal.count, about)}"
        return f"Deal {count} from {source} onto {to},{how} while they last and there is room."
    lasts = f",{how * (deal.count > 1)} while they last" * (deal.count > 1 or deal.to.several)
    return f"Deal {words.noun.counted(deal.count)} from {source} onto {to}{lasts}."


def recycled(deal: fx.DealOut, words: Words) -> str:
    if deal.recycle is None:
        return ""
    source, to, limit = (
        words.zones.where(deal.source),
        words.zones.where(deal.to),
        deal.recycle.limit,
    )
    if limit == 0:
        return f"Once {source} is empty, it stays so."
    often = "as often as you like" if limit is None else f"only {times(limit)} a game"
    when = "first" if deal.recycle.and_deal else "instead"
    return (
        f"If {source} is empty, {when} turn {to} over to refill it, without shuffling. "
        f"You may do that {often}."
    )


def _flip(flip: fx.Flip, words: Words) -> str:
    one, where = words.noun.one, words.zones.where
    way = "over" if flip.face == "over" else f"face {flip.face}"
    if flip.once:
        free = " and nothing covers it" * any(words.table.covers[z] for z in flip.where.zones)
        return f"If the top {one} of {where(flip.where, 'a')} is face down{free}, turn it {way}."
    return (
        f"Turn {'every' if flip.whole else 'the top'} {one} of {where(flip.where, 'each')} {way}."
    )


def _become(become: fx.Become, words: Words, piece: str) -> str:
    pieces, say = words.table.pieces, words.pieces.say
    if become.faces:
        shares = {pieces[code].id: become.faces.count(code) for code in become.faces}
        odds = f"{say(shares)}, each as likely"
        if len(set(shares.values())) > 1:
            chances = (f"{say([id])} ({n} in {len(become.faces)})" for id, n in shares.items())
            odds = all_of(chances, "or")
        rolled = [pieces[code].id for code in become.into]
        which = f", if it is {say(rolled)}" * (len(rolled) < len(words.pieces.all))
        return f"roll {piece}{which}, to become {odds}"
    if become.brief:
        return f"replace {piece} with {become.words}, if there is one"
    names = {piece.id: words.pieces.name(piece) for piece in words.pieces.all}
    olds: dict[int, list[str]] = {}
    for old, new in become.into.items():
        olds.setdefault(new, []).append(pieces[old].id)
    changes = (
        f"{say(ids) if ids[1:] else names[ids[0]]} becomes {names[pieces[new].id]}"
        for new, ids in olds.items()
    )
    return f"replace {piece}: {'; '.join(changes) or 'it stays the same'}"


def _by_turns(where: Where, words: Words) -> str:
    """Zones that are tried in the order written."""
    if where.anchor != "fixed":
        return "the first that has one among " * where.several + where.words
    kinds = (list(zones) for _, zones in groupby(where.zones, lambda z: words.table.zones[z].kind))
    return ", or else of ".join(
        "the first that has one among " * (len(zones) > 1) + words.zones.say(zones)
        for zones in kinds
    )


def _count(count: fx.Count, words: Words, about: About, only_if_read: bool) -> str:
    hidden = only_if_read or not words.table.counters[count.counter].shown
    if (only_if_read and count.counter == SCORE) or (hidden and count.counter not in words.read):
        return ""
    words.changed.add(count.counter)
    if (phases := words.table.counters[count.counter].values) and isinstance(count.amount, int):
        return f"The {spaced(phases[count.amount])} phase begins."
    counter = words.counter(count.counter)
    if not isinstance(count.amount, int) and count.amount.says:
        return words.rule(count.amount, about)
    amount = words.amount(count.amount, about)
    change = {"set": "Set {} to {}.", "gain": "Raise {} by {}.", "lose": "Lower {} by {}."}
    return change[count.how].format(counter, amount)
