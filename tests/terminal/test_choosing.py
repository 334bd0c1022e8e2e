"""The chooser, and the table's aids, in the full screen."""

from textual import events

import tablegame
from tablegame.play.deals.daily import deal_of_the_day
from tablegame.play.deals.difficulty import difficulty_of
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.solver import advice
from tablegame.store import settings, statistics
from terminal.driving import dealt, in_loop, opened


@in_loop
async def test_a_search_finds_a_game_and_shows_its_picture_and_how_hard_it_is():
    async with opened(size=(140, 36)) as player:
        await player.press("slash", *"klo")
        level, says = difficulty_of(bundled_rulesets()["klondike"])
        await player.sees(f"Klondike {level} │")
        await player.sees(says)
        await player.sees("7♦")
        assert "Aquarius" not in player.text
        # The seed's stock and covered cards stay unseen.
        assert sum(map(player.text.count, ["7♦", "6♥", "Q♠", "K♥", "9♣"])) == 4
        await player.press(*"qq")
        await player.sees("No game matches")
        await player.press("enter", "escape")
        await player.sees("Deal of the day")


@in_loop
async def test_a_search_that_arrives_all_at_once_is_a_search():
    async with opened() as player:
        for key, character in [("slash", "/"), *zip("squa", "squa", strict=True), ("enter", "\r")]:
            player.app.post_message(events.Key(key, character))
        await player.sees("Enter deals")
        assert "─ Poker Squares ─" in player.text.replace("═", "─")


@in_loop
async def test_the_seed_box_takes_a_seed_that_names_its_shuffle():
    async with opened() as player:
        await player.press("slash", *"freecell", "enter")
        await player.sees("Enter deals")
        await player.press(*"ms617", "enter")
        await player.until(lambda: player.app.game)
        assert player.record.position == tablegame.load("freecell").deal("ms617")._record.position


@in_loop
async def test_the_last_game_played_is_on_top_and_d_deals_the_days():
    statistics.note(dealt("yukon"))
    async with opened() as player:
        await player.sees("Played lately ║ ║ Yukon")
        await player.press("d")
        await player.until(lambda: player.app.game)
        today = deal_of_the_day()
        assert (player.record.book.id, player.record.seed) == (today.path.stem, today.seed)


@in_loop
async def test_w_keeps_the_setting_and_each_deal_then_comes_from_the_solver(monkeypatch):
    seeds = iter([41, 42])
    monkeypatch.setattr(advice, "winnable_seed", lambda *_, **__: next(seeds))
    async with opened() as player:
        await player.press("w")
        await player.sees("New game: winnable deals only")
        assert settings.read()["winnable"]
        await player.press("slash", *"golf", "enter")
        await player.sees("Enter deals")
        await player.press("enter")
        await player.sees("seed 41")
        await player.command("n")
        await player.press("enter")
        await player.sees("seed 42")


@in_loop
async def test_the_cursor_on_a_pyramid_shows_its_prey_and_its_attackers():
    async with opened(dealt("lonely-ice", 4), size=(120, 40)) as player:
        live = {(move.source, move.target) for move in player.record.standing.legal.values()}
        table = "".join(player.text.splitlines()[1:-3])
        assert sum(map(table.count, "←→↑↓")) == len(live)
        for _ in range(20):
            await player.press("tab")
            aids = player.gestures.marks.aids
            table = "".join(player.text.splitlines()[1:-3])
            # The cursor's own points may lie over one sign.
            assert 0 <= len(aids.prey) - table.count("›") <= 1
            assert 0 <= len(aids.attackers) - table.count("!") <= 1
            if len(aids.prey) > 1 and len(aids.attackers) > 1:
                return
        raise AssertionError("No pyramid had both.")


@in_loop
async def test_a_card_in_hand_shows_the_quadrants_that_it_would_cover():
    async with opened(dealt("aquarius", 15), size=(120, 40)) as player:
        assert "«" not in player.text
        await player.click(player.pick("main1"))
        covers = player.gestures.marks.aids.covers
        assert player.text.count("«") == sum(len(each.panels) for each in covers) > 0
