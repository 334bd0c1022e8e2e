"""The workshop, in Chromium."""

import json
import re

from playwright.sync_api import expect

import tablegame
from kit import SMALL_RULESETS
from tablegame.play.words.narration import Narrator
from tablegame.web.games.open_games import MOST_GAMES
from web.editing import retype, select, text_of, underlined, wait_for_text
from web.pointing import button, changing, click, names, says


def test_a_typo_is_marked_and_mended_and_the_variant_is_played_and_measured(client, window):
    page = window(client, "?workshop=golf&seed=3")
    start = names(page)
    retype(page, "up-or-down", "up-or-dwon")
    expect(page.locator("#faults")).to_contain_text('Did you mean "build-up-or-down"?')
    assert underlined(page) == ["build-up-or-dwon"]
    assert names(page) == start

    retype(page, "dwon", "down")
    retype(page, "count: 7", "count: 9")
    expect(page.locator("#faults")).to_have_text("No faults.")
    assert underlined(page) == []
    assert any(name.startswith("tableau9") for name in names(page))
    expect(page.locator(".facts")).to_contain_text("seed 3")

    with changing(page):
        click(page, "stock")
    text, played = text_of(page), names(page)
    page.reload()
    expect(page.locator("#faults")).to_have_text("No faults.")
    assert (text_of(page), names(page)) == (text, played)

    page.get_by_label("games", exact=True).fill("40")
    button(page, "Measure").click()
    expect(page.locator(".measure")).to_contain_text("40 games each", timeout=180_000)
    expect(page.locator(".plot tbody th small")).to_have_text(
        ["this text, greedy", "original, greedy"]
    )
    with page.expect_download() as download:
        button(page, "Download").click()
    assert download.value.path().read_text() == text
    assert client.ask("unfinished")["games"] == client.ask("statistics")["results"] == []


def test_a_phone_scrolls_to_the_results(client, window):
    page = window(client, "?workshop=golf", viewport={"width": 375, "height": 667})
    page.get_by_label("games", exact=True).fill("5")
    button(page, "Measure").click()
    expect(page.locator(".measure")).to_contain_text("5 games each", timeout=180_000)
    expect(page.locator(".plot")).to_be_in_viewport(ratio=1)


def test_an_override_is_shown_and_goes_when_cleared_or_when_its_default_is_edited(client, window):
    page = window(client, "?workshop=freecell&seed=7&set=cells=2")
    overrides, cells = page.locator(".overrides"), page.locator('.handle[data-name^="cell"]')
    expect(overrides).to_contain_text("cells=2, not the text's 4")
    retype(page, "name: FreeCell", "name: Mine")
    expect(page.locator("#faults")).to_have_text("No faults.")
    page.reload()
    expect(cells).to_have_count(2)
    retype(page, "default: 4", "default: 6")
    expect(cells).to_have_count(6)
    expect(overrides).to_be_empty()

    page.goto(f"{client.address}/?workshop=freecell&seed=7&set=cells=3")
    expect(cells).to_have_count(3)
    button(page, "Clear cells").click()
    expect(cells).to_have_count(6)
    assert page.url.endswith("?workshop=freecell&seed=7")


def test_long_lines_wrap(client, window):
    page = window(client, "?workshop=aquarius")
    names(page)
    assert page.locator(".editor .ace_line").count() > page.locator(".ace_line_group").count()
    expect(page.locator(".editor .ace_scrollbar-h")).to_be_hidden()


def test_a_file_that_is_gone_keeps_its_text_and_is_saved_again(designer, file, window):
    text, first = file.read_text(), window(designer, "?workshop")
    names(first)
    file.unlink()
    fresh = window(designer, "?workshop")
    for page in (first, fresh):
        expect(page.get_by_role("alert")).to_have_text(re.compile("^mine.yaml was moved.*was.$"))
        assert text_of(page) == text
    button(fresh, "Save").click()
    for page in (first, fresh):
        expect(page.locator(".filebar small")).to_have_text("saved")
        expect(page.locator(".notice")).to_be_empty()
    assert file.read_text() == text


def test_the_page_follows_the_file_and_never_overwrites_a_change_unasked(designer, file, window):
    page = window(designer, "?workshop")
    names(page)
    file.write_text("extends: freecell\nname: Theirs\n")
    wait_for_text(page, "Theirs")
    page.wait_for_selector('[data-name="cell1: empty"]')

    retype(page, "Theirs", "Ours")
    page.keyboard.press("Control+s")
    expect(page.locator(".filebar small")).to_have_text("saved")
    assert file.read_text() == "extends: freecell\nname: Ours\n"

    retype(page, "Ours", "Unsaved")
    file.write_text(theirs := "extends: freecell\nname: Theirs again\n")
    expect(page.get_by_role("alert")).to_contain_text("changed on disk")
    page.reload()
    wait_for_text(page, "Unsaved")
    with page.expect_response("**/save"):
        button(page, "Save").click()
    assert file.read_text() == theirs
    button(page, "Overwrite the file").click()
    expect(page.locator(".filebar small")).to_have_text("saved")
    assert file.read_text() == "extends: freecell\nname: Unsaved\n"
    assert "409" in window.errors.pop()


def test_a_rulesets_texts_stay_text(designer, file, window):
    markup = '<img src="x"><script>alert(1)</script>'
    ruleset = {
        "name": markup,
        "about": markup,
        "options": {"odd": {"default": False, "help": markup}},
        "pieces": {"tile": {"id": "t{mark}", "attributes": {"mark": {"a": markup, "b": "b"}}}},
        "zones": {"here": {"show": "fan"}, "there": {}},
        "setup": [{"to": "here"}],
        "moves": {"go": {"from": "here", "to": "there", "help": markup}},
        "score": {"name": markup},
        "win": [{"empty": "here", "says": markup}],
    }
    file.write_text(json.dumps(ruleset))
    page = window(designer, "?game=.")
    assert any(markup in name for name in names(page))
    expect(page.locator("h1")).to_have_text(markup)
    expect(page.locator(".score")).to_contain_text(markup)
    for dialog in ("Rules", "Options"):
        button(page, dialog).click()
        expect(page.locator("dialog .content")).to_contain_text(markup)
        expect(page.locator('img[src="x"], body script')).to_have_count(0)
        page.keyboard.press("Escape")
    page.goto(f"{designer.address}/?workshop=.")
    wait_for_text(page, "<script>alert(1)</script>")


def test_overlapping_cards_are_played_by_pointer(designer, file, window):
    file.write_text((SMALL_RULESETS / "peak.yaml").read_text())
    rules = tablegame.load(file)
    game = next(game for seed in range(50) if (game := rules.deal(seed)).status == "playing")
    page = window(designer, f"?game=.&seed={game.seed}")
    while moves := [move for move in game.legal_moves if " " in move]:
        game.play(moves[0])
        with changing(page):
            click(page, *moves[0].split())
        says(page).to_contain_text(Narrator(game._record, typed=False).told(len(game.moves) - 1))
    assert game.moves


def test_a_trial_game_goes_on_while_another_tab_is_typed_in(client, window):
    playing, typing = (window(client, "?workshop=golf") for _ in range(2))
    names(playing)
    select(typing, "name")
    typing.keyboard.press("End")
    for _ in range(MOST_GAMES + 1):
        with typing.expect_response("**/workshop/deal"):
            typing.keyboard.type("x")
    with changing(playing):
        click(playing, "stock")


def test_explain_leads_to_the_line_that_prevents_autoplay(client, window):
    page = window(client, "?workshop=freecell")
    retype(page, "to: cell}", "to: cell, rules: {filled: tableau}}")
    button(page, "Explain").click()
    row = page.locator("dialog tr", has_text="autoplay")
    expect(row).to_contain_text('the rule "filled" of the move "park"')
    row.get_by_role("button").click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".ace_gutter-active-line")).to_have_text(re.compile(r"^2\d$"))
