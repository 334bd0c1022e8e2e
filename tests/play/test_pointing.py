import random

import pytest

import kit
from play.forms import EVERY_WAY, every_way
from tablegame.analysis.facts import facts
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.hooks.registry import Registry
from tablegame.play.handling import handling_of
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.ruleset import catalog
from tablegame.ruleset.loading import read_draft
from tablegame.table.position import NOTHING, Move

FILES = [
    EVERY_WAY,
    *sorted(catalog.bundled_rulesets().values()),
    *sorted(kit.SMALL_RULESETS.glob("*.yaml")),
]


def dealt(path, seed=1):
    return Record.dealt(Referee(read_draft(path, Registry()).build({})), seed)


def pick(record, name, at=None):
    return Pick(record.book.table.zone_numbers[name], at)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_pointing_makes_every_legal_move_and_no_other(path):
    record, chooser = dealt(path), random.Random(1)
    for _ in range(12):
        picker, legal = Picker(record), list(record.standing.legal.values())
        if not legal:
            break
        for move in legal:
            if move.chosen:
                selection = picker.selector.selection(picker.selector.picks_of(move))
                assert move.text in [offer.text for offer in selection.offers]
            elif not picker.ends(move)[0]:
                assert move in picker.named
            elif move.piece == NOTHING:
                assert picker.press(move.source) in (move, picker.taps[move.source])
                assert move in picker.taps[move.source]
            else:
                (start, *_), (end, *_) = picker.ends(move)
                assert picker.tap(start) == start
                assert picker.drop(start, end) == move
        piles = record.position.piles
        picks = [Pick(n, at) for n, pile in enumerate(piles) for at in (None, *range(len(pile)))]
        for _ in range(30):
            held, onto = picker.tap(chooser.choice(picks)), chooser.choice(picks)
            if isinstance(held, Pick) and isinstance(answer := picker.drop(held, onto), Move):
                assert answer in (*picker.targets(held).values(), *picker.named)
                assert (
                    answer.target == onto.zone
                    or onto.zone in handling_of(record.book).tools
                    or {answer.target, onto.zone} <= facts(record.book).roles.foundations
                )
        record.play(chooser.choice(legal).text)


def test_a_refused_attack_gives_the_rule():
    record = dealt(catalog.bundled_rulesets()["lonely-ice"])
    answer = Picker(record).drop(pick(record, "a1", 0), pick(record, "a2", 0))
    assert answer == "a1 lies horizontal, so it attacks only left and right."


def test_a_double_click_takes_the_first_of_like_empty_places():
    record = dealt(catalog.bundled_rulesets()["freecell"])
    picker = Picker(record)
    parked = [p for p in picker.movable if {m.kind for m in picker.targets(p).values()} == {2}]
    assert {picker.obvious(each).target for each in parked} == {pick(record, "cell1").zone}


def test_a_pile_that_moves_whole_is_picked_up_by_its_top_and_carried_whole():
    record = every_way(pile1="1 2", pile2="3")
    picker = Picker(record)
    held = picker.tap(pick(record, "pile1", 0))
    assert (held, len(picker.carried(held))) == (pick(record, "pile1", 1), 2)
    assert picker.drop(held, pick(record, "pile2")).text == "pile1:1 pile2"
    assert record.play("pile1 pile2").move.length == 2


def test_a_stock_whose_card_can_be_played_is_drawn_from_by_a_second_tap_or_a_drag():
    record = every_way(stock="~1 2", pile1="3")
    picker, stock = Picker(record), pick(record, "stock")
    held = picker.tap(stock)
    assert held == pick(record, "stock", 1)
    assert [move.text for move in picker.press(stock.zone)] == ["new", "burn", "restart"]
    assert picker.drop(held, pick(record, "waste")).text == "new"


def test_a_tap_makes_a_move_on_one_zone_or_says_why_not():
    record = every_way(lamp1="1", pile1="2 3")
    picker = Picker(record)
    assert picker.tap(pick(record, "lamp1")).text == "raise lamp1"
    assert picker.tap(pick(record, "lamp2")) == "There is no lamp there."


def test_a_move_with_no_zone_has_a_key_and_no_place():
    picker = Picker(every_way(pile1="1 2 3"))
    _, wait = picker.draw()
    assert (wait.text, picker.ends(wait)) == ("wait", ([], []))


def test_a_drop_that_needs_the_whole_run_names_the_card_to_pick_up():
    record = dealt(catalog.bundled_rulesets()["yukon"])
    picker = Picker(record)
    run = next(move for move in record.standing.legal.values() if move.length > 1)
    top = picker.tap(Pick(run.source))
    assert picker.drop(top, Pick(run.target)).endswith("To move the run, pick up 7♣.")
