import textwrap

import pytest
from textual import events

from tablegame.play.picks import Pick
from terminal.driving import dealt, in_loop, opened


@in_loop
async def test_picking_a_card_up_lights_exactly_its_places():
    async with opened(dealt("freecell", 7)) as player:
        await player.click(player.pick("tableau1"))
        legal = player.record.standing.legal.values()
        places = {Pick(move.target) for move in legal if move.text.startswith("tableau1 ")}
        assert player.gestures.marks.targets == places
        await player.until(lambda: player.text.count("╔") == len(places))
        await player.click_at((0, 20))
        await player.until(lambda: "╔" not in player.text)


@pytest.mark.usefixtures("by_hand")
@in_loop
async def test_a_double_click_or_space_makes_the_obvious_move():
    async with opened(dealt("freecell", 7)) as player:
        await player.click(player.pick("tableau1"), times=2)
        assert player.record.moves == ["tableau1 cell1"]
        await player.press("right", "space")
        assert [move.split()[0] for move in player.record.moves] == ["tableau1", "tableau2"]


@in_loop
async def test_two_slow_clicks_put_the_card_back():
    async with opened(dealt("freecell", 7)) as player:
        await player.click(player.pick("tableau1"))
        await player.click(player.pick("tableau1"))
        assert (player.record.moves, player.gestures.hand.held) == ([], None)


@pytest.mark.usefixtures("by_hand")
@in_loop
async def test_a_card_can_be_dragged():
    async with opened(dealt("freecell", 7)) as player:
        await player.mouse(events.MouseDown, player.point_of(player.pick("tableau2")))
        await player.mouse(events.MouseUp, player.point_of(player.pick("cell3")))
        assert player.record.moves == ["tableau2 cell3"]


@in_loop
async def test_a_refused_move_shows_its_reason():
    async with opened(dealt("lonely-ice")) as player:
        await player.click(player.pick("a1", 2))
        await player.click(player.pick("a2", 0))
        await player.sees("a1 lies horizontal, so it attacks only left and right.")
        assert not player.record.moves


@in_loop
async def test_typed_moves_complete_and_may_hold_command_letters():
    async with opened(dealt("aquarius", 7)) as player:
        await player.press(*"turn", "enter", *"tu", "tab", "enter", *"mainx", "backspace")
        await player.sees("> main█")
        await player.press("escape", *"/undo", "enter")
        assert (player.record.moves, player.record.undone) == (["turn"], ["turn"])
        await player.press(*"deck ace1", "enter")
        await player.sees("You can't move anything from the deck.")


@in_loop
async def test_a_command_key_gives_way_to_a_zone_with_its_initial():
    async with opened(dealt("hands")) as player:
        await player.sees("F2 hint")
        move = next(text for text in player.record.standing.legal if text.startswith("hand"))
        await player.press(*move, "enter")
        assert player.record.moves == [move]


@in_loop
async def test_the_keys_on_screen_can_be_clicked():
    async with opened(dealt("aquarius", 7, ["turn", "turn"])) as player:
        for label, left in (("undo", 1), ("redo", 2), ("restart", 0)):
            await player.click_text(label)
            assert len(player.record.moves) == left
        await player.click_text("rules")
        await player.sees("What you need")
        sentence = "A bare goal takes only its own one-element card."
        for _ in range(100):
            if sentence not in player.text:
                await player.press("down")
        await player.sees(sentence)
        await player.click_text("Esc closes")
        await player.click_text("more")
        await player.click_text("Statistics")
        await player.sees("played 1 (1 with undo")


@in_loop
async def test_a_new_deal_takes_a_seed_and_refuses_a_bad_one():
    async with opened(dealt("golf")) as player:
        await player.command("n")
        await player.press("x", "enter")
        await player.sees("A seed is a whole number")
        await player.press("end", "backspace", "4", "2", "enter")
        await player.sees("seed 42")
        assert player.record.deal == dealt("golf", 42).deal


@in_loop
async def test_a_pile_can_be_looked_through_and_picked_from():
    async with opened(dealt("yukon", 7)) as player:
        await player.click(player.pick("tableau7"), button=3)
        await player.sees("6 face down")
        await player.press("down", "down", "enter")
        await player.until(lambda: player.gestures.hand.held == player.pick("tableau7", 8))


@in_loop
async def test_the_chooser_deals_with_options_and_resumes():
    async with opened(size=(80, 50)) as player:
        await player.click_text("║ Klondike")
        await player.sees("How many cards a draw turns.")
        await player.press("up", "up", "up", "up", "9", "enter")
        await player.sees('"draw" takes a whole number from 1 to 3')
        await player.press("end", "ctrl+u", "1", "down", "down", "down", "down", "5", "enter")
        await player.sees("Klondike draw 1")
        await player.press(".")
        await player.command("l")
        await player.click_text("Black Ice")
        await player.sees("row color ‹ no ›")
        await player.click_text("‹ no ›")
        await player.click_text("Deal")
        await player.sees("Black Ice trio ")
        await player.command("l")
        await player.click_text("seed 5, 1 move")
        await player.sees("Move 1: Drew from the stock, turning up")
        assert player.record.book.changed == {"draw": 1}


@in_loop
async def test_damaged_files_are_reported_and_stop_nothing(home):
    (home / "saves").mkdir()
    (home / "saves" / "cut.json").write_text("{")
    (home / "statistics.jsonl").write_text("[bold]junk\n")
    async with opened(size=(200, 30)) as player:
        await player.sees("this save is damaged")
        await player.press("i")
        await player.sees("The statistics were damaged")
        await player.press("escape", "enter", "enter")
        await player.sees("[Enter] pick up")


@in_loop
async def test_a_rulesets_texts_stay_text(tmp_path):
    path = tmp_path / "odd.yaml"
    path.write_text(
        textwrap.dedent("""
        format: 1
        extends: golf
        name: "[b]Odd[/i] \\e[31m"
        summary: "[@click=app.quit]漢字[/] {0}"
        options: {way: {default: "[/a]", choices: ["[/a]", b], help: "[/red]"}}
        score: {name: "[/]"}
        """)
    )
    async with opened(dealt(str(path))) as player:
        await player.sees("[b]Odd[/i] \ufffd[31m")
        await player.sees("[@click=app.quit]漢字[/] {0}")
        await player.press(".", "?")
        await player.sees("[@click=app.quit]漢字[/] {0}")
        await player.press("escape", "i")
        await player.sees("[b]Odd[/i] \ufffd[31m")
        await player.sees("played 1")
        await player.press("escape", "ctrl+l")
        await player.sees("[b]Odd[/i] \ufffd[31m")
        assert "\x1b" not in player.text


@pytest.mark.parametrize("part", ["faces", "rules"])
@in_loop
async def test_a_plugin_that_raises_stops_no_game(part, monkeypatch):
    def broken(piece):
        raise KeyError("oops")

    async with opened(dealt("aquarius", 3)) as player:
        if part == "faces":
            monkeypatch.setattr("tablegame_aquarius.faces.quadrants", broken)
        else:
            referee = player.record.referee
            monkeypatch.setattr(player.record, "referee", type(referee)(referee.book))
            monkeypatch.setattr("tablegame_aquarius.rules.quadrants", broken)
        await player.press(".")
        await player.sees("oops")
        assert player.record.moves == ["turn"] * (part == "faces")
        assert "Main piles" in player.text
