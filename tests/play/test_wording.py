import re

import pytest

import kit
import tablegame
from play.people import cards, person
from tablegame.errors import MoveError
from tablegame.hooks.registry import Registry
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.play.sheet import goal_line, rule_sheet
from tablegame.play.words import status
from tablegame.play.words.wording import name_of
from tablegame.store import saves, session
from tablegame.table.messages import say
from tablegame.table.pieces import Pieces


def stuck(game, zone):
    picker = Picker(game._record)
    return picker.stuck(picker.grip(Pick(game._record.book.table.zone_numbers[zone])))


def test_a_refusal_names_cards_as_they_look_to_people_and_by_id_to_programs():
    game = cards("freecell", "- - - -", tableau2="7D", tableau3="TH")
    assert kit.refusal(game, "tableau2 tableau3").startswith("7D can't go on TH")
    with pytest.raises(MoveError, match="7♦ can't go on 10♥"):
        person(game).play("tableau2 tableau3")


def test_what_must_be_typed_is_left_as_it_is():
    game = person(cards("freecell", "- - - -", tableau2="TH 9S", tableau3="JC"))
    with pytest.raises(MoveError, match=r"9♠ can't go on J♣.* type tableau2:TH tableau3"):
        game.play("tableau2 tableau3")


@pytest.mark.parametrize(
    ("kind", "said"),
    [("box", "Those boxes are"), ("die", "Those dice are"), ("puppy", "Those puppies are")],
)
def test_a_refusal_and_the_sheet_share_the_noun_for_the_pieces(kind, said):
    ruleset = {
        "format": 1,
        "name": "Heaps",
        "pieces": {kind: {"id": "p{size}", "attributes": {"size": [1, 2, 3]}}},
        "zones": {"heap": {"count": 2}},
        "setup": [{"lay": ["p1", "p2", "p3"], "to": "heap1"}],
        "moves": {
            "go": {"from": "heap", "to": "heap", "runs": "heap", "run_rules": {"smaller": "size"}}
        },
        "win": {"empty": "heap1"},
    }
    game = tablegame.load(ruleset).deal(1)
    assert kit.refusal(game, "heap1:p1 heap2").startswith("Those pieces are no run.")
    with pytest.raises(MoveError, match=said):
        person(game, kept=False).play("heap1:p1 heap2")


def test_a_message_within_another_keeps_its_own_slots_where_two_read_alike():
    for ids in ({"AS"}, {"AS", "AH"}):
        inner = say("Only {some}.", some=Pieces(frozenset(ids), "aces"))
        assert say("No. {why}", why=inner).slots["why"].slots["some"].ids == ids


def test_an_aquarius_card_is_named_by_its_elements():
    game = person(kit.aquarius("water", main1="WWSS", main3="WAWA"))
    with pytest.raises(MoveError, match=r"takes only the all-water card\.$"):
        game.play("main1 ace4")
    game.play("main3 main1")
    assert game.says().startswith("Moved water-beside-air from the third main pile")


@pytest.mark.parametrize("name", tablegame.rulesets())
def test_no_game_tells_a_person_an_id_and_every_stuck_piece_has_a_reason(name):
    game = kit.wander(kit.load(name).deal(1), 3)
    record, picker = game._record, Picker(game._record)
    book, zones = record.book, range(len(record.position.piles))
    codes = book.table.piece_codes.values()
    ids = {book.table.pieces[code].id for code in codes}
    ids -= {name_of(book, record.position, code) for code in codes}
    said = [person(game, kept=False).says()]
    for held in filter(None, (picker.grip(Pick(zone)) for zone in zones[:24])):
        drops = (picker.drop(held, Pick(zone)) for zone in zones[:24])
        said += [each for each in drops if isinstance(each, str)]
        if not picker.targets(held):
            said.append(picker.stuck(held))
            routes = [mover.routes.get(held.zone) for mover in record.referee.movers]
            assert (said[-1] != "No place is within its reach.") == any(routes)
    assert ids.isdisjoint(re.findall(r"[\w-]+", " ".join(said)))
    assert "rank T" not in " ".join(said)


def test_a_card_with_nowhere_to_go_says_what_it_needs():
    game = cards("klondike", "- - - -", tableau2="7D")
    assert stuck(game, "tableau2") == (
        "It needs 6♦ on top of a foundation, or 8♣ or 8♠ on top of a pile."
    )
    assert "shows no fire" in stuck(kit.aquarius(main1="WWWW", main2="FFFF"), "main1")


@pytest.mark.parametrize(
    ("name", "zone", "why"),
    [
        ("accordion", "tableau51", "must share a suit or a rank."),
        ("pyramid", "waste", "Q♠ within reach on the pyramid or on top of the stock."),
        ("peg-solitaire", "e7", "No place that it can jump to on the board has room."),
    ],
)
def test_nowhere_to_go_gives_the_reason_that_fits_the_move(name, zone, why):
    assert stuck(kit.load(name).deal(1), zone).endswith(why)


def test_a_buried_card_is_said_to_be_buried():
    picker = Picker((game := cards("freecell", "- - - -", tableau2="QD 8H"))._record)
    held = Pick(game._record.book.table.zone_numbers["tableau2"], 0)
    assert picker.stuck(held) == "It lies under 8♥, and they can't move as one."


@pytest.mark.parametrize(("name", "noun"), [("klondike", "card"), ("peg-solitaire", "peg")])
def test_the_rules_call_the_pieces_what_they_are(name, noun):
    said = str(rule_sheet(kit.load(name)._referee.book, "pointing")).lower()
    assert (noun in said, "piece" in said) == (True, False)


def test_a_draw_says_what_it_turned_up():
    game = person(kit.load("klondike").deal(1))
    game.play("draw")
    record = game.record
    top = name_of(record.book, record.position, record.position.piles[1][-1])
    assert game.says().startswith(f"Drew from the stock, turning up {top}.")


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("lonely-ice", {"row_color": True}, "each row holds one colour"),
        ("lonely-ice", {"trio": True}, "one of each size"),
        ("lonely-ice-rows", {"row_color": False}, "To win: each card holds one colour."),
        ("pyramid", {"pyramid_only": True}, "To win: no card is left in any place in the pyramid."),
        ("peg-solitaire", {"board": "triangle"}, "at the top"),
        ("klondike", {"draw": 1}, "Uncover the piles"),
    ],
)
def test_the_goal_line_follows_the_options_even_in_a_save(name, options, words):
    game = person(kit.load(name, **options).deal(1))
    assert words in goal_line(game.record.book)
    assert words in goal_line(saves.load(game.session.autosave.path, Registry()).book)


def test_the_heading_has_the_options_in_words():
    ice = kit.load("lonely-ice", row_color=True).deal(1)._record
    aquarius = kit.load("aquarius", rotation=False).deal(1)._record
    assert [status.heading(each).options for each in (ice, aquarius)] == [
        ["row color"],
        ["no rotation"],
    ]


@pytest.mark.parametrize("name", tablegame.rulesets())
def test_the_rules_for_pointing_say_how_to_point_and_never_how_to_type(name):
    sections = rule_sheet(kit.load(name).deal(1)._record.book, "pointing")
    sheet = {each.heading: each.entries for each in sections}
    assert all(re.search("Drag|Press|Click", entry.text) for entry in sheet["A turn"][1:])
    entries = [*sheet["A turn"], *sheet.get("Options", ())]
    assert not any(re.search("Type|Name the|=", entry.text) for entry in entries)


def test_the_clock_stops_while_the_player_is_away(monkeypatch):
    now = [0]
    monkeypatch.setattr(session.time, "monotonic", lambda: now[0])
    game = person(kit.load("klondike").deal(1))
    for seconds, then in ((5, game.session.pause), (90, game.session.carry_on)):
        now[0] += seconds
        then()
    now[0] += 2
    game.play("draw")
    assert game.session.seconds == 7
