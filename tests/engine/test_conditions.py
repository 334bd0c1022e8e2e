"""Rules in combination, and rules that read a neighbour, another zone or a counter."""

import pytest

from kit import pile, refusal, written

TABLE = """
pieces: {n: {attributes: {value: [1, 2, 3, 4]}, id: "n{value}"}}
zones: {board: {grid: [3, 3]}, row: {count: 3}, hand: {}, rest: {}}
counters: {gold: 2}
setup: [{to: rest}]
"""


@pytest.fixture
def game(tmp_path):
    def game(move, win="{filled: board}", **piles):
        moves = f"moves: {{it: {move}, wait: {{do: [], even_if_idle: true}}}}"
        rules = written(tmp_path, f"{TABLE}{moves}\nwin: {win}")
        laid = {zone: text.split() for zone, text in piles.items()}
        used = {each.strip("~") for held in laid.values() for each in held}
        return rules.arrange({"piles": {"rest": sorted({"n1", "n2", "n3", "n4"} - used)} | laid})

    return game


def targets(game):
    return " ".join(move.split()[1] for move in game.legal_moves if move != "wait")


@pytest.mark.parametrize(
    ("to", "places"),
    [
        ("neighbours of source", "b1 a2 c2 b3"),
        ("diagonals of source", "a1 c1 a3 c3"),
        ("[ne of source, hand]", "c1 hand"),
        ("row of source", "a2 c2"),
        ("column of a1", "a1 a2 a3"),
        ("c3 to b1", "c3 b3 c2 c1 b1"),
        ("row3 to row2", "row3 row2"),
        ("[before source, 2 after source]", "a2 a3"),
        ("2 n of source", ""),
    ],
)
def test_zones_are_named_by_how_they_lie(game, to, places):
    assert targets(game(f"{{from: b2, to: {to}}}", b2="n1")) == places


def test_a_move_may_have_relations_of_its_own(game):
    move = "{from: row, to: facing of source, relations: {facing: {row1: c3, row2: [a1, a2]}}}"
    played = game(move, row1="n1", row2="n2", row3="n3")
    assert targets(played) == "c3 a1 a2"
    assert refusal(played, "row1 a1") == "From row1, a piece can go only to c3."


@pytest.mark.parametrize(
    ("rules", "places"),
    [
        ("{any: [onto-empty, {smaller: value}]}", "row2 row3"),
        ("{any: [[not-onto-empty, {larger: value}], {enters: row3}]}", "row1 row3"),
        ("{not: onto-empty}", "row1 row2"),
        ("{only: n1, if: onto-empty}", "row1 row2"),
        ("{top_of: before target, rules: {larger: value}}", "row2"),
        ("{bottom_of: target, rules: {onto: n4}}", "row2"),
        ("{some_in: [before target, after target], rules: {onto: n4}}", "row1 row3"),
        ("{every: after target, rules: {only: n3}}", "row1 row3"),
        ("{empty: after target}", "row2 row3"),
        ("{topped-by: {zone: before target, pieces: n1}}", "row2"),
        ("{counter: gold, at_least: 3}", ""),
        ("{counter: gold, at_least: value}", "row1 row2 row3"),
        ("{amount: {top-value: {zone: target, attribute: value}}, at_most: gold}", "row1 row3"),
        (
            "{amount: {top-value: {zone: target, attribute: value}}, modulo: 2, exactly: 1}",
            "row1 row2",
        ),
        ("{some: after target, rules: {only: n3}}", "row1"),
        ("{compare: target, with: before target, rules: {larger: value}}", "row2"),
        ("{counter: gold}", "row1 row2 row3"),
        ("{while: {smaller: value, along: row}}", "row1 row2 row3"),
        ("{while: {larger: value, along: row}}", ""),
    ],
)
def test_a_condition_allows_just_these_targets(game, rules, places):
    played = game(f"{{from: hand, to: row, rules: {rules}}}", hand="n2", row1="n1", row2="n4 n3")
    assert targets(played) == places


def test_a_slide_is_blocked_by_what_lies_between(game):
    move = "{from: a1, to: board, rules: [{toward: [e, s, se]}, {empty: between}]}"
    assert targets(game(move, a1="n1", b1="n2")) == "b1 a2 b2 a3 c3"


@pytest.mark.parametrize(
    "rules",
    [
        "{some_in: row1, rules: {onto: n1}}",
        "{while: {only: n1, in: row1}}",
        "{every: row1, rules: {only: n1}}",
    ],
)
def test_no_condition_gives_away_a_face_down_piece(game, rules):
    move = f"{{from: hand, to: row3, rules: {rules}}}"
    assert targets(game(move, hand="n2", row1="n1")) == "row3"
    reasons = {refusal(game(move, hand="n2", row1=each), "hand row3") for each in ("~n1", "~n3")}
    assert len(reasons) == 1


def test_a_refusal_gives_the_first_rule_that_is_written(game):
    move = "{from: hand, to: row, rules: [{not: {only: n2}}, {smaller: value}]}"
    reason = refusal(game(move, hand="n2", row1="n1"), "hand row1")
    assert reason == "It must not be so that the piece is n2."


def test_a_choice_keeps_its_reasons(game):
    move = "{from: hand, to: row, rules: {any: [onto-empty, {smaller: value}]}}"
    assert refusal(game(move, hand="n2", row1="n1"), "hand row1") == (
        "It can go only onto an empty pile. Or else: n2 must have a smaller value than n1."
    )


@pytest.mark.parametrize(
    ("win", "status"),
    [
        ("{any: [{empty: row}, {filled: row1}]}", "won"),
        ("{not: {empty: hand}}", "playing"),
        ("{counter: gold, exactly: 2}", "won"),
        ("{counter: gold, exactly: {per-piece: row}}", "won"),
        ("{compare: row1, with: row2, rules: {larger: value}}", "playing"),
        ("{every: row2, rules: {top_of: before each, rules: {larger: value}}}", "won"),
        ("{every: row, rules: {only: n}}", "playing"),
    ],
)
def test_goals_combine_too(game, win, status):
    assert game("{from: row, to: hand}", win, row1="n1", row2="n2").status == status


def test_a_move_on_one_zone_is_typed_with_or_without_its_name(game):
    played = game("{pick: row, rules: {only: n1}, do: {flip: source}}", row1="n1", row2="n2")
    assert played.legal_moves == ["it row1", "wait"]
    assert refusal(played, "it row3") == "No piece shows there."
    assert played.play("ROW1") == "it row1"
    assert pile(played, "row1") == "~n1"


@pytest.mark.parametrize(
    ("amount", "worth"),
    [
        ("total: {zones: row, attribute: value}", 7),
        ("total: {zones: row, attribute: value, pieces: [n2, n3]}", 2),
        ("total: {zones: hand, attribute: value}", 0),
        ("how-many: {zones: row, pieces: [n1, n3, n4]}", 2),
        ("most-alike: {zones: row, attribute: value}", 1),
        ("variety: {zones: row, attribute: value}", 3),
        ("longest-sequence: {zones: row, attribute: value}", 2),
        ("longest-sequence: {zones: hand, attribute: value}", 0),
    ],
)
def test_an_amount_reads_the_face_up_pieces_of_some_zones(game, amount, worth):
    move = f"{{do: {{gain: {{{amount}}}}}, even_if_idle: true}}"
    played = game(move, row1="~n3 n1", row2="n2 n4")
    played.play("it")
    assert played.score == worth


def test_a_total_may_be_of_the_places_between_two_choices(game):
    total = "{total: {zones: [source, between, target], attribute: value}}"
    move = f"{{from: row1, to: row, rules: {{amount: {total}, exactly: 6}}}}"
    played = game(move, row1="n1", row2="n2", row3="n3")
    assert targets(played) == "row3"
    assert "to be exactly 6, not 3" in refusal(played, "row1 row2")


def test_a_refusal_names_the_zones_that_are_in_the_way(game):
    move = "{from: row, to: board, rules: [{empty: hand}, {filled: row}]}"
    assert "The pieces in hand must be" in refusal(game(move, row1="n1", hand="n2"), "row1 a1")
    assert "A piece is missing from row" in refusal(game(move, row1="n1"), "row1 a1")
