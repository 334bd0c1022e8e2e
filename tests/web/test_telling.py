"""Moves in plain words."""

import pytest

from tablegame.solver import advice
from web.serving import at


@pytest.mark.parametrize(
    ("game", "seed", "move", "did", "doing"),
    [
        ("golf", 1, "draw", "Drew", "drawing from the stock"),
        (
            "eight-off",
            7,
            "cell3 foundation1",
            "Moved",
            "moving A♣ from the third cell to the ♣ foundation",
        ),
        (
            "lonely-ice",
            4,
            "c3:Y3 d3:R3",
            "Swapped",
            "swapping large yellow on c3 with large red on d3",
        ),
        ("peg-solitaire", 1, "d2 d4", "Jumped", "jumping from d2 over d3 to d4"),
    ],
)
@pytest.mark.usefixtures("by_hand")
def test_a_move_is_hinted_told_and_undone(client, monkeypatch, game, seed, move, did, doing):
    monkeypatch.setattr(advice, "hint", lambda record, **_: advice.Hint(move, f"Try {move}."))
    table = client.deal(game, seed)
    assert client.run("hint", **at(table))["says"] == f"Try {doing}."
    table = client.play(table, move)
    assert table["says"] == f"{did} {doing.partition(' ')[2]}{', turning up 8♦' * (did == 'Drew')}."
    assert client.ask("open", key=table["key"])["table"]["says"] == table["says"]
    assert client.act(table, "undo")["says"] == f"Undid {doing}."


def test_an_empty_stock_is_recycled(client):
    assert client.play(client.deal("klondike"), *["draw"] * 9)["says"] == "Recycled the waste."


def test_a_fixed_deal_shows_no_seed(client):
    assert [client.deal(game)["shuffled"] for game in ("golf", "peg-solitaire")] == [True, False]


def test_the_move_that_puts_a_win_out_of_reach_says_so(client):
    table = client.play(client.deal("aquarius", 2), *["turn"] * 15)
    assert "out of reach" in table["says"]
    table = client.play(table, "turn")
    assert ("out of reach" in table["says"], "no win now" in table["score"]) == (False, True)


def test_the_rules_name_a_rank_as_the_cards_do(client):
    sheet = str(client.ask("rules", key=client.deal("camelot")["key"]))
    assert ("The card is a 10." in sheet, "rank T" in sheet) == (True, False)
