import random

import pytest

import kit
from play.people import cards, person
from tablegame.errors import MoveError
from tablegame.play.carrying import Carrier
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.store import settings


def dealt(name, seed=1):
    return kit.load(name).deal(seed)._record


def pick(record, name, at=None):
    return Pick(record.book.table.zone_numbers[name], at)


def clicked_kinds(name):
    """The moves that one click on a piece made, in some random play."""
    found, chance = set(), random.Random(1)
    for seed in (1, 2, 3):
        record = dealt(name, seed)
        while record.standing.legal and len(record.turns) < 30:
            picker = Picker(record)
            moves = filter(None, map(picker.at_once, picker.movable))
            found |= {record.book.moves[move.kind].name for move in moves}
            record.play(chance.choice(list(record.standing.legal)))
    return found


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        *((name, {"play"}) for name in ("tripeaks", "golf", "black-hole")),
        *(("pyramid", {"king"}), ("clock", {"home"}), ("aces-up", {"discard"})),
        *((name, set()) for name in ("klondike", "freecell", "scoundrel", "peg-solitaire")),
    ],
)
def test_one_click_plays_only_where_there_is_nothing_to_choose(name, kinds):
    assert clicked_kinds(name) == kinds


def test_a_click_on_an_empty_square_places_the_card_that_waits():
    record = dealt("poker-squares")
    assert Picker(record).tap(pick(record, "c3")).text == "stock c3"


def test_a_square_that_refuses_the_waiting_card_says_why():
    rules = kit.load("camelot")
    records = (rules.deal(seed)._record for seed in range(100))
    record = next(each for each in records if each.revealed()["stock"][-1].id[0] == "K")
    assert "corners" in Picker(record).tap(pick(record, "b2"))
    assert Picker(record).tap(pick(record, "a1")).text == "stock a1"


def test_a_click_on_an_empty_cell_moves_nothing():
    record = cards("freecell", "KC KD KH 5S")._record
    assert "is empty" in Picker(record).tap(pick(record, "cell1"))


def dungeon(**piles):
    rules, laid = kit.load("scoundrel"), " ".join(piles.values()).split()
    stock = " ".join(f"~{card}" for card in kit.pieces(rules.deal(1)) if card not in laid)
    return kit.arrange(rules, stock=stock, **piles)._record


def test_a_monster_that_is_dropped_on_the_weapon_is_slain():
    record = dungeon(room1="5S", room2="KS", room3="2H", weapon="7D", slain="9C")
    picker, weapon = Picker(record), pick(record, "weapon", 0)
    assert picker.drop(pick(record, "room1", 0), weapon).text == "room1 slain"
    assert "stronger than the last" in picker.drop(pick(record, "room2", 0), weapon)


def test_a_tap_on_the_stock_only_offers_to_run_from_the_room():
    record = dealt("scoundrel")
    picker, stock = Picker(record), pick(record, "stock")
    assert picker.tap(stock) == [record.standing.legal["run"]]
    assert not picker.draws_at(pick(record, "room1", 0), stock)
    assert picker.draw().text == "run"


@pytest.mark.parametrize("name", ["klondike", "spider", "monte-carlo", "montana", "cruel"])
def test_other_stocks_take_one_tap(name):
    record = dealt(name)
    assert not Picker(record).asks(pick(record, "stock").zone)


def test_a_run_is_carried_by_single_moves_which_are_one_undo():
    settings.change("autoplay", False)
    piles = {"tableau2": "KH 9S 8S 7S", "tableau3": "TS"}
    game = person(cards("eight-off", "KC KD TH 2S", **piles))
    record, start = game.record, game.record.position
    picker = Picker(record)
    held = picker.tap(pick(record, "tableau2", 1))
    assert len(picker.carried(held)) == 3
    assert "does not fit" in picker.drop(held, pick(record, "tableau1"))
    game.play(picker.drop(held, pick(record, "tableau3")).text)
    assert [card.id for card in record.revealed()["tableau3"]] == ["TS", "9S", "8S", "7S"]
    assert game.says().endswith("and 2 more from the second pile to the third pile, in 5 moves.")
    game.undo()
    assert record.position == start
    assert game.says() == "Undid moving 9♠ and 2 more from the second pile to the third pile."
    game.redo()
    assert len(record.turns) == 5


def test_a_program_can_carry_no_run():
    game = cards("eight-off", "KC KD TH 2S", tableau2="KH 9S 8S 7S", tableau3="TS")
    with pytest.raises(MoveError):
        game.play("tableau2:9S tableau3")


def test_empty_piles_double_the_run_that_can_be_carried():
    """Three empty piles hold a run of eight on its way."""
    piles = {"tableau2": "QH JS TS 9S 8S 7S 6S 5S 4S 3S", "tableau3": "JH", "tableau4": "QS"}
    game = cards("streets-and-alleys", "KC KD TH -", tableau5="KH", **piles)
    carrier = Carrier(game._record)
    assert len(carrier.steps("tableau2:TS tableau3")) == 27
    assert carrier.steps("tableau2:JS tableau4") == []


@pytest.mark.parametrize("name", ["eight-off", "seahaven-towers", "king-albert", "forty-thieves"])
def test_every_carry_that_is_offered_can_be_made(name):
    rules, chance, offered = kit.load(name), random.Random(1), 0
    zones = ["tableau1", "tableau2", "tableau3"]
    for _ in range(6):
        deck = sorted(kit.pieces(rules.deal(1)).elements(), key=lambda card: chance.random())
        run = ["9S", "8H", "7S", "6H"] if name == "king-albert" else ["9S", "8S", "7S", "6S"]
        base = "TH" if name == "king-albert" else "TS"
        for card in (*run, base):
            deck.remove(card)
        piles = dict(zip(zones, ([*deck[:9], *run], [*deck[9:20], base], deck[20:]), strict=True))
        record = kit.arrange(rules, **{z: " ".join(pile) for z, pile in piles.items()})._record
        for carry in Carrier(record).carries():
            offered += 1
            assert len(Carrier(record).steps(carry.text)) >= 2 * carry.length - 1
    assert offered
