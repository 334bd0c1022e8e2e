"""Named choices, selections, amounts, loops, phases and chance mean what the manual says."""

from collections import Counter

import pytest

import tablegame
from commandline import tablegame as command
from kit import pile, refusal
from tablegame.authoring.validation import validate
from tablegame.hooks.registry import Registry
from tablegame.play.pointing import Pick, Picker
from tablegame.solver.players.planner.hidden_pieces import Recall

TABLE = """
plugins: [patience]
pieces: {card: {deck: playing-cards, only: {rank: [A, 2, 3, 4], suit: [hearts, spades]}}}
zones:
  hand: {ordered: false, holds: 4}
  pile: {count: 2}
  deck: {face: down}
  box: {}
  board: {grid: [2, 2], holds: 1}
counters: {gold: 2}
setup: [{to: hand, count: 2}, {to: pile, count: 1}, {to: deck}]
win: {counter: gold, at_least: 99}
"""
PILES = {"hand": "AH 2H 2S", "pile1": "3H 4S", "deck": "~3S ~4H ~AS"}


@pytest.fixture
def file(tmp_path):
    def write(move, more=""):
        path = tmp_path / "game.yaml"
        idle = "  idle: {do: {gain: 1, counter: gold}}\n"
        path.write_text(f"{TABLE}{more}\nmoves:\n  go: {move}\n{idle}", "utf-8")
        return path

    return write


@pytest.fixture
def game(file):
    def start(move, more="", chance="1"):
        piles = {zone: text.split() for zone, text in PILES.items()}
        return tablegame.load(file(move, more)).arrange({"piles": piles, "chance": chance})

    return start


def ways(game):
    return [move.removeprefix("go ") for move in game.legal_moves if move != "idle"]


@pytest.mark.parametrize(
    ("choose", "expected"),
    [
        ("{x: {from: [hand, pile, deck]}}", "hand:AH, hand:2H, hand:2S, pile1"),
        ("{x: {from: all of pile}}", "pile1:3H, pile1"),
        ("{x: {from: hearts in pile}}", "pile1:3H"),
        ("{x: {from: hand, only: {suit: H}, count: any}}", "hand:AH, hand:2H, hand:AH hand:2H"),
        ("{x: {from: hand, count: gold + 1}}", "hand:AH hand:2H hand:2S"),
        ("{x: {from: all of pile, count: all, in_order: true}}", "pile1:3H pile1, pile1 pile1:3H"),
        ("{x: {from: pile}, y: {from: all of pile}}", "pile1 pile1:3H"),
        ("{x: {zone: a1}, y: {zone: neighbours of x}}", "a1 b1, a1 a2"),
        ("{x: [w, s], y: 1 to 2}", "left 1, left 2, down 1, down 2"),
        (
            "{x: {from: pile, at_least: 0}, y: {from: all of pile, at_least: 0, at_most: 1}}",
            "/, / pile1:3H, / pile1, pile1 /, pile1 / pile1:3H",
        ),
    ],
)
def test_each_way_to_choose_is_listed_once(game, choose, expected):
    assert sorted(ways(game(f"{{choose: {choose}, do: {{gain: 1}}}}"))) == sorted(
        expected.split(", ")
    )


def test_like_pieces_in_a_hand_are_one_choice():
    rules = tablegame.load("onirim")
    hand = rules.deal(1).position(reveal=True)["piles"]
    cards = sorted(each.lstrip("~") for some in hand.values() for each in some)
    vision = ["RS", "RS", "RS", "BS"]
    rest = list((Counter(cards) - Counter(vision)).elements())
    game = rules.arrange(
        {"piles": {"vision": vision, "labyrinth": rest}, "counters": {"phase": "prophecy"}}
    )
    assert len(game.legal_moves) == 3 + 1


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("{same: rank, in: x}", "2H 2S"),
        ("{only: {suit: H}, in: x}", "AH 2H"),
        ("{build-up: {}, along: x}", "AH 2H, AH 2S"),
        ("{amount: rank of x, exactly: 2 * gold}", "2H 2S"),
        ("{some: x, rules: {only: {suit: S}}}", "AH 2S, 2H 2S"),
        ("{empty: spades in x}", "AH 2H"),
        ("{amount: variety suit of x - lowest of x, exactly: 1}", "AH 2S"),
        ("{adds-up: gold + 1, in: x}", "AH 2H, AH 2S"),
        ("{filled: {in: deck, only: AS}}", ""),
    ],
)
def test_rules_over_a_set(game, rules, expected):
    found = ways(
        game(f"{{choose: {{x: {{from: hand, count: 2}}}}, rules: {rules}, do: {{gain: 1}}}}")
    )
    assert ", ".join(found).replace("hand:", "") == expected


@pytest.mark.parametrize(
    ("effect", "zone", "expected"),
    [
        ("{move: top 2 of deck, to: box}", "box", "4H AS"),
        ("{move: bottom gold of deck, to: box}", "box", "3S 4H"),
        ("{move: {in: deck, only: {suit: S}, first: 1}, to: box}", "deck", "~3S ~4H"),
        ("{move: {in: [pile, deck], first: 3}, to: box}", "box", "3H 4S AS"),
        ("{move: {in: deck, rules: {same: rank}, with: top of pile1}, to: box}", "box", "4H"),
        ("{move: AH in hand, to: deck, under: 2}", "deck", "~3S ~AH ~4H ~AS"),
        ("{move: bottom of deck, to: deck, under: 1}", "deck", "~4H ~3S ~AS"),
        ("{move: hearts in hand, to: empty pile, face: down}", "pile2", "~AH ~2H"),
        ("{turn_up: top 2 of deck}", "deck", "~3S 4H AS"),
        ("{change: bottom of pile1, into: next}", "pile1", "3S 4S"),
        ("{each: all of hand, move: piece, to: board}", "b1", "2H"),
        ("{deal: deck, to: box, count: number of hand - 1}", "box", "AS 4H"),
        ("{until: {filled: hearts in box}, move: deck, to: box}", "box", "AS 4H"),
        ("{repeat: gold / 2, move: deck, to: box}", "box", "AS"),
        ("{for: {k: [2, 1]}, move: top k of deck, to: box}", "box", "4H AS 3S"),
        ("{swap: pile1, with: deck}", "pile1", "~3S ~4H ~AS"),
        ("{change: all of pile1, into: {rank: gold}}", "pile1", "2H 2S"),
        ("{move: {in: [hand, deck], rules: {not: face-up}}, to: box}", "box", "3S 4H AS"),
        ("{move: {in: deck, only: {kind: card, rank: 4}}, to: box}", "box", "4H"),
        ("{each: a1, move: deck, to: s of e of each}", "b2", "AS"),
        ("{for: {k: [2]}, move: deck, to: 'pile{k}'}", "pile2", "AS"),
        ("{for: {way: [w]}, move: deck, to: opposite way of a1}", "b1", "AS"),
        ("{each: board from e, fill: each, from: deck}", "b2", "AS"),
    ],
)
def test_what_an_effect_does(game, effect, zone, expected):
    played = game(f"{{do: {effect}}}")
    played.play("go")
    assert pile(played, zone) == expected


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("2 + 3 * gold", 8),
        ("-(gold - 9) / 2", 3),
        ("5 / (gold - 2)", 0),
        ("rank of hand + rank of top of pile", 9),
        ("rank of deck + number of deck", 3),
        ("{min: [gold, highest of pile1]}", 2),
        ("{product: [-1, {max: [gold, longest-sequence of pile]}]}", -2),
        ("poker-hand of hand", 2),
        ("rank of top of before pile2", 4),
        ("place of pile2 + 10 * row of b1 + 100 * column of b1", 212),
        ("{areas: [a1, b2]}", 2),
        ("{largest-area: {zones: [a1, b2], touching: corners}}", 2),
    ],
)
def test_what_an_amount_is(game, amount, value):
    played = game(f"{{even_if_idle: true, do: {{gain: {amount}}}}}")
    played.play("go")
    assert played.score == value


def test_a_chosen_piece_is_followed_and_is_read_as_it_was_chosen(game):
    effects = "[{move: x, to: deck, under: 1}, {move: y, to: x}, {turn_up: x}, {gain: rank of x}]"
    played = game(f"{{choose: {{x: {{from: all of pile}}, y: {{from: hand}}}}, do: {effects}}}")
    played.play("go 3h ah")
    assert (pile(played, "deck"), pile(played, "pile1")) == ("~3S ~4H 3H ~AS", "4S AH")
    assert played.score == 3


def test_a_move_is_read_in_any_order_and_without_its_name(game):
    move = "{choose: {x: {from: hand, count: 2}, y: {zone: pile}}, do: {move: x, to: y}}"
    for text in ("GO 2s, AH pile2", "pile2 ah 2s", "go hand:AH hand:2S p2"):
        played = game(move)
        played.play(text)
        assert played.moves[-1] == "go hand:AH hand:2S pile2"
    assert [str(each) for each in game(move).legal_moves[0].chosen["x"]] == ["AH", "2H"]
    assert "takes 2 of the pieces in hand and then a place of pile" in refusal(game(move), "go AH")
    assert '"3h" can\'t be chosen' in refusal(game(move), "go 3H AH pile2")
    assert "could be" in refusal(game(move), "go AH 2S pile", tablegame.AmbiguousMoveError)


def test_a_refusal_is_for_the_value_that_was_chosen(game):
    played = game("{choose: {k: [1, 5]}, rules: {counter: gold, at_least: k}, do: {gain: k}}")
    assert refusal(played, "go 5") == "That needs gold to be 5 or more, not 2."


def test_a_save_keeps_the_names_of_values(game, tmp_path):
    effect = "{for: {k: [1, 2]}, move: {in: deck, only: {suit: hue}, first: k}, to: box}"
    played = game("{choose: {hue: [H, S]}, do: " + effect + "}")
    played.play("go H")
    played.save(tmp_path / "save.json")
    resumed = tablegame.resume(tmp_path / "save.json")
    resumed.undo()
    resumed.play("go S")
    assert pile(resumed, "box") == "AS 3S"


def test_a_step_after_a_move_is_made_once_and_last(game):
    steps = """automatic:
      - {fill: a1, from: deck}
      - {after: go, do: [{gather: a1, to: deck}, {shuffle: deck}, {gain: 1}]}"""
    played = game("{do: {move: a1, to: box}}", steps)
    for move, score in (("idle", 0), ("go", 1), ("idle", 1)):
        played.play(move)
        assert (played.score, len(played.piles["a1"])) == (score, 1)


def test_an_effect_can_refuse_the_move(game):
    played = game("{do: [{move: deck, to: box}, {require: {filled: hearts in box, says: No.}}]}")
    assert refusal(played, "go") == "No."
    played = game("{do: {change: pile1, into: {rank: gold + 3}}}")
    assert refusal(played, "go") == "No such piece has that rank."


def test_gather_takes_the_pile_of_a_chosen_piece(game):
    played = game("{choose: {x: {from: pile}}, do: {gather: x, to: box}}")
    played.play("go 4S")
    assert pile(played, "box") == "3H 4S"


def test_a_game_can_finish_and_a_phase_end_for_want_of_a_move(game):
    played = game("{from: pile, to: box}", "finish: {no_move: go}")
    played.play("pile1 box")
    assert played.status == "playing"
    played.play("pile1 box")
    assert played.status == "finished"
    steps = "phases: [a, b]\nautomatic: [{phase: a, rules: {no_move: go}, do: {phase: b}}]"
    played = game("{phase: a, from: pile, to: box, rules: {only: 4S}}", steps)
    assert played.counters["phase"] == 0
    played.play("pile1 box")
    assert played.counters["phase"] == 1


def test_a_group_can_be_scored_by_what_reads_zones(file):
    score = "score: {groups: {total: {only: {suit: H}}, in: pile}}"
    piles = {zone: text.split() for zone, text in PILES.items()}
    assert tablegame.load(file("{from: pile, to: box}", score)).arrange({"piles": piles}).score == 3


def test_a_group_gains_an_amount_if_its_rules_hold(file):
    score = """score:
  groups:
    - {gain: rank of group, in: diagonal}
    - {gain: 1000 * number of group, in: [[a1, b1], [row of a2]]}
    - {gain: 100, if: {amount: variety suit of group, exactly: 2}, in: [row, column]}"""
    piles = {"a1": ["AH"], "b1": ["2S"], "b2": ["4S"], "box": ["AS", "2H", "3H", "3S", "4H"]}
    game = tablegame.load(file("{from: board, to: box}", score)).arrange({"piles": piles})
    assert game.score == 3107
    game.play("a1 box")
    assert game.score == 2006


def test_an_ending_selects_face_down_pieces_too(game):
    assert game("{do: {gain: 1}}", "finish: {empty: AS in deck}").status == "playing"


def test_a_pair_that_is_legal_one_way_may_be_named_the_other(game):
    played = game("{pair: [hand, pile], captures_to: box, rules: [{only: 4S}, {onto: AH}]}")
    first, second = Pick(0, 0), Pick(1, 1)
    assert Picker(played._record).drop(first, second).text == "pile1 hand:AH"
    played.play("AH 4S")
    assert played.moves[-1] == "pile1 hand:AH"


def test_a_place_of_a_staggered_grid_has_six_neighbours():
    rules = {
        "pieces": {"peg": {}},
        "zones": {"board": {"grid": ".o.o.\no.o.o\n.o.o.", "holds": 1}},
        "setup": [{"to": "c2"}],
        "moves": {"go": {"from": "board", "to": "hexes of source"}},
        "win": {"empty": "c2"},
    }
    assert len(tablegame.load(rules).deal(1).legal_moves) == 6


def test_a_derived_attribute_that_nothing_reads_is_pointed_out(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("extends: golf\npieces: {card: {derive: {worth: {rank: {A: 0}}}}}", "utf-8")
    assert 'nothing reads "worth"' in str(validate(path, Registry()).warnings)


def test_a_selection_can_be_one_unbroken_area(file):
    piles = {
        "a1": ["AH"],
        "b1": ["2H"],
        "b2": ["4H"],
        "a2": ["AS"],
        "box": ["2S", "3H", "3S", "4S"],
    }
    for by, left in (("", "a2"), (", by: [e, w]", "a2 b2")):
        area = f"{{in: board, only: {{suit: H}}, joined_to: a1{by}}}"
        game = tablegame.load(file(f"{{do: {{move: {area}, to: box}}}}")).arrange({"piles": piles})
        game.play("go")
        assert [zone for zone in ("a1", "b1", "a2", "b2") if game.piles[zone]] == left.split()


def test_compare_takes_each_from_outside(game):
    rules = "{some: pile2, rules: {compare: before each, with: each, rules: {same: rank}}}"
    assert ways(game(f"{{rules: {rules}, do: {{gain: 1}}}}")) == []
    rules = "{some: pile2, rules: {compare: hand, with: before each, rules: {same: suit}}}"
    assert ways(game(f"{{rules: {rules}, do: {{gain: 1}}}}")) == ["go"]


def test_a_step_that_would_follow_does_not_make_an_idle_move_legal(game):
    played = game("{do: {move: box, to: hand}}", "automatic: [{after: go, do: {gain: 1}}]")
    assert refusal(played, "go") == "That would change nothing."


def test_a_move_waits_for_its_phase_and_a_step_may_end_one(game):
    more = """phases: [act, tidy, wait]
automatic:
  - {phase: tidy, from: hand, to: deck}
  - {phase: tidy, do: [{shuffle: deck}, {deal: deck, to: hand, count: 2}, {phase: wait}]}"""
    played = game("{phase: act, do: {phase: tidy}}", more)
    played.play("go")
    assert len(played.piles["hand"]) == 2
    assert refusal(played, "go") == "It must be the act phase."


@pytest.mark.parametrize(
    ("effect", "seen", "odds"),
    [
        ("{chance: [{weight: 3, gain: 1}, {weight: 1}]}", lambda g: g.score, {0: 1, 1: 3}),
        ("{roll: gold, among: {5: 1, 6: 3}}", lambda g: g.counters["gold"], {5: 1, 6: 3}),
        (
            "{roll: pile1, among: {AH: 3, AS: 1}}",
            lambda g: pile(g, "pile1")[-2:],
            {"AH": 3, "AS": 1},
        ),
        ("{move: {in: pile, random: 1}, to: box}", lambda g: pile(g, "box"), {"3H": 2, "4S": 2}),
        ("{move: deck, to: random board}", lambda g: pile(g, "b2"), {"": 3, "AS": 1}),
    ],
)
def test_chance_goes_by_the_weights(file, effect, seen, odds):
    rules, found = tablegame.load(file(f"{{do: {effect}}}")), Counter()
    for chance in range(400):
        piles = {zone: text.split() for zone, text in PILES.items()}
        played = rules.arrange({"piles": piles, "chance": f"{chance:x}"})
        played.play("go")
        found[seen(played)] += 1
    assert {key: round(count / 100) for key, count in found.items()} == odds


@pytest.mark.parametrize(
    ("effect", "unknown"),
    [
        ("{move: all of hand, to: deck, under: 1}", [0, 1, 5]),
        ("[{move: hand, to: deck}, {move: bottom of deck, to: box}]", [0, 1]),
        ("[{move: deck, to: box}, {move: box, to: deck}, {gain: 1}]", [0, 1, 2]),
        ("{move: {in: hand, random: 2}, to: deck}", [0, 1, 2, 3, 4]),
        ("[{move: hand, to: deck}, {shuffle: deck}]", [0, 1, 2, 3]),
    ],
)
def test_the_planner_remembers_just_the_pieces_that_were_seen(game, effect, unknown):
    played = game(f"{{do: {effect}}}")
    played.play("go")
    assert [at for _, at in Recall(played._record).unknown_places()] == unknown


@pytest.mark.parametrize(
    ("move", "more", "words"),
    [
        (
            "{choose: {x: {from: hand, count: 2}}, rules: {same: rank}, do: {gain: 1}}",
            "",
            "`in: NAME`",
        ),
        ("{choose: {x: {from: hand, count: 5}}, do: {move: x, to: box}}", "", "never more than 4"),
        (
            "{choose: {x: {from: all of box, count: any, in_order: true}}, do: {gain: 1}}",
            "",
            "limit of 65,536",
        ),
        ("{choose: {suit: [H, S]}, do: {gain: 1}}", "", "an attribute already"),
        ("{choose: {x: {from: hand, count: 2}}, do: {move: deck, to: x}}", "", "not one place"),
        ("{choose: {x: {from: hand}}, do: {each: pile, move: x, to: each}}", "", "again and again"),
        ("{choose: {x: {from: hand}}, do: {gain: 1}}", "", "nothing uses the choice"),
        ("{choose: {x: {from: deck}}, do: {move: x, to: box}}", "", "ever lies face up"),
        ("{choose: {x: [a, b]}, do: {gain: 1, if: {chose: c}}}", "", 'unknown value "c"'),
        ("{do: {gain: 1, if: {filled: AS in deck}}}", "", "always lie face down"),
        ("{rules: {no_move: idle}, do: {gain: 1}}", "", "`barred_by`"),
        ("{do: {gain: place of a1}}", "", "has no place"),
        ("{do: {gain: 1}}", "score: {groups: {gain: areas of group, in: row}}", "where they lie"),
        (
            "{do: {gain: 1}}",
            "score: {groups: {gain: 1, if: {filled: group}, in: row}}",
            "where they",
        ),
        ("{do: {gain: 1}}", "start: {gain: number of AS in deck}", "`start` reads the pieces on"),
        (
            "{from: hand, to: board, rules: {while: {larger: rank, along: all of row of target}}}",
            "",
            "leave `while` out",
        ),
        ("{do: {gain: gold-1}}", "", "gold - 1"),
        ("{do: {gain: hand}}", "", "number of hand"),
        ("{do: {gain: 2 * (gold}}", "", "can't be read"),
        ("{do: {move: deck, to: box, pieces: AS}}", "", "{in: ZONE, only: PIECES}"),
        ("{do: {move: [top of pile, hand], to: box}}", "", "{in: [A, B], top: 1}"),
        ("{rules: {empty: {in: hand, random: 1}}, do: {gain: 1}}", "", "only an effect"),
        ("{phase: on, do: {gain: 1}}", "phases: [one, two]", 'unknown phase "on"'),
        ("{phase: two, do: {gain: 1}}", "phases: [one, two]", "never begins"),
        (
            "{do: {gain: 1}}",
            "phases: [a, b]\nautomatic: [{phase: a, do: {phase: b}}, {phase: b, do: {phase: a}}]",
            "round the phases for ever",
        ),
        (
            "{do: {gain: 1}}",
            "automatic: [{fill: box, from: deck}, {do: {gather: box, to: deck}}]",
            "`after: MOVES`",
        ),
    ],
)
def test_a_mistake_does_not_pass_in_silence(file, move, more, words):
    found = validate(file(move, more), Registry())
    assert words in " ".join(map(str, (*found.faults, *found.warnings)))


@pytest.mark.parametrize(("far", "place"), [(0, "b1"), (-1, "a1")])
def test_a_distance_may_be_none_or_backward(game, far, place):
    step = f"{{for: {{far: [{far}]}}, move: deck, to: far e of spot}}"
    played = game(f"{{choose: {{spot: {{zone: board}}}}, do: {step}}}")
    played.play("go b1")
    assert played.position()["piles"][place] == ["AS"]


def test_the_sheet_tells_a_closing_grid_a_phase_and_a_step_after_a_move_plainly(file):
    more = "phases: [a, b]\nautomatic: [{after: go, do: {phase: b}}]"
    path = file("{do: [{close_up: board, toward: s}, {gain: 1, if: {phase: a}}]}", more)
    sheet = " ".join(command("rules", path).stdout.split())
    assert sheet.count("Close the gaps") == 1
    assert "in each column of the board, by sliding down." in sheet
    assert "If it is the a phase, " in sheet
    assert "Once after `go`, " in sheet


def test_the_highest_of_ranks_that_are_words_is_a_fault(tmp_path):
    (path := tmp_path / "game.yaml").write_text("""
pieces: {chip: {attributes: {rank: [low, high]}}}
zones: {hand: {ordered: false}, box: {}}
setup: [{to: hand}]
moves: {go: {choose: {one: {from: hand}}, do: [{move: one, to: box}, {gain: highest of one}]}}
win: {empty: hand}
""")
    assert "must be a number" in str(validate(path, Registry()).faults[0])
