"""Effects in a player's words, for the rule sheet."""

from collections.abc import Mapping
from itertools import groupby
from typing import assert_never

from tablegame.form import effects as fx
from tablegame.form.conditions import Rule, clause, uncapitalized
from tablegame.form.where import Where
from tablegame.table.counters import Counter
from tablegame.table.position import SCORE
from tablegame.table.table import Table
from tablegame.text import counted

_AT: dict[fx.At, str] = {
    "top": "to",
    "bottom": "under",
    "under-face-down": "under the face-down pieces of",
}


Said = Mapping[fx.Effect, str]
"""Words that replace an effect's own."""


def effect_sentences(effects: fx.Effects, table: Table, said: Said) -> list[str]:
    texts = (_words(effect, table, said) for effect in effects)
    return [f"{text[0].upper()}{text[1:]}." for text in texts if text]


def _all(effects: fx.Effects, table: Table, said: Said) -> str:
    """Brackets tell where an `if` or an `each` ends, if more follows."""
    worded = [(each, words) for each in effects if (words := _words(each, table, said))]
    return ", then ".join(
        f"({words})" if isinstance(each, fx.If | fx.Each) and n < len(worded) else words
        for n, (each, words) in enumerate(worded, 1)
    )


def _words(effect: fx.Effect, table: Table, said: Said) -> str:
    """Empty for an effect that another's words stand for."""
    if effect in said:
        return uncapitalized(said[effect]).rstrip(".")
    match effect:
        case fx.Put():
            which = "the piece" if effect.which == "piece" else "the other piece"
            return f"{which} goes {_AT[effect.at]} {effect.to.words}"
        case fx.Transfer():
            what = {None: "whatever lies on", 1: "the top piece of"}.get(
                effect.count, f"the top {effect.count} pieces of"
            )
            what = what.replace("top", "bottom") if effect.from_bottom else what
            goes = "go" if (effect.count or 1) > 1 else "goes"
            return f"{what} {effect.source.words} {goes} {_AT[effect.at]} {effect.to.words}"
        case fx.DealOut():
            share = counted(effect.count, "piece") + " together" * effect.by_pile
            return f"{effect.source.words} deals {share} to each place of {effect.to.words}" + (
                _recycled(effect.recycle) if effect.recycle else ""
            )
        case fx.Fill():
            to, source = _either(effect.to, table), _by_turns(effect.source, table)
            if effect.once:
                return f"an empty {to} takes the top piece of {source}"
            return f"each empty place in {effect.to.words} takes the top piece of {source}"
        case fx.Flip():
            if effect.once:
                return f"a face-down piece on top of {_either(effect.where, table)} turns up"
            what = "every piece" if effect.whole else "the top piece"
            return f"{what} of {_each(effect.where)} turns {effect.face}"
        case fx.Become():
            return f"on {_each(effect.where)}, {effect.words}"
        case fx.Count():
            return _count(effect, table.counters[effect.counter])
        case fx.CloseUp():
            return f"the gaps in {effect.where.words} close up"
        case fx.Shuffle():
            return f"{effect.where.words} is shuffled"
        case fx.If():
            then, rest = _all(effect.then, table, said), _all(effect.otherwise, table, said)
            text = f"if {clause(effect.conditions, alone=False)}: {then or 'nothing happens'}"
            return f"{text} (and if not, {rest})" if rest else then and text
        case fx.Each():
            inner = _all(effect.effects, table, said)
            return inner and f"for each of {effect.where.words}: {inner}"
        case _:
            assert_never(effect)


def _recycled(recycle: fx.Recycle) -> str:
    often = "" if recycle.limit is None else f", {counted(recycle.limit, 'time')} at most"
    return f" (once empty, it takes them back {'first' if recycle.and_deal else 'instead'}{often})"


def _either(where: Where, table: Table) -> str:
    return table.ranges(where.zones) if where.anchor == "fixed" else where.words


def _by_turns(where: Where, table: Table) -> str:
    """Zones that are tried in the order written."""
    if where.anchor != "fixed":
        return where.words
    kinds = groupby(where.zones, lambda zone: table.zones[zone].kind)
    return ", or else of ".join(table.ranges(zones) for _, zones in kinds)


def _each(where: Where) -> str:
    return "each place in " * (where.anchor == "fixed" and len(where.zones) > 1) + where.words


def _count(effect: fx.Count, counter: Counter) -> str:
    amount = effect.amount
    words = uncapitalized(amount.sentence).rstrip(".") if isinstance(amount, Rule) else amount
    change = {"set": "becomes", "gain": "goes up by", "lose": "goes down by"}[effect.how]
    subject = "the score" if effect.counter == SCORE else f"the count of {counter.label}"
    return f"{subject} {change} {words}"
