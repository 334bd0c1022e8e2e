"""The focus, the status line and the labels, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from web.pointing import button, changing, click, names, says

RING = "getComputedStyle(document.activeElement).stroke"


def test_every_tab_stop_has_a_name_and_the_table_has_one_stop(client, window):
    page = window(client, "?game=aquarius&seed=2")
    names(page)
    stops = []
    while not stops or stops[-1] != "BODY":
        page.keyboard.press("Tab")
        stops.append(page.evaluate("document.activeElement.tagName"))
    assert [tag for tag in stops[:-1] if tag not in ("A", "BUTTON")] == ["rect"]


@pytest.mark.parametrize("key", [".", ","])
@pytest.mark.parametrize("clicked", [None, "Draw", "Share"])
def test_the_next_piece_is_found_from_outside_the_table(client, window, key, clicked):
    page = window(client, "?game=klondike&seed=1")
    names(page)
    if clicked == "Draw":
        with changing(page):
            button(page, clicked).click()
    elif clicked:
        button(page, clicked).click()
    page.keyboard.press(key)
    expect(page.locator(".handle.movable:focus")).to_have_count(1)
    assert page.evaluate(RING) != "none"


def test_a_hint_shows_no_ring_to_a_mouse_and_brings_the_keyboard_to_its_piece(client, window):
    page = window(client, "?game=lonely-ice&seed=4")
    names(page)
    with changing(page):
        click(page, "c3:Y3", "d3:R3")
    page.keyboard.press("h")
    expect(page.locator(".mark.hint")).to_have_count(2, timeout=180_000)
    assert page.evaluate(RING) == "none"
    piece, zone = re.match(r"Try swapping (\w+ \w+) on (\w+)", page.inner_text(".says")).groups()
    assert page.evaluate("document.activeElement.dataset.name").startswith(f"{zone}: {piece}")
    page.keyboard.press("Enter")
    assert page.evaluate(RING) != "none"


@pytest.mark.usefixtures("by_hand")
def test_the_last_move_is_told_after_a_reload_and_after_a_piece_is_put_back(client, window):
    page = window(client, "?game=eight-off&seed=7", permissions=["clipboard-write"])
    names(page)
    click(page, "cell3:AC", "foundation1")
    says(page).to_have_text(told := "Moved A♣ from the third cell to the ♣ foundation.")
    page.reload()
    says(page).to_have_text(told)
    click(page, "tableau2")
    says(page).to_contain_text("2♣ can go to")
    page.keyboard.press("Escape")
    says(page).to_have_text(told)
    button(page, "Share").click()
    expect(page.locator(".says code")).to_have_text("tablegame serve")
