"""Whole games, from the deal to the end screen. The lines in wins.json were found by search."""

import json
from pathlib import Path

import pytest

from tablegame.store.statistics import tallies
from tablegame.table.position import NOTHING
from terminal.driving import dealt, in_loop, opened

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("by_hand")]

WINS = json.loads(Path(__file__).with_name("wins.json").read_text())


async def won_unaided(player, moves):
    await player.sees("★ You won ★")
    await player.sees(f"{len(moves)}, unaided")
    assert player.record.moves == moves
    ((tally,), _) = tallies()
    assert (tally.played, tally.unaided.won) == (1, 1)


@pytest.mark.long
@pytest.mark.parametrize("name", ["aquarius", "lonely-ice", "freecell"])
@in_loop
async def test_a_game_is_won_by_mouse(name):
    seed, moves = WINS[name]["seed"], WINS[name]["moves"]
    async with opened(dealt(name, seed)) as player:
        for text in moves:
            move = player.record.standing.legal[text]
            (start, *_), (end, *_) = player.gestures.hand.picker.ends(move)
            await player.click(start)
            if move.piece != NOTHING:
                assert end in player.gestures.marks.targets
                await player.click(end)
            assert player.record.moves[-1] == text
        await won_unaided(player, moves)


@pytest.mark.long
@pytest.mark.parametrize("name", ["aquarius", "lonely-ice"])
@in_loop
async def test_a_game_is_won_by_keyboard_alone(name):
    seed, moves = WINS[name]["seed"], WINS[name]["moves"]

    async def tab_to(picks):
        zones = player.record.book.table.zones
        wanted = [pick._replace(at=None) if zones[pick.zone].ordered else pick for pick in picks]
        ahead = wanted[0].zone >= player.gestures.hand.cursor.zone
        for _ in range(100):
            if player.gestures.hand.cursor in wanted and player.gestures.hand.shown:
                return
            await player.press("tab" if ahead else "shift+tab")
        pytest.fail(f"Tab never reaches {wanted}")

    async with opened(dealt(name, seed)) as player:
        for text in moves:
            move = player.record.standing.legal[text]
            if move.piece == NOTHING:
                await player.press(".")
                continue
            for picks in player.gestures.hand.picker.ends(move):
                await tab_to(picks)
                await player.press("enter")
        await won_unaided(player, moves)


@in_loop
async def test_the_end_screen_offers_the_table_undo_and_a_new_deal():
    seed, moves = WINS["freecell"]["seed"], WINS["freecell"]["moves"]
    async with opened(dealt("freecell", seed, moves[:-1])) as player:
        await player.press("/", *moves[-1], "enter")
        await player.sees("★ You won ★")
        await player.press("enter")
        await player.until(lambda: "★" not in player.text)
        assert player.record.standing.status == "won"
        await player.press("enter")
        await player.click_text("Take back the last move")
        await player.sees("Undid moving")
        await player.command("r")
        await player.sees("with undo")
        await player.click_text("New deal")
        await player.sees("moves: 0")
        assert not player.record.undone
