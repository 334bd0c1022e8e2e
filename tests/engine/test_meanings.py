"""Words of the language that are easily taken to mean something else."""

from collections import Counter

import pytest

import tablegame
from kit import arrange, pile, wander, written
from solver.comparing import assert_same_standing, compiled, random_game
from tablegame.play.sheet import rule_sheet

CARDS = """
plugins: [patience]
pieces: {card: {deck: playing-cards, only: [5S, 6S, 7H, QH, KH]}}
zones: {pile: {count: 3}}
setup: [{to: pile}]
"""
SHIFT = "moves: {shift: {from: pile, to: pile}}\n"
DICE = """
pieces:
  coin: {}
  die: {attributes: {pips: [1, 2, 3]}, id: "d{pips}", dealt: 1}
zones: {purse: {}, cup: {}}
setup: [{deal: coin, to: purse}, {to: cup}]
win: {score-at-least: 9999}
moves:
"""


def sheet(rules):
    sections = rule_sheet(rules._referee.book)
    return [entry.text for each in sections for _, entry in each.outline()]


@pytest.mark.parametrize(
    ("goal", "meets", "fails"),
    [
        ("{build-down: {}, along: pile, if: {only: {color: black}}}", "6S 5S 7H", "5S 6S 7H"),
        ("{build-down: {}, along: pile, if: {same: suit}}", "7H 6S 5S", "7H 5S 6S"),
        ("{at-most: 2, in: pile, if: {amount: rank, at_most: 5}}", "5S 6S", "5S 6S 7H"),
        ("{all-in: pile1, if: {only: {suit: spades}}}", "6S 5S", "5S"),
        ("{only: 5S, in: pile1, if: {only: {color: red}, in: pile3}}", "7H QH KH", "5S 6S"),
        ("{only: 5S, in: pile1, if: [{filled: pile3}, {only: {color: black}}]}", "5S 7H", "6S"),
    ],
)
def test_a_goals_if_is_asked_of_each_piece_unless_it_names_zones(goal, meets, fails, tmp_path):
    rules = written(tmp_path, f"{CARDS}{SHIFT}win: {goal}")
    for laid, status in ((meets, "won"), (fails, "playing")):
        rest = [card for card in ("KH", "QH", "7H", "6S", "5S") if card not in laid]
        game = arrange(rules, pile1=laid, pile2=" ".join(rest[2:]), pile3=" ".join(rest[:2]))
        assert game.status == status


@pytest.mark.parametrize(
    ("goal", "problem"),
    [
        ("{only: 5S, in: pile, if: {any: [{only: 6S}, {exactly: 1, in: pile}]}}", "its own entry"),
        ("{all-in: pile1, if: {same: suit}}", "say where this must hold"),
        ("{build-up: {}, along: row}", "`along` goes up a pile"),
    ],
)
def test_a_goal_that_could_not_mean_what_it_says_is_refused(goal, problem, tmp_path):
    with pytest.raises(tablegame.RulesetError, match=problem):
        written(tmp_path, f"{CARDS.replace('count: 3', 'grid: [3, 1]')}{SHIFT}win: {goal}")


def test_a_goal_sees_face_down_pieces_and_the_sheet_says_so(tmp_path):
    moves = "moves: {hide: {pick: pile, do: {turn_down: source}}}\n"
    rules = written(tmp_path, f"{CARDS}{moves}win: {{only: {{color: black}}, in: pile1}}")
    assert arrange(rules, pile1="~5S", pile2="6S 7H QH KH").status == "won"
    assert arrange(rules, pile1="~7H", pile2="5S 6S QH KH").status == "playing"
    assert "Face-down cards count too." in sheet(rules)
    assert "Face-down cards count too." not in sheet(
        written(tmp_path, f"{CARDS}{SHIFT}win: {{only: 5S}}")
    )


def test_not_face_up_picks_a_face_down_piece(tmp_path):
    moves = "moves: {peek: {pick: pile, rules: {not: face-up}, do: {flip: source}}}\n"
    rules = written(tmp_path, f"{CARDS}{moves}win: {{empty: pile}}")
    assert arrange(rules, pile1="~5S", pile2="6S 7H QH KH").legal_moves == ["peek pile1"]


def test_the_sheet_tells_which_rules_a_whole_run_obeys(tmp_path):
    move = "{from: pile, to: pile, runs: pile, rules: [{only: {rank: [Q, K]}}, {same: suit}]}"
    rules = written(tmp_path, f"{CARDS}moves: {{it: {move}}}\nwin: {{empty: pile}}")
    game = arrange(rules, pile1="KH", pile2="QH 7H", pile3="5S 6S")
    assert "pile2:QH pile1" in game.legal_moves
    assert {
        "The card is a queen or a king.",
        "Several face-up cards may move together from the top of a pile. The rules above are then "
        "for the bottom card that moves. Among the cards that move:",
        "Each card has the same suit as the one under it.",
    } <= {*sheet(rules)}
    assert "Each card is a queen or a king." not in sheet(rules)


def test_a_run_obeys_combined_rules_that_compare_two_pieces(tmp_path):
    move = "{from: pile, to: pile, runs: pile, rules: {any: [build-up, build-down]}}"
    rules = written(tmp_path, f"{CARDS}moves: {{it: {move}}}\nwin: {{empty: pile}}")
    game = arrange(rules, pile1="QH KH 5S 6S 7H")
    assert [m for m in game.legal_moves if m.endswith("pile2")] == [
        "pile1 pile2",
        "pile1:6S pile2",
        "pile1:5S pile2",
    ]


def test_the_sheet_tells_which_piece_of_a_swap_a_rule_is_about(tmp_path):
    rules = written(
        tmp_path, CARDS + "moves: {it: {swap: pile, rules: {only: 5S}}}\nwin: {only: 5S}"
    )
    assert "The first card is the 5 of spades." in sheet(rules)


def test_all_of_a_counters_bounds_hold(tmp_path):
    goal = "win: {counter: score, exactly: 3, at_least: 1}"
    assert wander(written(tmp_path, CARDS + SHIFT + goal).deal(1), 9).score == 3


@pytest.mark.parametrize(
    ("roll", "zone", "shares"),
    [
        ("among: [d1, d1, d1, d2]", "cup", {"d1": 450, "d2": 150}),
        ("among: {pips: [1, 3, 3]}", "cup", {"d1": 200, "d3": 400}),
        ("among: [die, d2]", "cup", {"d1": 150, "d2": 300, "d3": 150}),
        ("among: [d2, d3]", "cup", {"d2": 300, "d3": 300}),
        ("among: die", "purse", {"d1": 200, "d2": 200, "d3": 200}),
        ("among: die, only: die", "purse", {"coin": 600}),
    ],
)
def test_a_roll_gives_each_face_as_often_as_it_is_named(roll, zone, shares, tmp_path):
    throw = f"  throw: {{even_if_idle: true, do: {{roll: {zone}, {roll}}}}}"
    rules = written(tmp_path, DICE + throw)
    game, seen = rules.deal(1), Counter()
    for _ in range(600):
        game.play("throw")
        seen[pile(game, zone)] += 1
    assert seen == pytest.approx(shares, abs=35)
    assert pile(rules.arrange(game.position(reveal=True)), zone) == pile(game, zone)
    solver = compiled(rules._referee)
    for position in random_game(rules._referee, 1, 20):
        assert_same_standing(solver, position)


def test_a_piece_that_never_gets_to_a_roll_is_no_die(tmp_path):
    rules = written(tmp_path, DICE + "  throw: {do: {roll: cup, among: die}}")
    with pytest.raises(tablegame.PositionError, match="coin"):
        arrange(rules, purse="d1", cup="d2")


STUCK = """
pieces: {a: {}, b: {}}
zones: {left: {}, right: {}, sign: {}}
counters: {rested: {max: 1}}
setup: [{lay: [a, b], to: [left, sign]}]
moves:
  go: {from: left, to: right, rules: {counter: rested}}
  wait: {even_if_idle: true, do: []}
win: {filled: right}
lose: {no_move: go, whichever: b, tops: sign, says: Stuck.}
"""


@pytest.mark.parametrize(
    ("moves", "status"),
    [
        ("{}", "lost"),
        ("{hop: {from: left, to: right}}", "playing"),
        ("{hop: {from: right, to: left}}", "lost"),
        ("{hop: {from: left, to: right, when: off}}", "lost"),
        ("{wait: {do: {gain: 1, counter: rested}}}", "playing"),
        ("{wait: {do: {gain: 1}}}", "lost"),
    ],
)
def test_a_variants_moves_count_against_its_parents_dead_end(moves, status, tmp_path):
    (tmp_path / "parent.yaml").write_text(STUCK)
    variant = f"extends: parent.yaml\noptions: {{off: {{default: false}}}}\nmoves: {moves}"
    (tmp_path / "child.yaml").write_text(variant)
    for save, text in (("child.json", variant), ("grandchild.json", "extends: child.yaml")):
        game = written(tmp_path, text).deal(1)
        game.save(tmp_path / save)
        assert game.status == tablegame.resume(tmp_path / save).status == status


def test_a_variants_own_dead_end_names_all_that_it_means(tmp_path):
    (tmp_path / "parent.yaml").write_text(STUCK)
    variant = "extends: parent.yaml\nmoves: {hop: {from: left, to: right}}\nlose: {no_move: go}"
    assert written(tmp_path, variant).deal(1).status == "lost"


@pytest.mark.parametrize(
    ("change", "line"),
    [
        (
            "win: {score-at-most: 12}",
            "To win: every element card is on an ace pile and the score is 12",
        ),
        ("win: {score-at-most: 12}\nsummary: Hurry.", "Hurry."),
        ("pieces: {card: {copies: 2}}", "To win: every element card"),
        ("zones: {main: {count: 6}}", "Move all 40 element cards to the ace piles within 15"),
    ],
)
def test_a_variant_inherits_a_summary_only_while_it_is_true(change, line, tmp_path):
    rules = written(tmp_path, f"extends: aquarius\n{change}")
    assert sheet(rules)[0].startswith(line)
    rules.deal(1).save(tmp_path / "save.json")
    assert tablegame.resume(tmp_path / "save.json")._record.book.goal.startswith(line)


def test_a_variant_inherits_a_moves_help_only_while_it_is_true(tmp_path):
    moves = "{home: {to: ace1}, stack: {rules: {remove: opens-goal}}}"
    words = " ".join(sheet(written(tmp_path, f"extends: aquarius\nmoves: {moves}")))
    assert "onto any ace pile" not in words
    assert "Move a card from a main pile to ace pile 1." in words
    assert "onto another main pile" in words
