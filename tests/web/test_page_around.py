"""What only a browser can show of the chooser, the pasted boards, the workshop and the clicks."""

import re

import pytest
from playwright.sync_api import expect

import kit
from web.pointing import button, changing, drag, middle, says
from web.serving import serving

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def moves(client, page):
    return client.ask("look", key=page.evaluate("history.state.key"))["table"]["made"]


def test_back_keeps_the_search_and_rules_come_before_the_deal(client, window):
    page = window(client)
    page.get_by_label("Search").fill("40 thieves")
    expect(page.locator(".found")).to_contain_text("game")
    button(page, "Rules of Forty Thieves").click()
    page.get_by_role("dialog").get_by_role("link", name="Play").click()
    page.wait_for_selector("[data-revision]")
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("40 thieves")
    expect(page.locator(".tile h3").first).to_have_text("Forty Thieves")


def test_a_game_is_removed_and_statistics_are_cleared_only_once_confirmed(client, window):
    for seed in range(5):
        client.play(client.deal("klondike", seed, draw=1), "draw")
    page = window(client, **PHONE)
    games, cross = page.locator(".unfinished li"), page.get_by_role("button", name="Remove Klo")
    button(page, "Show all").tap()
    cross.first.tap()
    page.keyboard.press("Enter")
    expect(games).to_have_count(5)
    cross.first.tap()
    button(page, "Remove").tap()
    expect(games).to_have_count(4)
    button(page, "Bring it back").tap()
    expect(games).to_have_count(5)
    button(page, "Statistics").tap()
    button(page, "Clear statistics").tap()
    button(page, "Clear").tap()
    button(page, "Bring them back").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Klondike")


def test_a_pasted_board_outlasts_a_change_of_options(client, window):
    page = window(client, "?game=klondike&seed=1")
    button(page, "Paste a board").click()
    expect(page.get_by_label("Example")).to_contain_text("Talon:")
    page.get_by_label("Board", exact=True).fill(page.get_by_label("Example").inner_text())
    expect(page.get_by_text("Read with")).to_contain_text("draw: 3")
    button(page, "Play").click()
    expect(page).to_have_url(re.compile("resume="))
    button(page, "Options").click()
    expect(page.get_by_label("same board")).to_be_checked()
    page.get_by_role("spinbutton", name="How many cards a draw turns").fill("1")
    button(page, "Deal").click()
    expect(page.locator("h1")).to_contain_text("draw 1")
    expect(page).to_have_url(re.compile("resume="))


@pytest.mark.parametrize("touch", [False, True])
def test_one_click_plays_a_card_and_a_double_click_no_more(client, window, touch):
    rules = kit.load("golf")

    def twice(seed):
        game = rules.deal(seed)
        for move in (each for each in game.legal_moves if each != "draw"):
            game.play(move)
            if move in game.legal_moves:
                return move.split()[0]
            game.undo()
        return None

    seed = next(filter(twice, range(1, 50)))
    page = window(client, f"?game=golf&seed={seed}", **PHONE if touch else {})
    point = middle(page, twice(seed))
    with changing(page):
        page.touchscreen.tap(*point) if touch else page.mouse.dblclick(*point, delay=40)
    assert moves(client, page) == 1


def test_quick_clicks_through_a_stock_only_draw(client, window):
    page = window(client, "?game=pyramid&seed=1")
    point = middle(page, "stock")
    page.mouse.click(*point, click_count=20, delay=30)
    table = client.ask("look", key=page.evaluate("history.state.key"))["table"]
    piles = {zone["name"]: pile for zone, pile in zip(table["zones"], table["piles"], strict=True)}
    assert piles["discard"] == []
    assert table["made"] >= 10


def test_a_click_on_the_stock_asks_before_running_and_a_monster_falls_to_the_weapon(client, window):
    rules = kit.load("scoundrel")
    rooms = {seed: rules.deal(seed).legal_moves for seed in range(1, 9)}
    seed, arm = next((s, m) for s, legal in rooms.items() for m in legal if m.endswith("weapon"))
    game = rules.deal(seed)
    game.play(arm)
    monster = next(move for move in game.legal_moves if move.endswith("slain")).split()[0]
    page = window(client, f"?game=scoundrel&seed={seed}")
    page.mouse.click(*middle(page, "stock"))
    says(page).to_have_text("Do you want to run?")
    assert moves(client, page) == 0
    for source in (arm.split()[0], monster):
        with changing(page):
            drag(page, source, "weapon")
    says(page).to_contain_text("You slew")


def test_the_workshops_list_waits_for_enter(client, window):
    page = window(client, "?workshop=golf")
    games = page.get_by_label("Start from")
    expect(games).to_have_value("golf")
    games.focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    chosen = games.input_value()
    assert chosen != "golf"
    assert "workshop=golf" in page.url
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(f"workshop={chosen}"))


def test_the_workshop_recovers_when_the_server_is_back(file, window):
    with serving(file) as client:
        page = window(client, "?workshop")
        expect(page.locator("#faults")).to_have_text("No faults.")
    page.locator(".ace_content").click()
    page.keyboard.type("# later")
    button(page, "Save").click()
    button(page, "Measure").click()
    page.mouse.click(*middle(page, "stock"))
    expect(page.get_by_text("The server does not answer")).to_have_count(4)
    with serving(file, client.port):
        expect(page.get_by_text("The server does not answer")).to_have_count(0)
        expect(page.locator("#faults")).to_have_text("No faults.")
        with changing(page):
            page.mouse.click(*middle(page, "stock"))
        page.close()
    window.errors[:] = [each for each in window.errors if "net::ERR_" not in each]


def test_options_are_the_texts_own_while_its_parents_game_is_shown(file, designer, window):
    file.write_text("extends: golf\nname: Mine\nset: {wrap: true}\n")
    page = window(designer, "?workshop")
    page.get_by_label("games", exact=True).fill("20")
    button(page, "Measure").click()
    page.get_by_role("button", name=re.compile("Open seed .*: parent")).first.click()
    expect(page.locator(".visit")).to_contain_text("Undo steps back")
    button(page, "Options").click()
    expect(page.get_by_role("dialog", name="Mine").get_by_label("wrap")).to_be_checked()
