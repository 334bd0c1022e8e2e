"""Each way to choose a move, on the page."""

from playwright.sync_api import expect

from play.forms import EVERY_WAY
from web.pointing import button, changing, click, drag, names, says
from web.serving import serving

NOTE_SPRITES = """() => {
  window.sprites = () => [...document.querySelectorAll(".piece")];
  window.before = new Map(sprites().map((each) => [each, each.textContent]));
}"""
SAME_SPRITES = "sprites().every((each) => before.get(each) === each.textContent)"


def test_taps_choices_buttons_and_counters(window):
    with serving(EVERY_WAY) as client:
        page = window(client, "?game=.&seed=1")
        names(page)
        click(page, "stock")
        with changing(page):
            page.locator(".offers").get_by_role("button", name="Burn").click()
        expect(page.locator(".facts")).to_contain_text("points: -2burnt: 1")
        with changing(page):
            drag(page, "bag", "lamp1")
        with changing(page):
            click(page, "lamp1")
        says(page).to_have_text("Chose “raise” on the first lamp pile.")
        click(page, "lamp2")
        says(page).to_have_text("There is no lamp there.")
        with changing(page):
            button(page, "Wait").click()
        says(page).to_have_text("Chose “wait”. Points -1.")
        move, command = button(page, "Play restart"), button(page, "Restart")
        with changing(page):
            move.click()
        says(page).to_contain_text("stock was shuffled")
        with changing(page):
            command.click()
        says(page).to_contain_text("Back at the deal")


def test_each_card_keeps_its_sprite_as_a_row_closes_up_and_opens_again(client, window):
    page = window(client, "?game=accordion&seed=1", reduced_motion="no-preference")
    dealt = names(page)
    page.evaluate(NOTE_SPRITES)
    with changing(page):
        click(page, "tableau2", "tableau1")
    assert page.evaluate(SAME_SPRITES)
    with changing(page):
        button(page, "Undo").click()
    assert page.evaluate(SAME_SPRITES)
    assert names(page) == dealt
