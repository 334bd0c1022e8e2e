"""Clicks that make whole moves, and the chooser's housekeeping, in the full screen."""

from tablegame.store import resumable, statistics
from tablegame.store.session import Session
from terminal.driving import dealt, in_loop, opened


@in_loop
async def test_one_click_plays_a_card_and_a_double_click_no_more():
    record = dealt("tripeaks")
    move = next(move for move in record.standing.legal if move != "draw")
    async with opened(record) as player:
        await player.click(player.pick(move.split()[0]), times=2)
        assert player.record.moves == [move]
        assert player.gestures.tone == "plain"


@in_loop
async def test_a_click_on_an_empty_square_places_the_card():
    async with opened(dealt("poker-squares")) as player:
        await player.click(player.pick("c3"))
        assert player.record.moves == ["stock c3"]


@in_loop
async def test_quick_clicks_through_a_stock_only_draw():
    async with opened(dealt("pyramid")) as player:
        await player.click(player.pick("stock"), times=20)
        assert set(player.record.moves) == {"draw"}
        assert len(player.record.moves) >= 19


@in_loop
async def test_a_click_on_the_stock_asks_before_running():
    async with opened(dealt("scoundrel")) as player:
        await player.click(player.pick("stock"))
        assert player.record.moves == []
        await player.press("enter")
        await player.until(lambda: player.record.moves == ["run"])


@in_loop
async def test_a_game_is_removed_and_statistics_are_cleared_only_once_confirmed():
    Session(dealt("golf")).play("draw")
    async with opened() as player:
        await player.sees("Carry on")
        await player.press("tab", "x", "enter")
        assert list(resumable.unfinished())
        await player.press("x", "y")
        await player.sees("Press u")
        assert not list(resumable.unfinished())
        await player.press("u")
        await player.sees("seed 1, 1 move")
        await player.press("i", "x", "enter")
        assert statistics.tallies()[0]
        await player.press("x", "y")
        await player.sees("--restore")
        assert not statistics.tallies()[0]


@in_loop
async def test_the_deal_of_the_day_is_carried_on():
    async with opened() as player:
        await player.press("d")
        await player.until(lambda: player.app.game)
        player.app.session.play(next(iter(player.record.standing.legal)))
    async with opened() as player:
        await player.press("d")
        await player.until(lambda: player.app.game)
        assert len(player.record.moves) == 1
