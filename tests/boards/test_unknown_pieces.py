"""Boards and positions whose face-down pieces are not named."""

import io
import json
import random
import re

import pytest

from commandline import refusal, states, tablegame
from tablegame import IllegalMoveError, PositionError, load, resume
from tablegame.solver.players.planner.hidden_pieces import Recall
from tablegame.table.position import DOWN

KLONDIKE = load("klondike")


@pytest.fixture
def board(tmp_path):
    """Klondike's deal 1, as its player sees it."""
    talon, *lines = KLONDIKE.deal(1).export("fc-solve").splitlines()[1:]
    text = "\n".join(["Talon:" + " ??" * len(talon.split()[1:]), *lines])
    path = tmp_path / "board.txt"
    path.write_text(re.sub("<..>", "<??>", text))
    return path


def test_unknown_cards_stay_unknown_in_positions_exports_and_saves(board, tmp_path):
    game, seen = KLONDIKE.arrange(board), KLONDIKE.deal(1).position()
    assert game.position(reveal=True) == seen
    assert KLONDIKE.arrange(io.StringIO(game.export("fc-solve"))).position(reveal=True) == seen
    assert states("run", "klondike", "--deal", board, "--reveal")[0]["piles"] == seen["piles"]
    game.save(tmp_path / "save.json")
    assert resume(tmp_path / "save.json").position(reveal=True) == seen


def test_a_move_that_turns_up_unknown_cards_must_name_them(board):
    game, real = KLONDIKE.arrange(board), KLONDIKE.deal(1)
    before = game.position(reveal=True)
    real.play("draw")
    one, two, three = real.position()["piles"]["waste"]
    for typed, message in [
        ("draw", r"turns up 3 unknown pieces.*`draw = ID ID ID`"),
        (f"draw = {one} {two}", "turns up 3 unknown pieces"),
        (f"draw = {one} {one} {two}", f"{one} is elsewhere"),
        (f"draw = {one} {two} {three} 2S", "leave out 2S"),
    ]:
        with pytest.raises(IllegalMoveError, match=message):
            game.play(typed)
        assert game.position(reveal=True) == before
    assert game.play(f"draw = {one} {two}, {three.lower()}") == game.undo() == "draw"
    assert game.position(reveal=True) == before
    game.redo()
    assert game.position() == real.position()


@pytest.mark.parametrize("name", ["klondike", "golf", "spider", "yukon", "tripeaks"])
def test_a_player_can_follow_a_real_game_by_naming_what_turns_up(name, tmp_path):
    rules, chance = load(name), random.Random(2)
    real = rules.deal(2)
    game = rules.arrange(real.position())
    while real.legal_moves and len(real.moves) < 25:
        move, before = chance.choice(real.legal_moves), real.position()["piles"]
        real.play(move)
        try:
            game.play(move)
        except IllegalMoveError:
            shown = [
                card
                for zone, pile in real.position()["piles"].items()
                for at, card in enumerate(pile)
                if card != "~"
                and (
                    before[zone][at : at + 1] == ["~"]
                    or (at >= len(before[zone]) and not move.piece)
                )
            ]
            game.play(f"{move} = {' '.join(shown)}")
        assert game.position() == real.position()
    game.save(tmp_path / "save.json")
    known = resume(tmp_path / "save.json").position(reveal=True)["piles"]
    assert known == game.position(reveal=True)["piles"]
    for zone, pile in real.position(reveal=True)["piles"].items():
        assert all(mine in ("~", true) for mine, true in zip(known[zone], pile, strict=True))


def test_a_known_card_is_told_from_an_unknown_copy_of_it():
    rules = load("spider", suits=1)
    position = rules.deal(1).position(reveal=True)
    position["piles"]["stock"][:40] = ["~"] * 40
    game = rules.arrange(position)
    game.play("deal")
    assert game.position(reveal=True)["piles"]["stock"] == ["~"] * 40
    with pytest.raises(IllegalMoveError, match="10 unknown pieces"):
        game.play("deal")


def test_an_unknown_card_that_the_game_would_turn_up_at_once_is_refused():
    position = KLONDIKE.deal(1).position()
    position["piles"]["tableau3"][-1] = "??"
    with pytest.raises(PositionError, match="unknown piece of tableau3"):
        KLONDIKE.arrange(position)


def test_the_unknown_cards_must_be_as_many_as_those_not_named():
    position = KLONDIKE.deal(1).position()
    position["piles"]["stock"].pop()
    with pytest.raises(PositionError, match="44 unknown pieces for 45"):
        KLONDIKE.arrange(position)


def test_the_solver_refuses_and_points_to_hint(board, tmp_path):
    assert "use `hint`" in refusal("solve", "klondike", "--deal", board)
    game = KLONDIKE.arrange(board)
    with pytest.raises(PositionError, match="45 unknown"):
        game.solve()
    played = tablegame("run", "klondike", "--deal", board, typed=["solve"])
    assert "45 unknown" in " ".join(played.output.split())
    (tmp_path / "deals.jsonl").write_text(json.dumps(game.position()))
    assert "use `hint`" in refusal("solve", "klondike", "--deals", tmp_path / "deals.jsonl")


@pytest.mark.compile
def test_a_hint_is_the_one_that_the_full_deal_gets(board):
    KLONDIKE.deal(1).solve(time_limit=0.01)  # Waits for the kernels, which a hint does not.
    move = KLONDIKE.deal(1).hint()
    assert move in KLONDIKE.deal(1).legal_moves
    assert states("hint", "klondike", "--deal", board) == [{"status": "playing", "hint": move}]
    assert tablegame("hint", "klondike", "--deal", board).stdout.startswith("Try ")


def last_cards(waste, **piles):
    """A Klondike with all but the kings and the queen of spades home, and no redeal."""
    homes = {
        f"foundation{number}": [rank + suit for rank in "A23456789TJQ" if rank + suit != "QS"]
        for number, suit in enumerate("CDHS", 1)
    }
    return {"options": {"redeals": 0}, "piles": {**homes, "waste": waste, **piles}}


BURIED = last_cards(["??", "??", "??", "??", "KC"])


def test_a_card_that_is_uncovered_in_the_waste_is_asked_for_and_can_be_played():
    game = KLONDIKE.arrange(BURIED)
    with pytest.raises(IllegalMoveError, match="`waste foundation1 = ID`"):
        game.play("waste foundation1")
    for move in ("foundation1 = KD", "foundation2 = KH", "foundation3 = QS", "foundation4 = KS"):
        game.play(f"waste {move}")
        assert game.status == "playing"
    game.play("waste foundation4")
    assert game.status == "won"


def test_a_player_can_follow_a_real_game_from_a_waste_that_shows_only_its_top():
    for seed in range(6):
        real, chance = KLONDIKE.deal(seed), random.Random(seed)
        for _ in range(5):
            real.play("draw")
        seen = real.position(reveal=True)
        seen["piles"]["waste"][:-1] = ["??"] * 14
        game = KLONDIKE.arrange(seen)
        for _ in range(30):
            assert game.legal_moves == real.legal_moves
            takes = [move for move in real.legal_moves if move.source == "waste"]
            move = real.play(chance.choice(takes or real.legal_moves))
            try:
                game.play(move)
            except IllegalMoveError as error:
                unknown = game.position(reveal=True)["piles"]
                named = {card.lstrip("~") for pile in unknown.values() for card in pile}
                shown = [card.id for card in real.piles["waste"][-3:] if card.id not in named]
                game.play(f"{move} = {' '.join(shown[-error.count :])}")


def test_a_guess_has_the_buried_cards_face_up():
    record = KLONDIKE.arrange(BURIED)._record
    guess = next(Recall(record).determinisations(lambda zone: set(record.book.table.full_set)))
    assert not any(code & DOWN for pile in guess.piles for code in pile)


@pytest.mark.parametrize(
    ("name", "zone", "place"), [("canfield", "waste", -1), ("simple-simon", "tableau1", 3)]
)
def test_a_face_up_card_that_could_be_moved_now_must_be_named(name, zone, place):
    position = load(name).deal(1).position()
    position["piles"][zone][place] = "??"
    with pytest.raises(PositionError, match=f"unknown piece of {zone}"):
        load(name).arrange(position)


def test_cards_that_are_out_of_play_or_covered_need_no_names():
    position = load("pyramid").deal(1).position(reveal=True)
    piles = position["piles"]
    piles["discard"], piles["stock"], piles["g1"] = ["??"] * 4, piles["stock"][4:], ["??"]
    assert load("pyramid").arrange(position).status == "playing"


@pytest.mark.parametrize("back", ["undo", "restart"])
def test_a_mistyped_card_is_forgotten_with_its_move(back, tmp_path, by_hand):
    board, save = tmp_path / "board.json", tmp_path / "save.json"
    board.write_text(json.dumps(BURIED))
    typed = ["waste foundation1 = KS", back, "waste foundation1", "waste foundation1 = KD"]
    said = tablegame("run", "klondike", "--deal", board, "--save", save, typed=typed).output
    assert "That turns up 1 unknown piece" in said
    assert resume(save).position(reveal=True)["piles"]["waste"] == ["~", "~", "~", "KD"]


def test_a_save_keeps_each_name_with_its_move(board, tmp_path):
    game = KLONDIKE.arrange(board)
    before = game.position(reveal=True)
    game.play("draw = KS QS JS")
    game.play("draw = KD QD JD")
    after = game.position(reveal=True)
    game.undo()
    game.save(tmp_path / "save.json")
    game = resume(tmp_path / "save.json")
    assert (game.redo(), game.position(reveal=True)) == ("draw", after)
    assert (game.undo(), game.undo(), game.position(reveal=True)) == ("draw", "draw", before)
    game.play("draw = KD QS 2C")
    game.save(tmp_path / "save.json")
    assert resume(tmp_path / "save.json").position() == game.position()


def test_a_save_whose_uncovered_card_was_never_asked_for_opens_and_then_asks(tmp_path):
    path = tmp_path / "save.json"
    KLONDIKE.arrange(last_cards(["??", "??", "KC"], tableau1=["KD"], tableau2=["KH"])).save(path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"moves": ["waste foundation1"]}))
    game = resume(path)
    with pytest.raises(IllegalMoveError, match="1 unknown piece"):
        game.play("tableau1 foundation2")
    game.play("tableau1 foundation2 = QS")
    assert "waste foundation4" in game.legal_moves


def test_a_review_knows_the_cards_that_were_named_later():
    game = KLONDIKE.arrange(last_cards(["??", "??", "KC"], tableau1=["KD"], tableau2=["KH"]))
    game.play("waste foundation1 = KS")
    game.play("waste tableau3 = QS")
    assert game._record.in_hindsight(0).spell(reveal=True)["piles"]["waste"] == ["QS", "KS", "KC"]
