"""Wherever rules are combined, the engine, the kernels and the rule sheet agree with the manual."""

import re
from functools import partial
from itertools import product

import pytest
from jsonschema import Draft202012Validator

import tablegame
from engine.combinations import COMBINATORS, GAME, LEAVES, PLACES, condition, is_allowed, scopes
from solver.comparing import assert_same_standing, compiled
from tablegame.play.sheet import rule_sheet
from tablegame.ruleset import bundled

SCOPES = list(scopes(50))
each_place = pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)


def cases(place, *, allowed=True):
    for (name, combinator), (about, leaf) in product(COMBINATORS.items(), LEAVES.items()):
        if is_allowed(place, combinator, leaf) == allowed:
            ruleset = GAME | place.write(condition(place, combinator, leaf))
            yield f"{name}, about {about}", ruleset, combinator, leaf


def arranged(rules, scope):
    return rules.arrange({"piles": scope.piles, "counters": {"gold": scope.gold}})


def sheet(rules):
    """With its indents, since they tell what belongs to what."""
    sections = rule_sheet(rules._referee.book)
    return "\n".join(
        mark + entry.text for each in sections for mark, entry in each.outline()
    ).lower()


@each_place
def test_a_condition_holds_when_the_manual_says_and_the_sheet_tells_it_from_the_others(place):
    meanings = {}
    for name, ruleset, combinator, leaf in cases(place):
        rules, answers = tablegame.load(ruleset), []
        meets = "other" in leaf.reads and "other" not in (combinator.finds or ())
        meets &= combinator is not COMBINATORS["while"]
        for scope in SCOPES:
            wanted = place.wanted(partial(combinator.mean, leaf), scope, meets)
            if wanted is not None:
                assert place.seen(arranged(rules, scope)) == wanted, (name, scope)
                answers.append(wanted)
        words = sheet(rules)
        assert re.search(combinator.words, words), name
        assert re.search(leaf.words, words), name
        assert meanings.setdefault(words, answers) == answers, name
    assert {answer for each in meanings.values() for answer in each} == {True, False}


@each_place
def test_a_condition_is_refused_where_it_could_mean_nothing(place):
    for _, ruleset, _, _ in cases(place, allowed=False):
        with pytest.raises(tablegame.RulesetError, match=r"does not have|combine only by"):
            tablegame.load(ruleset)


@each_place
def test_an_editor_accepts_what_is_allowed(place):
    validator = Draft202012Validator(bundled.schema("ruleset"))
    for name, ruleset, _, leaf in cases(place):
        assert leaf is not LEAVES["a piece"] or validator.is_valid(ruleset), name


@pytest.mark.parametrize(
    ("check", "firsts"),
    [
        ({"redraw_if": {"any": [{"only": "n1"}, {"only": "n2"}]}}, {"n3", "n4"}),
        ({"redraw_if": {"not": {"only": "n1"}}}, {"n1"}),
        ({"redraw_unless": {"only": "n1", "if": {"only": {"n": [1, 2, 3]}}}}, {"n1", "n4"}),
    ],
)
def test_a_check_of_the_deal_combines_rules(check, firsts):
    rules = tablegame.load(
        {
            "pieces": {"chip": {"attributes": {"n": [1, 2, 3, 4]}, "id": "n{n}"}},
            "zones": {"first": {}, "rest": {}},
            "setup": [{"to": "first", "count": 1, **check}, {"to": "rest"}],
            "moves": {"put": {"from": "rest", "to": "first"}},
            "win": {"empty": "rest"},
        }
    )
    assert {rules.deal(seed).piles["first"][0].id for seed in range(30)} == firsts


def test_no_move_is_combined_like_any_goal():
    for lose, status in (
        ({"not": {"no_move": "draw"}}, "lost"),
        ({"any": [{"no_move": "draw"}]}, "playing"),
    ):
        assert tablegame.load({"extends": "golf", "lose": lose}).deal(1).status == status


@pytest.mark.long
@each_place
def test_the_kernels_agree_with_the_engine(place):
    for _, ruleset, _, _ in cases(place):
        # Each piece can get everywhere, so one set of tables serves all the positions.
        ruleset["setup"] = [{"to": [*GAME["zones"]]}]
        rules = tablegame.load(ruleset)
        solver = compiled(rules._referee)
        for scope in SCOPES[:30]:
            assert_same_standing(solver, arranged(rules, scope)._record.position)
