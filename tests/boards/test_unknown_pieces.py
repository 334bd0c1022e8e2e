"""Boards and positions whose face-down pieces are not named."""

import io
import json
import random
import re

import pytest

from commandline import refusal, states, tablegame
from tablegame import IllegalMoveError, PositionError, load, resume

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
    assert game.position(reveal=True)["piles"]["stock"][-4:] == [
        "~",
        f"~{three}",
        f"~{two}",
        f"~{one}",
    ]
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
