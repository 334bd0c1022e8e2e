"""The chooser, in Chromium."""

import re

import pytest
from playwright.sync_api import expect

import tablegame
from tablegame.errors import TablegameError
from tablegame.hooks.registry import Registry
from tablegame.play.deals.chooser import Choices, level_of
from tablegame.play.deals.daily import deal_of_the_day
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.solver import advice
from tablegame.store import settings
from web.pointing import button, names


def focused(page):
    return page.evaluate("document.activeElement.textContent")


def test_a_few_letters_and_enter_open_a_game(client, window):
    page = window(client)
    expect(page.get_by_label("Search")).to_be_focused()
    page.keyboard.type("klo")
    page.keyboard.press("Enter")
    expect(page).to_have_title("Klondike · tablegame")


def test_the_tiles_are_one_stop_for_tab_and_the_arrows_reach_them_all(client, window):
    page = window(client)
    page.get_by_label("Search").press("ArrowDown")
    expect(page.locator(".tile a:focus")).to_have_count(1)
    titles, met = page.locator(".tile h3").all_text_contents(), []
    for _ in titles:
        met.append(focused(page))
        page.keyboard.press("ArrowRight")
    assert met == titles
    assert len(met) >= len(bundled_rulesets())
    assert page.locator(".tile :is(a, button):not([tabindex='-1'])").count() == 4
    for _ in titles:
        page.keyboard.press("ArrowUp")
    expect(page.get_by_label("Search")).to_be_focused()


def test_family_and_difficulty_narrow_the_games(client, window):
    page = window(client)
    page.get_by_label("Family").select_option("Golf")
    family = [game for game in Choices(Registry()).games if game.family == "Golf"]
    level = level_of(family[0])
    page.get_by_label("Difficulty").select_option(level)
    expect(page.locator(".tile h3")).to_have_count(list(map(level_of, family)).count(level))
    expect(page.locator(".tile h3", has_text=family[0].title)).to_be_visible()
    expect(page.locator(".tile .still").first).to_be_visible()
    page.get_by_label("Search").fill("<zz>")
    expect(page.get_by_role("status")).to_have_text("No game matches.")


def test_the_deal_of_the_day_and_the_games_played_lately_are_on_top(client, window):
    client.play(client.deal("golf"), "draw")
    page = window(client, viewport={"width": 320, "height": 640}, has_touch=True)
    expect(page.get_by_role("link", name="Played lately Golf")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.get_by_role("link", name="Deal of the day").tap()
    names(page)
    today = deal_of_the_day()
    assert page.url.endswith(f"?game={today.path.stem}&seed={today.seed}")


def test_the_seed_box_takes_a_seed_that_names_its_shuffle(client, window):
    page = window(client)
    button(page, "Options for FreeCell").click()
    page.get_by_placeholder("any").fill("ms617")
    button(page, "Deal").click()
    names(page)
    assert page.url.endswith("?game=freecell&seed=617&set=shuffle=microsoft")


def test_winnable_only_is_kept_and_rules_each_deal_with_no_seed(client, window, monkeypatch):
    seeds = [42, 41]

    def winnable_seed(*_, **__):
        if not seeds:
            raise TablegameError("the solver won none.")
        return seeds.pop()

    monkeypatch.setattr(advice, "winnable_seed", winnable_seed)
    page = window(client)
    expect(page.get_by_label("Winnable deals only")).not_to_be_checked()
    with page.expect_response("**/settings"):
        page.get_by_label("Winnable deals only").check()
    assert settings.read()["winnable"]
    page.get_by_role("link", name="Golf", exact=True).click()
    expect(page).to_have_url(re.compile("seed=41$"))
    button(page, "New deal").click()
    expect(page).to_have_url(re.compile("seed=42$"))
    button(page, "New deal").click()
    expect(page.get_by_role("dialog")).to_contain_text("The solver won none.")
    button(page, "Deal any game").click()
    expect(page).to_have_url(re.compile(r"seed=(?!42$)\d+$"))
    other = window(client, "?game=golf&seed=7")
    names(other)
    assert other.url.endswith("seed=7")


@pytest.mark.parametrize("game", ["klondike", "yukon", "clock", "tripeaks", "scoundrel"])
def test_a_picture_names_no_face_down_card(client, game):
    record = tablegame.load(game).deal(1)._record
    table = record.book.table
    shown = {table.shown(code).id for pile in record.position.piles for code in pile}
    hidden = {piece.id for piece in table.pieces} - shown
    content = client.post("preview", game=game).content.decode()
    assert hidden
    assert all(f'"{name}"' in content for name in shown & {piece.id for piece in table.pieces})
    assert [name for name in hidden if re.search(rf'"{name}\b', content)] == []
