"""Moves with named choices, made by tapping."""

import random
from pathlib import Path

import pytest

import kit
from tablegame.play.controller import Controller
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.play.sheet import rule_sheet
from tablegame.play.view.scene import scene_of
from tablegame.play.words import status
from tablegame.play.words.wording import name_of
from tablegame.store.session import Session
from tablegame.table.position import DOWN
from tablegame.text import listed

CHOOSING = Path(__file__).with_name("choosing.yaml")


def picker_of(name, rest, counters=None, **piles):
    rules = kit.load(name)
    spare = kit.pieces(rules.deal(1))
    spare.subtract(" ".join(piles.values()).split())
    others = ["~" * (rest == "deck") + each for each in spare.elements()]
    laid = {zone: text.split() for zone, text in piles.items()} | {rest: others}
    return Picker(rules.arrange({"piles": laid, "counters": counters or {}})._record)


def tapped(picker, *ids):
    """The selection, and the move that is made at once."""
    spots, picks = scene_of(picker._record).spots, ()
    where = {s.piece.id: Pick(p.number, at) for p in spots for at, s in enumerate(p.pieces)}
    for each in ids:
        selection, move = picker.select(picks, where[each])
        picks = selection.picks
    return selection, move


def regicide(**counters):
    return picker_of("regicide", "discard", counters, enemy="JS", hand="AC 3C 3D 6H 9H")


@pytest.mark.parametrize("name", ["elevens", "regicide", "onirim", "2048", "shenzhen", CHOOSING])
def test_each_move_is_offered_once_its_picks_are_tapped_and_is_then_told(name):
    game, dice, seen = (
        Controller(Session(kit.load(name).deal(1)._record, kept=False)),
        random.Random(1),
        0,
    )
    for _ in range(30):
        picker, legal = Picker(game.record), list(game.record.standing.legal.values())
        for move in dice.sample(chosen := [m for m in legal if m.chosen], min(4, len(chosen))):
            selection = picker.selector.selection()
            for pick in picker.selector.picks_of(move):
                assert pick in (selection.joinable if selection.picks else picker.selectable)
                selection, _ = picker.select(selection.picks, pick)
            assert move.text in [offer.text for offer in selection.offers if offer.legal]
            seen += 1
        if legal:
            game.play(dice.choice(legal).text)
            assert game.says()
            assert game.frames()[-1].position == game.record.position
    assert seen or name == "shenzhen"


def test_a_set_whose_size_the_player_decides_waits_even_when_it_cannot_grow():
    selection, move = tapped(regicide(), "3C")
    assert ([offer.label for offer in selection.offers], move) == (["Attack"], "")
    assert len(selection.joinable) == 2
    selection, move = tapped(regicide(), "3C", "3D")
    assert ([offer.text for offer in selection.offers], move) == (["attack hand:3C hand:3D"], "")
    assert not selection.joinable


def test_a_set_of_a_fixed_size_is_made_at_once():
    picker = Picker(record := kit.load("elevens").deal(1)._record)
    move = next(iter(record.standing.legal.values()))
    *first, last = picker.selector.picks_of(move)
    assert picker.select(tuple(first), last)[1] == move.text


def test_a_second_tap_unselects_and_makes_no_move():
    selection, move = tapped(regicide(phase="defend", threat=15), "9H", "3C", "3C")
    assert (len(selection.picks), move) == (1, "")


def test_what_completes_nothing_is_told_in_the_rules_words():
    selection, _ = tapped(regicide(), "3C", "9H")
    assert selection.refused
    assert selection.says.startswith("Play one card, an ace with")
    assert selection.says.endswith("Selected 9♥ instead.")
    selection, _ = tapped(regicide(phase="defend"), "9H")
    assert not selection.offers
    assert "must add up to the threat" in selection.says


def test_the_order_of_the_taps_fills_the_choices():
    piles = {"vision": "RS BM GK", "hand": "YS YS YS YS"}
    picker = picker_of("onirim", "deck", {"phase": "prophecy"}, **piles)
    selection, move = tapped(picker, "GK", "BM", "RS")
    assert [offer.text for offer in selection.offers] == ["foresee vision:GK vision:BM vision:RS"]
    assert (selection.badges, move) == (("discarded", "1", "2"), "")
    says = "Selected green key as “discarded”, and blue moon as “kept”. Now choose for “kept”."
    assert tapped(picker, "GK", "BM")[0].says == says
    assert status.prompt(picker._record).startswith("Choose one card to discard.")


def test_a_pile_fans_out_while_a_buried_piece_can_be_chosen():
    assert scene_of(kit.load(CHOOSING).deal(1)._record).spots[1].show == "fan"
    assert scene_of(picker_of(CHOOSING, "hand", heap="R1")._record).spots[1].show == "top"


def test_a_direction_keeps_its_button_while_it_is_refused():
    offers = picker_of("2048", "bag", a1="t2").selector.selection().offers
    legal = {offer.direction: offer.legal for offer in offers}
    assert legal == {"left": False, "up": False, "down": True, "right": True}


def test_a_refusal_is_that_of_the_move_that_the_phase_allows():
    piles = {"drawn": "nightmare", "hand": "RS RS RS RS"}
    picker = picker_of("onirim", "deck", {"phase": "nightmare"}, **piles)
    hand, discard = (picker._record.book.table.zone_numbers[name] for name in ("hand", "discard"))
    assert picker.drop(Pick(hand, 0), Pick(discard)) == "Only a key wards off a nightmare."


def test_a_card_that_passes_through_a_place_is_told_of_once():
    game = Controller(Session(kit.load("onirim").deal(1)._record, kept=False), typed=False)
    game.play("hand:YS discard")
    assert game.says() == "Dropped the yellow sun. Then yellow moon went to the hand."


def told_after(move, *setup, **piles):
    record = picker_of(*setup, **piles)._record
    game = Controller(Session(record, kept=False), typed=False)
    game.play(move)
    return game.says()


def test_the_words_of_an_effect_are_told_only_when_its_condition_holds():
    piles = {"stack": "2C 2D", "tableau1": "2H", "tableau2": "9H"}
    setup = "cribbage-solitaire", "done", {"total": 4}
    assert "three or four of a rank" in told_after("tableau1 stack", *setup, **piles)
    assert told_after("tableau2 stack", *setup, **piles) == "Played the 9♥. Stack total: 13."


def test_cards_that_a_move_turns_up_are_named():
    piles = {"drawn": "nightmare", "hand": "YS YS YS YS"}
    record = picker_of("onirim", "deck", {"phase": "nightmare"}, **piles)._record
    deck = record.position.piles[record.book.table.zone_numbers["deck"]]
    five = [name_of(record.book, record.position, code & ~DOWN) for code in deck[:-6:-1]]
    says = told_after("lose-five", "onirim", "deck", {"phase": "nightmare"}, **piles)
    assert f"Turned up {listed(five)}." in says


def test_a_piece_that_stays_in_sight_is_named_though_the_deck_is_shuffled():
    piles = {"labyrinth": "RS RM", "hand": "RK BS BS BS BS"}
    says = told_after("hand:RK labyrinth", "onirim", "deck", {"row": 2}, **piles)
    assert "red door went to the doors area" in says


def test_the_sheet_offers_no_click_where_only_a_button_makes_the_move():
    sheet = str(rule_sheet(kit.load("onirim").deal(1)._record.book, "pointing"))
    assert "Press Lose five." in sheet


def test_the_draw_key_does_not_speak_of_other_phases():
    picker = Picker(kit.load("onirim").deal(1)._record)
    assert picker.draw() == "There is nothing to draw now. Choose a card to play."


def test_typed_picks_with_no_name_get_the_refusal_of_their_move():
    assert "Play one card" in kit.refusal(kit.load("regicide").deal(1), "3h 5s")
