import threading

import pytest

from tablegame.solver import advice
from terminal.driving import PATIENCE, dealt, in_loop, opened
from terminal.test_winning import WINS


def nearly_won(left):
    return dealt("freecell", WINS["freecell"]["seed"], WINS["freecell"]["moves"][:-left])


@pytest.fixture
def stalled(monkeypatch):
    """A search that goes on until it is told to stop."""
    begun, stopped = threading.Event(), threading.Event()

    def search(record, *, stop, notify, **_):
        notify("Still thinking.")
        begun.set()
        stop.wait(PATIENCE)
        stopped.set()
        return advice.Hint(next(iter(record.standing.legal)), "Too late.")

    monkeypatch.setattr(advice, "hint", search)
    return begun, stopped


@pytest.mark.usefixtures("by_hand")
@in_loop
async def test_a_hint_is_made_ready_for_enter_and_is_noted():
    async with opened(nearly_won(3)) as player:
        await player.press("h")
        await player.sees("Enter plays it.")
        (move,) = player.gestures.hand.targets.values()
        await player.press("enter")
        assert player.record.moves[-1] == move.text
        assert player.record.notes.hints


@pytest.mark.parametrize("key", ["escape", "."])
@in_loop
async def test_escape_or_a_move_stops_the_search(key, stalled):
    begun, stopped = stalled
    async with opened(dealt("aquarius")) as player:
        await player.press("h")
        await player.sees("Esc stops. Still thinking.")
        assert begun.is_set()
        await player.press(key)
        await player.until(stopped.is_set)
        await player.sees(
            "Stopped." if key == "escape" else "Move 1: Drew from the actions, turning up"
        )
        assert not player.record.notes.hints
        assert not player.gestures.hand.targets


@in_loop
async def test_a_solver_that_fails_says_so(monkeypatch):
    monkeypatch.setattr(advice, "outlook", lambda *_, **__: 1 / 0)
    async with opened(dealt("golf")) as player:
        await player.press("o")
        await player.sees("No answer: ZeroDivisionError")


@in_loop
async def test_the_solver_finishes_the_game_step_by_step():
    async with opened(nearly_won(6)) as player:
        await player.press("o")
        await player.until(lambda: player.record.notes.hints)
        # The answer is known by now, so the pause comes before the first move can.
        player.app.game._key("p", "p")
        player.app.game._key("space", " ")
        before = len(player.record.moves)
        await player.press("right", "right", "left")
        await player.sees("Space go on")
        assert len(player.record.moves) == before + 1
        await player.press("+", "+", "+")
        await player.sees("The solver won this game.")
        await player.sees("won 0 (0%)")
        assert "You won" not in player.text


@in_loop
async def test_a_search_stays_in_sight_whatever_is_pressed(stalled):
    async with opened(dealt("aquarius")) as player:
        await player.press("h", "+", "]")
        assert not player.app.game.actions.typed
        await player.press("m")
        await player.sees("> m█")
        await player.sees("Looking for a move")


@in_loop
async def test_a_winnable_deal_replaces_the_game(monkeypatch):
    monkeypatch.setattr(advice, "winnable_seed", lambda referee, start, **_: start + 2)
    async with opened(dealt("golf")) as player:
        await player.command("n")
        await player.press("7")
        await player.click_text("Find a winnable deal")
        await player.sees("This deal can be won.")
        assert player.record.seed == 9
