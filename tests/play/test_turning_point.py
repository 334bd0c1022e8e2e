import pytest

import kit
from play.people import black_hole, cards, one_wrong_move, person
from tablegame.errors import IllegalMoveError
from tablegame.solver import advice


def reviewed(game):
    found = game.ask_review()(None, lambda _: None)
    game.accept_review(found)
    return found


def thrown_away():
    game = person(one_wrong_move())
    game.play("tableau3 hole")
    game.play("tableau2 hole")
    return game


def test_it_names_the_move_that_lost_and_one_that_wins_and_plays_on_from_there():
    game = thrown_away()
    assert game.record.standing.status == "lost"
    assert reviewed(game).says == (
        "Move 2 threw the win away: moving 4♣ from the second fan to the black hole. You could "
        "still win by moving 2♣ from the first fan to the black hole. With nothing face down, the "
        "solver had no need to peek."
    )
    assert game.retry().move.text == "tableau1 hole"
    assert (game.record.moves, game.record.notes.hints) == (["tableau3 hole"], True)


def test_a_game_that_can_still_be_won_has_not_gone_wrong():
    game = person(cards("klondike", "TC KD KH KS", tableau1="~KC ~QC JC"))
    says = "Nothing has gone wrong: this game can still be won."
    assert reviewed(game) == (f"{says} The solver peeked at the face-down pieces.", None, None)
    with pytest.raises(IllegalMoveError):
        game.retry()


def test_a_hopeless_deal_is_not_the_players_fault():
    game = person(black_hole(tableau1="KC 3C"))
    game.play("tableau1 hole")
    assert "could never be won" in reviewed(game).says
    with pytest.raises(IllegalMoveError, match="none to go back to"):
        game.retry()


@pytest.mark.parametrize(
    ("verdicts", "turning", "words"),
    [
        ("wwwwwwllll", 5, "Move 6 threw the win away"),
        ("w?w??wllll", 5, "Move 6 threw the win away"),
        ("www??lllll", 2, "could not decide whether your move"),
        ("www???????", 2, "could not decide whether your move"),
        (
            "????llllll",
            None,
            "could not decide whether this deal can be won. No win was left after move 4.",
        ),
    ],
)
def test_it_claims_no_more_than_the_solver_proved(monkeypatch, verdicts, turning, words):
    def outlook(record, **_):
        verdict = {"w": "winnable", "l": "unwinnable", "?": "unknown"}[verdicts[len(record.turns)]]
        other = next(move for move in record.standing.legal if move != played[len(record.turns)])
        return advice.Outlook(verdict, (other,), 0, "")

    monkeypatch.setattr(advice, "outlook", outlook)
    game = kit.wander(kit.load("lonely-ice").deal(1), 9)
    played = [*game.moves, None]
    found = reviewed(person(game))
    assert words in found.says
    assert (found.point and len(found.point.then.turns)) == turning
