"""What the screen says, and that it has room to."""

import re

import pytest

from tablegame.store.session import Session
from tablegame.store.slots import Slot
from terminal.driving import dealt, in_loop, opened


@in_loop
async def test_a_change_of_file_leads_with_the_news_and_outlasts_a_typed_word(monkeypatch):
    monkeypatch.setattr("tablegame.terminal.screen.gestures.monotonic", lambda: 0.0)
    async with opened(dealt("golf")) as player:
        player.app.session.autosave.path.write_text("another game")
        await player.press(".")
        await player.type("undo")
        await player.sees("This game goes on in a new file")
        assert player.gestures.warning.startswith("This game goes on in a new file")


@in_loop
async def test_a_stuck_card_is_not_sent_to_a_lit_place():
    async with opened(dealt("golf")) as player:
        await player.click(player.pick("tableau1"))
        await player.sees("has nowhere to go")
        assert "lit place" not in player.text


@in_loop
async def test_pieces_are_named_as_they_look():
    async with opened(dealt("yukon")) as player:
        await player.press("h")
        await player.sees("Enter plays it.")
        assert re.match(r"Try moving \w+[♠♥♦♣]", player.gestures.message)
        await player.press("escape")
        await player.type("look tableau2")
        await player.sees("│ 9♠ │")
        assert "9S" not in player.text


@in_loop
async def test_statistics_start_at_this_game():
    Session(dealt("aquarius", 7, ["turn"]))
    async with opened(dealt("golf", 1, ["draw"])) as player:
        await player.press("i")
        await player.sees("Aquarius")
        page = player.text.partition("Statistics")[2]
        assert page.index("Golf") < page.index("Aquarius")


@in_loop
async def test_the_chooser_describes_the_list_in_focus_and_counts_what_is_below(home):
    (home / "saves").mkdir()
    for nth in range(4):
        Slot(home / "saves" / f"{nth}.json").write(dealt("peg-solitaire", 1, ["d2 d4"]))
    async with opened() as player:
        await player.until(lambda: player.text.count("1 move") == 4)
        await player.until(lambda: re.search(r"↓ \d+ more", player.text))
        await player.press("tab")
        await player.sees("Peg solitaire, unfinished. Jump pegs")
        assert "seed" not in player.text


@in_loop
async def test_a_game_with_one_deal_has_no_seed_and_its_pegs_look_alike():
    async with opened(dealt("peg-solitaire", 1, ["d2 d4"])) as player:
        await player.until(lambda: player.text.count("(●)") == 32)
        await player.command("n")
        await player.sees("Enter deals")
        assert "seed" not in player.text
        assert "winnable deal" not in player.text


@pytest.mark.parametrize(
    ("size", "button"), [((30, 8), "Find a winnable deal"), ((20, 6), "Winnable")]
)
@in_loop
async def test_a_tiny_window_cuts_no_word(size, button):
    async with opened(dealt("golf"), size=size) as player:
        await player.sees("^K more ^Q quit")
        await player.command("n")
        await player.sees(button)
        await player.sees("Esc cancels")
        assert "…" not in player.text.partition("New deal")[2]
        await player.press("escape", "ctrl+l")
        await player.sees("Aquarius")
        await player.sees("q quit Esc back")


@in_loop
async def test_the_names_to_type_show_only_while_one_types():
    async with opened(dealt("klondike")) as player:
        assert ("Foundations" in player.text, "tableau3" in player.text) == (True, False)
        await player.press("/")
        await player.sees("tableau3")
        await player.press("escape")
        await player.sees("Foundations")
