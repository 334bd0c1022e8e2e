"""Pasting a board, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from kit import load
from web.pointing import button, names


def paste(page, text):
    page.get_by_role("textbox", name="Board").fill(text)
    page.get_by_role("dialog").get_by_role("button", name="Play").click()


def test_a_faulty_board_stays_in_the_dialog_and_a_mended_one_is_played(client, window):
    wanted = names(window(client, "?game=freecell&seed=2"))
    page, board = (
        window(client, "?game=freecell&seed=1"),
        load("freecell").deal(2).export("fc-solve"),
    )
    button(page, "Paste a board").click()
    paste(page, board.replace("AS", "<b>"))
    expect(page.get_by_role("dialog")).to_contain_text('"<b>" is not a card')
    paste(page, board)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert names(page) == wanted


def test_the_player_is_asked_for_the_unknown_cards_that_a_move_turns_up(client, window):
    real = load("golf").deal(2)
    talon, rest = real.export("fc-solve").split("\n", 1)
    page = window(client, "?game=golf&seed=1")
    button(page, "Paste a board").click()
    paste(page, re.sub(r" \w\w", " ??", talon) + "\n" + rest)
    button(page, "Draw").click()
    page.get_by_role("textbox", name="Pieces").fill(talon.split()[2])  # A slip, which Undo forgets.
    button(page, "Make the move").click()
    expect(button(page, "Undo")).to_have_attribute("aria-disabled", "false")
    button(page, "Undo").click()
    expect(button(page, "Undo")).to_have_attribute("aria-disabled", "true")
    button(page, "Draw").click()
    for typed in (real.piles["hole"][0].id, talon.split()[1]):
        expect(page.get_by_role("dialog")).to_contain_text("1 unknown piece")
        page.get_by_role("textbox", name="Pieces").fill(typed)
        button(page, "Make the move").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    other = window(client, "?game=golf&seed=2")
    button(other, "Draw").click()
    expect(button(other, "Undo")).to_have_attribute("aria-disabled", "false")
    assert names(page) == names(other)


@pytest.mark.parametrize("dialog", ["Paste a board", "Options"])
def test_a_click_beside_a_dialog_closes_it_only_if_nothing_was_typed(client, window, dialog):
    page = window(client, "?game=freecell&seed=1")
    button(page, dialog).click()
    page.mouse.click(3, 400)
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, dialog).click()
    field = page.get_by_role("dialog").get_by_role("textbox")
    field.fill("617")
    page.mouse.click(3, 400)
    expect(field).to_have_value("617")
