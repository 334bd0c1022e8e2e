"""Effects in a player's words."""

from itertools import groupby
from typing import assert_never

from tablegame.form import effects as fx
from tablegame.form.where import Where
from tablegame.play.sheet.conditions import stated, supposing, unless
from tablegame.play.sheet.entries import Entry, led, lines
from tablegame.play.words.nouns import all_of, capital, times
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
    return tuple(entry for each in effects for entry in _told(each, words, about, only_counts))


def _told(effect: fx.Effect, words: Words, about: About, only_counts: bool) -> tuple[Entry, ...]:
    said = words.book.said
    if effect in said and not only_counts:
        text = capital(said[effect]).rstrip(".")
        return (*lines(text and f"{text}."), *_told(effect, words, about, only_counts=True))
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
        case fx.Count():
            return lines(_count(effect, words, about, only_counts))
        case _ if only_counts:
            return ()
        case fx.DealOut():
            return (Entry(_deal(effect, words), lines(recycled(effect, words))),)
    return lines(_plain(effect, words, about))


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
            return f"At {where(effect.where, 'each')}, {_become(effect, words)}."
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


def _deal(deal: fx.DealOut, words: Words) -> str:
    source, to = words.zones.where(deal.source), words.zones.where(deal.to, "each")
    how = " in one packet" if deal.by_pile else " one at a time"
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


def _become(become: fx.Become, words: Words) -> str:
    pieces, one, say = words.table.pieces, words.noun.one, words.pieces.say
    if become.faces:
        shares = {pieces[code].id: become.faces.count(code) for code in become.faces}
        odds = f"{say(shares)}, each as likely"
        if len(set(shares.values())) > 1:
            chances = (f"{say([id])} ({n} in {len(become.faces)})" for id, n in shares.items())
            odds = all_of(chances, "or")
        rolled = [pieces[code].id for code in become.into]
        which = f", if it is {say(rolled)}" * (len(rolled) < len(words.pieces.all))
        return f"roll the top {one}{which}, to become {odds}"
    names = {piece.id: words.pieces.name(piece) for piece in words.pieces.all}
    olds: dict[int, list[str]] = {}
    for old, new in become.into.items():
        olds.setdefault(new, []).append(pieces[old].id)
    changes = (
        f"{say(ids) if ids[1:] else names[ids[0]]} becomes {names[pieces[new].id]}"
        for new, ids in olds.items()
    )
    return f"replace the top {one}: {'; '.join(changes) or 'it stays the same'}"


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
    counter = words.counter(count.counter)
    if not isinstance(count.amount, int) and count.amount.says:
        return words.rule(count.amount, about)
    amount = words.amount(count.amount, about)
    change = {"set": "Set {} to {}.", "gain": "Raise {} by {}.", "lose": "Lower {} by {}."}
    return change[count.how].format(counter, amount)
