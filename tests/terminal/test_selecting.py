"""Moves with named choices, on the full screen."""

from terminal.driving import dealt, in_loop, opened


@in_loop
async def test_clicks_select_and_a_button_confirms():
    async with opened(dealt("regicide")) as player:
        await player.click(player.pick("hand", 6))
        await player.click(player.pick("hand", 6))
        assert not player.gestures.marks.held
        await player.click(player.pick("hand", 5))
        assert (player.record.moves, len(player.gestures.marks.targets)) == ([], 1)
        await player.click_text("⏎ attack")
        assert player.record.moves == ["attack hand:9D"]
        await player.sees("The enemy strikes back")


@in_loop
async def test_space_selects_escape_clears_and_enter_confirms():
    async with opened(dealt("regicide")) as player:
        await player.press("tab", "space", "escape")
        assert not player.gestures.marks.held
        await player.press("space", "enter")
        assert len(player.record.moves) == 1


@in_loop
async def test_undo_clears_a_selection_before_it_takes_back_a_move():
    async with opened(dealt("regicide")) as player:
        await player.press("tab", "space", "enter", "tab", "space")
        assert player.gestures.marks.held
        await player.press("ctrl+u")
        assert (len(player.record.moves), player.gestures.marks.held) == (1, frozenset())
        await player.press("ctrl+u")
        assert not player.record.moves


@in_loop
async def test_a_hint_shows_all_its_picks_and_enter_plays_it():
    async with opened(dealt("elevens")) as player:
        await player.press("f2")
        await player.sees("Enter plays it")
        assert len(player.gestures.marks.held) >= 2
        await player.press("enter")
        assert len(player.record.moves) == 1


@in_loop
async def test_the_arrows_are_directions():
    async with opened(dealt("2048")) as player:
        await player.press("left", "down")
        assert player.record.moves == ["slide left", "slide down"]


@in_loop
async def test_a_zone_that_is_not_shown_cannot_be_looked_at():
    async with opened(dealt("2048")) as player:
        await player.type("/look bag")
        await player.sees("That place is not on the table.")
