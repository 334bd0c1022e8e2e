"""Moves with named choices, in Chromium."""

from pathlib import Path

from playwright.sync_api import expect

from web.pointing import button, changing, click, drag, middle, names, piece, says
from web.serving import at, serving

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
CHOOSING = Path(__file__).parents[1] / "play" / "choosing.yaml"


def test_cards_are_selected_unselected_and_confirmed(window, client):
    page = window(client, "?game=regicide&seed=1", **PHONE)
    dealt, selected = names(page), page.locator(".mark.held")
    for count in (1, 0, 1):
        page.touchscreen.tap(*middle(page, "hand:TC"))
        expect(selected).to_have_count(count)
    expect(page.locator(".mark.target")).to_have_count(1)
    page.touchscreen.tap(*middle(page, "hand:9D"))
    says(page).to_contain_text("Selected 9♦ instead")
    assert names(page) == dealt
    with changing(page):
        button(page, "Attack").tap()
    says(page).to_contain_text("You attacked with 9♦")
    expect(page.locator(".choices")).to_contain_text("The enemy strikes back")


def test_the_keys_select_confirm_and_clear(window, client):
    page = window(client, "?game=regicide&seed=1")
    names(page)
    piece(page, "hand:9D").focus()
    for key, count in (("Space", 1), ("Escape", 0), ("Enter", 1)):
        page.keyboard.press(key)
        expect(page.locator(".mark.held")).to_have_count(count)
    with changing(page):
        page.keyboard.press("Enter")
    says(page).to_contain_text("You attacked with 9♦")


def test_undo_clears_a_selection_and_piles_can_be_looked_through(window, client):
    page = window(client, "?game=regicide&seed=1")
    names(page)
    with changing(page):
        button(page, "Jester").click()
    dealt = names(page)
    page.locator(".handle.movable").first.click()
    expect(page.locator(".mark.held")).to_have_count(1)
    page.keyboard.press("u")
    expect(page.locator(".mark.held")).to_have_count(0)
    page.keyboard.press("v")
    expect(page.locator("dialog .looked svg")).to_have_count(8)
    page.keyboard.press("Escape")
    assert names(page) == dealt
    page.locator('g[data-name="tavern"] .handle').last.click(button="right")
    expect(page.locator("dialog .looked li")).to_have_text(["24 face down"])


def test_a_hint_shows_all_its_picks_and_enter_plays_it(window, client):
    page = window(client, "?game=elevens&seed=1")
    names(page)
    page.keyboard.press("h")
    expect(page.locator(".mark.held.hint").nth(1)).to_be_attached()
    page.keyboard.press("Enter")
    says(page).to_contain_text("Discarded")


def test_arrows_and_swipes_are_directions(window, client):
    page = window(client, "?game=2048&seed=1")
    names(page)
    page.keyboard.press("ArrowLeft")
    says(page).to_contain_text("Slid left")
    page.mouse.move(640, 200)
    page.mouse.down()
    page.mouse.move(650, 400)
    page.mouse.up()
    says(page).to_contain_text("Slid down")


def test_a_piece_that_can_be_chosen_can_still_be_laid_or_dragged(window):
    with serving(CHOOSING) as client:
        page = window(client, "?game=.&seed=1")
        names(page)
        click(page, "hand:R3")
        expect(button(page, "Shed up")).to_be_visible()
        with changing(page):
            click(page, "pile1")
        with changing(page):
            drag(page, "hand:B3", "pile2")
        with changing(page):
            click(page, "heap:R1")
        says(page).to_contain_text("“dig” with R1")
        page.close()


def test_picks_that_cannot_be_chosen_are_refused(client):
    table = client.deal("regicide")
    for picks in ([[0, 0]], [[99, 0]], ["x"]):
        assert client.post("select", **at(table), picks=picks).status == 400
