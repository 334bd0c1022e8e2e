"""A whole game in an address."""

import pytest

import kit
from commandline import refusal, states
from tablegame.store.links import fragment_of

PAGE = "https://example.org/game/"


@pytest.fixture
def game():
    game = kit.wander(kit.load("klondike", draw=1).deal(3), 9)
    game.undo()
    return game


def test_resume_opens_a_link_even_as_a_mail_leaves_it(game):
    link = PAGE + fragment_of(game._record)
    for text in (link, f"<{link[:300]}\n {link[300:]}>. Thanks!"):
        opened, redone = states("resume", text, "--reveal", typed=["redo"])
        assert opened["piles"] == game.position(reveal=True)["piles"]
        assert (opened["options"]["draw"], redone["ok"]) == (1, True)


def test_a_link_that_holds_no_whole_game_is_refused(game):
    link = PAGE + fragment_of(game._record)
    assert "holds no game" in refusal("resume", f"{PAGE}?seed=3")
    for text in (link[:-20], link[:200] + link[204:], f"{PAGE}#play="):
        assert "cut short or damaged" in refusal("resume", text)
