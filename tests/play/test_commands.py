"""Commands, and moves that are named like them, in each front end that is typed at."""

import json

import pytest

from commandline import states, tablegame
from play.forms import EVERY_WAY, every_way
from tablegame.cli.line_game import _HELP
from tablegame.play.commands import WORDS, Command, read_command
from tablegame.solver import advice
from terminal.driving import dealt, in_loop, opened
from terminal.test_winning import WINS


def screen(*arguments, typed=()):
    return tablegame("run", *arguments, "--seed", 1, typed=typed).stdout


def test_the_line_game_explains_every_command():
    assert {*_HELP, "exit", "retry"} == set(WORDS)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        *(("new", None), ("NEW", None), ("restart", None), ("/new 5", Command("new", "5"))),
        *(("/restart", Command("restart")), ("watch", Command("watch")), ("undo x", None)),
    ],
)
def test_a_moves_name_is_the_move_even_while_illegal_and_a_slash_is_the_command(text, command):
    assert read_command(text, every_way(pile1="1 2 3")) == command


def test_the_line_game_plays_such_a_move_and_reaches_the_command():
    shown = screen(EVERY_WAY, typed=["new", "restart", "/restart", "help", "/new 9", "/new x"])
    for expected in ("Then stock was shuffled", "Back at the deal", "/restart  take", "seed 9"):
        assert expected in shown
    assert 'A seed is a whole number from 0 to 2^64 - 1, not "x".' in shown


def test_a_program_plays_such_a_move_and_sees_the_counters():
    *_, last = states("run", EVERY_WAY, "--seed", 1, typed=["new", "restart", "burn"])
    assert (last["ok"], last["score"], last["counters"]["burnt"]) == (True, -2, 1)
    assert "chance" not in last


def test_a_program_gets_a_hint_and_the_same_state():
    first, second = states("run", "golf", "--seed", 1, typed=["hint"])
    assert second.pop("hint") in first["legal"]
    assert second == first


def test_the_line_game_lets_the_solver_finish(tmp_path, monkeypatch):
    win = WINS["freecell"]
    found = advice.Outlook("winnable", tuple(win["moves"][-3:]), 3, "It can be won.")
    monkeypatch.setattr(advice, "outlook", lambda *_, **__: found)
    near = states("run", "freecell", "--seed", win["seed"], "--reveal", typed=win["moves"][:-3])
    (tmp_path / "near.json").write_text(json.dumps(near[-1]))
    shown = tablegame("run", "freecell", "--deal", tmp_path / "near.json", typed=["watch"]).stdout
    assert "The solver won this game." in shown


@in_loop
async def test_the_full_screen_plays_such_a_move_and_reaches_the_command():
    async with opened(every_way(stock="~1 ~2", pile1="3")) as player:
        await player.type("new")
        await player.type("restart")
        assert player.record.moves == ["new", "restart"]
        await player.press("ctrl+s")
        await player.sees("Back at the deal.")


@in_loop
async def test_the_full_screen_asks_which_move_a_click_means():
    async with opened(every_way(stock="~1 ~2", lamp1="3")) as player:
        await player.click(player.pick("lamp1"))
        await player.click(player.pick("stock"))
        await player.sees("Which move?")
        await player.press("down", "enter")
        assert player.record.moves == ["raise lamp1", "burn"]
        await player.sees("points: -2 burnt: 1")


@in_loop
async def test_a_move_that_is_only_a_name_has_a_button():
    async with opened(dealt("la-belle-lucie")) as player:
        await player.click_text(". redeal")
        await player.sees("redeals left: 1")


@in_loop
async def test_enter_plays_a_hint_that_has_no_place_on_the_table(monkeypatch):
    monkeypatch.setattr(advice, "hint", lambda *_, **__: advice.Hint("wait", "Try wait."))
    async with opened(every_way(pile1="1 2 3")) as player:
        await player.press("f2")
        await player.sees("Try choosing “wait”. Enter plays it.")
        await player.press("enter")
        assert player.record.moves == ["wait"]
