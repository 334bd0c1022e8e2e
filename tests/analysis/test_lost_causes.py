"""Hints neither walk into a plain loss, nor speak of chances in a game that is lost."""

import pytest

import kit
import tablegame
from play.people import RANKS, black_hole, person
from solver import inventing
from solver.comparing import random_game
from solver.test_invented_games import ROUNDS, SHAPES
from tablegame.analysis.lost_causes import LostCauses
from tablegame.engine.record import Record
from tablegame.solver import advice
from tablegame.solver.native.runtime.library import library
from tablegame.solver.players.planner.hidden_pieces import Recall
from tablegame.solver.solving import Solver

RUN = " ".join(f"{rank}S" for rank in reversed(RANKS))


@pytest.fixture(autouse=True)
def _unhurried(monkeypatch):
    library().load(print)
    monkeypatch.setattr(advice, "_HINT_SECONDS", 60)


def spider(loose, runs):
    """With so many loose cards and whole runs on the table, and ten or twenty in the stock."""
    cards = f"{RUN} {RUN}".split()[: 13 if loose == 3 else 26]
    stock = " ".join(f"~{card}" for card in cards[loose:])
    piles = {"tableau1": " ".join(cards[:loose]), "tableau2": RUN * runs, "stock": stock}
    done = " ".join([RUN] * (8 - runs - len(cards) // 13))
    return kit.arrange(kit.load("spider", suits=1), done=done, **piles)


@pytest.mark.parametrize("loose", [3, 6])
def test_a_hint_keeps_enough_cards_for_the_next_deal(loose):
    game = spider(loose, 1)
    assert "tableau2:KS done" in game.legal_moves
    assert game.hint() not in (None, "tableau2:KS done")


@pytest.mark.parametrize("loose", [3, 6])
def test_with_too_few_cards_to_deal_a_hint_says_that_the_game_is_lost(loose):
    assert advice.hint(spider(loose, 0)._record)[:2] == (
        None,
        "This game can't be won from here. Start another game.",
    )


def test_a_hint_puts_no_card_where_it_can_never_get_home():
    junk = {"zones": {"junk": {}}, "moves": {"junk": {"from": "tableau", "to": "junk"}}}
    game = tablegame.load({"extends": "yukon", **junk}).deal(1)
    for _ in range(4):
        assert not game.play(game.hint()).endswith("junk")


def test_a_hint_says_when_every_move_loses_at_once():
    rules = kit.load("scoundrel")
    position = rules.deal(1).position(reveal=True)
    cards = [kit.bare(card) for pile in position["piles"].values() for card in pile]
    room = {"room1": ["KS"], "room2": ["QC"]}
    stock = [f"~{card}" for card in cards if card not in ("KS", "QC")]
    game = rules.arrange({"piles": {**room, "stock": stock}, "score": 5})
    assert advice.hint(game._record).says.startswith("Every move loses at once. This game can't")


def test_once_solve_has_proved_a_loss_hints_know_it_until_that_is_undone():
    game = person(kit.load("golf").deal(6))

    def says(what):
        game.accept(answer := game.ask(what)(None, print))
        return answer.says

    while "can still be won" in says("solve"):
        game.play("draw")
    assert says("hint").startswith("This game can't be won from here.")
    game.play(next(iter(game.record.standing.legal)))
    assert says("hint").startswith("This game can't be won from here.")
    game.restart()
    assert says("hint").startswith("Try ")


@pytest.mark.parametrize("shape", SHAPES)
def test_no_game_that_can_be_won_is_called_lost(shape, tmp_path):
    for seed in range(10 * ROUNDS):
        referee = inventing.invented(tmp_path, shape, seed)
        causes, solver = LostCauses(referee), Solver(referee, compiled=False)
        for position in list(random_game(referee, seed, 12))[::3]:
            if causes.is_lost(position, Recall(Record(referee, position)).unknown_zones()):
                assert solver.solve(position, seconds=2, first_win=True).verdict != "winnable"


def test_finish_plays_a_last_move():
    game = person(black_hole(tableau1="3C"))
    game.finish()
    assert game.record.standing.status == "won"
