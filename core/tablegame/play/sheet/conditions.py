"""Conditions in a player's words. Those within others become lists within lists."""

import re
from collections.abc import Sequence
from typing import assert_never

from tablegame.form.conditions import (
    Against,
    Among,
    AnyOf,
    Arithmetic,
    Chose,
    Comparison,
    Condition,
    Conditions,
    Every,
    Goal,
    InRange,
    NoMove,
    Not,
    Provided,
    Rule,
    given_rules,
    needs_piece,
)
from tablegame.form.where import Where
from tablegame.play.sheet.entries import Entry, as_clause, led, lines
from tablegame.play.words.nouns import all_of, capital
from tablegame.play.words.vocabulary import About, Words

_NOT, _NOT_ALL = "This is not so:", "Not all of these are so:"
_UNLESS = {_NOT: "Unless this is so", _NOT_ALL: "Unless all of these are so"}


def stated(conditions: Conditions, words: Words, about: About) -> tuple[Entry, ...]:
    """All of the entries must hold."""
    return tuple(entry for each in conditions for entry in _stated(each, words, about))


def _stated(condition: Condition, words: Words, about: About) -> tuple[Entry, ...]:
    if not isinstance(condition, Rule | Goal) and condition.says:
        return lines(condition.says)
    match condition:
        case Rule():
            return _rule(condition, words, about)
        case Goal():
            return _goal(condition, words)
        case AnyOf(choices=[only]):
            return stated(only, words, about)
        case AnyOf() if all(
            len(way) == 2 and isinstance(way[0], Chose) for way in condition.choices
        ):
            cases = (
                (stated(way[:1], words, about), stated(way[1:], words, about))
                for way in condition.choices
            )
            guards = [way[0] for way in condition.choices if isinstance(way[0], Chose)]
            return likewise(guards, [supposing(*case) for case in cases])
        case AnyOf():
            choices = (_together(stated(each, words, about)) for each in condition.choices)
            return (Entry("At least one of these is so:", tuple(choices)),)
        case Not():
            return (_not(condition, words, about),)
        case Provided():
            premises = stated(condition.premises, words, about)
            parts = supposing(premises, stated(condition.conditions, words, about))
            return (Entry("This holds:", parts),) if parts[1:] else parts
        case Against():
            return (_against(condition, words, about),)
        case Every():
            return (_at(condition.where, "each", condition.conditions, words, about),)
        case Among():
            return (_of_selection(condition, words, about),)
        case Chose() | NoMove():
            return lines(condition.sentence)
        case InRange():
            return lines(capital(f"{words.reading(condition.counter)} is {condition.span}."))
        case _:
            assert_never(condition)


def likewise(guards: Sequence[Chose], cases: Sequence[tuple[Entry, ...]]) -> tuple[Entry, ...]:
    """What was written out for each value of a choice. The first may stand for the rest."""
    if len(guards) > 2 and cases[0] and all(guard.likewise for guard in guards):
        return (*cases[0], Entry(f"Likewise for {all_of((g.words for g in guards[1:]), 'or')}."))
    return tuple(entry for case in cases for entry in case)


def supposing(premises: tuple[Entry, ...], then: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """What holds, or happens, if some conditions do: in one entry, or else in two."""
    if lead := unless(premises):
        if clause := as_clause(then):
            return (Entry(f"{lead}, {clause}:", premises[0].points),)
        return Entry(f"{lead}:", premises[0].points), led("Then", then, " ")
    clauses = [re.sub("^it must be ", "it is ", as_clause((each,))) for each in premises]
    if clauses and all(clauses) and not (clauses[1:] and any(" or " in each for each in clauses)):
        return (led(f"If {' and '.join(clauses)}", then),)
    lead = "If all of these are so:" if premises[1:] else "If this is so:"
    return Entry(lead, premises or lines("Anything goes.")), led("Then", then, " ")


def unless(premises: tuple[Entry, ...]) -> str:
    """The words that lead a lone denial of a list. Empty for other premises."""
    return _UNLESS.get(premises[0].text, "") if len(premises) == 1 else ""


def _together(points: tuple[Entry, ...]) -> Entry:
    if len(points) == 1:
        return points[0]
    return Entry("All of these are so:", points) if points else Entry("Anything goes.")


def _rule(rule: Rule, words: Words, about: About) -> tuple[Entry, ...]:
    if rule.says or rule.made_of is None:
        return lines(words.rule(rule, about))
    if not isinstance(rule.made_of, Comparison):
        assert not isinstance(rule.made_of, Arithmetic)
        return _stated(rule.made_of, words, about)
    subject, bounds, modulo = rule.made_of
    wanted = all_of(f"{bound} {words.amount(each, about)}" for bound, each in bounds.items())
    what = words.amount(subject, about)
    what = what if what.startswith("the ") else f"the amount of {what}"
    return lines(
        capital(f"{what}{f', less any multiple of {modulo},' * bool(modulo)} is {wanted}.")
    )


def among(words: Words, *, along: bool) -> About:
    """For a rule that is asked of all the pieces of a pile, or of a group."""
    one, many = words.noun.one, words.noun.many
    other = "the one under it" if along else f"every other {one} there"
    return About(f"each {one}", other, f"the number of {many}")


def _goal(goal: Goal, words: Words) -> tuple[Entry, ...]:
    rule, about = goal.rule, among(words, along=goal.along)
    if rule.says:
        return _rule(rule, words, about)
    lead = f"In {_scope(goal, words)}" if goal.scope else ""
    # "If each card is red, each card is high" would say something else.
    if rule.made_of and goal.reads_pieces:
        other = about.other if goal.along else "the other"
        pair = " and the one under it" if goal.along else f" and each other {words.noun.one} there"
        each = f"each {words.noun.one}{pair * ('other' in rule.part.reads)}"
        lead = f"{lead}, for {each}" if lead else f"For {each}"
        about = about._replace(piece=f"the {words.noun.one}", other=other)
    elif "other" in rule.part.reads and "{other" not in rule.part.summary:
        pair = "from each {0} to the one under it" if goal.along else "for any two {1}"
        lead += ", " + pair.format(*words.noun)
    points = _rule(rule, words, about)
    if goal.face_up and goal.reads_pieces:
        points += lines(f"No {words.noun.one} {'there' if goal.scope else 'at all'} is face down.")
    return (led(lead, points),) if lead else points


def _scope(goal: Goal, words: Words) -> str:
    if all(len(group) == 1 for group in goal.groups):
        return words.zones.say((group[0] for group in goal.groups), "each")
    return f"each {goal.scope}"


def scored(goal: Goal, words: Words) -> Entry:
    """What some groups of pieces add to the score."""
    text = words.rule(goal.rule, About())
    if goal.rule.says:
        return Entry(text)
    return Entry(f"Add for {_scope(goal, words)}, by its face-up {words.noun.many}:", lines(text))


def _not(denial: Not, words: Words, about: About) -> Entry:
    if denial.some:
        return _at(denial.some.where, "a", denial.some.conditions, words, about)
    match denial.conditions:
        case [Rule(says="") as rule] if rule.part.denial:
            return Entry(words.rule(rule, about, rule.part.denial))
    points = stated(denial.conditions, words, about)
    if len(points) > 1:
        return Entry(_NOT_ALL, points)
    clause = as_clause(points)
    return Entry(f"It is not so that {clause}.") if clause else Entry(_NOT, points)


def _against(against: Against, words: Words, about: About) -> Entry:
    one, place = words.noun.one, words.zones.where(against.where, "a")
    match against.conditions:
        case [Rule(says="", made_of=None) as rule] if "{other" in rule.part.summary:
            other = f"the {against.which} {one} of {place}"
            other = f"some face-up {one} in {place}" if against.which == "any" else other
            return Entry(words.rule(rule, about._replace(other=other)))
    lying = {"top": "on top of", "bottom": "at the bottom of", "any": "in"}[against.which]
    lead = f"There is a face-up {one} {lying} {place}, and"
    if not all("{other" in r.part.summary for r in given_rules(against.conditions, "other")):
        lead += f" with that as the {one} to compare with"
    return Entry(f"{lead}:", stated(against.conditions, words, about._replace(other=f"that {one}")))


def _of_selection(condition: Among, words: Words, about: About) -> Entry:
    one, pieces = words.noun.one, words.selection(condition.selection, about)
    lead, inner = {
        "every": (f"For each of {pieces}", about._replace(piece=f"that {one}")),
        "some": (f"For at least one of {pieces}", about._replace(piece=f"that {one}")),
        "other": (f"For at least one of {pieces}", about._replace(other=f"that other {one}")),
        "pairs": (f"For any two of {pieces}", About("the one", "the other")),
        "along": (f"For each of {pieces}", About(f"that {one}", "the one before it")),
    }[condition.how]
    return led(lead, stated(condition.conditions, words, inner))


def _at(where: Where, form: str, conditions: Conditions, words: Words, about: About) -> Entry:
    """At each of some zones, or at one or more of them."""
    one = words.noun.one
    points = stated(conditions, words, about._replace(piece=f"the top {one} there"))
    lead = f"At {words.zones.where(where, form)}"
    if any(isinstance(c, Rule) and c.needs("piece") and not c.without_piece for c in conditions):
        return led(f"{lead}, {words.noun.a} shows, and", points, " ")
    if needs_piece(conditions):
        lead += f" (if no {one} shows there, any test of that {one} fails)"
    return led(lead, points)
