"""The keyboard's focus is never lost, and the toolbar fits, in Chromium."""

import pytest
from playwright.sync_api import expect

from web.pointing import AQUARIUS_WIN, button, changing, names, says

SEED, MOVES = AQUARIUS_WIN[0], AQUARIUS_WIN[1].split(", ")


def on_the_table(page):
    expect(page.locator(".handle:focus")).to_have_count(1)


def test_the_focus_follows_a_solvers_line_to_its_end(client, window):
    table = client.play(client.deal("aquarius", SEED), *MOVES[:-8])
    page = window(client, f"?resume={table['key']}")
    names(page)
    button(page, "Solve").press("Enter")
    with changing(page):
        button(page, "Step").press("Enter")
    expect(button(page, "Step")).to_be_focused()
    watch = page.get_by_role("button", name="Watch")
    watch.press("Enter")
    expect(button(page, "Pause")).to_be_focused()
    page.keyboard.press("Enter")
    expect(watch).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".ending")).to_be_visible()
    on_the_table(page)


@pytest.mark.parametrize("name", ["Take back", "Try again", "Deal another", "Look at the table"])
def test_each_button_of_the_ending_leaves_the_focus_on_the_table(client, window, name):
    table = client.deal("golf")
    while table["status"] == "playing":
        routes = table["routes"]
        move = routes and {"from": routes[0]["from"], "to": routes[0]["to"][0]}
        table = client.act(table, "drop", **move) if move else client.play(table, "draw")
    page = window(client, f"?resume={table['key']}")
    button(page, name).press("Enter")
    on_the_table(page)


def test_a_dialog_gives_the_focus_back_though_the_table_was_drawn_again(client, window):
    page = window(client, "?game=klondike&seed=1")
    names(page)
    page.keyboard.press(".")
    page.keyboard.press("o")
    page.get_by_placeholder("any").fill("seven")
    button(page, "Deal").press("Enter")
    expect(page.locator("dialog .problem")).to_be_visible()
    expect(button(page, "Deal")).to_be_focused()
    assert "400" in window.errors.pop()
    page.get_by_placeholder("any").fill("7")
    button(page, "Deal").press("Enter")
    on_the_table(page)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.set_viewport_size({"width": 700, "height": 500})
    page.wait_for_function("document.querySelector('.table').viewBox.baseVal.width < 1400")
    page.keyboard.press("Escape")
    on_the_table(page)


@pytest.mark.parametrize("tabs", [0, 1, 2])
def test_keys_scroll_the_rules_wherever_the_focus_is(client, window, tabs):
    page = window(client, "?game=klondike&seed=1", viewport={"width": 800, "height": 500})
    names(page)
    page.keyboard.press("?")
    last = page.locator("dialog dd").last
    expect(last).to_be_attached()
    expect(last).not_to_be_in_viewport()
    for _ in range(tabs):
        page.keyboard.press("Tab")
    page.keyboard.press("End")
    expect(last).to_be_in_viewport()
    expect(button(page, "Close")).to_be_in_viewport()


def test_the_tools_that_a_narrow_screen_has_no_room_for_are_under_more(client, window):
    page = window(client, "?game=klondike&seed=1", viewport={"width": 320, "height": 640})
    names(page)
    expect(button(page, "Rules")).to_be_in_viewport(ratio=1)
    with changing(page):
        button(page, "Draw").click()
    button(page, "More").click()
    with changing(page):
        button(page, "Restart").click()
    expect(button(page, "Undo")).to_be_disabled()
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(button(page, "Restart")).to_be_visible()
    expect(button(page, "More")).to_have_count(0)


def test_what_is_said_of_a_piece_in_hand_begins_with_a_capital(client, window):
    page = window(client, "?game=peg-solitaire")
    names(page)
    page.keyboard.press(".")
    page.keyboard.press("Enter")
    says(page).to_contain_text("Peg can go to")
