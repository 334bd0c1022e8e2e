import json
import random

import pytest

import kit
import tablegame
from commandline import states
from play.people import cards, one_wrong_move, person
from tablegame.errors import IllegalMoveError
from tablegame.hooks.registry import Registry
from tablegame.play import autoplay
from tablegame.play.controller import Controller
from tablegame.play.finishing import finishing_moves
from tablegame.play.picks import Pick
from tablegame.play.pointing import Picker
from tablegame.store import settings
from tablegame.store.session import Session
from tablegame.store.slots import Slot
from tablegame.table.position import DOWN

UNCOVERING = "tableau2 cell1"
FOLLOWERS = ["tableau2 foundation1", "tableau2 foundation1"]


def buried():
    return cards("freecell", "- - - -", tableau2="2C AC 9D")


def safe(game):
    move = autoplay.safe_move(game._record)
    return move and move.text


def test_safe_cards_follow_a_move_as_ordinary_moves():
    game = person(buried())
    game.play(UNCOVERING)
    assert game.record.moves == [UNCOVERING, *FOLLOWERS]
    assert game.says() == "Moved 9♦ from the second pile to the first cell. A♣ and 2♣ went home."


def aces_home():
    return cards("freecell", "- AD AH -", tableau2="2C AC 9D")


def test_one_undo_takes_them_back_with_their_cause_and_one_redo_replays_them():
    game = person(aces_home())
    game.play(UNCOVERING)
    game.undo()
    assert game.record.moves == []
    assert (
        game.says() == "Undid moving 9♦ from the second pile to the first cell, and what followed."
    )
    game.redo()
    assert game.record.moves == [UNCOVERING, *FOLLOWERS]
    assert len(game.frames()) == 3


@pytest.mark.parametrize("undone", [False, True])
def test_they_stay_with_their_cause_in_a_save(undone):
    game = person(aces_home())
    game.play(UNCOVERING)
    if undone:
        game.undo()
    slot, record = Slot.open(game.session.autosave.path, Registry())
    again = Controller(Session(record, slot))
    (again.redo if undone else again.undo)()
    assert record.moves == ([UNCOVERING, *FOLLOWERS] if undone else [])


def test_another_move_forgets_what_followed_the_one_taken_back():
    game = person(aces_home())
    game.play(UNCOVERING)
    game.undo()
    game.play("tableau1 cell1")
    game.play("tableau1 cell2")
    game.undo()
    assert game.record.moves == ["tableau1 cell1"]


def test_the_setting_turns_it_off():
    game = person(buried())
    assert "no longer" in game.switch_autoplay()
    game.play(UNCOVERING)
    assert (game.record.moves, settings.read()["autoplay"]) == ([UNCOVERING], False)


def test_programs_get_no_automatic_move_and_undo_one_move_at_a_time(tmp_path):
    game = aces_home()
    (file := tmp_path / "deal.json").write_text(json.dumps(game.position(reveal=True)))
    *_, moved, refused = states("run", "freecell", "--deal", file, typed=[UNCOVERING, "t2 f2"])
    assert (moved["score"], refused["ok"]) == (1, False)
    game.play(UNCOVERING)
    assert list(game.moves) == [UNCOVERING]
    played = person(aces_home())
    played.play(UNCOVERING)
    assert states("resume", played.session.autosave.path, typed=["undo"])[-1]["score"] == 2


@pytest.mark.parametrize(
    ("home", "goes"), [("4C 3D 3H 2S", True), ("4C 2D 3H 2S", False), ("4C 3D 3H AS", False)]
)
def test_a_card_waits_while_another_may_need_to_lie_on_it(home, goes):
    assert bool(safe(cards("freecell", home, tableau2="5C"))) == goes


def test_where_piles_are_built_in_suit_any_card_is_safe():
    assert safe(cards("bakers-game", "4C - - -", tableau2="5C")) == "tableau2 foundation1"


@pytest.mark.parametrize(("draw", "goes"), [(1, True), (3, False)])
def test_a_card_stays_in_a_waste_whose_order_it_would_change(draw, goes):
    game = cards("klondike", "- - - -", options={"draw": draw}, waste="AC")
    assert bool(safe(game)) == goes


def test_a_card_does_not_take_the_place_that_its_twin_may_need():
    assert not safe(cards("forty-thieves", "AC - - - - - - -", tableau2="2C"))
    assert safe(cards("forty-thieves", "AC - - - AC - - -", tableau2="2C"))


@pytest.mark.parametrize("name", ["cruel", "calculation", "aquarius", "spider", "worm-hole"])
def test_nothing_is_safe_where_going_home_is_a_real_choice(name):
    game, chance = kit.load(name).deal(1), random.Random(1)
    for _ in range(30):
        assert safe(game) is None
        if game.legal_moves:
            game.play(chance.choice(game.legal_moves))


def test_a_card_taken_from_home_does_not_go_straight_back():
    game = person(cards("klondike", "2C AD AH AS", tableau2="3D"))
    game.play("foundation1 tableau2")
    assert game.record.moves == ["foundation1 tableau2"]


@pytest.mark.parametrize("name", tablegame.rulesets())
def test_no_chore_or_reason_depends_on_a_face_down_piece(name):
    record, chance = (
        kit.load(name, **{"draw": 1} if name == "klondike" else {}).deal(2)._record,
        random.Random(2),
    )
    for _ in range(25):
        piles = record.position.piles
        hidden = [code for pile in piles for code in pile if code & DOWN]
        if not (hidden and record.standing.legal):
            break
        chance.shuffle(hidden)
        mixed = tuple(tuple(hidden.pop() if c & DOWN else c for c in pile) for pile in piles)
        other = type(record)(record.referee, record.position._replace(piles=mixed))
        assert autoplay.safe_move(other) == autoplay.safe_move(record)
        assert bool(finishing_moves(other)) == bool(finishing_moves(record))
        assert reasons(other) == reasons(record)
        record.play(chance.choice(list(record.standing.legal)))


def reasons(record):
    picker = Picker(record)
    grips = (picker.grip(Pick(zone)) for zone in range(min(12, len(record.position.piles))))
    return [picker.stuck(held) for held in grips if held and not picker.targets(held)]


SMALL = """
plugins: [patience]
pieces:
  card:
    attributes: {rank: [1, 2, 3, 4], color: {r: red, b: black}}
    copies: %(copies)s
zones:
  stock: {face: down}
  waste: {}
  foundation: {count: %(homes)s}
  tableau: {count: 3}
setup: [{to: tableau, count: 2}, {to: stock}]
moves:
  home:
    from: [tableau, waste]
    to: foundation
    rules: [{starts-with: {rank: 1}}, build-up, {same: color}]
  build: {from: [tableau, waste%(back)s], to: tableau, rules: %(rules)s %(runs)s}
  draw: {draw: stock, to: waste, %(draw)s}
win: {all-in: foundation}
"""


@pytest.mark.parametrize("seed", range(12))
def test_a_safe_move_never_loses_a_small_game_that_could_be_won(tmp_path, seed):
    chance = random.Random(seed)
    copies = 1 + (seed % 4 == 0)
    shape = {
        "copies": copies,
        "homes": 2 * copies,
        "back": chance.choice(["", ", foundation"]) * (copies == 1),
        "rules": chance.choice(
            ["[build-down, not-onto-empty]", "[build-down, alternate-colors, not-onto-empty]"]
        ),
        "runs": chance.choice(["", ", runs: tableau", ", runs: tableau, run_rules: []"]),
        "draw": chance.choice(["count: 1", "count: 2", "count: 2, redeals: 1"]),
    }
    rules, checked = kit.written(tmp_path, SMALL % shape), 0
    for deal in range(40 // copies**3):
        record = rules.deal(deal)._record
        for _ in range(12):
            if move := autoplay.safe_move(record):
                after = record.referee.after(record.position, move)
                assert can_win(record.referee, after) or not can_win(
                    record.referee, record.position
                )
                checked += 1
            if record.standing.legal:
                record.play(chance.choice(list(record.standing.legal)))
    assert checked


def can_win(referee, start):
    seen, ahead = set(), [start]
    while ahead:
        position = ahead.pop()
        standing = referee.standing(position)
        if standing.status == "won":
            return True
        for move in reversed(standing.legal.values()):
            after = referee.after(position, move)
            if (key := (after.piles, after.redeals)) not in seen:
                seen.add(key)
                ahead.append(after)
    return False


def test_a_game_that_is_as_good_as_won_can_be_finished_and_taken_back_at_once():
    game = person(
        cards(
            "freecell",
            "JC JD JH JS",
            tableau1="KC QD",
            tableau2="KD QC",
            tableau3="KH QS",
            tableau4="KS QH",
        )
    )
    assert game.can_finish
    game.finish()
    assert (game.record.standing.status, len(game.record.moves)) == ("won", 8)
    assert not game.record.notes.hints
    game.undo()
    assert game.record.moves == []


def test_a_game_with_a_card_in_the_way_is_not_offered():
    game = person(cards("freecell", "JC KD KH KS", tableau1="QC KC"))
    assert not game.can_finish
    with pytest.raises(IllegalMoveError):
        game.finish()


@pytest.mark.parametrize(("draw", "offered"), [(1, True), (3, False)])
def test_a_stock_is_in_the_way_unless_its_order_cannot_matter(draw, offered):
    game = person(cards("klondike", "TC KD KH KS", options={"draw": draw}, stock="~JC ~KC ~QC"))
    assert game.can_finish == offered
    if offered:
        game.finish()
        assert game.record.standing.status == "won"


def test_a_puzzle_whose_order_still_matters_is_left_to_the_player():
    game = person(one_wrong_move())
    assert not game.can_finish
    game.play("tableau3 hole")
    assert not game.can_finish
    game.play("tableau1 hole")
    assert game.can_finish


def test_a_card_aimed_at_the_wrong_foundation_goes_to_its_own():
    game = cards("freecell", "4C - - -", tableau2="5C")
    zones = game._record.book.table.zone_numbers
    dropped = Picker(game._record).drop(Pick(zones["tableau2"], 0), Pick(zones["foundation3"]))
    assert dropped.text == "tableau2 foundation1"
    typed = person(game)
    typed.play("t2 f3")
    assert typed.record.moves == ["tableau2 foundation1"]


def test_where_two_homes_would_do_the_player_chooses():
    record = kit.aquarius(main1="FFFF", ace1="AAAA AAFF", ace2="EEEE EEFF")._record
    zones = record.book.table.zone_numbers
    assert isinstance(Picker(record).drop(Pick(zones["main1"], 0), Pick(zones["ace4"])), str)
