"""What spares a player chores, helps and guides, on the full screen."""

import pytest
from textual import events

from play.people import cards, one_wrong_move
from tablegame.store import session, settings
from terminal.driving import dealt, in_loop, opened


@in_loop
async def test_safe_cards_go_home_one_undo_takes_them_back_and_a_key_turns_that_off():
    async with opened(cards("freecell", "- - - -", tableau2="2C AC 9D")._record) as player:
        await player.type("/t2 cell1")
        await player.sees("Moved 9♦ from the second pile to the first cell. A♣ and 2♣ went home.")
        await player.press("ctrl+u")
        assert player.record.moves == []
        await player.press("ctrl+t")
        await player.sees("no longer go home")
        assert not settings.read()["autoplay"]


@in_loop
async def test_a_game_that_is_as_good_as_won_offers_to_finish():
    game = cards("freecell", "JC KD KH KS", tableau1="KC QC")
    async with opened(game._record) as player:
        await player.sees("as good as won")
        await player.click_text("^F finish")
        await player.sees("You won")


@in_loop
async def test_a_card_goes_to_its_own_foundation_and_a_click_on_the_stock_draws():
    game = cards("klondike", "4C - - -", tableau2="5C", tableau3="7D", stock="~KS")
    async with opened(game._record, (100, 50)) as player:
        for zone in ("tableau2", "foundation4", "tableau3"):
            await player.click(player.pick(zone))
        await player.sees("7♦ on the third pile has nowhere to go. It needs 6♦ on top of a")
        await player.click(player.pick("stock"))
        assert player.record.moves == ["tableau2 foundation1", "draw"]


@pytest.mark.usefixtures("by_hand")
@in_loop
async def test_after_a_loss_the_player_is_shown_the_wrong_move_and_plays_on():
    async with opened(one_wrong_move()._record) as player:
        await player.type("/tableau3 hole")
        await player.type("/tableau2 hole")
        await player.sees("Where did I go wrong?")
        await player.press("ctrl+w")
        await player.sees("you played moving 4♣ from the second fan")
        await player.sees("this wins moving 2♣ from the first fan")
        assert "Looking" not in player.text
        await player.press("enter")
        await player.sees("Back before move 2.")
        await player.press("enter")
        assert player.record.moves == ["tableau3 hole", "tableau1 hole"]


@pytest.mark.parametrize("name", ["aquarius", "lonely-ice"])
@in_loop
async def test_a_guided_game_is_won_by_enter_alone(name):
    async with opened(dealt(name)) as player:
        await player.click_text("^G guide")
        for number, lesson in enumerate(player.record.book.guide.lessons, 1):
            await player.sees(f"Step {number} of")
            await player.sees(lesson.says)
            await player.press("enter")
        await player.sees("You won")
        await player.sees("Now deal a")


@in_loop
async def test_a_guides_step_stays_on_screen_and_its_card_may_be_clicked():
    async with opened(dealt("aquarius")) as player:
        await player.click_text("^G guide")
        await player.click(player.pick("main1"))
        await player.sees("Step 1 of")
        await player.click(player.pick("ace1"))
        await player.sees("Step 2 of")
        await player.press("escape")
        await player.click(player.pick("ace1"))
        await player.sees("can't move anything")
        await player.sees("Step 2 of")


@in_loop
async def test_the_clock_stops_while_another_window_has_the_focus(monkeypatch):
    class Clock:
        now = 0

        @classmethod
        def monotonic(cls):
            return cls.now

    monkeypatch.setattr(session, "time", Clock)
    async with opened(dealt("golf")) as player:
        for event, seconds in ((None, 3), (events.AppBlur(), 60), (events.AppFocus(), 4)):
            if event:
                await player._send(event)
            Clock.now += seconds
        await player.sees("0:07")
