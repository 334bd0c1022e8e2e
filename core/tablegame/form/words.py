"""Effects in a player's words, for the rule sheet."""

from typing import assert_never

from tablegame.form import effects as fx
from tablegame.form.conditions import Rule, clause, uncapitalized
from tablegame.table.table import Table
from tablegame.text import counted

_AT: dict[fx.At, str] = {
    "top": "to",
    "bottom": "under",
    "under-face-down": "under the face-down pieces of",
}


def effect_sentence(effect: fx.Effect, table: Table) -> str:
    text = _words(effect, table)
    return f"{text[0].upper()}{text[1:]}."


def _all(effects: fx.Effects, table: Table) -> str:
    return ", then ".join(_words(each, table) for each in effects) or "nothing happens"


def _words(effect: fx.Effect, table: Table) -> str:
    match effect:
        case fx.Put():
            which = "the piece" if effect.which == "piece" else "the other piece"
            return f"{which} goes {_AT[effect.at]} {effect.to.words}"
        case fx.Transfer():
            what = {None: "all of", 1: "the top piece of"}.get(
                effect.count, f"the top {effect.count} pieces of"
            )
            goes = "go" if (effect.count or 1) > 1 else "goes"
            return f"{what} {effect.source.words} {goes} {_AT[effect.at]} {effect.to.words}"
        case fx.DealOut():
            share = counted(effect.count, "piece") + " together" * effect.by_pile
            return f"{effect.source.words} deals {share} to each place of {effect.to.words}"
        case fx.Fill():
            return f"an empty {effect.to.words} takes the top piece of {effect.source.words}"
        case fx.Flip():
            if effect.once:
                return f"a face-down piece on top of {effect.where.words} turns up"
            what = "every piece" if effect.whole else "the top piece"
            return f"{what} of {effect.where.words} turns {effect.face}"
        case fx.Become():
            return f"on {effect.where.words}, {effect.words}"
        case fx.Count():
            return _count(effect, table.counters[effect.counter].label)
        case fx.CloseUp():
            return f"the gaps in {effect.where.words} close up"
        case fx.Shuffle():
            return f"{effect.where.words} is shuffled"
        case fx.If():
            rest = f"; if not, {_all(effect.otherwise, table)}" if effect.otherwise else ""
            return f"if {clause(effect.conditions)}: {_all(effect.then, table)}{rest}"
        case fx.Each():
            return f"for each of {effect.where.words}: {_all(effect.effects, table)}"
        case _:
            assert_never(effect)


def _count(effect: fx.Count, label: str) -> str:
    amount = effect.amount
    words = uncapitalized(amount.sentence).rstrip(".") if isinstance(amount, Rule) else amount
    change = {"set": "becomes", "gain": "goes up by", "lose": "goes down by"}[effect.how]
    return f"the count of {label} {change} {words}"
