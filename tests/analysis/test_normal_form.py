import re

import pytest

import tablegame
from play.people import cards
from tablegame.analysis.answers import allowed_range
from tablegame.analysis.facts import facts
from tablegame.analysis.normal_goals import Placement
from tablegame.analysis.verdict import for_verdict
from tablegame.form.conditions import Rule
from tablegame.hooks.parts import make_part
from tablegame.solver.solving import Solver

KINGS_ON_TOP = {"every": "foundation", "rules": {"only": {"rank": "K"}}}
STARTS = ["onto-empty", {"only": {"rank": "A"}}]


def known(**changes):
    return facts(tablegame.load({"extends": "freecell"} | changes)._referee.book)


def at_most_nine(score):
    return "No." if score > 9 else None


def teens(score):
    return None if 13 <= score <= 19 else f"Not {score}."


def early_or_very_late(score):
    return None if score < 10 or score == 5000 else "No."


def even(score):
    return "No." if score % 2 else None


@pytest.mark.parametrize(
    ("function", "bounds"),
    [(at_most_nine, (None, 9)), (teens, (13, 19)), (early_or_very_late, None), (even, None)],
)
def test_a_rule_about_the_score_is_a_range_only_if_that_is_all_that_it_allows(function, bounds):
    assert allowed_range(Rule(make_part("rule", "mine", function), {}, {}, {}), "score") == bounds


@pytest.mark.parametrize(
    "win",
    [
        KINGS_ON_TOP,
        {"exactly": 13, "in": "foundation"},
        [{"topped-by": {"zone": f"foundation{n}", "pieces": {"rank": "K"}}} for n in range(1, 5)],
        [{"empty": "cell"}, {"at-most": 0, "in": "tableau"}],
        {"not": {"any": [{"not": {"empty": ["cell", "tableau"]}}]}},
    ],
)
def test_every_way_to_ask_for_full_foundations_is_one_goal(win):
    (goal,), (usual,) = known(win=win).book.win, known().book.win
    assert goal.astray == usual.astray
    assert known(win=win).autoplay.value


@pytest.mark.parametrize(
    "win",
    [
        KINGS_ON_TOP | {"rules": {"only": {"rank": ["Q", "K"]}}},
        KINGS_ON_TOP | {"every": "foundation1 to foundation3"},
        {"total": {"zones": "foundation", "exactly": 51}},
        {"at-most": 1, "in": "tableau"},
        "face-up",
    ],
)
def test_a_goal_that_asks_for_less_is_not_taken_for_it(win):
    assert not isinstance(known(win=win).book.win[0], Placement)


def test_kings_on_top_still_win_a_position_that_no_deal_leads_to():
    position = cards("freecell", "KC KD KH QS", tableau2="KS").position(reveal=True)
    position["piles"]["tableau3"] = [position["piles"]["foundation1"].pop(0)]
    position["piles"]["tableau3"].append(position["piles"]["foundation1"].pop(0))
    game = tablegame.load({"extends": "freecell", "win": KINGS_ON_TOP}).arrange(position)
    found = Solver(game._record.referee).solve(game._record.position)
    assert list(found.moves) == ["tableau2 foundation4"]


@pytest.mark.parametrize(
    "moves",
    [
        {
            "home": {"from": "tableau"},
            "free": {
                "from": "cell",
                "to": "foundation",
                "rules": [{"starts-with": {"rank": "A"}}, "build-up"],
            },
        },
        {
            "home": {"rules": ["not-onto-empty", "build-up"]},
            "start": {"from": ["tableau", "cell"], "to": "foundation", "rules": STARTS},
        },
    ],
)
def test_one_move_that_is_written_as_two_is_searched_as_one(moves):
    split = known(moves=moves)
    assert split.autoplay.value
    assert len(for_verdict(split.book).moves) == 3
    rules = [tablegame.load({"extends": "freecell", "moves": each}) for each in (moves, {})]
    found = [each.deal(3).solve(first_win=True) for each in rules]
    assert [each.verdict for each in found] == ["winnable"] * 2
    assert found[0].states <= 1.5 * found[1].states


@pytest.mark.parametrize(
    ("gain", "lose", "idle"),
    [
        (1, [], True),
        ("rank", [], True),
        (10**8, [], False),
        (1, {"counter": "parked", "at_least": 9}, False),
    ],
)
def test_a_counter_is_idle_unless_it_is_read_or_could_overflow(gain, lose, idle):
    moves = {"park": {"also": {"gain": gain, "counter": "parked"}}}
    assert bool(known(counters={"parked": 0}, moves=moves, lose=lose).book.idle) == idle


def test_foundations_that_take_any_suit_are_searched_as_if_each_had_one():
    changes = {"zones": {"foundation": {"one_per": None, "count": 4}}}
    changes["moves"] = {"home": {"rules": {"add": {"same": "suit"}}}}
    loose, usual = tablegame.load({"extends": "klondike"} | changes), tablegame.load("klondike")
    for seed in (2, 3, 4):
        game, twin = loose.deal(seed), usual.deal(seed)
        found, expected = (each.solve(first_win=True) for each in (game, twin))
        assert (found.verdict, found.states) == (expected.verdict, expected.states)
        # Midway through a line that uses the foundations in another order.
        for move in list(expected.moves or ())[:60]:
            game.play(re.sub(r"(?<=foundation)\d", lambda digit: str(5 - int(digit[0])), move))
        for move in game.solve(first_win=True).moves or ():
            game.play(move)
        assert (game.status == "won") == (expected.verdict == "winnable")
